import type { Bubble, Edit } from '../../schema';
import { moveBubbles } from './move';

export type Axis = 'x' | 'y';

/** The low rim, the centre or the high rim. */
export type AlignedPart = -1 | 0 | 1;

const placeAlong = (axis: Axis, placed: readonly [Bubble, number][]): Edit =>
  moveBubbles(new Map(placed.map(([{ id, x = 0, y = 0 }, valueM]) => [id, { x, y, [axis]: valueM }])));

export function alignBubbles(bubbles: readonly Bubble[], axis: Axis, side: AlignedPart): Edit {
  const marks = bubbles.map((bubble) => (bubble[axis] ?? 0) + side * bubble.radius);
  const line = (Math.min(...marks) * (1 - side) + Math.max(...marks) * (1 + side)) / 2;
  return placeAlong(
    axis,
    bubbles.map((bubble) => [bubble, line - side * bubble.radius]),
  );
}

/** Makes the gaps between rims equal. The outermost bubbles stay. */
export function distributeBubbles(bubbles: readonly Bubble[], axis: Axis): Edit {
  const row = bubbles.toSorted((a, b) => (a[axis] ?? 0) - (b[axis] ?? 0));
  const [first, last] = [row[0], row[row.length - 1]];
  const start = (first[axis] ?? 0) - first.radius;
  const filledM = row.reduce((sum, { radius }) => sum + 2 * radius, 0);
  const gapM = ((last[axis] ?? 0) + last.radius - start - filledM) / (row.length - 1);
  const placed: [Bubble, number][] = [];
  let rim = start;
  for (const bubble of row) {
    placed.push([bubble, rim + bubble.radius]);
    rim += 2 * bubble.radius + gapM;
  }
  return placeAlong(axis, placed);
}
