import { BIOMES } from '../../library/biomes';
import { bytesOf } from '../../library/rgb';
import { LOOKS } from '../../library/themes';
import { THEMES } from '../../project/vocabulary';
import type { TilePicture } from '../picture';
import { WATER, type TileMap } from './tileMap';
import { OPEN_SEA_DEPTH_M } from './wildField';

const SWATCHES = THEMES.map((theme) => BIOMES.map((biome) => LOOKS[theme].surfaces[biome].map(bytesOf)));
/** Shallow and deep. */
export const SEA_COLORS = ['#7fcfd0', '#3a7fb5'].map(bytesOf);

/** The height at which a tile is seen: of its water, if it has any. */
export const surfaceOf = ({ columns: { form, level, elevation } }: TileMap, tile: number): number =>
  form.values[tile] === WATER ? level.values[tile] : elevation.values[tile];

function colorsOf({
  count,
  keys,
  typeLooks,
  columns: { form, theme, biome, type, elevation, level },
}: TileMap): Uint8Array {
  const tints =
    typeLooks?.map(({ color }) => (color === undefined ? undefined : [bytesOf(color), bytesOf(color)])) ?? [];
  const colors = new Uint8Array(3 * count);
  for (let tile = 0; tile < count; tile++) {
    const isWater = form.values[tile] === WATER;
    const [from, to] = isWater
      ? SEA_COLORS
      : ((type && tints[type.values[tile]]) ?? SWATCHES[theme.values[tile]][biome.values[tile]]);
    const share = isWater
      ? Math.min(1, (level.values[tile] - elevation.values[tile]) / OPEN_SEA_DEPTH_M)
      : (keys[tile] & 255) / 255;
    for (let channel = 0; channel < 3; channel++)
      colors[3 * tile + channel] = from[channel] + (to[channel] - from[channel]) * share;
  }
  return colors;
}

/** A tile's corners are the middles of the triangles around it. The first of a triangle's three tiles makes its corner. */
function dualOf(tiles: TileMap, positions: Float32Array): Pick<TilePicture, 'corners' | 'cornerList' | 'across'> {
  const { count, neighborStart, neighborList } = tiles;
  const [cornerList, across] = [new Int32Array(neighborList.length), new Int32Array(neighborList.length)];
  const corners: number[] = [];
  const slotOf = (tile: number, neighbor: number): number => {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) if (neighborList[at] === neighbor) return at;
    return -1;
  };
  for (let tile = 0; tile < count; tile++) {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const one = neighborList[at];
      const other = (across[at] = neighborList[at + 1 < neighborStart[tile + 1] ? at + 1 : neighborStart[tile]]);
      const earlier = one < tile && one < other ? slotOf(one, other) : other < tile ? slotOf(other, tile) : -1;
      const isShared = earlier >= 0 && across[earlier] === (one < other ? tile : one);
      cornerList[at] = isShared ? cornerList[earlier] : corners.length / 3;
      for (let axis = 0; axis < 3 && !isShared; axis++) {
        corners.push((positions[3 * tile + axis] + positions[3 * one + axis] + positions[3 * other + axis]) / 3);
      }
    }
  }
  return { corners: new Float32Array(corners), cornerList, across };
}

export function tilePictureOf(tiles: TileMap): TilePicture {
  const { count, columns, neighborStart, region, regionIds } = tiles;
  const positions = new Float32Array(3 * count);
  for (let tile = 0; tile < count; tile++) {
    positions[3 * tile] = columns.x.values[tile];
    positions[3 * tile + 1] = surfaceOf(tiles, tile);
    positions[3 * tile + 2] = columns.y.values[tile];
  }
  return {
    positions,
    ...dualOf(tiles, positions),
    cornerStart: neighborStart,
    region,
    regionIds: [...regionIds],
    colors: colorsOf(tiles),
  };
}
