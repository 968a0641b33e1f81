import { GROUNDS } from '../land/shapes/features';
import { voxelsOf } from '../land/voxels/buildVoxels';
import { VOXELS } from '../land/voxels/volume';
import { SCENE } from '../layers/scene';
import type { World } from '../world/world';
import { keptOffTheMap } from './secrets';

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
  /** Puts the designer's notes into a GLB. */
  notes?: boolean;
  /** Shows secret routes and places on a map, and keys and gates on one with names. */
  spoilers?: boolean;
  /** Has the check's players try a heightmap or voxels, and is told of the routes and barriers that do not survive. */
  onWarning?: (message: string) => void;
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
  async write(world, { onScale, onWarning }) {
    const { bytes, scale, losses } = (await import('./raster/heightmap')).heightmapOf(world, format);
    onScale?.(scale);
    if (onWarning) losses('the heightmap').forEach((loss) => onWarning(loss));
    return bytes;
  },
});

/** By the ending of the file's name, the longer before the shorter. Each loads its code when it is first needed. */
const WORLD_WRITERS = {
  glb: { write: async (world, options) => (await import('./glb/writeGlb')).writeGlb(world, options) },
  json: { write: async (world) => (await import('./worldJson/writeWorldJson')).writeWorldJson(world) },
  vox: {
    isFlatOnly: true,
    async write(world, { onWarning }) {
      const land = { scene: world.layer(SCENE), grounds: world.layer(GROUNDS) };
      const voxels = world.layers.get(VOXELS) ?? voxelsOf(world.project, land);
      if (onWarning)
        (await import('./losses/voxelLosses')).voxelLosses(world, voxels).forEach((loss) => onWarning(loss));
      return (await import('./vox')).writeVox(voxels);
    },
  },
  'map.png': {
    write: async (world, { spoilers = false }) =>
      (await import('./raster/map')).writeMap(world, keptOffTheMap(world, spoilers)),
  },
  'map.svg': {
    write: async (world, { spoilers = false }) =>
      new TextEncoder().encode((await import('./namedMap/writeNamedMap')).writeNamedMap(world, spoilers)),
  },
  png: heightmapAs('png'),
  raw: heightmapAs('raw'),
  r16: heightmapAs('r16'),
  zip: {
    write: async (world, options) => (await import('./raster/heightmap')).writeTerrainZip(world, options),
  },
} satisfies Record<string, WorldWriter>;

export type WorldFormat = keyof typeof WORLD_WRITERS;
export const WORLD_FORMATS = Object.keys(WORLD_WRITERS) as WorldFormat[];

const writerOf = (format: WorldFormat): WorldWriter => WORLD_WRITERS[format];

export const FLAT_FORMATS = WORLD_FORMATS.filter((format) => writerOf(format).isFlatOnly);

export const exportWorld = (world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> =>
  writerOf(format).write(world, options);
