import { mix, unit } from '../../geometry/hash';
import { clamp, length2, smoothstep, square, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { angleOf } from '../../geometry/plane';
import type { Ground } from '../shapes/features';
import type { Columns } from './measureColumns';
import type { Minerals } from './minerals';
import { AIR, cellAt, layersUnder, middleM, type VoxelBox, type Voxels } from './volume';

interface Gallery {
  /** Its floor wanders about this height, by this much. */
  floorM: number;
  wanderM: number;
  tallM: number;
  /** What lies in its hollows, and up to what height. */
  pool?: { of: 'waters' | 'lavas'; levelM: number };
}

const GALLERIES: readonly Gallery[] = [
  { floorM: 6, wanderM: 8, tallM: 5 },
  { floorM: -2.5, wanderM: 5, tallM: 6 },
  { floorM: -12, wanderM: 5, tallM: 8.5, pool: { of: 'waters', levelM: -13.5 } },
  { floorM: -24, wanderM: 2.5, tallM: 7.5, pool: { of: 'lavas', levelM: -24.5 } },
];
/** The least rock between a cave and the open air or the sea. */
const ROOF_M = 2;
/** Caves taper to nothing over this distance, toward the wall between two grounds. */
const TAPER_M = 12;
const CRYSTALS_PER_M2 = 0.02;
const STALACTITES_PER_M2 = 0.14;

/** For each column: the nearest ground, and how much further off the next is. */
function* claimsOf(
  box: VoxelBox,
  grounds: readonly Ground[],
): Generator<void, { owner: Int16Array; leadM: Float32Array }> {
  const [owner, leadM] = [new Int16Array(box.width * box.depth), new Float32Array(box.width * box.depth)];
  const widestM = grounds.map(({ radiiM }) => Math.max(...radiiM));
  for (let z = 0; z < box.depth; z++) {
    for (let x = 0; x < box.width; x++) {
      let [nearestM, nextM] = [Infinity, Infinity];
      for (let at = 0; at < grounds.length; at++) {
        const { radiiM, x: centreX, y: centreZ } = grounds[at];
        const offset = { x: middleM(box, 'x', x) - centreX, y: middleM(box, 'z', z) - centreZ };
        if (length2(offset.x, offset.y) - widestM[at] > Math.min(nextM, nearestM + TAPER_M)) continue;
        const ray = Math.round((angleOf(offset) / TAU + 1) * radiiM.length) % radiiM.length;
        const awayM = length2(offset.x, offset.y) - radiiM[ray];
        nextM = Math.min(nextM, Math.max(awayM, nearestM));
        if (awayM < nearestM) [nearestM, owner[z * box.width + x]] = [awayM, at];
      }
      leadM[z * box.width + x] = Math.min(TAPER_M, nextM - nearestM);
    }
    yield;
  }
  return { owner, leadM };
}

/** From 0 in solid rock to 1 at the crown of a chamber. Passages follow the zeros of one noise, and chambers the peaks of another. */
function opennessAt(seed: number, eastM: number, southM: number): number {
  const passage = 0.4 * (1 - square(noise(seed, eastM / 38, southM / 38) / 0.11));
  return Math.min(1, Math.max(passage, 3 * (noise(seed + 1, eastM / 30, southM / 30) - 0.1)));
}

/**
 * Hollows out galleries, with pools, lava and crystals. A cave never breaks the surface, and a wall of rock parts the
 * caves under one ground from those under the next, so that digging down opens no way that was not drawn.
 */
export function* digCaves(
  voxels: Voxels,
  { ground }: Columns,
  grounds: readonly Ground[],
  minerals: Minerals,
  seed: number,
): Generator<void, void> {
  const { cells, width, depth, sizeM } = voxels;
  const { owner, leadM } = yield* claimsOf(voxels, grounds);
  const roof = Math.ceil(ROOF_M / sizeM);
  const reach = Math.min(2, roof);
  for (let z = reach; z < depth - reach; z++) {
    for (let x = reach; x < width - reach; x++) {
      const column = z * width + x;
      let ceiling = Infinity;
      for (let row = column - reach * width; row <= column + reach * width; row += width) {
        for (let other = row - reach; other <= row + reach; other++)
          ceiling = Math.min(ceiling, owner[other] === owner[column] ? ground[other] - roof - 1 : 0);
      }
      const [eastM, southM, foot] = [middleM(voxels, 'x', x), middleM(voxels, 'z', z), cellAt(voxels, x, 0, z)];
      GALLERIES.forEach(({ floorM, wanderM, tallM, pool }, at) => {
        if (layersUnder(voxels, floorM - wanderM) >= ceiling) return;
        const key = mix(seed, at);
        const openness = opennessAt(key, eastM, southM) - smoothstep(TAPER_M, 0, leadM[column]);
        if (openness <= 0) return;
        const [baseM, spanM] = [
          floorM + wanderM * noise(key + 2, eastM / 45, southM / 45),
          tallM * Math.sqrt(openness),
        ];
        const luck = unit(mix(mix(key, x + voxels.origin.x), z + voxels.origin.z)) / square(sizeM);
        const hangingM = spanM * 0.45 * Math.max(0, 1 - luck / STALACTITES_PER_M2);
        const from = layersUnder(voxels, baseM - 0.3 * spanM);
        const to = Math.min(ceiling, layersUnder(voxels, baseM + 0.7 * spanM - hangingM));
        const mottle = 2 - openness + 2.5 * noise(key + 3, eastM / 4, southM / 4);
        const brim = pool ? layersUnder(voxels, pool.levelM) : 0;
        for (let y = from; y < to; y++) {
          const liquid = pool && y < brim ? minerals[pool.of] : undefined;
          cells[foot + y * width] =
            liquid?.[clamp(Math.floor((brim - 1 - y) * sizeM + mottle), 0, liquid.length - 1)] ?? AIR;
        }
        const hasCrystal = luck < CRYSTALS_PER_M2 && from >= brim && pool?.of !== 'lavas';
        for (let y = from; hasCrystal && y < Math.min(to - 1, from + 1 / sizeM); y++)
          cells[foot + y * width] = minerals.crystals[at % minerals.crystals.length];
      });
    }
    yield;
  }
}
