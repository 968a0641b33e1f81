import { voxelsOf } from '../world/voxels/buildVoxels';
import type { World } from '../world/world';

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
  /** Is given the scale of a heightmap, which the file cannot hold. */
  onScale?: (scale: string) => void;
  /** Is given the share of the work that is done, by the writers that have parts to count. */
  onProgress?: (done: number) => void;
}

interface WorldWriter {
  isFlatOnly?: boolean;
  write: (world: World, options: ExportOptions) => Promise<Uint8Array>;
}

const heightmapAs = (format: 'png' | 'raw' | 'r16'): WorldWriter => ({
  isFlatOnly: format !== 'png',
  async write(world, { onScale }) {
    const { bytes, scale } = (await import('./raster/heightmap')).heightmapOf(world, format);
    onScale?.(scale);
    return bytes;
  },
});

/** By the ending of the file's name, the longer before the shorter. Each loads its code when it is first needed. */
const WORLD_WRITERS = {
  glb: { write: async (world, options) => (await import('./glb/writeGlb')).writeGlb(world, options) },
  json: { write: async (world) => (await import('./worldJson/writeWorldJson')).writeWorldJson(world) },
  vox: {
    isFlatOnly: true,
    async write(world) {
      const land = { parts: world.layer('parts'), grounds: world.layer('grounds') };
      return (await import('./vox')).writeVox(world.layers.voxels ?? voxelsOf(world.project, land));
    },
  },
  'map.png': { write: async (world) => (await import('./raster/map')).writeMap(world) },
  'map.svg': { write: async (world) => new TextEncoder().encode((await import('./namedMap')).writeNamedMap(world)) },
  png: heightmapAs('png'),
  raw: heightmapAs('raw'),
  r16: heightmapAs('r16'),
  zip: {
    write: async (world, { onProgress }) => (await import('./raster/heightmap')).writeTerrainZip(world, onProgress),
  },
} satisfies Record<string, WorldWriter>;

export type WorldFormat = keyof typeof WORLD_WRITERS;
export const WORLD_FORMATS = Object.keys(WORLD_WRITERS) as WorldFormat[];

const writerOf = (format: WorldFormat): WorldWriter => WORLD_WRITERS[format];

export const FLAT_FORMATS = WORLD_FORMATS.filter((format) => writerOf(format).isFlatOnly);

export const exportWorld = (world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> =>
  writerOf(format).write(world, options);
