/** Which tiles touch, on either surface and in any tiling. Drainage, tile rules and the exports need no more. */
export interface Adjacency {
  readonly count: number;
  /** A tile's neighbours lie in `neighborList`, in order around it, from its start up to the next tile's. */
  readonly neighborStart: Int32Array;
  readonly neighborList: Int32Array;
}

export const neighborsOf = ({ neighborStart, neighborList }: Adjacency, tile: number): number[] => {
  const neighbors: number[] = [];
  for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) neighbors.push(neighborList[at]);
  return neighbors;
};

/** Whether any neighbour of a tile has another label than its own. */
export function isAtEdge({ neighborStart, neighborList }: Adjacency, labels: ArrayLike<number>, tile: number): boolean {
  for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++)
    if (labels[neighborList[at]] !== labels[tile]) return true;
  return false;
}

/** The same tiles, with only some of the sides between them. */
export function keepingSides(
  { count, neighborStart, neighborList }: Adjacency,
  isKept: (tile: number, neighbor: number) => boolean,
): Adjacency {
  const [starts, list] = [new Int32Array(count + 1), new Int32Array(neighborList.length)];
  let filled = 0;
  for (let tile = 0; tile < count; tile++) {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++)
      if (isKept(tile, neighborList[at])) list[filled++] = neighborList[at];
    starts[tile + 1] = filled;
  }
  return { count, neighborStart: starts, neighborList: list.subarray(0, filled) };
}

/** Some of the tiles on their own, numbered in the order given. */
export function amongOnly(tiles: Adjacency, members: readonly number[]): Adjacency {
  const numbers = new Map(members.map((tile, at) => [tile, at]));
  const [neighborStart, list] = [new Int32Array(members.length + 1), new Array<number>()];
  members.forEach((tile, at) => {
    for (const neighbor of neighborsOf(tiles, tile)) {
      const number = numbers.get(neighbor);
      if (number !== undefined) list.push(number);
    }
    neighborStart[at + 1] = list.length;
  });
  return { count: members.length, neighborStart, neighborList: new Int32Array(list) };
}

/** The tiles from `start` to the one nearest a goal. In a Delaunay mesh, some neighbour is always nearer. */
export function walkToward(tiles: Adjacency, start: number, awayFromGoal: (tile: number) => number): number[] {
  const path = [start];
  for (;;) {
    const here = path[path.length - 1];
    const next = neighborsOf(tiles, here).reduce(
      (best, tile) => (awayFromGoal(tile) < awayFromGoal(best) ? tile : best),
      here,
    );
    if (next === here) return path;
    path.push(next);
  }
}

/** Labels of tiles that are in no piece, and that are in one that has not been found yet. */
const [NO_PIECE, UNFOUND] = [-1, -2];

/** Numbers the connected pieces of the tiles that are `included`, from 0. The other tiles get -1. */
export function piecesOf(tiles: Adjacency, included: (tile: number) => boolean): Int32Array {
  const piece = new Int32Array(tiles.count);
  for (let tile = 0; tile < piece.length; tile++) piece[tile] = included(tile) ? UNFOUND : NO_PIECE;
  const waiting = new Int32Array(tiles.count);
  for (let first = piece.indexOf(UNFOUND), pieces = 0; first >= 0; first = piece.indexOf(UNFOUND, first)) {
    piece[first] = pieces++;
    fillPiece(tiles, piece, first, waiting);
  }
  return piece;
}

function fillPiece(
  { neighborStart, neighborList }: Adjacency,
  piece: Int32Array,
  first: number,
  waiting: Int32Array,
): void {
  waiting[0] = first;
  for (let size = 1; size > 0;) {
    const tile = waiting[--size];
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const next = neighborList[at];
      if (piece[next] !== UNFOUND) continue;
      piece[next] = piece[first];
      waiting[size++] = next;
    }
  }
}

function meansOf({ neighborStart, neighborList }: Adjacency, values: Float32Array): Float32Array {
  const means = new Float32Array(values.length);
  for (let tile = 0; tile < means.length; tile++) {
    let sum = values[tile];
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) sum += values[neighborList[at]];
    means[tile] = sum / (neighborStart[tile + 1] - neighborStart[tile] + 1);
  }
  return means;
}

/** Each value becomes the mean of itself and its neighbours', `passes` times over. */
export const blurred = (tiles: Adjacency, values: Float32Array, passes: number): Float32Array =>
  passes > 0 ? blurred(tiles, meansOf(tiles, values), passes - 1) : values;
