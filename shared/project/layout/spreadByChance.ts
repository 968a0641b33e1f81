import { keyedUnit } from '../../geometry/hash';
import { ROUTE_LENGTH_M } from './strain';
import { centreOf, length, type Disc, type Web } from './web';

const STRIDE_M = ROUTE_LENGTH_M + 40;
const SWEEPS = 24;
/** Further apart than this many routes, two discs have no say in each other's place. */
const MOST_HOPS = 10;

function hopsFrom(first: Disc): Map<Disc, number> {
  const hops = new Map([[first, 0]]);
  for (const [disc, count] of hops) {
    if (count === MOST_HOPS) break;
    for (const next of disc.neighbours) if (!hops.has(next)) hops.set(next, count + 1);
  }
  hops.delete(first);
  return hops;
}

/**
 * Gives the loose discs a rough shape from random start number `start`: each in turn moves to where its distances to
 * the others best fit the routes between them. A build uses it, since it cannot wait for Graphviz to load.
 */
export function spreadByChance({ discs }: Web, start: number): void {
  const fixed = discs.filter((disc) => disc.fixed);
  const centre = fixed.length > 0 ? centreOf(fixed) : { x: 0, y: 0 };
  const loose = discs.filter((disc) => !disc.fixed).map((disc) => ({ disc, others: hopsFrom(disc) }));
  const spanM = 2 * STRIDE_M * Math.sqrt(loose.length);
  for (const { disc } of loose) {
    disc.x = centre.x + spanM * (keyedUnit(start, disc.id, 'x') - 0.5);
    disc.y = centre.y + spanM * (keyedUnit(start, disc.id, 'y') - 0.5);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { disc, others } of loose) {
      let [x, y, total] = [0, 0, 0];
      for (const [other, hops] of others) {
        const stretch = (hops * STRIDE_M) / (length(disc.x - other.x, disc.y - other.y) || 1);
        const weight = 1 / (hops * hops);
        x += weight * (other.x + (disc.x - other.x) * stretch);
        y += weight * (other.y + (disc.y - other.y) * stretch);
        total += weight;
      }
      if (total > 0) [disc.x, disc.y] = [x / total, y / total];
    }
  }
}
