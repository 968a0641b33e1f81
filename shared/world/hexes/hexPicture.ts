import { hexKey, hexNeighbors } from '../../geometry/hexGrid';
import { bytesOf } from '../../library/rgb';
import { LOOKS } from '../../library/themes';
import type { TilePicture } from '../picture';
import { SEA_COLORS } from '../tiles/tilePicture';
import type { HexSheet } from './layHexes';
import type { HexLand } from './magnify';

/** Hexes have no height yet, so each is drawn at about what its relief will come to. */
const heightOf = ({ isWater, reliefM }: HexLand): number => (isWater ? 0 : 3 + 0.6 * reliefM);

const colorOf = ({ isWater, isLake, cover }: HexLand): number[] =>
  isWater || !cover ? SEA_COLORS[isLake ? 0 : 1] : bytesOf(LOOKS[cover.theme].surfaces[cover.biome][0]);

export function hexPictureOf({ grid, hexes, lands }: HexSheet): TilePicture {
  const indices = new Map(hexes.map((hex, at) => [hexKey(hex), at]));
  const regionIds = [...new Set(lands.flatMap(({ cover }) => cover?.region ?? []))];
  const regions = new Map(regionIds.map((id, at) => [id, at]));
  const positions = hexes.flatMap((hex, at) => {
    const { x, y } = grid.centreOf(hex);
    return [x, heightOf(lands[at]), y];
  });
  const corners = hexes.flatMap((hex, at) => grid.cornersOf(hex).flatMap(({ x, y }) => [x, heightOf(lands[at]), y]));
  const across = hexes.flatMap((hex) =>
    hexNeighbors(hex).map((_, side, ring) => indices.get(hexKey(ring[(side + 1) % ring.length])) ?? -1),
  );
  return {
    positions: new Float32Array(positions),
    corners: new Float32Array(corners),
    cornerStart: Int32Array.from({ length: hexes.length + 1 }, (_, at) => 6 * at),
    cornerList: Int32Array.from(across.keys()),
    across: new Int32Array(across),
    region: Int32Array.from(lands, ({ cover }) => (cover && regions.get(cover.region)) ?? -1),
    regionIds,
    colors: new Uint8Array(lands.flatMap(colorOf)),
  };
}
