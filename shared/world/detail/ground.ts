import { cos, smoothstep, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxesMeet, boxOf, distanceToSegment } from '../../geometry/plane';
import {
  arcKm,
  KM_PER_DEG,
  latitudeDegOf,
  longitudeDegOf,
  placeAt,
  vectorAt,
  type Vec3,
} from '../../geometry/sphere/sphere';
import { OWN_COPY } from '../../geometry/tiling';
import type { Stroke } from '../../project/strokeSchema';
import type { Tiling } from '../../project/vocabulary';
import type { Tiles } from '../../rewrite/tiles/tileRule';
import type { Globe } from '../planet/globe';
import { Memo } from '../recipe/memo';
import { chunkPatch } from '../tiles/chunks';
import { CHUNK_M, type Square } from '../tiles/squares';
import type { TileMap } from '../tiles/tileMap';

/** What brushes and tile types need of a surface. Lengths are in the unit of its strokes. */
export interface Ground {
  readonly tiles: Tiles & Pick<TileMap, 'region' | 'regionIds'>;
  /** The widths of large and of small patches. */
  readonly patchWidths: readonly [large: number, small: number];
  /** Writes where a tile lies, bent by noise. */
  bend(tile: number, into: Float32Array): void;
  /** The tiles under a stroke, each with how firmly: from 0 at its rim to 1 along its middle. */
  under(stroke: Stroke): Map<number, number>;
  describe(tile: number): string;
}

const firmness = (away: number, radius: number): number => smoothstep(radius, 0.15 * radius, away);

function bentPlaces({ column, row }: Square, tiling: Tiling): Float32Array {
  const { sites } = chunkPatch(tiling);
  const places = new Float32Array(2 * sites.length);
  sites.forEach((site, at) => {
    const x = Math.fround(column * CHUNK_M + site.x);
    const y = Math.fround(row * CHUNK_M + site.y);
    places[2 * at] = x + 15 * noise(61, x / 23, y / 23);
    places[2 * at + 1] = y + 15 * noise(62, x / 23, y / 23);
  });
  return places;
}

export function levelGround(tiles: TileMap, memo = new Memo()): Ground {
  const [xs, ys] = [tiles.columns.x.values, tiles.columns.y.values];
  const tilesPerChunk = chunkPatch(tiles.tiling).sites.length;
  const bent = tiles.chunks.map((): Float32Array | undefined => undefined);
  const recallBent = (chunk: Square): Float32Array =>
    memo.recall('bent', `${tiles.tiling} ${chunk.column} ${chunk.row}`, () => bentPlaces(chunk, tiles.tiling));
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
    describe: (tile) => `the patch at ${Math.round(xs[tile])}, ${Math.round(ys[tile])}`,
  };
}

const DEG = TAU / 360;

export function planetGround(globe: Globe): Ground {
  const { sites, count } = globe;
  const cosineTo = (place: Vec3, tile: number): number =>
    place[0] * sites[3 * tile] + place[1] * sites[3 * tile + 1] + place[2] * sites[3 * tile + 2];
  return {
    tiles: globe,
    patchWidths: [4.5, 1.3],
    bend(tile, into) {
      const at = (axis: number): number => sites[3 * tile + (axis % 3)] / DEG;
      for (let axis = 0; axis < 3; axis++)
        into[3 * tile + axis] = at(axis) + 2 * noise(61 + axis, at(axis + 1) / 3, at(axis + 2) / 3);
    },
    under({ points, radius }) {
      const found = new Map<number, number>();
      const places = points.map(([longitude, latitude]) => placeAt(longitude, latitude));
      const leastCosine = cos(Math.min(180, radius) * DEG);
      // Most tiles are outside a cap that holds the whole stroke, and need not be measured against each point.
      const middle = places[places.length >> 1] ?? placeAt(0, 0);
      const capDeg = radius + 1 + Math.max(0, ...places.map((place) => arcKm(middle, place))) / KM_PER_DEG;
      const capCosine = capDeg < 180 ? cos(capDeg * DEG) : -Infinity;
      for (let tile = 0; tile < count; tile++) {
        if (cosineTo(middle, tile) < capCosine) continue;
        let cosine = -1;
        for (const place of places) cosine = Math.max(cosine, cosineTo(place, tile));
        if (cosine > leastCosine)
          found.set(tile, firmness(Math.sqrt((1 - Math.min(1, cosine)) / (1 - leastCosine)), 1));
      }
      return found;
    },
    describe(tile) {
      const place = vectorAt(sites, tile);
      return `the patch at longitude ${Math.round(longitudeDegOf(place))}, latitude ${Math.round(latitudeDegOf(place))}`;
    },
  };
}
