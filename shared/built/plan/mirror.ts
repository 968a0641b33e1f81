import { boxOf, imageOfPoint, type Point } from '../../geometry/plane';
import { beyond, blockOf, faceOf, opposite, type Block, type Side, type Span } from './grid';

/** The images of things on the grid, whose origin is the symmetry's centre. `flip` multiplies their x and y. */

export function imageOfBlock(flip: Point, { minX, minY, maxX, maxY, low, high }: Block): Block {
  const corners = [imageOfPoint(flip, { x: minX, y: minY }), imageOfPoint(flip, { x: maxX, y: maxY })];
  return blockOf(boxOf(corners), low, high);
}

export const imageOfSide = (flip: Point, side: Side): Side =>
  (side % 2 === 0 ? flip.x : flip.y) < 0 ? opposite(side) : side;

export const imageOfSpan = <Own extends Span>(flip: Point, span: Own): Own => ({
  ...span,
  ...faceOf(imageOfBlock(flip, beyond(span, -1)), imageOfSide(flip, span.side), span.storey),
});
