import { remembered } from '../../cache/remembered';
import { moved, type Point } from '../../geometry/plane';
import { bytesOf } from '../../geometry/rgb';
import { copyOffset, OWN_COPY, type PatchSite, type TilePatch } from '../../geometry/tiling';
import type { Theme } from '../../project/presets/themes';
import { BIOMES } from '../../vocabulary/biomes';
import type { Tiling } from '../../vocabulary/words';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { CHUNK_M } from '../squares';
import { OFF_THE_MAP, type TileBatch } from './tileBatch';
import { WATER, type PlacedChunk, type TileMap } from './tileMap';

const bytesByBiome = remembered(({ surfaces }: Theme) => BIOMES.map((biome) => surfaces[biome].map(bytesOf)));
/** Shallow and deep. */
export const SEA_COLORS = ['#7fcfd0', '#3a7fb5'].map(bytesOf);

/** The height at which a tile is seen: of its water, if it has any. */
export const surfaceOf = ({ columns: { form, level, elevation } }: TileMap, tile: number): number =>
  form.values[tile] === WATER ? level.values[tile] : elevation.values[tile];

const NO_COLORS = new Uint8Array();

type Swatch = readonly (readonly number[])[];

function colorsOf(tiles: TileMap, tints: readonly (Swatch | undefined)[], first: number, count: number): Uint8Array {
  const { form, theme, biome, type, elevation, level } = tiles.columns;
  const [colors, swatches] = [new Uint8Array(3 * count), tiles.themes.map(bytesByBiome)];
  for (let site = 0; site < count; site++) {
    const tile = first + site;
    const isWater = form.values[tile] === WATER;
    const swatch = isWater
      ? SEA_COLORS
      : ((type && tints[type.values[tile]]) ?? swatches[theme.values[tile]][biome.values[tile]]);
    const share = isWater
      ? Math.min(1, (level.values[tile] - elevation.values[tile]) / OPEN_SEA_DEPTH_M)
      : (tiles.keys[tile] & 255) / 255;
    for (let channel = 0; channel < 3; channel++)
      colors[3 * site + channel] = swatch[0][channel] + (swatch[1][channel] - swatch[0][channel]) * share;
  }
  return colors;
}

/** What every chunk's sheet has in common. `members` are its own sites, then those around it, placed within the chunk. */
type Layout = Pick<TileBatch, 'count' | 'neighborStart' | 'neighborList'> & { members: (PatchSite & Point)[] };

const layouts: Partial<Record<Tiling, Layout>> = {};

function layoutOf({ sites, neighbors, sizeM }: TilePatch): Layout {
  const all = [...sites.map((_, site) => ({ site, copy: OWN_COPY })), ...neighbors.flat()];
  const codeOf = ({ site, copy }: PatchSite): number => 9 * site + copy;
  const members = [...new Map(all.map((member) => [codeOf(member), member])).values()];
  const places = new Map(members.map((member, at) => [codeOf(member), at]));
  const neighborStart = new Int32Array(sites.length + 1);
  neighbors.forEach((ring, site) => (neighborStart[site + 1] = neighborStart[site] + ring.length));
  return {
    count: sites.length,
    members: members.map(({ site, copy }) => ({ site, copy, ...moved(sites[site], copyOffset(copy), sizeM) })),
    neighborStart,
    neighborList: Int32Array.from(neighbors.flat(), (member) => places.get(codeOf(member)) ?? 0),
  };
}

function sheetOf(tiles: TileMap, { column, row, firstTiles }: PlacedChunk, tints?: (Swatch | undefined)[]): TileBatch {
  const { members, ...layout } = (layouts[tiles.tiling] ??= layoutOf(tiles.patch));
  const [positions, region] = [new Float32Array(3 * members.length), new Int32Array(members.length).fill(OFF_THE_MAP)];
  const regions: number[] = [];
  for (let at = 0; at < members.length; at++) {
    const { site, copy, x, y } = members[at];
    positions[3 * at] = column * CHUNK_M + x;
    positions[3 * at + 2] = row * CHUNK_M + y;
    if (firstTiles[copy] < 0) continue;
    const tile = firstTiles[copy] + site;
    positions[3 * at + 1] = surfaceOf(tiles, tile);
    region[at] = regions.indexOf(tiles.region[tile]);
    if (region[at] < 0 && tiles.region[tile] >= 0) region[at] = regions.push(tiles.region[tile]) - 1;
  }
  const colors = tints ? colorsOf(tiles, tints, firstTiles[OWN_COPY], layout.count) : NO_COLORS;
  return { ...layout, positions, region, regionIds: regions.map((index) => tiles.regionIds[index]), colors };
}

/** A sheet for each chunk. */
export function tilePictureOf(tiles: TileMap, isColored: boolean): TileBatch[] {
  const tints = (tiles.typeLooks ?? []).map(({ color }) =>
    color === undefined ? undefined : [bytesOf(color), bytesOf(color)],
  );
  return tiles.chunks.map((chunk) => sheetOf(tiles, chunk, isColored ? tints : undefined));
}
