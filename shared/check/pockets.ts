import type { Vector } from '../scene/meshes/triangles';
import type { Footing } from '../scene/scenery';
import type { AgilePlayer } from './agile';

const STRIDE_M = 0.4;
const WAYS = [-1, 0, 1].flatMap((east) => [-1, 0, 1].flatMap((south) => (east || south ? [[east, south]] : [])));
/** A pocket this large is a trap, whatever lies further on. */
const MOST_SPOTS = 5000;

/**
 * The ground around a spot, in short strides, as far as anywhere that `isFree`. A roam goes from the middle of one triangle
 * to the next, and so cannot find its way along an alley or between two rocks. A pocket that has a way out has no area.
 */
export function pocketM2(start: Footing, player: AgilePlayer, isFree: (footing: Footing) => boolean): number {
  const keyOf = ({ x, y, z }: Vector): string =>
    [(x - start.x) / STRIDE_M, y / 0.5, (z - start.z) / STRIDE_M].map(Math.round).join();
  const [trodden, seen] = [[start], new Set([keyOf(start)])];
  for (const here of trodden) {
    if (trodden.length > MOST_SPOTS) break;
    for (const [east, south] of WAYS) {
      const next = player.strideTo(here, here.x + east * STRIDE_M, here.z + south * STRIDE_M);
      if (!next || seen.has(keyOf(next))) continue;
      if (isFree(next) || player.drownsAt(next)) return 0;
      seen.add(keyOf(next));
      trodden.push(next);
    }
  }
  return trodden.length * STRIDE_M * STRIDE_M;
}
