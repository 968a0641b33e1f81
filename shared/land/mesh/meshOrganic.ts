import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { WATER, type MeshedTiles, type PlacedChunk } from '../tiles/tileMap';
import type { ChunkMeshers } from './chunkMeshers';
import { Corners } from './corners';
import { Refinement } from './refinement';
import { TerrainMesher } from './terrain';

/** Nobody sees the bed of the open sea. */
const DEEPEST_BED_M = 0.3 - OPEN_SEA_DEPTH_M;

export function meshOrganic(
  { patch }: MeshedTiles,
  { firstTiles, clearances, grounds }: PlacedChunk,
  { view, floors, solid, water, onSurface, screens }: ChunkMeshers,
): void {
  const { elevation, form } = view;
  const corners = new Corners(view, floors, clearances);
  const outlines = grounds.flatMap(({ drawn, outline }) => (drawn ? [outline] : []));
  const terrain = new TerrainMesher(corners, solid, onSurface, outlines.length > 0, screens);
  const refinement = outlines.length > 0 && new Refinement(view, (tile) => corners.siteOf(tile), floors, outlines);
  for (const sites of patch.triangles) {
    if (firstTiles[sites[1].copy] < 0 || firstTiles[sites[2].copy] < 0) continue;
    const a = firstTiles[sites[0].copy] + sites[0].site;
    const b = firstTiles[sites[1].copy] + sites[1].site;
    const c = firstTiles[sites[2].copy] + sites[2].site;
    const isSeen = elevation[a] > DEEPEST_BED_M || elevation[b] > DEEPEST_BED_M || elevation[c] > DEEPEST_BED_M;
    if (isSeen && refinement) {
      const triangles = refinement.trianglesOf([corners.siteOf(a), corners.siteOf(b), corners.siteOf(c)]);
      water.add(
        a,
        b,
        c,
        triangles.flat().some(({ tile }) => form[tile] === WATER),
      );
      for (const triangle of triangles) terrain.add(...triangle);
      continue;
    }
    water.add(a, b, c);
    if (isSeen) terrain.add(corners.siteOf(a), corners.siteOf(b), corners.siteOf(c));
  }
}
