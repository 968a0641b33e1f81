/** Where a mark or some words could lie. */
import { boxAbout } from '../../drawing/labels';
import type { TextAnchor } from '../../drawing/markup';
import { sharedArea, type LabelBox } from '../../drawing/placeLabels';
import { clamp, length2 } from '../../geometry/maths';
import {
  boxAround,
  boxOf,
  direction,
  distance,
  dot,
  grown,
  middleOf,
  moved,
  perpendicular,
  type Box,
  type Point,
} from '../../geometry/plane';
import type { Paper } from './content';
import type { MapText } from './words';

export interface MapBox extends LabelBox {
  anchor?: TextAnchor;
  /** Where a pointer to it would start. */
  pointerFrom?: Point;
}

const COMPASS = [0, 1, -1].flatMap((y) => [1, -1, 0].map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);
const RINGS = [1, 2, 3];
const FAR_COST = 5;
/** Of a sign that lies wholly over floors. Each em from its mark costs 1. */
const HIDING_COST = 30;
const OFF_CENTRE_COST = 0.1;
const POINTS_FROM_EM = 1.2;

/** On the point, or else in rings `stepPx` apart around it, and by preference along `way`. */
export function boxesAround(at: Point, way: Point, radiusPx: number, stepPx: number): MapBox[] {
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

/** Against each side and corner of a box, by preference on `side`, and then further out. */
export function boxesBeside(text: MapText, target: Box, side: Point): MapBox[] {
  const middle = middleOf(target);
  return [0, 1, 2].flatMap((far) =>
    COMPASS.flatMap((out): MapBox[] => {
      const gapPx = text.sizePx * (0.08 + 1.3 * far);
      const across = (target.maxX - target.minX + text.widthPx) / 2 + gapPx + 0.12 * text.sizePx;
      const down = (target.maxY - target.minY + text.heightPx) / 2 + gapPx;
      const isCorner = out.x !== 0 && out.y !== 0;
      const cost = FAR_COST * far + (1 - dot(out, side) / length2(out.x, out.y)) / 2 + (isCorner ? 1 : 0);
      // At a corner, the words either line up with the box's far edge, or stand beside it and half a line off.
      const shifts = isCorner
        ? [
            { x: (text.widthPx - target.maxX + target.minX) / 2, y: down },
            { x: across, y: far > 0 ? down : text.heightPx / 2 },
          ]
        : [{ x: across, y: down }];
      return shifts.map(({ x, y }) => ({
        box: boxAbout({ x: middle.x + out.x * x, y: middle.y + out.y * y }, text),
        anchor: out.x === 0 ? 'middle' : out.x > 0 ? 'start' : 'end',
        cost,
        pointerFrom:
          far > 0 ? moved(middle, direction({ x: 0, y: 0 }, out), (target.maxY - target.minY) / 2) : undefined,
      }));
    }),
  );
}

/** Outside a stairwell, as near as may be to the `mark` that is in it, and with a pointer from that if it is far. */
export function boxesOutside(text: MapText, well: Box, mark: Box, { frame, floors }: Paper): MapBox[] {
  const clear = grown(boxAround([well, mark]), text.sizePx / 3);
  const targets = [
    { ...clear, minY: mark.minY, maxY: mark.maxY },
    { ...clear, minX: mark.minX, maxX: mark.maxX },
    clear,
  ];
  return targets
    .flatMap((target) => boxesBeside(text, target, { x: 1, y: 0 }))
    .map(({ box, anchor }): MapBox => {
      const kept = keptWithin(frame, { box, cost: 0 }).box;
      const tip = nearestIn(kept, middleOf(mark));
      const foot = nearestIn(grown(mark, 1), tip);
      const awayEm = distance(foot, tip) / text.sizePx;
      const hidden = [clear, ...floors].reduce((sum, floor) => sum + sharedArea(kept, floor), 0);
      const cost =
        awayEm +
        (OFF_CENTRE_COST * distance(middleOf(kept), middleOf(mark))) / text.sizePx +
        (HIDING_COST * hidden) / (text.widthPx * text.heightPx);
      return { box: kept, anchor, cost, pointerFrom: awayEm > POINTS_FROM_EM ? foot : undefined };
    });
}

/** Centred on a point, or up to `steps` half lines from it. Each step costs `stepCost`. */
export function boxesOver(text: MapText, at: Point, steps: number, stepCost: number): MapBox[] {
  const shifts = Array.from({ length: 2 * steps + 1 }, (_, index) => index - steps);
  return shifts.flatMap((down) =>
    shifts.map((across) => ({
      box: boxAbout({ x: at.x + across * 0.6 * text.sizePx, y: at.y + down * 0.6 * text.sizePx }, text),
      cost: stepCost * length2(across, down),
    })),
  );
}

export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.minX, box.maxX),
  y: clamp(y, box.minY, box.maxY),
});

/** The same place, moved within the picture if need be, and with its pointer as a leader. */
export function keptWithin(bounds: Box, { box: { minX, minY, maxX, maxY }, ...rest }: MapBox): MapBox {
  const [x, y] = [clamp(0, bounds.minX - minX, bounds.maxX - maxX), clamp(0, bounds.minY - minY, bounds.maxY - maxY)];
  const box = { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y };
  return { box, leader: rest.pointerFrom && [rest.pointerFrom, nearestIn(box, rest.pointerFrom)], ...rest };
}
