import { roomIdOf } from '../../shared/built';
import { discOf } from '../../shared/drawing';
import {
  boxAround,
  boxOf,
  distance,
  exitOf,
  grown,
  heading,
  lerp,
  moved,
  nearestOnOutline,
  offsetOf,
  ORIGIN,
  outlineAround,
  roundTo,
  simplified,
  TAU,
  type Point,
} from '../../shared/geometry';
import { elementId } from '../../shared/graph';
import {
  cornersOfFigure,
  outlineOf,
  setOutline,
  spaceOfZone,
  wantedDoorOf,
  type Bubble,
  type Edit,
  type Figure,
  type Project,
  type Route,
  type RouteEnd,
} from '../../shared/project';
import type { Trace, Vector } from '../../shared/scene';
import { groundRegionOf } from '../../shared/vocabulary';
import { currentProject, useProjectStore } from '../store/projectStore';
import { useSelectionStore } from '../store/selectionStore';
import { useWorldStore } from '../store/worldStore';
import { currentSurface } from '../surfaces/currentSurface';
import { selectedBubbles } from './selected';

/** Outlines and doors as the editor meets them: in the sketch, and in the level on show. */

/** A generated edge is made of fewer corners, as far as that moves it by no more than this. */
const SIMPLER_M = 0.6;
const CHAMBER = { rockM: 1.7, corners: 12 };

const placesOf = ({ points }: Trace): Vector[] =>
  Array.from({ length: points.length / 3 }, (_, at) => ({
    x: points[3 * at],
    y: points[3 * at + 1],
    z: points[3 * at + 2],
  }));

export const underPlace = ({ x, z }: Vector): Point => ({ x, y: z });

function tracesOf(list: 'floors' | 'courses', element: string): Vector[][] {
  const traces = useWorldStore.getState().frame?.picture[list] ?? [];
  return traces.filter((trace) => trace.element === element).map(placesOf);
}

/** The one bubble that is selected, if it can have an outline. */
export function bubbleInHand(): Bubble | undefined {
  const bubbles = selectedBubbles();
  return bubbles.length === 1 && currentSurface().isWalked ? bubbles[0] : undefined;
}

export function useBubbleInHand(): Bubble | undefined {
  useSelectionStore(({ selected }) => selected);
  return useProjectStore(bubbleInHand);
}

/** The edge of a bubble's floor in the level on show. */
export function builtOutlineOf(bubble: Bubble): Point[] | undefined {
  const [id, space] = [elementId('bubble', bubble.id), spaceOfZone(currentProject(), bubble.zone)];
  const pieces = tracesOf('floors', space === 'land' ? groundRegionOf(id) : roomIdOf(id)).map((places) =>
    places.map(underPlace),
  );
  if (pieces.length === 0) return undefined;
  if (space === 'land')
    return simplified(pieces[0], SIMPLER_M).map(({ x, y }) => ({ x: roundTo(x, 0.5), y: roundTo(y, 0.5) }));
  const boxes = pieces.map((corners) => boxOf(corners));
  if (space !== 'caves') return outlineAround(boxes);
  const box = grown(boxAround(boxes), -CHAMBER.rockM);
  return Array.from({ length: CHAMBER.corners }, (_, at) => {
    const { x, y } = heading((TAU * at) / CHAMBER.corners);
    return { x: lerp(box.minX, box.maxX, (1 + x) / 2), y: lerp(box.minY, box.maxY, (1 + y) / 2) };
  });
}

/** The line that a route was built along, from the bubble at one end. Of two lanes, it is the main one. */
export function courseFrom(route: Route, bubble: Bubble): Vector[] {
  const awayM = ([start]: Vector[]): number => Math.round(distance(underPlace(start), discOf(bubble)));
  return (
    tracesOf('courses', elementId('route', route.id))
      .reverse()
      .flatMap((places) => [places, places.toReversed()])
      .sort((one, other) => awayM(one) - awayM(other))
      .at(0) ?? []
  );
}

/** Where a route's door was put, or else where a line from its bubble leaves that one's floor. */
export function doorOf(route: Route, end: RouteEnd, bubble: Bubble, line: readonly Point[]): Point | undefined {
  const [outline, wanted] = [outlineOf(bubble), wantedDoorOf(route, end, bubble)];
  if (wanted) return outline ? nearestOnOutline(outline, wanted) : wanted;
  const edge = outline ?? builtOutlineOf(bubble);
  const last = line.at(-1);
  return edge && (exitOf(edge, line) ?? (last && nearestOnOutline(edge, last)));
}

/** The nearest point of the project's grid, or of one that is coarser. Under symmetry, that begins at the centre. */
export function onGrid({ symmetry, metrics }: Project, { x, y }: Point, stepM = metrics.gridM): Point {
  const origin = symmetry ?? ORIGIN;
  return { x: origin.x + roundTo(x - origin.x, stepM), y: origin.y + roundTo(y - origin.y, stepM) };
}

/** Walls stand on the grid, so there a figure is moved on to it. */
export function editOfFigure(bubble: Bubble, figure: Figure): Edit {
  const [project, corners] = [currentProject(), cornersOfFigure(figure)];
  const hasWalls = ['rooms', 'streets'].includes(spaceOfZone(project, bubble.zone));
  const shift = hasWalls ? offsetOf(corners[0], onGrid(project, corners[0])) : ORIGIN;
  return setOutline(
    bubble.id,
    corners.map((corner) => moved(corner, shift, 1)),
  );
}
