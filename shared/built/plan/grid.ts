import { clamp } from '../../geometry/maths';
import { boxAround, boxOf, type Box, type Point } from '../../geometry/plane';
import type { Metrics } from '../../project/records/metricsSchema';

/** Built spaces lie on a grid of cells, storey over storey. Boxes and points here count cells, unless their names say metres. */

/** The grid, and the measures that follow from the project's. */
export interface Grid extends Metrics {
  /** Where cell 0, 0 has its corner. A symmetry's centre, so that an image is on the grid too. */
  origin: Point;
  /** The height of storey 0. */
  baseM: number;
  /** The least height of a wall or a sill that the player cannot jump. */
  parapetM: number;
}

/** From the middle of a wall, which stands between two cells, to its face. */
export const HALF_WALL_M = 0.2;
export const SLAB_M = 0.4;

/** Some cells on some storeys. Its maxima are just outside it, and `high` is inside. */
export interface Block extends Box {
  low: number;
  high: number;
}

/** East, south, west and north. */
export const SIDES = [0, 1, 2, 3] as const;
export type Side = (typeof SIDES)[number];
export const STEP_X = [1, 0, -1, 0];
export const STEP_Y = [0, 1, 0, -1];

export const turned = (side: Side, quarters: number): Side => SIDES[(side + quarters) & 3];
export const opposite = (side: Side): Side => turned(side, 2);
export const facesX = (side: Side): boolean => side % 2 === 0;

/** A straight stretch of the faces of cells, which look toward `side`. It runs from `first` to `last` along the grid's `line`. */
export interface Span {
  side: Side;
  line: number;
  first: number;
  last: number;
  storey: number;
}

export const cellsFor = ({ gridM }: Grid, lengthM: number): number => Math.max(1, Math.ceil(lengthM / gridM - 1e-6));
export const storeysUnder = ({ storeyM }: Grid, ceilingM: number): number =>
  Math.ceil((ceilingM + SLAB_M) / storeyM - 1e-6);
export const floorOf = ({ baseM, storeyM }: Grid, storey: number): number => baseM + storey * storeyM;
export const storeyAt = ({ baseM, storeyM }: Grid, heightM: number): number => Math.floor((heightM - baseM) / storeyM);

export const mapPointOf = ({ origin, gridM }: Grid, { x, y }: Point): Point => ({
  x: origin.x + x * gridM,
  y: origin.y + y * gridM,
});
export const inCells = ({ origin, gridM }: Grid, { x, y }: Point): Point => ({
  x: (x - origin.x) / gridM,
  y: (y - origin.y) / gridM,
});

export const boxOnMap = (grid: Grid, { minX, minY, maxX, maxY }: Box): Box =>
  boxOf([mapPointOf(grid, { x: minX, y: minY }), mapPointOf(grid, { x: maxX, y: maxY })]);

export const blockOf = ({ minX, minY, maxX, maxY }: Box, low: number, high = low): Block => ({
  minX,
  minY,
  maxX,
  maxY,
  low,
  high,
});

export const areaOf = ({ minX, minY, maxX, maxY }: Box): number => (maxX - minX) * (maxY - minY);

/** Touching is not enough. */
export const overlap = (one: Box, other: Box): boolean =>
  one.minX < other.maxX && other.minX < one.maxX && one.minY < other.maxY && other.minY < one.maxY;

export const shareCells = (one: Block, other: Block): boolean =>
  one.low <= other.high && other.low <= one.high && overlap(one, other);

export const commonTo = (one: Block, other: Block): Block => ({
  minX: Math.max(one.minX, other.minX),
  minY: Math.max(one.minY, other.minY),
  maxX: Math.min(one.maxX, other.maxX),
  maxY: Math.min(one.maxY, other.maxY),
  low: Math.max(one.low, other.low),
  high: Math.min(one.high, other.high),
});

export const blockAround = (blocks: readonly Block[]): Block =>
  blockOf(
    boxAround(blocks),
    blocks.reduce((least, { low }) => Math.min(least, low), Infinity),
    blocks.reduce((most, { high }) => Math.max(most, high), -Infinity),
  );

/** What is left of some blocks, on all their storeys, once a box is cut out of them. */
export function without(blocks: readonly Block[], cut: Box): Block[] {
  return blocks.flatMap((block) => {
    if (!overlap(block, cut)) return block;
    const [minY, maxY] = [Math.max(block.minY, cut.minY), Math.min(block.maxY, cut.maxY)];
    return [
      { ...block, maxY: minY },
      { ...block, minY: maxY },
      { ...block, minY, maxY, maxX: cut.minX },
      { ...block, minY, maxY, minX: cut.maxX },
    ].filter(({ minX, minY, maxX, maxY }) => minX < maxX && minY < maxY);
  });
}

/** Few blocks that cover just the wanted cells of a box, on one storey. */
export function blocksWhere(box: Box, storey: number, isWanted: (x: number, y: number) => boolean): Block[] {
  const blocks: Block[] = [];
  let above = new Map<number, Block>();
  for (let y = box.minY; y < box.maxY; y++) {
    const row = new Map<number, Block>();
    for (let x = box.minX; x < box.maxX; x++) {
      if (!isWanted(x, y)) continue;
      const minX = x;
      while (x < box.maxX && isWanted(x, y)) x++;
      let block = above.get(minX);
      if (block?.maxX !== x) blocks.push((block = { minX, minY: y, maxX: x, maxY: y, low: storey, high: storey }));
      block.maxY = y + 1;
      row.set(minX, block);
    }
    above = row;
  }
  return blocks;
}

export const BOUND_OF_SIDE = ['maxX', 'maxY', 'minX', 'minY'] as const;

/** 1 for a side that looks toward greater numbers, and else -1. */
export const signOf = (side: Side): number => STEP_X[side] + STEP_Y[side];

export const faceOf = (box: Box, side: Side, storey: number): Span => ({
  side,
  line: box[BOUND_OF_SIDE[side]],
  first: facesX(side) ? box.minY : box.minX,
  last: facesX(side) ? box.maxY : box.maxX,
  storey,
});

export const lengthOfSpan = ({ first, last }: Span): number => last - first;
export const fromBehind = (span: Span): Span => ({ ...span, side: opposite(span.side) });

/** So far along a span's line, and so far out from it. */
export const pointOn = ({ side, line }: Span, along: number, out = 0): Point =>
  facesX(side) ? { x: line + signOf(side) * out, y: along } : { x: along, y: line + signOf(side) * out };

export const middleOfSpan = (span: Span, out = 0): Point => pointOn(span, (span.first + span.last) / 2, out);

/** Where a point lies along a span's line. */
export const alongOf = ({ side }: Pick<Span, 'side'>, { x, y }: Point): number => (facesX(side) ? y : x);

/** The cells in front of a span or, for a depth under 0, behind it. */
export const beyond = (span: Span, depth: number): Block =>
  blockOf(boxOf([pointOn(span, span.first), pointOn(span, span.last, depth)]), span.storey);

/** The part of a span that lies alongside another. It has no length if there is none. */
export const alongside = (span: Span, other: Pick<Span, 'first' | 'last'>): Span => ({
  ...span,
  first: Math.max(span.first, other.first),
  last: Math.min(span.last, other.last),
});

/** Whether two spans have a face in common, from whichever side. */
export const shareFaces = (one: Span, other: Span): boolean =>
  one.storey === other.storey &&
  one.line === other.line &&
  facesX(one.side) === facesX(other.side) &&
  one.first < other.last &&
  other.first < one.last;

/** A stretch of a span, as near to a place on its line as it can be. */
export function stretchOf(span: Span, length: number, near = (span.first + span.last) / 2): Span {
  const first = clamp(Math.round(near - length / 2), span.first, Math.max(span.first, span.last - length));
  return { ...span, first, last: Math.min(span.last, first + length) };
}
