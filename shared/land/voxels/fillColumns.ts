import { mix, unit } from '../../geometry/hash';
import { noise } from '../../geometry/noise';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import type { Columns } from './measureColumns';
import type { Minerals } from './minerals';
import { BOTTOM_M, cellAt, layersUnder, middleM, type Voxels } from './volume';

const BED_M = 3.1;
const SOIL_M = 2.2;
const BEDROCK_M = 3;
/** How far the beds of rock rise and fall. */
const FOLD_M = 7;

/** Bedrock, folded strata, soil, turf and water, a row at a time. */
export function* fillColumns(
  voxels: Voxels,
  columns: Columns,
  minerals: Minerals,
  seed: number,
): Generator<void, void> {
  const { cells, width, depth, sizeM } = voxels;
  const { soils, strata, bedrock, waters, foam, seabed } = minerals;
  const { ground, turf, water } = columns;
  for (let z = 0; z < depth; z++) {
    for (let x = 0; x < width; x++) {
      const [column, foot, eastM, southM] = [
        z * width + x,
        cellAt(voxels, x, 0, z),
        middleM(voxels, 'x', x),
        middleM(voxels, 'z', z),
      ];
      const around = [column - width, column - 1, column + 1, column + width].map(
        (each) => ground[each] ?? ground[column],
      );
      const top = ground[column];
      const ripple = noise(seed + 1, eastM / 9, southM / 9);
      const foldM = FOLD_M * noise(seed, eastM / 70, southM / 70) + 0.7 * ripple;
      // A brink keeps little soil, so that cliffs show their rock.
      const soilM = (top - Math.min(...around)) * sizeM > SOIL_M ? 0 : Math.max(sizeM, SOIL_M * (1 + ripple));
      const [soilFrom, rockFrom] = [top - 1 - soilM / sizeM, layersUnder(voxels, BOTTOM_M + BEDROCK_M * (1 + ripple))];
      for (let y = 0; y < top - 1; y++) {
        const beds = (foldM - middleM(voxels, 'y', y)) / BED_M;
        // Beds are thick and thin by turns.
        const bed = Math.floor(beds + (Math.floor(beds) & 1 ? 0.4 : 0));
        cells[foot + y * width] =
          y < rockFrom
            ? bedrock[Number(unit(mix(column, y)) < 0.4)]
            : y >= soilFrom
              ? soils[Number(y - soilFrom < 1 / sizeM)]
              : strata[((bed % strata.length) + strata.length) % strata.length];
      }
      cells[foot + (top - 1) * width] = turf[column] || seabed;

      const surface = water[column];
      for (let y = top; y < surface; y++) {
        const murk = (0.75 * (surface - top - 1) + 0.3 * (surface - 1 - y)) * (sizeM / OPEN_SEA_DEPTH_M);
        const isSurf = y === surface - 1 && Math.max(...around) >= surface;
        cells[foot + y * width] = isSurf ? foam : waters[Math.min(waters.length - 1, Math.floor(murk * waters.length))];
      }
    }
    yield;
  }
  for (const { column, from, to, swatch } of columns.built) {
    for (let y = from; y < to; y++) cells[cellAt(voxels, column % width, y, Math.floor(column / width))] = swatch;
  }
}
