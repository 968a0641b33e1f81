import { voxelsOf } from '../world/voxels/buildVoxels';
import type { World } from '../world/world';

/** By the ending of the file's name, and the longer before the shorter. */
export const WORLD_FORMATS = ['glb', 'json', 'vox', 'map.png', 'png', 'raw', 'r16', 'zip'] as const;
export type WorldFormat = (typeof WORLD_FORMATS)[number];
export const FLAT_FORMATS: readonly WorldFormat[] = ['vox', 'raw', 'r16'];

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
  /** Is given the scale of a heightmap, which the file cannot hold. */
  onScale?: (scale: string) => void;
}

/** Each writer is loaded when it is first needed, since the glTF library is large. */
export async function exportWorld(world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> {
  if (format === 'glb') return (await import('./glb/writeGlb')).writeGlb(world, options);
  if (format === 'vox') {
    const land = { parts: world.layer('parts'), grounds: world.layer('grounds') };
    return (await import('./vox')).writeVox(world.layers.voxels ?? voxelsOf(world.project, land));
  }
  if (format === 'json') return (await import('./worldJson/writeWorldJson')).writeWorldJson(world);
  if (format === 'map.png') return (await import('./raster/map')).writeMap(world);
  const { heightmapOf, writeTerrainZip } = await import('./raster/heightmap');
  if (format === 'zip') return writeTerrainZip(world);
  const { bytes, scale } = heightmapOf(world, format);
  options.onScale?.(scale);
  return bytes;
}
