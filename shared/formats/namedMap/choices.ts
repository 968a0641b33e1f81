/** Where a mark or some words could lie. */
import { length2 } from '../../geometry/maths';
import { boxOf, direction, dot, moved, perpendicular, middleOf, type Box, type Point } from '../../geometry/plane';
import type { Anchor, Block } from './lettering';
import type { Choice } from './room';

export interface TextChoice extends Choice {
  anchor: Anchor;
}

const COMPASS = [0, 1, -1].flatMap((y) => [1, -1, 0].map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);
const RINGS = [1, 2, 3];
const FAR_COST = 5;

const boxFor = ({ widthPx, heightPx }: Block, { x, y }: Point): Box => ({
  minX: x - widthPx / 2,
  maxX: x + widthPx / 2,
  minY: y - heightPx / 2,
  maxY: y + heightPx / 2,
});

/** On the point, or else in rings `stepPx` apart around it, and by choice along `way`. */
export function markChoices(at: Point, way: Point, radiusPx: number, stepPx: number): Choice[] {
  const around = COMPASS.flatMap(({ x, y }) => {
    const out = moved(moved({ x: 0, y: 0 }, way, x), perpendicular(way), y);
    // The rings are square, as the boxes that must clear each other are.
    const reachPx = stepPx / Math.max(Math.abs(out.x), Math.abs(out.y));
    return RINGS.map((ring) => ({
      box: boxOf([moved(at, out, ring * reachPx)], radiusPx),
      cost: FAR_COST * ring + Math.abs(y) - x / 4,
    }));
  });
  return [{ box: boxOf([at], radiusPx), cost: 0 }, ...around];
}

/** Against each side and corner of a box, by choice on `side`, and then further out. */
export function choicesBeside(block: Block, target: Box, side: Point): TextChoice[] {
  const middle = middleOf(target);
  return [0, 1, 2].flatMap((far) =>
    COMPASS.flatMap((out): TextChoice[] => {
      const gapPx = block.sizePx * (0.08 + 1.3 * far);
      const across = (target.maxX - target.minX + block.widthPx) / 2 + gapPx + 0.12 * block.sizePx;
      const down = (target.maxY - target.minY + block.heightPx) / 2 + gapPx;
      const isCorner = out.x !== 0 && out.y !== 0;
      const cost = FAR_COST * far + (1 - dot(out, side) / length2(out.x, out.y)) / 2 + (isCorner ? 1 : 0);
      // At a corner, the words either line up with the box's far edge, or stand beside it and half a line off.
      const shifts = isCorner
        ? [
            { x: (block.widthPx - target.maxX + target.minX) / 2, y: down },
            { x: across, y: far > 0 ? down : block.heightPx / 2 },
          ]
        : [{ x: across, y: down }];
      return shifts.map(({ x, y }) => ({
        box: boxFor(block, { x: middle.x + out.x * x, y: middle.y + out.y * y }),
        anchor: out.x === 0 ? 'middle' : out.x > 0 ? 'start' : 'end',
        cost,
        pointerFrom:
          far > 0 ? moved(middle, direction({ x: 0, y: 0 }, out), (target.maxY - target.minY) / 2) : undefined,
      }));
    }),
  );
}

/** Centred on a point, or up to `steps` half lines from it. Each step costs `stepCost`. */
export function choicesOver(block: Block, at: Point, steps: number, stepCost: number): TextChoice[] {
  const shifts = Array.from({ length: 2 * steps + 1 }, (_, index) => index - steps);
  return shifts.flatMap((down) =>
    shifts.map((across) => ({
      box: boxFor(block, { x: at.x + across * 0.6 * block.sizePx, y: at.y + down * 0.6 * block.sizePx }),
      anchor: 'middle',
      cost: stepCost * length2(across, down),
    })),
  );
}
