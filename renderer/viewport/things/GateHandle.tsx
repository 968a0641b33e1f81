import type { PointerEvent, ReactNode } from 'react';
import {
  between,
  boxAround,
  clamp,
  direction,
  distance,
  distanceToSegment,
  lerp,
  moved,
  offsetOf,
  perpendicular,
  shareAlong,
  type Point,
} from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import {
  changeFields,
  moveDoor,
  otherEndOf,
  ROUTE_ENDS,
  spaceOfZone,
  together,
  wantedDoorOf,
  type Bubble,
  type Edit,
  type Project,
  type Route,
  type RouteEnd,
} from '../../../shared/project';
import {
  blockAt,
  markersOf,
  spotBetween,
  vectorFrom,
  type Storeys,
  type Thing,
  type ThresholdMarker,
  type Vector,
} from '../../../shared/scene';
import { openContextMenu } from '../../elements/contextMenu';
import { courseFrom, onGrid } from '../../elements/outlines';
import { routeOfGate } from '../../elements/things';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { dragEdit } from '../../ui/dragEdit';
import { releaseCamera } from '../camera/keptView';
import { lineThrough, silhouetteOf } from './figures';
import { discAt, Handle } from './Gizmo';
import type { ThingView } from './thingView';

/** The middle of a door stays this far from the end of its wall. */
const JAMB_M = 1.5;
const DOOR_STEP_M = 0.5;
/** From further off, the dot would only hide a route and the names around it. */
const LEAST_RAIL_PX = 64;

/** What a gate slides along. */
interface Rail {
  line: Vector[];
  /** Where the project has the gate, which the level on show may not have caught up with. */
  wanted: Vector | undefined;
  editAt: (share: number) => Edit;
}

function placeAlong(line: readonly Vector[], share: number): Vector {
  const at = Math.min(line.length - 2, Math.floor(share * (line.length - 1)));
  return spotBetween(line[at], line[at + 1], share * (line.length - 1) - at);
}

/** Its points are evenly spaced, as its threshold's place is counted. */
function railOnLand(route: Route, from: Bubble): Rail | undefined {
  const line = courseFrom(route, from);
  if (line.length < 2) return undefined;
  return {
    line,
    wanted: route.gate === undefined ? undefined : placeAlong(line, route.gate / 100),
    editAt: (share) => changeFields('routes', [route.id], { gate: Math.round(1000 * share) / 10 }),
  };
}

/** A door that is in no room's wall, such as one at the head of a drop, has none. An outer door follows its room's. */
function railInWall(
  project: Project,
  route: Route,
  ends: Record<RouteEnd, Bubble>,
  { a, b }: ThresholdMarker,
  storeys: Storeys,
): Rail | undefined {
  const [first, second] = [a, b].map(([x, , y]) => ({ x, y }));
  const [middle, along] = [between(first, second, 0.5), direction(first, second)];
  const beside = [-0.3, 0.3].map((outM) => {
    const { x, y: z } = moved(middle, perpendicular(along), outM);
    return blockAt(storeys, { x, y: a[1] + 0.1, z })?.bubble;
  });
  const isOnLand = (end: RouteEnd): boolean => spaceOfZone(project, ends[end].zone) === 'land';
  const rooms = ROUTE_ENDS.filter(
    (end) => beside.includes(elementId('bubble', route[end])) || isOnLand(otherEndOf(end)),
  );
  if (rooms.length === 0) return undefined;
  const axis = Math.abs(along.x) > 0.5 ? 'x' : 'y';
  const boxes = rooms.map((end) =>
    boxAround(storeys.blocks.filter(({ bubble }) => bubble === elementId('bubble', route[end])).map(({ box }) => box)),
  );
  const least = Math.max(...boxes.map((box) => (axis === 'x' ? box.minX : box.minY))) + JAMB_M;
  const most = Math.min(...boxes.map((box) => (axis === 'x' ? box.maxX : box.maxY))) - JAMB_M;
  const onWall = (alongM: number): Point => ({ ...middle, [axis]: clamp(alongM, least, most) });
  const standing = ({ x, y: z }: Point): Vector => ({ x, y: a[1], z });
  const [end, other] = rooms;
  const wanted = wantedDoorOf(route, end, ends[end]);
  return {
    line: [least, most].map(onWall).map(standing),
    wanted: wanted && standing(onWall(wanted[axis])),
    editAt: (share) =>
      together(
        moveDoor(route.id, end, onGrid(project, onWall(lerp(least, most, share)), DOOR_STEP_M)),
        ...(other ? [moveDoor(route.id, other, undefined)] : []),
      ),
  };
}

/** How far along a line, from 0 to 1, it comes nearest to a pixel. */
function shareNearest(pixels: readonly (Point | undefined)[], { x, y }: Point): number {
  const spans = pixels.slice(1).flatMap((to, at) => {
    const from = pixels[at];
    return from && to ? { awayPx: distanceToSegment(from, to, x, y), place: at + shareAlong(from, to, x, y) } : [];
  });
  return (spans.sort((one, other) => one.awayPx - other.awayPx).at(0)?.place ?? 0) / (pixels.length - 1);
}

interface GateHandleProps {
  view: ThingView;
  gate: Thing | undefined;
  /** Other handles, which lie over the gate and under its dot. */
  children: ReactNode;
}

/** Slides a gate and its lock along its route, or a door along its wall, while it or its route is selected alone. */
export function GateHandle({ view, gate, children }: GateHandleProps): ReactNode {
  const project = useProjectStore((state) => state.project);
  const picture = useWorldStore(({ frame }) => frame?.picture);
  const only = useSelectionStore(({ selected }) => (selected.size === 1 ? [...selected][0] : ''));
  const owner = routeOfGate(only) ?? only;
  const route = project.routes.find(({ id }) => elementId('route', id) === owner);
  const marker = markersOf(picture ?? {}, 'threshold').find(({ id }) => id === owner);
  const [from, to] = ROUTE_ENDS.map((end) => project.bubbles.find(({ id }) => id === route?.[end]));
  if (!route || !marker || !from || !to) return children;
  const isOnLand = [from, to].every(({ zone }) => spaceOfZone(project, zone) === 'land');
  const rail = isOnLand
    ? railOnLand(route, from)
    : picture?.storeys && railInWall(project, route, { from, to }, marker, picture.storeys);
  const storey = isOnLand
    ? undefined
    : picture?.storeys && Math.round((marker.a[1] - picture.storeys.baseM) / picture.storeys.storeyM);
  const foot = view.pixelOf(rail?.wanted ?? spotBetween(vectorFrom(marker.a), vectorFrom(marker.b), 0.5), storey);
  if (!rail || !foot) return children;
  const pixels = rail.line.map((place) => view.pixelOf(place, storey));
  const [head, tail] = [pixels[0], pixels.at(-1)];
  if (!gate && head && tail && distance(head, tail) < LEAST_RAIL_PX) return children;

  const slide = (press: PointerEvent): void => {
    // A camera that followed the level would move the land under the pointer.
    releaseCamera();
    const editAt = (nowPx: Point, pressedPx: Point): Edit =>
      rail.editAt(shareNearest(pixels, moved(foot, offsetOf(pressedPx, nowPx), 1)));
    dragEdit(press, 'Move gate', editAt, undefined, { defersWork: true });
  };
  return (
    <g>
      <path className="line dashed" d={lineThrough(view, rail.line, storey)} />
      {gate && (
        <g className="handle" onPointerDown={slide} onContextMenu={(click) => openContextMenu(click, only)}>
          <path className="grip" d={silhouetteOf(view, gate)} />
        </g>
      )}
      {children}
      <Handle name="Slide the gate" className="free" path={discAt(foot, 7)} onPress={slide} />
    </g>
  );
}
