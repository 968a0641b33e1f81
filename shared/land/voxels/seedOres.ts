import { mix, unit } from '../../geometry/hash';
import { clamp, lerp, square } from '../../geometry/maths';
import type { Minerals } from './minerals';
import { BOTTOM_M, cellAt, middleM, type Voxels } from './volume';

/** Each block of this size may hold one vein. */
const BLOCK_M = 8;
const CHANCE = 0.4;
const RADIUS_M = [1.3, 2.8] as const;
/** Veins lie along the beds: they are this many times as wide as they are high. */
const FLATNESS = 1.7;

/** Speckled lenses in the rock: coal near the surface, then iron, copper and gold. */
export function seedOres(voxels: Voxels, { ores }: Minerals, seed: number): void {
  const { origin, sizeM } = voxels;
  const spanOf = (axis: 'x' | 'y' | 'z', count: number): number[] => {
    const first = Math.floor((origin[axis] * sizeM) / BLOCK_M);
    return Array.from({ length: Math.ceil((count * sizeM) / BLOCK_M) + 1 }, (_, at) => first + at);
  };
  const [xs, ys, zs] = [spanOf('x', voxels.width), spanOf('y', voxels.height), spanOf('z', voxels.depth)];
  for (const z of zs) {
    for (const y of ys) {
      for (const x of xs) {
        const key = mix(mix(mix(seed, x), y), z);
        if (unit(key) > CHANCE) continue;
        const centre = [x, y, z].map((block, axis) => (block + unit(mix(key, axis))) * BLOCK_M);
        const rank = Math.floor((centre[1] / BOTTOM_M + 0.5 * unit(mix(key, 3))) * (ores.length - 0.5));
        layVein(voxels, centre, lerp(...RADIUS_M, unit(mix(key, 4))), ores[clamp(rank, 0, ores.length - 1)]);
      }
    }
  }
}

function layVein(voxels: Voxels, centre: readonly number[], radiusM: number, ore: number): void {
  const { cells, palette, origin, sizeM } = voxels;
  const counts = [voxels.width, voxels.height, voxels.depth];
  const [[west, east], [low, high], [north, south]] = [origin.x, origin.y, origin.z].map((start, axis) =>
    [-radiusM, radiusM].map((byM) => clamp(Math.round((centre[axis] + byM) / sizeM) - start, 0, counts[axis])),
  );
  for (let z = north; z < south; z++) {
    for (let y = low; y < high; y++) {
      for (let x = west; x < east; x++) {
        const cell = cellAt(voxels, x, y, z);
        if (palette[cells[cell]].matter !== 'rock') continue;
        const awayM2 =
          square(middleM(voxels, 'x', x) - centre[0]) +
          square(FLATNESS * (middleM(voxels, 'y', y) - centre[1])) +
          square(middleM(voxels, 'z', z) - centre[2]);
        if (awayM2 / square(radiusM) < 1.3 * unit(mix(mix(x + origin.x, y), z + origin.z))) cells[cell] = ore;
      }
    }
  }
}
