import { BUBBLE_GAP_M } from './strain';
import { boxAround, type Disc } from './web';

/** Rows come out somewhat wider than they are tall in all, like the canvas. */
const ASPECT = 1.4;

function shift(discs: readonly Disc[], dx: number, dy: number): void {
  for (const disc of discs) [disc.x, disc.y] = [disc.x + dx, disc.y + dy];
}

/** Sets `pieces` side by side in rows, tallest first: to the right of `anchored`, or about the origin without any. */
export function pack(pieces: readonly Disc[][], anchored: readonly Disc[]): void {
  const boxes = pieces
    .map((discs) => {
      const { left, right, top, bottom } = boxAround(discs);
      return { discs, left, top, width: right - left + BUBBLE_GAP_M, height: bottom - top + BUBBLE_GAP_M };
    })
    .sort((a, b) => b.height - a.height);
  const rowWidth = Math.sqrt(ASPECT * boxes.reduce((area, { width, height }) => area + width * height, 0));

  let [x, y, rowHeight] = [0, 0, 0];
  for (const { discs, left, top, width, height } of boxes) {
    if (x > 0 && x + width / 2 > rowWidth) [x, y, rowHeight] = [0, y + rowHeight, 0];
    shift(discs, x - left, y - top);
    x += width;
    rowHeight = Math.max(rowHeight, height);
  }

  const packed = pieces.flat();
  const own = boxAround(packed);
  const beside = boxAround(anchored);
  if (anchored.length > 0) shift(packed, beside.right + BUBBLE_GAP_M, beside.top);
  else shift(packed, -own.right / 2, -own.bottom / 2);
}
