import { useState, type PointerEvent, type ReactElement } from 'react';
import { discOf } from '../../shared/drawing';
import {
  between,
  boxOf,
  direction,
  distance,
  dot,
  moved,
  nearestOnOutline,
  offsetOf,
  ORIGIN,
  outwardsOf,
  roundTo,
  segmentsOf,
  selfCrossingOf,
  shareAlong,
  withCornersMoved,
  type Point,
  type Polygon,
} from '../../shared/geometry';
import {
  LIMITS,
  moveDoor,
  nameOfRecord,
  otherEndOf,
  ROUTE_ENDS,
  setOutline,
  type Bubble,
  type Edit,
} from '../../shared/project';
import { doorOf, onGrid } from '../elements/outlines';
import { commit, currentProject, useProjectStore } from '../store/projectStore';
import { dragEdit } from '../ui/dragEdit';
import { Grid } from './Grid';
import { pathIn, pxPerMetreAt, type MapView } from './mapView';
import { SideLengths } from './SideLengths';
import { metresText, snappedAmong, stepAt } from './snapping';

/** A smaller outline is left to be dragged as a whole. */
const LEAST_ACROSS_PX = 64;
const DOOR_HALF_PX = 7;
const DOOR_STEP_M = 0.5;

interface HandlesProps {
  view: MapView;
  bubble: Bubble;
  outline: Polygon;
}

function drag(view: MapView, press: PointerEvent, label: string, editAt: (place: Point, pressed: Point) => Edit): void {
  view.holdStill?.();
  const editAtPixels = (...pixels: Point[]): Edit | undefined => {
    const [place, pressed] = pixels.map((pixel) => view.placeAt(pixel));
    return place && pressed && editAt(place, pressed);
  };
  dragEdit(press, label, editAtPixels, undefined, { defersWork: true });
}

function Doors({ view, bubble, outline }: HandlesProps): ReactElement[] {
  const { routes, bubbles } = useProjectStore((state) => state.project);
  return routes.flatMap((route) =>
    ROUTE_ENDS.flatMap((end) => {
      const door = route[end] === bubble.id && !route.link && doorOf(route, end, bubble, view.lineFrom(route, bubble));
      if (!door) return [];
      const side = segmentsOf(outline)[nearestOnOutline(outline, door).side];
      const jambs = [-1, 1].map((hand) =>
        moved(door, direction(...side), (hand * DOOR_HALF_PX) / pxPerMetreAt(view, door)),
      );
      const beyond = bubbles.find(({ id }) => id === route[otherEndOf(end)]) ?? bubble;
      const slide = (place: Point): Edit =>
        moveDoor(route.id, end, nearestOnOutline(outline, onGrid(currentProject(), place, DOOR_STEP_M)));
      return (
        <g
          key={route.id}
          className="door"
          data-door={route.id}
          data-placed={route[`${end}Door`] !== undefined}
          onPointerDown={(press) => drag(view, press, 'Move door', slide)}
          onDoubleClick={() => commit('Free door', moveDoor(route.id, end, undefined))}
        >
          <title>{`Door to ${nameOfRecord(beyond)}. Drag it along the outline, or double-click to leave it to Craton`}</title>
          <path d={pathIn(view, jambs)} />
          <path d={pathIn(view, jambs)} />
        </g>
      );
    }),
  );
}

/** The corners, the sides and the doors of an outline, each to be dragged. */
export function OutlineHandles({ view, bubble, outline }: HandlesProps): ReactElement | undefined {
  const [typing, setTyping] = useState<number>();
  const [isHovered, setHovered] = useState(false);
  const { minX, minY, maxX, maxY } = boxOf(outline);
  const acrossPx = Math.max(maxX - minX, maxY - minY) * pxPerMetreAt(view, discOf(bubble));
  if (acrossPx < LEAST_ACROSS_PX && typing === undefined) return undefined;

  const stepM = stepAt(view, discOf(bubble));
  const { least, most } = LIMITS.outlineCorners;
  const reshape = (corners: Polygon): Edit => setOutline(bubble.id, corners);
  const dragCorner = (press: PointerEvent, at: number): void =>
    drag(view, press, 'Move corner', (place) =>
      reshape(outline.with(at, snappedAmong(view, place, stepM, outline.toSpliced(at, 1)))),
    );
  const dragSide = (press: PointerEvent, side: number): void =>
    drag(view, press, 'Move side', (place, pressed) => {
      const [corner, outward] = [outline[side], outwardsOf(outline)[side]];
      const free = moved(corner, outward, dot(offsetOf(pressed, place), outward));
      const isSquare = Math.abs(outward.x * outward.y) < 1e-6;
      const outM = dot(offsetOf(corner, isSquare ? snappedAmong(view, free, stepM, []) : free), outward);
      return reshape(
        withCornersMoved(outline, [side, side + 1], moved(ORIGIN, outward, isSquare ? outM : roundTo(outM, stepM))),
      );
    });

  function addCorner(side: number, pointerPx: Point): void {
    const [place, [from, to]] = [view.placeAt(pointerPx), segmentsOf(outline)[side]];
    if (!place || outline.length >= most) return;
    const near = snappedAmong(view, place, stepM, []);
    const corner = between(from, to, shareAlong(from, to, near.x, near.y));
    if (Math.min(distance(corner, from), distance(corner, to)) > 0.1)
      commit('Add corner', reshape(outline.toSpliced(side + 1, 0, corner)));
  }

  return (
    <>
      <svg onPointerOver={() => setHovered(true)} onPointerOut={() => setHovered(false)}>
        <Grid view={view} around={outline} stepM={stepM} />
        <path
          className="edge"
          data-crossed={selfCrossingOf(outline) !== undefined}
          d={pathIn(view, [...outline, outline[0]])}
        />
        {segmentsOf(outline).map((ends, side) => (
          <path
            key={side}
            className="side"
            d={pathIn(view, ends)}
            onPointerDown={(press) => dragSide(press, side)}
            onDoubleClick={({ clientX: x, clientY: y }) => addCorner(side, { x, y })}
          />
        ))}
        <Doors view={view} bubble={bubble} outline={outline} />
        {outline.map((corner, at) => {
          const pixel = view.pixelOf(corner);
          return (
            pixel && (
              <g
                key={at}
                className="corner"
                onPointerDown={(press) => dragCorner(press, at)}
                onDoubleClick={() =>
                  outline.length > least && commit('Remove corner', reshape(outline.toSpliced(at, 1)))
                }
              >
                <circle className="reach" cx={pixel.x} cy={pixel.y} r={8} />
                <circle className="dot" cx={pixel.x} cy={pixel.y} r={4} />
              </g>
            )
          );
        })}
      </svg>
      <SideLengths view={view} bubble={bubble} outline={outline} typing={typing} onType={setTyping} />
      {isHovered && (
        <p className="advice">
          Drag to move. Double-click a side to add a corner, or a corner to remove it. Grid {metresText(stepM)}.
        </p>
      )}
    </>
  );
}
