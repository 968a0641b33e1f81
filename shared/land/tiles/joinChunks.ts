import { copyOffset, type TilePatch } from '../../geometry/tiling';
import { squareKey, type Square } from '../squares';
import type { Neighbors } from './slopes';
import type { PlacedChunk } from './tileMap';

/** Numbers the tiles of some squares in their order, and tells each square where those of the nine around it start. */
export function placed<Item extends Square>(
  squares: readonly Item[],
  { sites }: TilePatch,
): (Item & Pick<PlacedChunk, 'firstTiles'>)[] {
  const firstTile = new Map(squares.map(({ column, row }, at) => [squareKey(column, row), at * sites.length]));
  return squares.map((square) => ({
    firstTiles: new Int32Array(9).map((_, copy) => {
      const { x, y } = copyOffset(copy);
      return firstTile.get(squareKey(square.column + x, square.row + y)) ?? -1;
    }),
    ...square,
  }));
}

export function joinChunks(chunks: readonly Pick<PlacedChunk, 'firstTiles'>[], { neighbors }: TilePatch): Neighbors {
  const neighborStart = new Int32Array(chunks.length * neighbors.length + 1);
  const neighborList = new Int32Array(chunks.length * neighbors.flat().length);
  let tile = 0,
    filled = 0;
  for (const { firstTiles } of chunks) {
    for (const ring of neighbors) {
      for (const { site, copy } of ring) if (firstTiles[copy] >= 0) neighborList[filled++] = firstTiles[copy] + site;
      neighborStart[++tile] = filled;
    }
  }
  return { neighborStart, neighborList: neighborList.subarray(0, filled) };
}
