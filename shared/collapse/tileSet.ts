import { mix } from '../geometry/hash';
import { DOWN, LEFT, RIGHT, squareGrid } from './cells';
import type { Puzzle } from './puzzle';

/** Square tiles, and the pairs that may meet: the second to the right of the first, or below it. */
export interface TileSet {
  tiles: { name: string; weight: number }[];
  right: [number, number][];
  below: [number, number][];
}

export function gridPuzzle({ tiles, right, below }: TileSet, width: number, height: number, seed: number): Puzzle {
  const tileCount = tiles.length;
  const [across, along] = [right, below].map((pairs) => {
    const table = new Uint8Array(tileCount * tileCount);
    for (const [first, second] of pairs) table[first * tileCount + second] = 1;
    return table;
  });
  return {
    ...squareGrid(width, height),
    tileCount,
    fits: (label, tile, other) =>
      (label === RIGHT || label === LEFT ? across : along)[
        label === RIGHT || label === DOWN ? tile * tileCount + other : other * tileCount + tile
      ] === 1,
    weightOf: (tile) => tiles[tile].weight,
    keyOf: (cell) => mix(mix(mix(0, seed), cell % width), Math.floor(cell / width)),
  };
}
