import type { World } from '../world/world';

export type WorldFormat = 'glb' | 'json';

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
}

/** Each writer is loaded when it is first needed, since the glTF library is large. */
export async function exportWorld(world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> {
  if (format === 'glb') return (await import('./glb/writeGlb')).writeGlb(world, options);
  return (await import('./worldJson/writeWorldJson')).writeWorldJson(world);
}
