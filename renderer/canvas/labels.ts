import { squaredDistanceToBox, type Box, type Point } from '../../shared/geometry/plane';
import type { Disc } from './curve';
import { TEXT_PX } from './lettering';

const SLANT = Math.SQRT1_2;

/** The ways in which a label can hang from its point. */
export const LABEL_SIDES = {
  below: { x: 0, y: 1 },
  above: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  left: { x: -1, y: 0 },
  'below-left': { x: -SLANT, y: SLANT },
  'above-right': { x: SLANT, y: -SLANT },
  'above-left': { x: -SLANT, y: -SLANT },
  'below-right': { x: SLANT, y: SLANT },
} as const;
export type LabelSide = keyof typeof LABEL_SIDES;

/** In the order of preference. */
export const STRAIGHT_SIDES: readonly LabelSide[] = ['below', 'above', 'right', 'left'];
export const CORNER_SIDES: readonly LabelSide[] = ['below-left', 'above-right', 'above-left', 'below-right'];

export interface Size {
  widthPx: number;
  heightPx: number;
}

export interface Spot extends Point {
  side: LabelSide;
  /** How far along x it has been moved, to stay in the pane. */
  shiftM?: number;
  /** It lies over a disc, for want of room. */
  isCovering?: boolean;
  /** How far it stands off from its point, at the end of a thin line. */
  leaderPx?: number;
  /** Where the label is wrapped to suit the spot. */
  wrap?: Size & { lineCount: number };
  /** How much worse it is than the best spot, before anything is in its way. */
  cost?: number;
}

export interface Label {
  id: string;
  widthPx: number;
  /** Where it is not that of a line of text. */
  heightPx?: number;
  /** The best first. */
  spots: readonly Spot[];
  /** It is better left out than laid over a line. */
  shunsLines?: boolean;
  /** The disc that it names, if it could be taken for the name of another. */
  owner?: Disc;
}

export type Leg = readonly [Point, Point];

/** Between a label and its point. A corner is far enough off without it. */
export const GAP_PX = 3;

export const spotOnRim = ({ x, y, radius }: Disc, side: LabelSide): Spot => ({
  x: x + LABEL_SIDES[side].x * radius,
  y: y + LABEL_SIDES[side].y * radius,
  side,
});

export const spotsAround = (disc: Disc): Spot[] => STRAIGHT_SIDES.map((side) => spotOnRim(disc, side));

export function boxAt(spot: Spot, widthPx: number, zoom: number, heightPx = TEXT_PX.lineHigh): Box {
  const way = LABEL_SIDES[spot.side];
  const halfWidth = (spot.wrap?.widthPx ?? widthPx) / 2 / zoom;
  const halfHeight = (spot.wrap?.heightPx ?? heightPx) / 2 / zoom;
  const outM = ((way.x && way.y ? 0 : GAP_PX) + (spot.leaderPx ?? 0)) / zoom;
  const x = spot.x + Math.sign(way.x) * halfWidth + way.x * outM;
  const y = spot.y + Math.sign(way.y) * halfHeight + way.y * outM;
  return { minX: x - halfWidth, maxX: x + halfWidth, minY: y - halfHeight, maxY: y + halfHeight };
}

/** From a box to a disc's rim. It is negative where they overlap. */
export const gapBetween = (box: Box, { x, y, radius }: Disc): number =>
  Math.sqrt(squaredDistanceToBox(box, x, y)) - radius;

export const covers = (box: Box, disc: Disc): boolean => gapBetween(box, disc) < 0;

/**
 * Keeps a label from being cut by the edge of the pane. Over or under its point it is moved in, and any other spot that
 * would be cut is given up. One whose owner has left the pane is let be, since the designer will pan to it.
 */
export function keptInPane(label: Label, pane: Box | undefined, zoom: number): Label {
  if (!pane) return label;
  const { widthPx, heightPx, owner } = label;
  if (owner && squaredDistanceToBox(pane, owner.x, owner.y) > 0) return label;
  const spots: Spot[] = [];
  for (const spot of label.spots) {
    const box = boxAt(spot, widthPx, zoom, heightPx);
    const shiftM = Math.max(0, pane.minX - box.minX) - Math.max(0, box.maxX - pane.maxX);
    const isLevel = box.minY >= pane.minY && box.maxY <= pane.maxY;
    const isBeyond = box.maxX < pane.minX || box.minX > pane.maxX || box.maxY < pane.minY || box.minY > pane.maxY;
    const canMove = LABEL_SIDES[spot.side].x === 0 && spot.x >= pane.minX && spot.x <= pane.maxX;
    if ((isLevel && shiftM === 0) || (isBeyond && !owner)) spots.push(spot);
    else if (isLevel && canMove) spots.push({ ...spot, x: spot.x + shiftM, shiftM });
  }
  return { ...label, spots };
}
