import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { fractalNoise } from '../../geometry/sphere/solidNoise';
import type { Dab } from '../../tiles/dabs';
import type { Globe, Town } from '../globe';
import { runAt, type Fringe } from './fringe';

const [SHORE_M, SHELF_M] = [20, -40];
/** A broad sea is deeper than a strait. */
const BASIN = { mPerDeg: 480, mostM: 3800 };
const BED = fractalNoise({ seed: 74, frequency: 16, count: 3, gain: 0.6 });
/** Between these heights, land holds out more and more against the sea, and is left as capes. */
const CAPE_M = [400, 3500];

/** Sinks all that is under the brush. Around it the sea runs into bays, though never over a town, and the land slopes down. */
export function paintSea(
  globe: Globe,
  { stroke, tiles }: Dab,
  fringe: Fringe,
  towns: readonly Town[],
  heights: Float32Array,
): void {
  const basinM = Math.min(BASIN.mostM, BASIN.mPerDeg * stroke.radius);
  for (const [tile, share] of tiles) {
    const bed = clamp(0.7 + 0.8 * BED(globe.sites, tile), 0.05, 1.2);
    heights[tile] = Math.min(heights[tile], SHELF_M - 300 * runAt(globe, tile) - basinM * share * bed);
  }
  const settled = new Set(towns.map(({ tile }) => tile));
  for (const [tile, out] of fringe) {
    const heightM = heights[tile];
    const run = settled.has(tile) ? 0 : runAt(globe, tile) * (1 - 0.6 * smoothstep(CAPE_M[0], CAPE_M[1], heightM));
    const wantedM = out < run ? SHELF_M - 300 * (run - out) : lerp(SHORE_M, heightM, (out - run) / (1 - run));
    heights[tile] = Math.min(heightM, wantedM);
  }
}
