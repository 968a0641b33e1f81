import { lengthOf, Polyline } from '../../../geometry/polyline';
import { TooLargeError } from '../../../project/problem';
import { MOST_BUILT_M } from '../../../project/records/strokeSchema';
import type { Project } from '../../../project/schema';
import type { Site, Way } from '../plan';

const BLOCK_M = 256;
const MOST_BLOCKS = 400;
/** Erased stretches and those at sea count here, since every stroke is traced before it is cut. */
const MOST_TRACED_M = 200_000;

/** Counts the blocks of the map that the sketch touches, so that a level that is too large is refused before any work. */
export function refuseIfTooLarge(sites: readonly Site[], ways: readonly Way[]): void {
  const blocks = new Set<string>();
  const lines = ways.filter(({ link }) => !link).map(({ from, waypoints, to }) => [from, ...waypoints, to]);
  for (const line of [...sites.map((site) => [site, site]), ...lines]) {
    for (const { x, y } of new Polyline(line, BLOCK_M / 2).points) {
      blocks.add(`${Math.floor(x / BLOCK_M)} ${Math.floor(y / BLOCK_M)}`);
    }
    if (blocks.size <= MOST_BLOCKS) continue;
    const limitKm2 = Math.round((MOST_BLOCKS * BLOCK_M * BLOCK_M) / 1e6);
    throw new TooLargeError(
      'bubbles',
      `The level would cover more than the limit of ${limitKm2} km². Draw its bubbles nearer together, or make its longest routes links.`,
    );
  }
}

export function refuseLongStrokes({ strokes }: Project): void {
  const lengthM = strokes
    .filter(({ brush, surface }) => brush in MOST_BUILT_M && surface === 'flat')
    .reduce((sumM, { points }) => sumM + lengthOf(points.map(([x, y]) => ({ x, y }))), 0);
  if (lengthM <= MOST_TRACED_M) return;
  const cause = `The strokes of walls and paths come to ${Math.ceil(lengthM / 1000)} km, and the limit is ${MOST_TRACED_M / 1000} km.`;
  throw new TooLargeError('strokes', `${cause} Take some of those strokes out.`);
}
