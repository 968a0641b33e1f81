import { voxelsOf } from '../world/voxels/buildVoxels';
import type { World } from '../world/world';

export type WorldFormat = 'glb' | 'json' | 'vox';

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
}

/** Each writer is loaded when it is first needed, since the glTF library is large. */
export async function exportWorld(world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> {
  if (format === 'glb') return (await import('./glb/writeGlb')).writeGlb(world, options);
  if (format === 'vox') {
    const land = { parts: world.layer('parts'), grounds: world.layer('grounds') };
    return (await import('./vox')).writeVox(world.layers.voxels ?? voxelsOf(world.project, land));
  }
  return (await import('./worldJson/writeWorldJson')).writeWorldJson(world);
}
