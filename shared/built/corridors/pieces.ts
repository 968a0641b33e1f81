import { imageOfPoint, middleOf, type Point } from '../../geometry/plane';
import { Polyline, smoothed } from '../../geometry/polyline';
import type { Post } from '../../scene/post';
import { DOORSTEP_M, postAtCell, type Compartment } from '../plan/floorPlan';
import {
  alongside,
  blockAround,
  faceOf,
  fromBehind,
  middleOfSpan,
  opposite,
  type Grid,
  type Side,
  type Span,
} from '../plan/grid';
import { imageOfBlock, imageOfSide, imageOfSpan } from '../plan/mirror';
import { walkUpWinding } from '../plan/stairs';
import { squareAt, type CorridorPath, type Stop } from './search';

/** A path, cut into the compartments that it passes through. */

export interface PassagePiece extends Pick<Compartment, 'kind' | 'blocks' | 'side'> {
  /** The faces by which it is entered. They look along the way. */
  entry: Span;
}

export interface Pieces {
  pieces: PassagePiece[];
  /** The faces by which the last is left. */
  exit: Span;
  /** The corners of each corridor's middle line, parallel to `pieces`. */
  corners: Point[][];
}

function corridorOver(stops: readonly Stop[], width: number, entry: Span): [PassagePiece, Point[]] {
  const bends = stops.filter((stop, at) => at === 0 || at === stops.length - 1 || stops[at + 1].side !== stop.side);
  const squares = bends.map((stop) => squareAt(stop, width));
  const blocks =
    squares.length === 1 ? squares : squares.slice(1).map((square, at) => blockAround([squares[at], square]));
  return [{ kind: 'corridor', blocks, entry }, squares.map(middleOf)];
}

export function passagePiecesOf({ stops, endSide }: CorridorPath, width: number): Pieces {
  const faceAt = (stop: Stop, side: Side): Span => faceOf(squareAt(stop, width), side, stop.storey);
  const behind = (stop: Stop): Span => fromBehind(faceAt(stop, opposite(stop.side)));
  const parts: [PassagePiece, Point[]][] = [];
  let [first, entry] = [0, behind(stops[0])];
  for (const [at, stop] of stops.entries()) {
    const { climb, volume } = stop;
    if (!climb || !volume) continue;
    parts.push(corridorOver(stops.slice(first, at), width, entry));
    const [before, isStraight] = [stops[at - 1], 'length' in climb];
    const heading = isStraight ? stop.side : opposite(stop.side);
    const whole = faceOf(volume, heading, 0);
    const door = 'length' in climb ? whole : { first: whole.first + climb.flank, last: whole.last - climb.flank };
    const side = isStraight && stop.storey > before.storey ? heading : opposite(heading);
    parts.push([{ kind: climb.kind, blocks: [volume], side, entry: alongside(faceAt(before, heading), door) }, []]);
    [first, entry] = [at, alongside(behind(stop), door)];
  }
  parts.push(corridorOver(stops.slice(first), width, entry));
  return {
    pieces: parts.map(([piece]) => piece),
    exit: faceAt(stops[stops.length - 1], endSide),
    corners: parts.map(([, corners]) => corners),
  };
}

export const imageOfPieces = (flip: Point, { pieces, exit, corners }: Pieces): Pieces => ({
  pieces: pieces.map(({ kind, blocks, side, entry }) => ({
    kind,
    blocks: blocks.map((block) => imageOfBlock(flip, block)),
    side: side === undefined ? undefined : imageOfSide(flip, side),
    entry: imageOfSpan(flip, entry),
  })),
  exit: imageOfSpan(flip, exit),
  corners: corners.map((points) => points.map((point) => imageOfPoint(flip, point))),
});

export const backward = ({ pieces, exit, corners }: Pieces): Pieces => ({
  pieces: pieces.map((piece, at) => ({ ...piece, entry: fromBehind(pieces.at(at + 1)?.entry ?? exit) })).reverse(),
  exit: fromBehind(pieces[0].entry),
  corners: corners.map((points) => points.toReversed()).reverse(),
});

export const oneAfter = (first: Pieces, second: Pieces): Pieces => ({
  pieces: [...first.pieces, ...second.pieces],
  exit: second.exit,
  corners: [...first.corners, ...second.corners],
});

/** The way through one piece, from its entry up to the next. */
export function walkThrough(grid: Grid, { pieces, exit, corners }: Pieces, at: number, isRock: boolean): Post[] {
  const { kind, blocks, side = 0, entry } = pieces[at];
  const [block, next] = [blocks[0], pieces.at(at + 1)?.entry ?? exit];
  const postOf = (span: Span, out: number): Post => postAtCell(grid, middleOfSpan(span, out), span.storey);
  const [start, end] = [postOf(entry, 0), postOf(next, 0)];
  if (kind === 'well' || kind === 'spiral') {
    const upward = walkUpWinding(grid, kind, block, side);
    return [start, ...(entry.storey < next.storey ? upward : upward.reverse()), end];
  }
  if (kind !== 'corridor') return [start, end];
  // A door may be off the middle of the corridor, and is passed squarely.
  const step = DOORSTEP_M / grid.gridM;
  // A tunnel winds by the steps of the grid, and is walked by the curve that they make.
  const line =
    isRock && corners[at].length > 2 ? smoothed(new Polyline(corners[at], 1 / grid.gridM).points, 6) : corners[at];
  return [
    start,
    postOf(entry, step),
    ...line.map((corner) => postAtCell(grid, corner, block.low)),
    postOf(next, -step),
    end,
  ];
}
