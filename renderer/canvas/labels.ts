import { useViewportStore } from '@xyflow/react';
import { boxOf, segmentCrossing, type Box, type Point } from '../../shared/geometry/plane';
import { SpatialIndex } from '../../shared/geometry/spatialIndex';
import { clamp } from '../../shared/geometry/maths';
import { FIT_MARGIN_PX } from './camera';
import type { Disc } from './curve';

/** The ways in which a label can hang from its point, in the order of preference. */
export const LABEL_SIDES = {
  below: { x: 0, y: 1 },
  above: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  left: { x: -1, y: 0 },
} as const;
export type LabelSide = keyof typeof LABEL_SIDES;

export interface Spot extends Point {
  side: LabelSide;
  /** How far along x it has been moved, to stay in the pane. */
  shiftM?: number;
  /** It lies over a disc, for want of room. */
  isCovering?: boolean;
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
}

export type Leg = readonly [Point, Point];

const TEXT_PX = { perLetter: 5.8, mostWide: 150, high: 13, gap: 3 };
const BIN_PX = 120;
/** Labels are placed again only this often as the zoom doubles. */
const ZOOM_STEPS = 6;

export const widthOfText = (text: string): number => Math.min(TEXT_PX.mostWide, (text.length + 1) * TEXT_PX.perLetter);

export const useLabelZoom = (): number =>
  useViewportStore(({ transform }) => 2 ** (Math.floor(Math.log2(transform[2]) * ZOOM_STEPS) / ZOOM_STEPS));

export const spotOnRim = ({ x, y, radius }: Disc, side: LabelSide): Spot => ({
  x: x + LABEL_SIDES[side].x * radius,
  y: y + LABEL_SIDES[side].y * radius,
  side,
});

export const spotsAround = (disc: Disc): Spot[] =>
  (Object.keys(LABEL_SIDES) as LabelSide[]).map((side) => spotOnRim(disc, side));

export function boxAt({ x, y, side }: Spot, widthPx: number, zoom: number, heightPx = TEXT_PX.high): Box {
  const [halfWidth, halfHeight, gap] = [widthPx / 2, heightPx / 2, TEXT_PX.gap].map((px) => px / zoom);
  const [centreX, centreY] = [
    x + LABEL_SIDES[side].x * (halfWidth + gap),
    y + LABEL_SIDES[side].y * (halfHeight + gap),
  ];
  return {
    minX: centreX - halfWidth,
    maxX: centreX + halfWidth,
    minY: centreY - halfHeight,
    maxY: centreY + halfHeight,
  };
}

/**
 * Keeps labels within the pane while it frames all the discs. One over or under its point is moved in, and one beside
 * its point gives that spot up, as does one that only reaches in from outside. Closer in, the designer pans anyway.
 */
export function keptInPane(
  labels: readonly Label[],
  discs: readonly Disc[],
  paneWidthPx: number,
  zoom: number,
): readonly Label[] {
  const left = discs.reduce((least, { x, radius }) => Math.min(least, x - radius), Infinity);
  const right = discs.reduce((most, { x, radius }) => Math.max(most, x + radius), -Infinity);
  if ((right - left) * zoom > paneWidthPx) return labels;
  const closestZoom = zoom * 2 ** (1 / ZOOM_STEPS);
  const roomM = Math.max(FIT_MARGIN_PX / closestZoom, (paneWidthPx / closestZoom - (right - left)) / 2);
  const [middle, reachM] = [(left + right) / 2, Math.max(paneWidthPx / zoom, right - left + 2 * roomM) / 2];
  return labels.map((label) => ({
    ...label,
    spots: label.spots.flatMap((spot) => {
      const { minX, maxX } = boxAt(spot, label.widthPx, zoom);
      const shiftM = Math.max(0, left - roomM - minX) - Math.max(0, maxX - right - roomM);
      if (shiftM === 0 || maxX < middle - reachM || minX > middle + reachM) return [spot];
      const canMove = LABEL_SIDES[spot.side].x === 0 && spot.x >= left && spot.x <= right;
      return canMove ? [{ ...spot, x: spot.x + shiftM, shiftM }] : [];
    }),
  }));
}

export const covers = (box: Box, { x, y, radius }: Disc): boolean =>
  Math.hypot(x - clamp(x, box.minX, box.maxX), y - clamp(y, box.minY, box.maxY)) < radius;

const strikes = ({ minX, minY, maxX, maxY }: Box, [from, to]: Leg): boolean =>
  [minY, maxY].some((y) => segmentCrossing(from, to, { x: minX, y }, { x: maxX, y: minY + maxY - y }));

/**
 * Gives each label in turn a spot where it covers no disc and no earlier label and, if it can, no line. A label that
 * has no such spot is left out.
 */
export function placeLabels(
  labels: readonly Label[],
  discs: readonly Disc[],
  legs: readonly Leg[],
  zoom: number,
): Map<string, Spot> {
  const binM = Math.max(BIN_PX, BIN_PX / zoom);
  const choices = labels.map(({ widthPx, heightPx, spots }) =>
    spots.map((spot) => ({ spot, box: boxAt(spot, widthPx, zoom, heightPx), isTaken: false })),
  );
  const rivals = new SpatialIndex(choices.flat(), ({ box }) => box, binM);
  const nearDiscs = new SpatialIndex(discs, (disc) => boxOf([disc], disc.radius), binM);
  const nearLegs = new SpatialIndex(legs, (leg) => boxOf(leg), binM);

  const isFree = ({ box }: { box: Box }): boolean =>
    !nearDiscs.within(box).some((disc) => covers(box, disc)) && !rivals.within(box).some(({ isTaken }) => isTaken);
  const isClear = ({ box }: { box: Box }): boolean => !nearLegs.within(box).some((leg) => strikes(box, leg));

  const placed = new Map<string, Spot>();
  labels.forEach(({ id, shunsLines }, at) => {
    const choice =
      choices[at].find((each) => isClear(each) && isFree(each)) ?? (shunsLines ? undefined : choices[at].find(isFree));
    if (!choice) return;
    choice.isTaken = true;
    placed.set(id, choice.spot);
  });
  return placed;
}
