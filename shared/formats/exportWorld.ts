import type { World } from '../world/world';

export type WorldFormat = 'glb' | 'json';

/** Each writer is loaded when it is first needed, since the glTF library is large. */
export async function exportWorld(world: World, format: WorldFormat): Promise<Uint8Array> {
  if (format === 'glb') return (await import('./glb/writeGlb')).writeGlb(world);
  return new TextEncoder().encode((await import('./worldJson/writeWorldJson')).writeWorldJson(world));
}
