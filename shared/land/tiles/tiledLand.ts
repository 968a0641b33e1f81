import { Memo } from '../../cache/memo';
import { square } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxesMeet, boxOf, distanceToSegment } from '../../geometry/plane';
import { OWN_COPY, type TilePatch } from '../../geometry/tiling';
import { firmness, leastGap, type TiledSurface } from '../../tiles/tiledSurface';
import { CHUNK_M, type Square } from '../squares';
import type { TileMap } from './tileMap';

function bentPlaces({ column, row }: Square, { sites }: TilePatch): Float32Array {
  const places = new Float32Array(2 * sites.length);
  sites.forEach((site, at) => {
    const x = Math.fround(column * CHUNK_M + site.x);
    const y = Math.fround(row * CHUNK_M + site.y);
    places[2 * at] = x + 15 * noise(61, x / 23, y / 23);
    places[2 * at + 1] = y + 15 * noise(62, x / 23, y / 23);
  });
  return places;
}

export function tiledLand(tiles: TileMap, memo = new Memo()): TiledSurface {
  const [xs, ys] = [tiles.columns.x.values, tiles.columns.y.values];
  const tilesPerChunk = tiles.patch.sites.length;
  const bent = tiles.chunks.map((): Float32Array | undefined => undefined);
  const recallBent = (chunk: Square): Float32Array =>
    memo.recall('bent', `${tiles.tiling} ${chunk.column} ${chunk.row}`, () => bentPlaces(chunk, tiles.patch));
  return {
    tiles,
    patchWidths: [34, 13],
    bend(tile, into) {
      const chunk = (tile / tilesPerChunk) | 0;
      const places = (bent[chunk] ??= recallBent(tiles.chunks[chunk]));
      into[3 * tile] = places[2 * (tile - chunk * tilesPerChunk)];
      into[3 * tile + 1] = places[2 * (tile - chunk * tilesPerChunk) + 1];
    },
    under({ points, radius }) {
      const line = points.map(([x, y]) => ({ x, y }));
      const legs = line.map((from, at) => [from, line[at + 1] ?? from] as const);
      const found = new Map<number, number>();
      const box = boxOf(line, radius);
      for (const chunk of tiles.chunks.filter((each) => boxesMeet(each.box, box))) {
        const near = legs.filter((leg) => boxesMeet(chunk.box, boxOf(leg, radius)));
        for (let tile = chunk.firstTiles[OWN_COPY], end = tile + tilesPerChunk; tile < end; tile++) {
          let awayM = Infinity;
          for (const [from, to] of near) awayM = Math.min(awayM, distanceToSegment(from, to, xs[tile], ys[tile]));
          if (awayM < radius) found.set(tile, firmness(awayM, radius));
        }
      }
      return found;
    },
    nearest: ([x, , z]) => leastGap(tiles.count, (tile) => square(xs[tile] - x) + square(ys[tile] - z)),
    describe: (tile) => `the patch at ${Math.round(xs[tile])}, ${Math.round(ys[tile])}`,
  };
}
