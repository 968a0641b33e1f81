import { boxOf, distance, middleOf, type Point } from '../../geometry/plane';
import { tidyCoordinate } from '../../project/edits/sketch/move';
import { LIMITS } from '../../project/records/limits';
import type { DiagramNode } from './diagram';

/** The middling node gets the usual spacing to its nearest neighbour, and nine in ten get at least this share of it. */
const CLOSE_SHARE = 0.725;
/** For a drawing with no two nodes to measure by. */
const METRES_PER_PIXEL = 0.4;

type Spot = Point & { id: string; breadth: number };

export interface Scaled {
  centres: Map<string, Point>;
  inMetres: (point: Point) => Point;
}

/** Shapes that overlap count as side by side. To part them would fling all the others far apart. */
const gapBetween = (one: Spot, other: Spot): number =>
  Math.max(distance(one, other), (one.breadth + other.breadth) / 2);

function scaleFor(spots: readonly Spot[], spacingM: number): number {
  const gaps = spots
    .map((one) =>
      spots.reduce((least, other) => (other === one ? least : Math.min(least, gapBetween(one, other))), Infinity),
    )
    .sort((one, other) => one - other);
  const { minX, minY, maxX, maxY } = boxOf(spots);
  const wanted = Math.max(
    spacingM / gaps[gaps.length >> 1],
    (CLOSE_SHARE * spacingM) / gaps[Math.floor(gaps.length / 10)],
  );
  return Math.min(wanted, (2 * LIMITS.coordinateM) / Math.max(maxX - minX, maxY - minY));
}

/** Scales a drawing, whatever its unit, so that its nodes have room to be bubbles. Nodes that share one spot are left to the layout. */
export function scaled(nodes: readonly DiagramNode[], spacingM: number): Scaled {
  const byPlace = new Map<string, Spot>();
  for (const { id, centre, breadth } of nodes.toReversed()) {
    if (centre && Number.isFinite(centre.x + centre.y))
      byPlace.set(`${centre.x} ${centre.y}`, { id, x: centre.x, y: centre.y, breadth: breadth || 0 });
  }
  const spots = [...byPlace.values()];
  const middle = spots.length > 0 ? middleOf(boxOf(spots)) : { x: 0, y: 0 };
  const scale = spots.length > 1 ? scaleFor(spots, spacingM) : METRES_PER_PIXEL;
  const metres = (offset: number): number => tidyCoordinate(Math.round(offset * scale) || 0);
  const inMetres = ({ x, y }: Point): Point => ({ x: metres(x - middle.x), y: metres(y - middle.y) });
  return { centres: new Map(spots.length > 1 ? spots.map((spot) => [spot.id, inMetres(spot)]) : []), inMetres };
}
