import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { SEARCHED_M } from '../plan/extent';
import { blockAround, commonTo, shareCells, type Block } from '../plan/grid';
import { findPath, tollOn, type CorridorPath, type CorridorSearch, type Toll } from './search';

/** Lays all corridors at once. They may overlap at a price that rises each round, so that no early one walls in a late one. */

export interface PathRequest {
  /** Without the other corridors, in a window that reaches so far past its ends. */
  searchWithin(marginM: number): CorridorSearch;
  /** All that a path takes, its twin's cells included. Each list is one compartment's. */
  cellsOf(path: CorridorPath): Block[][];
  /** How far it would like to keep from the others, in cells. */
  elbowRoom: number;
}

interface Laid {
  path: CorridorPath;
  pieces: Block[][];
  blocks: Block[];
  bounds: Block;
}

/** After the `priced` rounds, no way may cross another at all. A search for a very dear way reads all of its window. */
const ROUNDS = { priced: 6, most: 14 };
/** For each cell that another has: in the second round, and how many times more in each after. */
const PRICE = { first: 0.4, times: 1.9 };
/** For each cell, each time that it has been fought over. */
const GRUDGE = 0.35;
const ELBOW_TOLL = 0.06;
const MARGIN_M = { first: 14, perRound: 3, widest: SEARCHED_M };

const clashesBetween = (one: readonly Block[], other: readonly Block[]): Block[] =>
  one.flatMap((block) => other.filter((each) => shareCells(block, each)).map((each) => commonTo(block, each)));

/** A path for each request, and none for one that finds no room. No two share a cell. Yields the share that is done. */
export function* negotiate(
  requests: readonly PathRequest[],
  memo: Memo,
): Generator<number, (CorridorPath | undefined)[]> {
  const laid: (Laid | undefined)[] = [];
  const grudges: Toll[] = [];

  const clashesOf = (own: Laid | undefined): Block[] =>
    !own
      ? []
      : [
          ...own.pieces.flatMap((piece, at) => clashesBetween(piece, own.pieces.slice(0, at).flat())),
          ...laid.flatMap((other) =>
            other && other !== own && shareCells(other.bounds, own.bounds)
              ? clashesBetween(own.blocks, other.blocks)
              : [],
          ),
        ];

  function lay(at: number, marginM: number, price: number): Laid | undefined {
    const { searchWithin, cellsOf, elbowRoom } = requests[at];
    const search = searchWithin(marginM);
    const isNear = (block: Block): boolean => shareCells(block, search.window);
    const others =
      price === 0 ? [] : laid.flatMap((other, index) => (other && index !== at ? other.blocks.filter(isNear) : []));
    const tolls = [
      ...search.tolls,
      ...grudges.filter(isNear),
      ...(price < Infinity ? others.map((block) => tollOn(block, price)) : []),
      ...(elbowRoom > 0 ? others.map((block) => tollOn(block, ELBOW_TOLL, elbowRoom)) : []),
    ];
    const whole = {
      ...search,
      tolls,
      obstacles: price < Infinity ? search.obstacles : [...search.obstacles, ...others],
    };
    const path = memo.recall('corridor path', fingerprint(whole), () => findPath(whole));
    if (!path) return marginM < MARGIN_M.widest ? lay(at, Math.min(MARGIN_M.widest, 2 * marginM), price) : undefined;
    const pieces = cellsOf(path);
    return { path, pieces, blocks: pieces.flat(), bounds: blockAround(pieces.flat()) };
  }

  for (const at of requests.keys()) {
    laid[at] = lay(at, MARGIN_M.first, 0);
    yield (0.5 * at) / requests.length;
  }
  for (let round = 1, price = PRICE.first; round <= ROUNDS.most; round++, price *= PRICE.times) {
    let hasMoved = false;
    for (const at of requests.keys()) {
      const clashes = clashesOf(laid[at]);
      if (clashes.length === 0) continue;
      grudges.push(...clashes.map((block) => tollOn(block, GRUDGE * round)));
      const next = lay(at, MARGIN_M.first + MARGIN_M.perRound * round, round > ROUNDS.priced ? Infinity : price);
      hasMoved ||= next !== undefined;
      laid[at] = next ?? laid[at];
      yield 0.5 + (0.5 * round) / ROUNDS.most;
    }
    if (!hasMoved) break;
  }
  for (const at of [...requests.keys()].reverse()) if (clashesOf(laid[at]).length > 0) laid[at] = undefined;
  return laid.map((each) => each?.path);
}
