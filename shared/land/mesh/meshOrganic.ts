import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import type { MeshedTiles, PlacedChunk } from '../tiles/tileMap';
import type { ChunkMeshers } from './chunkMeshers';
import { Corners } from './corners';
import { TerrainMesher } from './terrain';

/** Nobody sees the bed of the open sea. */
const DEEPEST_BED_M = 0.3 - OPEN_SEA_DEPTH_M;

export function meshOrganic(
  { patch }: MeshedTiles,
  { firstTiles, clearances }: PlacedChunk,
  { view, floors, solid, water, onSurface }: ChunkMeshers,
): void {
  const { elevation } = view;
  const terrain = new TerrainMesher(new Corners(view, floors, clearances.deepM), solid, onSurface);
  for (const sites of patch.triangles) {
    if (firstTiles[sites[1].copy] < 0 || firstTiles[sites[2].copy] < 0) continue;
    const a = firstTiles[sites[0].copy] + sites[0].site;
    const b = firstTiles[sites[1].copy] + sites[1].site;
    const c = firstTiles[sites[2].copy] + sites[2].site;
    water.add(a, b, c);
    if (elevation[a] > DEEPEST_BED_M || elevation[b] > DEEPEST_BED_M || elevation[c] > DEEPEST_BED_M)
      terrain.add(a, b, c);
  }
}
