import { keyedUnit } from '../../geometry/hash';
import { centreOf, ORIGIN } from '../../geometry/plane';
import { hopsAround, relaxStress } from '../../geometry/stress';
import { ROUTE_LENGTH_M } from './strain';
import type { Web, WebDisc } from './web';

const STRIDE_M = ROUTE_LENGTH_M + 40;
const SWEEPS = 24;
/** Further apart than this many routes, two discs have no say in each other's place. */
const MOST_HOPS = 10;

/**
 * Gives the loose discs a rough shape from random start number `start`.
 * A build uses it, since it cannot wait for Graphviz to load.
 */
export function spreadByChance({ discs }: Web, start: number): void {
  const fixed = discs.filter((disc) => disc.fixed);
  const centre = fixed.length > 0 ? centreOf(fixed) : ORIGIN;
  const loose = discs.filter((disc) => !disc.fixed);
  const spanM = 2 * STRIDE_M * Math.sqrt(loose.length);
  for (const disc of loose) {
    disc.x = centre.x + spanM * (keyedUnit(start, disc.id, 'x') - 0.5);
    disc.y = centre.y + spanM * (keyedUnit(start, disc.id, 'y') - 0.5);
  }
  const hopsOf = (disc: WebDisc): Map<WebDisc, number> => hopsAround(disc, ({ neighbours }) => neighbours, MOST_HOPS);
  relaxStress(new Map(loose.map((disc) => [disc, hopsOf(disc)])), STRIDE_M, SWEEPS);
}
