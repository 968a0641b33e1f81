/** Laying a graph out so that distances follow the number of edges between its nodes. */
import { distance, type Point } from './plane';

/** The fewest edges from one node to each that is no more than `most` away. */
export function hopsAround<Node>(
  first: Node,
  neighboursOf: (node: Node) => Node[],
  most = Infinity,
): Map<Node, number> {
  const hops = new Map([[first, 0]]);
  // A map's iterator visits what is added meanwhile, which makes it the queue too.
  for (const [node, count] of hops) {
    if (count === most) break;
    for (const next of neighboursOf(node)) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

/** Moves each key of `loose` in turn to where it is, as nearly as can be, a stride from the others for each hop. */
export function relaxStress(
  loose: ReadonlyMap<Point, ReadonlyMap<Point, number>>,
  stride: number,
  sweeps: number,
): void {
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [point, others] of loose) {
      let [x, y, total] = [0, 0, 0];
      for (const [other, hops] of others) {
        if (other === point) continue;
        const stretch = (hops * stride) / (distance(point, other) || 1);
        const weight = 1 / (hops * hops);
        x += weight * (other.x + (point.x - other.x) * stretch);
        y += weight * (other.y + (point.y - other.y) * stretch);
        total += weight;
      }
      if (total > 0) [point.x, point.y] = [x / total, y / total];
    }
  }
}
