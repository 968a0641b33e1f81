import { GROUNDS } from '../land/shapes/features';
import { voxelsOf } from '../land/voxels/buildVoxels';
import { VOXELS } from '../land/voxels/volume';
import { SCENE } from '../layers/scene';
import type { Project } from '../project/schema';
import { capitalised } from '../rewrite/authoring/wording';
import type { World } from '../world/world';
import type { HeightFormat } from './raster/heightmap';
import { canExport, refusalOf } from './refusals';
import { keptOffTheMap } from './secrets';
import type { SurfaceExports } from './surfaceExports';

export interface ExportOptions {
  /** For a flat level's GLB: grey ground with a metre grid, and figures in place of decoration. */
  blockout?: boolean;
  /** Adds a navigation mesh to a flat level's GLB. */
  navmesh?: boolean;
  /** Puts the designer's notes into a GLB. */
  notes?: boolean;
  /** Shows secret routes and places on a map, and keys and gates on one with names. */
  spoilers?: boolean;
  /** With the project that the world is a level of, a playable level or a design document holds the levels inside it too. */
  campaign?: { project: Project; worldOf: (level: string) => Promise<World> };
  /** What a playable level or a design document is called. */
  title?: string;
  /** Has the check's players try a heightmap or voxels, and is told of the routes and barriers that do not survive. */
  onWarning?: (message: string) => void;
  /** Is given the scale of a heightmap, which the file cannot hold. */
  onScale?: (scale: string) => void;
  /** Is given the share of the work that is done, by the writers that have parts to count. */
  onProgress?: (done: number) => void;
}

type WorldWriter = (world: World, options: ExportOptions) => Promise<Uint8Array>;

const recordOf = async ({ project }: World): Promise<SurfaceExports> =>
  (await import('./surfaceExports')).SURFACE_EXPORTS[project.surface];

/** A file called `sunken-temple` holds the Sunken temple. */
const titleIn = ({ title = 'Level' }: ExportOptions): string =>
  /^[a-z\d_-]+$/.test(title) ? capitalised(title.replace(/[_-]/g, ' ')) : title;

const bytesOfText = (text: string): Uint8Array => new TextEncoder().encode(text);

const forGlb = ({ project }: World, options: ExportOptions): ExportOptions => ({
  ...options,
  blockout: options.blockout && canExport(project, 'blockout'),
});

const heightmapAs =
  (format: HeightFormat): WorldWriter =>
  async (world, { onScale, onWarning }) => {
    const { bytes, scale, losses } = (await recordOf(world)).heightmapOf(world, format);
    onScale?.(scale);
    if (onWarning) losses?.('the heightmap').forEach((loss) => onWarning(loss));
    return bytes;
  };

/** By the ending of the file's name, the longer before the shorter. Each loads its code when it is first needed. */
const WORLD_WRITERS = {
  glb: async (world, options): Promise<Uint8Array> =>
    (await import('./glb/writeGlb')).writeGlb(world, forGlb(world, options)),
  'markers.json': async (world, options): Promise<Uint8Array> =>
    bytesOfText((await import('./glb/writeMarkers')).writeMarkers(world, forGlb(world, options))),
  json: async (world) =>
    (await import('./worldJson/writeWorldJson')).writeWorldJson(world, (await recordOf(world)).tileTableOf(world)),
  async vox(world, { onWarning }) {
    const land = { scene: world.layer(SCENE), grounds: world.layer(GROUNDS) };
    const voxels = world.layers.get(VOXELS) ?? voxelsOf(world.project, land);
    if (onWarning) (await import('./losses/voxelLosses')).voxelLosses(world, voxels).forEach((loss) => onWarning(loss));
    return (await import('./vox')).writeVox(voxels);
  },
  'map.png': async (world, { spoilers = false }) =>
    (await import('./raster/map')).writeMap((await recordOf(world)).paint(world, keptOffTheMap(world, spoilers))),
  async 'map.svg'(world, { spoilers = false }) {
    const sheet = (await recordOf(world)).sheetOf(world, keptOffTheMap(world, spoilers));
    return bytesOfText((await import('./namedMap/writeNamedMap')).writeNamedMap(sheet, spoilers));
  },
  png: heightmapAs('png'),
  raw: heightmapAs('raw'),
  r16: heightmapAs('r16'),
  async zip(world, options): Promise<Uint8Array> {
    const formats = (['png', 'raw', 'r16'] as const).filter((format) => canExport(world.project, format));
    const { heightmapOf } = await recordOf(world);
    return (await import('./raster/heightmap')).writeTerrainZip(world, formats, heightmapOf, options);
  },
  map: async (world, options) => bytesOfText((await import('./editable/writeValveMap')).writeValveMap(world, options)),
  tmj: async (world): Promise<Uint8Array> =>
    bytesOfText((await import('./editable/writeTiledMap')).writeTiledMap(world, TILED_TILESET.fileName)),
  'play.html': async (world, options) =>
    bytesOfText(await (await import('./html/writePlayable')).writePlayable(world, titleIn(options), options)),
  async 'doc.html'(world, options): Promise<Uint8Array> {
    const { writeDesignDocument } = await import('./html/writeDesignDocument');
    return bytesOfText(await writeDesignDocument(world, titleIn(options), options));
  },
} satisfies Record<string, WorldWriter>;

export type WorldFormat = keyof typeof WORLD_WRITERS;
export const WORLD_FORMATS = Object.keys(WORLD_WRITERS) as WorldFormat[];

/** The picture that a Tiled map is drawn with, and the name by which the map looks for it in its own folder. */
export const TILED_TILESET = {
  fileName: 'craton-tiles.png',
  write: async (): Promise<Uint8Array> => (await import('./editable/tileset')).writeTileset(),
};

export async function exportWorld(world: World, format: WorldFormat, options: ExportOptions = {}): Promise<Uint8Array> {
  const refusal = refusalOf(world.project, format);
  if (refusal) throw new Error(capitalised(refusal.message));
  return WORLD_WRITERS[format](world, options);
}

/** The same bytes, to be written as they come. A GLB may be hundreds of megabytes, and is then never whole in memory. */
export async function exportWorldInParts(
  world: World,
  format: WorldFormat,
  options: ExportOptions,
): Promise<Iterable<Uint8Array>> {
  if (format !== 'glb') return [await exportWorld(world, format, options)];
  return (await import('./glb/writeGlb')).writeGlbInParts(world, forGlb(world, options));
}
