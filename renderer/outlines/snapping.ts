import type { Point } from '../../shared/geometry';
import { onGrid } from '../elements/outlines';
import { currentProject } from '../store/projectStore';
import { pxPerMetreAt, type MapView } from './mapView';

/** Multiples of the project's grid. */
const COARSER = [1, 2, 5, 10, 20, 50];
const LEAST_STEP_PX = 6;
const IN_LINE_PX = 5;

/** The project's grid, or as much coarser a one as can be seen. */
export function stepAt(view: MapView, place: Point): number {
  const [{ gridM }, pxPerM] = [currentProject().metrics, pxPerMetreAt(view, place)];
  return gridM * (COARSER.find((times) => times * gridM * pxPerM >= LEAST_STEP_PX) ?? 100);
}

/** Along each axis: in line with another corner if one is near, and else on the grid. */
export function snappedAmong(view: MapView, place: Point, stepM: number, others: readonly Point[]): Point {
  const [near, reachM] = [
    onGrid(currentProject(), place, stepM),
    Math.min(stepM / 2, IN_LINE_PX / pxPerMetreAt(view, place)),
  ];
  const along = (axis: keyof Point): number =>
    others.find((other) => Math.abs(other[axis] - place[axis]) < reachM)?.[axis] ?? near[axis];
  return { x: along('x'), y: along('y') };
}

export const metresText = (lengthM: number): string => `${Number(lengthM.toFixed(2))} m`;
