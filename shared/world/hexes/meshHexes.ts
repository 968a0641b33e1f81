import { neighborsOf } from '../../geometry/adjacency';
import { OWN_COPY } from '../../geometry/tiling';
import type { TriangleList } from '../../triangles/triangleList';
import type { SurfaceListener } from '../mesh/terrain';
import { TileView } from '../mesh/tileView';
import type { WaterSheet } from '../mesh/water';
import { chunkPatch } from '../tiles/chunks';
import type { PlacedChunk, TileMap } from '../tiles/tileMap';
import { OPEN_SEA_DEPTH_M } from '../tiles/wildField';
import { HexShapes } from './hexShapes';
import { HexTerrain } from './hexTerrain';

/** The ground and the water of one chunk's hexes. */
export function meshHexes(
  tiles: TileMap,
  { firstTiles, corridors }: PlacedChunk,
  solid: TriangleList,
  water: WaterSheet,
  onSurface: SurfaceListener,
): void {
  const shapes = new HexShapes(tiles, corridors);
  const terrain = new HexTerrain(new TileView(tiles), shapes, solid, onSurface);
  for (const site of chunkPatch('hex').sites.keys()) {
    const tile = firstTiles[OWN_COPY] + site;
    const ring = neighborsOf(tiles, tile);
    // The rim of the map is open sea.
    if (ring.length < 6) continue;
    const corners = ring.map((other, side) => shapes.cornerOf([tile, other, ring[(side + 1) % ring.length]]));
    water.addHex(tile, ring, corners);
    if ([tile, ...ring].some((each) => tiles.columns.elevation.values[each] > 0.3 - OPEN_SEA_DEPTH_M))
      terrain.add(tile, corners);
  }
}
