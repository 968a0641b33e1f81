import { boxOfDiscs } from '../../geometry/discs';
import { BUBBLE_GAP_M } from './strain';
import type { WebDisc } from './web';

/** Rows come out somewhat wider than they are tall in all, like the canvas. */
const ASPECT = 1.4;

function shift(discs: readonly WebDisc[], dx: number, dy: number): void {
  for (const disc of discs) [disc.x, disc.y] = [disc.x + dx, disc.y + dy];
}

/** Sets `pieces` side by side in rows, tallest first: to the right of `anchored`, or about the origin without any. */
export function packPieces(pieces: readonly WebDisc[][], anchored: readonly WebDisc[]): void {
  const boxes = pieces
    .map((discs) => {
      const { minX, maxX, minY, maxY } = boxOfDiscs(discs);
      return { discs, minX, minY, width: maxX - minX + BUBBLE_GAP_M, height: maxY - minY + BUBBLE_GAP_M };
    })
    .sort((a, b) => b.height - a.height);
  const rowWidth = Math.sqrt(ASPECT * boxes.reduce((area, { width, height }) => area + width * height, 0));

  let [x, y, rowHeight] = [0, 0, 0];
  for (const { discs, minX, minY, width, height } of boxes) {
    if (x > 0 && x + width / 2 > rowWidth) [x, y, rowHeight] = [0, y + rowHeight, 0];
    shift(discs, x - minX, y - minY);
    x += width;
    rowHeight = Math.max(rowHeight, height);
  }

  const packed = pieces.flat();
  const own = boxOfDiscs(packed);
  const beside = boxOfDiscs(anchored);
  if (anchored.length > 0) shift(packed, beside.maxX + BUBBLE_GAP_M, beside.minY);
  else shift(packed, -own.maxX / 2, -own.maxY / 2);
}
