import { neighborPairs } from './delaunay';
import { roundTo, square } from './maths';
import { between, distance, moved, offsetOf, type Point } from './plane';

const ROUNDS = 200;
/** Two points this far apart hold each other as firmly as one that is not enlarged holds to its place. */
const ANCHOR_SPAN_M = 100;
/** Nearer than the least, points hold each other no more firmly. Beyond the most, they part only if both are enlarged. */
const TIE_M = { least: 45, most: 180 };
/** A smaller move is dropped, so that what is far from what is enlarged stays exactly where it is. */
const LEAST_MOVE_M = 1;

/**
 * Enlarges parts of a drawing, each point's surroundings by its own scale. Neighbours keep their bearings from each other
 * as well as they can, so nothing is tangled. Returns the new places of the points that move.
 */
export function enlargeAround<Spot extends Point>(
  spots: readonly Spot[],
  scaleOf: (spot: Spot) => number,
): Map<Spot, Point> {
  const nodes = spots.map((spot) => {
    const [scale, shift, pull] = [scaleOf(spot), { x: 0, y: 0 }, { x: 0, y: 0 }];
    return { x: spot.x, y: spot.y, spot, scale, shift, pull, weight: scale === 1 ? 1 : 0 };
  });
  if (nodes.every(({ scale }) => scale === 1)) return new Map();
  const ties = neighborPairs(nodes, Infinity).flatMap(([one, other]) => {
    const spanM = distance(one, other);
    const weight = square(ANCHOR_SPAN_M / Math.max(TIE_M.least, spanM));
    const growth = (spanM > TIE_M.most ? Math.min(one.scale, other.scale) : (one.scale + other.scale) / 2) - 1;
    one.weight += weight;
    other.weight += weight;
    return [
      { node: one, neighbor: other, weight, growth },
      { node: other, neighbor: one, weight, growth },
    ];
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { node, neighbor, weight, growth } of ties)
      node.pull = moved(node.pull, moved(neighbor.shift, offsetOf(neighbor, node), growth), weight / node.weight);
    // Half steps, since with whole ones two points would swap their shifts for ever.
    for (const node of nodes) [node.shift, node.pull] = [between(node.shift, node.pull, 0.5), { x: 0, y: 0 }];
  }
  return new Map(
    nodes
      .map(({ spot, shift }): [Spot, Point] => [
        spot,
        { x: spot.x + roundTo(shift.x, 1 / 4), y: spot.y + roundTo(shift.y, 1 / 4) },
      ])
      .filter(([spot, place]) => distance(spot, place) >= LEAST_MOVE_M),
  );
}

/** Where the bends of a line go when its ends have moved apart. */
export function carriedBends(bends: Point[], from: Point, to: Point, places: ReadonlyMap<Point, Point>): Point[] {
  if (!places.has(from) && !places.has(to)) return bends;
  const [start, end] = [places.get(from) ?? from, places.get(to) ?? to];
  const scale = distance(from, to) > 0 ? distance(start, end) / distance(from, to) : 1;
  return bends.map((bend) => moved(between(start, end, 0.5), offsetOf(between(from, to, 0.5), bend), scale));
}
