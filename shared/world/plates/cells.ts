import { keyedUnit } from '../../geometry/hash';
import { boxOf, distance, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Course } from '../layout/course';
import type { Site } from '../layout/plan';

export const CELL_SPACING_M = 52;
const JITTER_SHARE = 0.62;
/** How far from the nearest ground or way there are cells. Beyond is open sea. */
const MAP_REACH_M = 125;

/**
 * The coarse mesh that plates and regions are settled on. Its sites are fixed in the world, whatever the seed or the
 * sketch, so that an edit changes only what the cells near it are.
 */
export interface Cell extends Point {
  id: string;
  column: number;
  row: number;
  /** The nearest bubble, or the nearer end of the nearest way. */
  site: Site;
  /** To the nearest bubble's rim or way. */
  clearanceM: number;
}

/** Every few stations of a way are enough to measure a cell's distance from it. */
const STATION_STRIDE = 5;

export function cellsAround(sites: readonly Site[], courses: readonly Course[]): Cell[] {
  const marks = [
    ...sites.map((site) => ({ x: site.x, y: site.y, radiusM: site.radiusM, site })),
    ...courses.flatMap(({ way, line }) =>
      line.points.flatMap((point, station) => {
        const site = 2 * station < line.points.length ? way.from : way.to;
        return station % STATION_STRIDE === 0 ? [{ ...point, radiusM: 0, site }] : [];
      }),
    ),
  ];
  const index = new SpatialIndex(marks, (mark) => boxOf([mark], mark.radiusM), 128);
  const seen = new Set<string>();
  const cells: Cell[] = [];
  const visit = ({ minX, minY, maxX, maxY }: Box): void => {
    for (let row = Math.floor(minY / CELL_SPACING_M); row * CELL_SPACING_M <= maxY + CELL_SPACING_M; row++) {
      for (
        let column = Math.floor(minX / CELL_SPACING_M) - 1;
        column * CELL_SPACING_M <= maxX + CELL_SPACING_M;
        column++
      ) {
        const id = `${column}_${row}`;
        if (seen.has(id)) continue;
        seen.add(id);
        const jitter = (axis: number): number => JITTER_SHARE * (keyedUnit(0, column, row, axis) - 0.5);
        const at = { x: (column + (row & 1) / 2 + jitter(0)) * CELL_SPACING_M, y: (row + jitter(1)) * CELL_SPACING_M };
        let nearest: Pick<Cell, 'site' | 'clearanceM'> | undefined;
        for (const mark of index.around(at, MAP_REACH_M)) {
          const clearanceM = distance(at, mark) - mark.radiusM;
          if (clearanceM < (nearest?.clearanceM ?? MAP_REACH_M)) nearest = { site: mark.site, clearanceM };
        }
        if (nearest) cells.push({ id, column, row, ...at, ...nearest });
      }
    }
  };
  for (const site of sites) visit(boxOf([site], site.radiusM + MAP_REACH_M));
  for (const { line } of courses) {
    for (let station = 0; station < line.points.length; station += 4 * STATION_STRIDE) {
      visit(boxOf([line.points[station]], MAP_REACH_M + 20));
    }
  }
  return cells.sort((one, other) => one.row - other.row || one.column - other.column);
}

/** Cells further apart than this are not neighbours, even where nothing lies between them. */
export const NEIGHBOR_REACH_M = 1.6 * CELL_SPACING_M;
