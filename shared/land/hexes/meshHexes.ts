import { neighborsOf } from '../../geometry/adjacency';
import { direction } from '../../geometry/plane';
import { OWN_COPY } from '../../geometry/tiling';
import type { ChunkMeshers } from '../mesh/chunkMeshers';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { FLOOR, type MeshedTiles, type PlacedChunk } from '../tiles/tileMap';
import { HexShapes } from './hexShapes';
import { HexTerrain } from './hexTerrain';

/** The ground and the water of one chunk's hexes. */
export function meshHexes(
  tiles: MeshedTiles,
  { firstTiles, corridors }: PlacedChunk,
  { view, solid, water, onSurface, screens }: ChunkMeshers,
): void {
  const shapes = new HexShapes(tiles, corridors);
  const terrain = new HexTerrain(view, shapes, solid, onSurface);
  for (const site of tiles.patch.sites.keys()) {
    const tile = firstTiles[OWN_COPY] + site;
    const ring = neighborsOf(tiles, tile);
    // The rim of the map is open sea.
    if (ring.length < 6) continue;
    const corners = ring.map((other, side) => shapes.cornerOf([tile, other, ring[(side + 1) % ring.length]]));
    water.addHex(tile, ring, corners);
    if (view.form[tile] === FLOOR) {
      const centre = shapes.siteOf(tile);
      ring.forEach((beyond, side) => {
        const [right, left] = [corners[(side + ring.length - 1) % ring.length], corners[side]].map(([foot]) => ({
          foot,
          brink: foot,
          outward: direction(centre, { x: foot.x, y: foot.z }),
          beyond,
        }));
        if (view.form[beyond] !== FLOOR) screens.add(left, right);
      });
    }
    if ([tile, ...ring].some((each) => tiles.columns.elevation.values[each] > 0.3 - OPEN_SEA_DEPTH_M))
      terrain.add(tile, corners);
  }
}
