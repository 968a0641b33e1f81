import { hexKey, hexNeighbors } from '../../geometry/hexGrid';
import { bytesOf } from '../../geometry/rgb';
import type { Presets } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import type { HexLand } from '../tiles/chunks';
import { OFF_THE_MAP, type TileBatch } from '../tiles/tileBatch';
import { SEA_COLORS } from '../tiles/tilePicture';
import type { HexWilderness } from './layHexes';

/** Hexes have no height yet, so each is drawn at about what its relief will come to. */
const heightOf = ({ isWater, reliefM }: HexLand): number => (isWater ? 0 : 3 + 0.6 * reliefM);

const colorOf = ({ isWater, isLake, cover }: HexLand, themes: Presets<Theme>): number[] =>
  isWater || !cover ? SEA_COLORS[isLake ? 0 : 1] : bytesOf(themes.get(cover.theme).surfaces[cover.biome][0]);

export function hexPictureOf({ grid, hexes, lands, themes }: HexWilderness): TileBatch {
  const indices = new Map(hexes.map((hex, at) => [hexKey(hex), at]));
  const members = [...hexes];
  const neighbors = hexes.flatMap((hex) =>
    hexNeighbors(hex).map((neighbor) => indices.get(hexKey(neighbor)) ?? members.push(neighbor) - 1),
  );
  const regionIds = [...new Set(lands.flatMap(({ cover }) => cover?.region ?? []))];
  const regions = new Map(regionIds.map((id, at) => [id, at]));
  const region = new Int32Array(members.length).fill(OFF_THE_MAP);
  region.set(lands.map(({ cover }) => (cover && regions.get(cover.region)) ?? -1));
  const positions = members.flatMap((hex, at) => {
    const { x, y } = grid.centreOf(hex);
    return [x, at < lands.length ? heightOf(lands[at]) : 0, y];
  });
  return {
    count: hexes.length,
    positions: new Float32Array(positions),
    region,
    regionIds,
    neighborStart: Int32Array.from({ length: hexes.length + 1 }, (_, at) => 6 * at),
    neighborList: new Int32Array(neighbors),
    colors: new Uint8Array(lands.flatMap((land) => colorOf(land, themes))),
  };
}
