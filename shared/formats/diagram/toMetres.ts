import { boxOf, distance, distanceToSegment, middleOf, type Point } from '../../geometry/plane';
import { tidyCoordinate } from '../../project/edits/move';
import { DEFAULT_RADIUS_M, LIMITS } from '../../project/schema';
import type { DiagramNode } from './diagram';

/** From centre to centre: what the middling node gets to its nearest neighbour, and what nine in ten get at least. */
const SPACING_M = { usual: 80, close: 58 };
/** For a drawing with no two nodes to measure by. */
const METRES_PER_PIXEL = 0.4;
/** Each halving of a line finds one more bend in each part, so a route gets at most 15 waypoints. */
const MOST_HALVINGS = 4;

type Spot = Point & { id: string; breadth: number };

export interface Scaled {
  centres: Map<string, Point>;
  inMetres: (point: Point) => Point;
}

/** Shapes that overlap count as side by side. To part them would fling all the others far apart. */
const gapBetween = (one: Spot, other: Spot): number =>
  Math.max(distance(one, other), (one.breadth + other.breadth) / 2);

function scaleFor(spots: readonly Spot[]): number {
  const gaps = spots
    .map((one) =>
      spots.reduce((least, other) => (other === one ? least : Math.min(least, gapBetween(one, other))), Infinity),
    )
    .sort((one, other) => one - other);
  const { minX, minY, maxX, maxY } = boxOf(spots);
  const wanted = Math.max(
    SPACING_M.usual / gaps[gaps.length >> 1],
    SPACING_M.close / gaps[Math.floor(gaps.length / 10)],
  );
  return Math.min(wanted, (2 * LIMITS.coordinateM) / Math.max(maxX - minX, maxY - minY));
}

/** Scales a drawing, whatever its unit, so that its nodes have room to be bubbles. Nodes that share one spot are left to the layout. */
export function scaled(nodes: readonly DiagramNode[]): Scaled {
  const byPlace = new Map<string, Spot>();
  for (const { id, centre, breadth } of nodes.toReversed()) {
    if (centre && Number.isFinite(centre.x + centre.y))
      byPlace.set(`${centre.x} ${centre.y}`, { id, x: centre.x, y: centre.y, breadth: breadth || 0 });
  }
  const spots = [...byPlace.values()];
  const middle = spots.length > 0 ? middleOf(boxOf(spots)) : { x: 0, y: 0 };
  const scale = spots.length > 1 ? scaleFor(spots) : METRES_PER_PIXEL;
  const metres = (offset: number): number => tidyCoordinate(Math.round(offset * scale) || 0);
  const inMetres = ({ x, y }: Point): Point => ({ x: metres(x - middle.x), y: metres(y - middle.y) });
  return { centres: new Map(spots.length > 1 ? spots.map((spot) => [spot.id, inMetres(spot)]) : []), inMetres };
}

const strayM = ({ x, y }: Point, from: Point, to: Point): number => distanceToSegment(from, to, x, y);

/** By Douglas and Peucker's method. */
function furthestBends(from: Point, bends: readonly Point[], to: Point, halvings: number): Point[] {
  const straysM = bends.map((bend) => strayM(bend, from, to));
  const furthestM = straysM.reduce((most, each) => Math.max(most, each), 0);
  if (halvings === 0 || furthestM <= DEFAULT_RADIUS_M) return [];
  const at = straysM.indexOf(furthestM);
  return [
    ...furthestBends(from, bends.slice(0, at), bends[at], halvings - 1),
    bends[at],
    ...furthestBends(bends[at], bends.slice(at + 1), to, halvings - 1),
  ];
}

/** The bends that take a line further than a bubble's radius off its course. Smaller jogs only tidy a drawing. */
export function mainBends(from: Point, bends: readonly Point[], to: Point): Point[] {
  const line = [from, ...furthestBends(from, bends, to, MOST_HALVINGS), to];
  // The furthest point of a long, level stretch may lie anywhere along it.
  for (let at = line.length - 2; at > 0; at--)
    if (strayM(line[at], line[at - 1], line[at + 1]) <= DEFAULT_RADIUS_M / 2) line.splice(at, 1);
  return line.slice(1, -1);
}
