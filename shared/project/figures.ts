import type { Disc } from '../geometry/discs';
import { roundTo } from '../geometry/maths';
import { boxOf, cornersOf, distance, grown, inBox, middleOf, moved, type Point } from '../geometry/plane';
import type { Polygon } from '../geometry/polygon';

/** The outlines that are typed as sizes. The file keeps only their corners, so they are known again by those. */

export const FIGURE_KINDS = ['rectangle', 'ell', 'cross'] as const;
export type FigureKind = (typeof FIGURE_KINDS)[number];

export interface Figure {
  kind: FigureKind;
  middle: Point;
  sizeM: Point;
  /** How thick its arms are: in x, the one that runs north and south, and in y the other. */
  armM: Point;
  /** From its middle toward the corner that an L lacks: 1 or -1 along each axis. */
  notch: Point;
}

export function cornersOfFigure({ kind, middle, sizeM, armM, notch }: Figure): Point[] {
  const [x, y] = [sizeM.x / 2, sizeM.y / 2];
  const [elbowX, elbowY, armX, armY] = [armM.x - x, armM.y - y, armM.x / 2, armM.y / 2];
  // The sides run across and down in turn, so each pair of these gives two corners.
  const [across, down] = {
    rectangle: [
      [-x, x],
      [-y, y],
    ],
    ell: [
      [-x, x, elbowX],
      [-y, elbowY, y],
    ],
    cross: [
      [-armX, armX, x, armX, -armX, -x],
      [-y, -armY, armY, y, armY, -armY],
    ],
  }[kind];
  return down
    .flatMap((level, at) => [across[at], across[(at + 1) % across.length]].map((each) => ({ x: each, y: level })))
    .map((corner) => ({ x: middle.x + notch.x * corner.x, y: middle.y + notch.y * corner.y }));
}

export function figureOf(outline: Polygon): Figure | undefined {
  const kind = FIGURE_KINDS[[4, 6, 12].indexOf(outline.length)] as FigureKind | undefined;
  if (!kind) return undefined;
  const box = boxOf(outline);
  const [middle, sizeM] = [
    middleOf(box),
    { x: toMillimetres(box.maxX - box.minX), y: toMillimetres(box.maxY - box.minY) },
  ];
  const isCorner = (place: Point): boolean => outline.some((corner) => distance(corner, place) < 0.011);
  const lacking = (kind === 'ell' && cornersOf(box).find((corner) => !isCorner(corner))) || {
    x: box.maxX,
    y: box.maxY,
  };
  const notch = { x: Math.sign(lacking.x - middle.x), y: Math.sign(lacking.y - middle.y) };
  const inner = outline.find(({ x, y }) => inBox(grown(box, -0.005), x, y)) ?? middle;
  const armOn = (axis: keyof Point): number =>
    toMillimetres(
      kind === 'ell'
        ? sizeM[axis] / 2 + notch[axis] * (inner[axis] - middle[axis])
        : 2 * Math.abs(inner[axis] - middle[axis]),
    );
  const figure = { kind, middle, sizeM, armM: { x: armOn('x'), y: armOn('y') }, notch };
  return cornersOfFigure(figure).every(isCorner) ? figure : undefined;
}

const toMillimetres = (valueM: number): number => Math.round(1000 * valueM) / 1000;

/** For each kind: its side and its arm, against the side of a square of the same area. */
const SHARES: Record<FigureKind, [side: number, arm: number]> = {
  rectangle: [1, 0],
  ell: [1.2, 0.54],
  cross: [1.26, 0.48],
};

/** About as large as a disc, in even numbers of steps. An L has that disc's centre in its elbow. */
export function figureFor(kind: FigureKind, { x, y, radius }: Disc, stepM: number): Figure {
  const [sideM, thickM] = SHARES[kind].map((share) =>
    Math.max(2 * stepM, roundTo(share * Math.sqrt(Math.PI) * radius, 2 * stepM)),
  );
  const wholeM = Math.max(sideM, kind === 'rectangle' ? 0 : thickM + 2 * stepM);
  const [notch, outM] = [{ x: 1, y: -1 }, kind === 'ell' ? (wholeM - thickM) / 2 : 0];
  return {
    kind,
    middle: moved({ x, y }, notch, outM),
    sizeM: { x: wholeM, y: wholeM },
    armM: { x: thickM, y: thickM },
    notch,
  };
}

/** An L keeps its elbow where it is, and the others their middles. An arm stays thinner than the whole. */
export function resizedFigure(figure: Figure, axis: keyof Point, sizeM: number): Figure {
  const { kind, middle, notch, armM } = figure;
  const shiftM = kind === 'ell' ? (notch[axis] * (sizeM - figure.sizeM[axis])) / 2 : 0;
  return {
    ...figure,
    middle: { ...middle, [axis]: middle[axis] + shiftM },
    sizeM: { ...figure.sizeM, [axis]: sizeM },
    armM: { ...armM, [axis]: armM[axis] < sizeM ? armM[axis] : sizeM / 2 },
  };
}
