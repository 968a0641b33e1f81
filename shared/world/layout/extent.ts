import { lengthOf, Polyline } from '../../geometry/polyline';
import { MOST_BUILT_M, type Stroke } from '../../project/strokeSchema';
import type { Site, Way } from './plan';

const BLOCK_M = 256;
const MOST_BLOCKS = 400;

/** A sketch that is sound, but would make more land than can be held. */
export class TooLargeError extends Error {
  constructor(
    readonly field: 'bubbles' | 'strokes',
    message: string,
  ) {
    super(message);
  }
}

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

export function refuseLongStrokes(strokes: readonly Stroke[]): void {
  for (const [brush, mostM] of Object.entries(MOST_BUILT_M)) {
    const lengthM = strokes
      .filter((stroke) => stroke.brush === brush && stroke.surface === 'flat')
      .reduce((sumM, { points }) => sumM + lengthOf(points.map(([x, y]) => ({ x, y }))), 0);
    if (lengthM <= mostM) continue;
    const cause = `The painted ${brush}s come to ${Math.ceil(lengthM / 100) / 10} km, and the limit is ${mostM / 1000} km.`;
    throw new TooLargeError('strokes', `${cause} Take some of those strokes out, or shorten them.`);
  }
}
