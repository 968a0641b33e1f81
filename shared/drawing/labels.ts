import { reachOfDisc, type Disc } from '../geometry/discs';
import { moved, type Box, type Point, type Segment } from '../geometry/plane';
import { TEXT_PX, type Size, type WrappedText } from './lettering';
import { GAP_PX, placeLabels, type Label, type LabelBox, type Obstacles } from './placeLabels';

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

/** A point that a label may hang from. */
export interface LabelSpot extends Point {
  side: LabelSide;
  /** How far along x it has been moved, to stay in the pane. */
  shiftM?: number;
  /** How far it stands off from its point, at the end of a thin line. */
  leaderPx?: number;
  /** Where the label is wrapped to suit the spot. */
  wrap?: WrappedText;
  cost?: number;
}

/** A label on the canvas, which keeps its size on the screen at every zoom. */
export interface SpotLabel extends Omit<Label<LabelBox>, 'boxes'> {
  id: string;
  widthPx: number;
  /** Where it is not that of a line of text. */
  heightPx?: number;
  spots: readonly LabelSpot[];
}

export function spotOnRim(disc: Disc, side: LabelSide): LabelSpot {
  const { x, y } = moved(disc, LABEL_SIDES[side], reachOfDisc(disc, LABEL_SIDES[side]));
  return { x, y, side };
}

export function boxAtSpot(spot: LabelSpot, widthPx: number, zoom: number, heightPx = TEXT_PX.lineHigh): Box {
  const way = LABEL_SIDES[spot.side];
  const halfWidth = (spot.wrap?.widthPx ?? widthPx) / 2 / zoom;
  const halfHeight = (spot.wrap?.heightPx ?? heightPx) / 2 / zoom;
  const outM = ((way.x && way.y ? 0 : GAP_PX) + (spot.leaderPx ?? 0)) / zoom;
  const x = spot.x + Math.sign(way.x) * halfWidth + way.x * outM;
  const y = spot.y + Math.sign(way.y) * halfHeight + way.y * outM;
  return { minX: x - halfWidth, maxX: x + halfWidth, minY: y - halfHeight, maxY: y + halfHeight };
}

export function boxAbout({ x, y }: Point, { widthPx, heightPx }: Size, zoom = 1): Box {
  const [across, down] = [widthPx / 2 / zoom, heightPx / 2 / zoom];
  return { minX: x - across, maxX: x + across, minY: y - down, maxY: y + down };
}

export const leaderAt = (spot: LabelSpot, zoom: number): Segment | undefined =>
  spot.leaderPx ? [spot, moved(spot, LABEL_SIDES[spot.side], spot.leaderPx / zoom)] : undefined;

/** The spot of each label that has found room, by its id. */
export function placeAtSpots(labels: readonly SpotLabel[], obstacles: Obstacles, zoom: number): Map<string, LabelSpot> {
  const boxed = labels.map(({ spots, widthPx, heightPx, owner, lineCost, isRequired }) => {
    const boxes = spots.map((spot) => {
      return {
        spot,
        box: boxAtSpot(spot, widthPx, zoom, heightPx),
        leader: leaderAt(spot, zoom),
        cost: spot.cost ?? 0,
      };
    });
    return { boxes, owner, lineCost, isRequired };
  });
  const placed = placeLabels(boxed, obstacles, zoom);
  return new Map(placed.flatMap((taken, at) => (taken ? [[labels[at].id, taken.spot]] : [])));
}
