import type { Adjacency } from '../geometry/adjacency';

export interface LabelledCells {
  readonly cells: Adjacency;
  readonly labels: Uint8Array;
}

export function linkCells(
  count: number,
  sidesOf: (cell: number) => readonly [neighbour: number, label: number][],
): LabelledCells {
  const neighborStart = new Int32Array(count + 1);
  const [neighbors, labels]: number[][] = [[], []];
  for (let cell = 0; cell < count; cell++) {
    for (const [neighbour, label] of sidesOf(cell)) {
      neighbors.push(neighbour);
      labels.push(label);
    }
    neighborStart[cell + 1] = neighbors.length;
  }
  return { cells: { count, neighborStart, neighborList: Int32Array.from(neighbors) }, labels: Uint8Array.from(labels) };
}

/** The labels of a square grid. Each is a quarter turn from the last, so the opposite of a side is two on. */
export const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3];

/** Row by row, and not wrapped. */
export function squareGrid(width: number, height: number): LabelledCells {
  const count = width * height;
  const sideCount = 2 * (2 * count - width - height);
  const [neighborStart, neighborList] = [new Int32Array(count + 1), new Int32Array(sideCount)];
  const labels = new Uint8Array(sideCount);
  let filled = 0;
  const link = (neighbour: number, label: number): void => {
    neighborList[filled] = neighbour;
    labels[filled++] = label;
  };
  for (let cell = 0; cell < count; cell++) {
    if (cell % width < width - 1) link(cell + 1, RIGHT);
    if (cell + width < count) link(cell + width, DOWN);
    if (cell % width > 0) link(cell - 1, LEFT);
    if (cell >= width) link(cell - width, UP);
    neighborStart[cell + 1] = filled;
  }
  return { cells: { count, neighborStart, neighborList }, labels };
}
