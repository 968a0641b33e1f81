import { fingerprint } from '../../cache/fingerprint';
import type { Hex, HexGrid } from '../../geometry/hexGrid';
import { defineLayer } from '../../pipeline/layers';
import type { Pass } from '../../pipeline/operator';
import type { Presets } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import { counted } from '../../text/wording';
import { featureFinder, type Wilderness } from '../shapes/features';
import { LandCover, SHORE_REACH_M } from '../shapes/landCover';
import { squareOf } from '../squares';
import type { Chunk, HexLand } from '../tiles/chunks';
import { HEX_GRIDS } from './hexGrids';
import { cleaned, corrected, magnified, sampled, type CoverAt, type HexMap } from './magnify';

/** The wilderness at one magnification, on its way to becoming tiles. */
export interface HexWilderness {
  grid: HexGrid;
  hexes: Hex[];
  /** Parallel to `hexes`. */
  lands: HexLand[];
  themes: Presets<Theme>;
}

export type HexPass = Pass<{ hexes: HexWilderness }>;

function coverFinderOf({ cells, landforms }: Wilderness): CoverAt {
  const [cellsAt, landformsAt] = [
    featureFinder(cells, LandCover.CELL_REACH_M),
    featureFinder(landforms, SHORE_REACH_M),
  ];
  return ({ x, y }) => {
    const box = { minX: x, minY: y, maxX: x, maxY: y };
    return new LandCover(cellsAt(box), landformsAt(box)).at(x, y);
  };
}

/** Lays large hexes over the wilderness, magnifies them down to the size of tiles, and gives each chunk its share. */
export function* layHexes(
  chunks: readonly Chunk[],
  wilderness: Wilderness,
  themes: Presets<Theme>,
): Generator<HexPass, Chunk[]> {
  const passOf = (name: string, grid: HexGrid, map: HexMap): HexPass => {
    const hexes = chunks.flatMap((chunk) => grid.hexesIn(squareOf(chunk)));
    const detail = `${counted(hexes.length, 'hex', 'hexes')}, ${grid.widthM.toFixed(1)} m wide`;
    return { name, detail, layers: { hexes: { grid, hexes, lands: hexes.map(map), themes } } };
  };
  const coverAt = coverFinderOf(wilderness);
  let [grid, map] = [HEX_GRIDS[0], sampled(HEX_GRIDS[0], coverAt)];
  yield passOf('Lay large hexes', grid, map);
  for (grid of HEX_GRIDS.slice(1)) {
    map = magnified(map);
    yield passOf('Magnify the hexes', grid, map);
    map = grid === HEX_GRIDS.at(-1) ? cleaned(map) : corrected(cleaned(map), grid, coverAt);
    yield passOf('Clean up the hexes', grid, map);
  }
  return chunks.map((chunk) => {
    const hexLands = grid.hexesIn(squareOf(chunk)).map(map);
    const gist = hexLands.map(({ cover, isWater, isLake }) => [
      cover?.seed,
      cover?.biome,
      cover?.theme,
      isWater,
      isLake,
    ]);
    return { ...chunk, hexLands, key: fingerprint(chunk.key, gist) };
  });
}

export const HEXES = defineLayer<HexWilderness>('hexes');
