import { lazy } from '../../cache/remembered';
import { hexPatch, organicPatch, type PatchSite, type TilePatch } from '../../geometry/tiling';
import { Lattice } from '../../kits/lattice';
import type { Presets } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import type { Tiling } from '../../vocabulary/words';
import { HEX_TILE_GRID } from '../hexes/hexGrids';
import { inheritedCover, steppedM } from '../hexes/hexTiles';
import { layHexes, type HexPass } from '../hexes/layHexes';
import { meshHexes } from '../hexes/meshHexes';
import type { ChunkMeshers } from '../mesh/chunkMeshers';
import { meshOrganic } from '../mesh/meshOrganic';
import type { Wilderness } from '../shapes/features';
import { CHUNK_M } from '../squares';
import type { Chunk } from '../tiles/chunks';
import type { MeshedTiles, PlacedChunk } from '../tiles/tileMap';
import type { TileShape } from '../tiles/tileShape';

/** All that a flat level knows of one way of tiling it. */
export interface TilingStrategy extends TileShape {
  /** Steps to take before any tile is laid. They may give each chunk more to go by. */
  prepare?(chunks: readonly Chunk[], wilderness: Wilderness, themes: Presets<Theme>): Generator<HexPass, Chunk[]>;
  /** The sites that a chunk's mesh has corners at, some of them in the chunks around. */
  meshedSites(patch: TilePatch): readonly (readonly PatchSite[])[];
  mesh(tiles: MeshedTiles, chunk: PlacedChunk, meshers: ChunkMeshers): void;
  /** The cells of the tiles themselves, if a kit's pieces can lie on them. */
  readonly lattice?: Lattice;
}

const ORGANIC_TILES_PER_CHUNK = 512;

export const TILING_STRATEGIES: Readonly<Record<Tiling, TilingStrategy>> = {
  organic: {
    patch: lazy(() => organicPatch(ORGANIC_TILES_PER_CHUNK, CHUNK_M)),
    covering: (_, regions) => regions,
    wildHeightM: ({ heightM }) => heightM,
    meshedSites: ({ triangles }) => triangles,
    mesh: meshOrganic,
  },
  hex: {
    patch: lazy(() => hexPatch(HEX_TILE_GRID, CHUNK_M)),
    prepare: layHexes,
    covering: inheritedCover,
    wildHeightM: steppedM,
    meshedSites: ({ neighbors }) => neighbors,
    mesh: meshHexes,
    lattice: new Lattice(6, HEX_TILE_GRID.widthM, HEX_TILE_GRID.rowM),
  },
};
