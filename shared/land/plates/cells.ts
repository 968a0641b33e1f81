import { keyedUnit } from '../../geometry/hash';
import { length2 } from '../../geometry/maths';
import { distance, type Point } from '../../geometry/plane';
import { defineLayer } from '../../pipeline/layers';
import type { Course } from '../layout/course';
import type { Plan, Site } from '../layout/plan';
import { squareKey } from '../squares';

export const CELL_SPACING_M = 52;
const JITTER_SHARE = 0.62;
/** How far from the nearest ground or way there are cells. Beyond is open sea. */
const MAP_REACH_M = 125;

/**
 * The coarse mesh that plates and regions are settled on. Its sites are fixed in the world, whatever the seed or the
 * sketch, so that an edit changes only what the cells near it are.
 */
export interface PlateCell extends Point {
  id: string;
  column: number;
  row: number;
  /** The nearest bubble, or the nearer end of the nearest way. */
  site: Site;
  /** To the nearest bubble's rim, way or building. */
  clearanceM: number;
}

/** Every few stations of a way are enough to measure a cell's distance from it. */
const STATION_STRIDE = 5;

interface Mark extends Point {
  radiusM: number;
  site: Site;
}

function marksOf({ sites, keepOuts }: Plan, courses: readonly Course[]): Mark[] {
  const marks = sites.map((site) => ({ x: site.x, y: site.y, radiusM: site.radiusM, site }));
  for (const { x, y, radiusM } of keepOuts) {
    const site = sites.reduce((best, each) => (distance(each, { x, y }) < distance(best, { x, y }) ? each : best));
    marks.push({ x, y, radiusM, site });
  }
  for (const { way, line } of courses) {
    for (let station = 0; station < line.points.length; station += STATION_STRIDE) {
      const { x, y } = line.points[station];
      marks.push({ x, y, radiusM: 0, site: 2 * station < line.points.length ? way.from : way.to });
    }
  }
  return marks;
}

function unclaimedCell(column: number, row: number, site: Site): PlateCell {
  const jitter = (axis: number): number => JITTER_SHARE * (keyedUnit(0, column, row, axis) - 0.5);
  const [x, y] = [(column + (row & 1) / 2 + jitter(0)) * CELL_SPACING_M, (row + jitter(1)) * CELL_SPACING_M];
  return { id: `${column}_${row}`, column, row, x, y, site, clearanceM: MAP_REACH_M };
}

export function cellsAround(plan: Plan, courses: readonly Course[]): PlateCell[] {
  const cells = new Map<number, PlateCell>();
  for (const { x, y, radiusM, site } of marksOf(plan, courses)) {
    // In cells, with room for their jitter.
    const reach = (radiusM + MAP_REACH_M) / CELL_SPACING_M + JITTER_SHARE / 2;
    for (let row = Math.ceil(y / CELL_SPACING_M - reach) | 0; row <= y / CELL_SPACING_M + reach; row++) {
      const middle = x / CELL_SPACING_M - (row & 1) / 2;
      for (let column = Math.ceil(middle - reach) | 0; column <= middle + reach; column++) {
        let cell = cells.get(squareKey(column, row));
        if (!cell) cells.set(squareKey(column, row), (cell = unclaimedCell(column, row, site)));
        const clearanceM = length2(x - cell.x, y - cell.y) - radiusM;
        if (clearanceM >= cell.clearanceM) continue;
        cell.clearanceM = clearanceM;
        cell.site = site;
      }
    }
  }
  return [...cells.values()]
    .filter(({ clearanceM }) => clearanceM < MAP_REACH_M)
    .sort((one, other) => one.row - other.row || one.column - other.column);
}

/** Cells further apart than this are not neighbours, even where nothing lies between them. */
export const NEIGHBOR_REACH_M = 1.6 * CELL_SPACING_M;

export const PLATE_CELLS = defineLayer<PlateCell[]>('cells');
/** Parallel to the cells. */
export const CELL_OUTLINES = defineLayer<Point[][]>('outlines of the cells');
