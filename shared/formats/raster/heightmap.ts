import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { recipeFor } from '../../grammar/library';
import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { lossesIn } from '../losses/losses';
import { gridOver, landHeightGrid, planetHeightGrid, type HeightGrid } from './heightGrid';
import { heightmapParts } from './heightmapParts';

export type HeightFormat = 'png' | 'raw' | 'r16';

const UNITY_SIDES = [513, 1025, 2049, 4097];
const UNREAL_SIDES = [505, 1009, 2017, 4033];
const WHITE = 0xffff;
/** At a Z scale of 100, Unreal's 16 bits span this many metres. */
const UNREAL_SPAN_M = 512;

export interface Heightmap {
  grid: HeightGrid;
  bytes: Uint8Array;
  /** What to type into the engine. */
  scale: string;
  /** The routes and barriers that do not survive in it. They are searched for only when they are asked for. */
  losses?: (name: string) => string[];
}

const REMEDY = 'A heightmap has no bridges, walls, rivers or upright cliffs. Take those from the GLB, or use its mesh.';

const figure = (value: number): string => String(Math.round(value * 1000) / 1000);

function encoded(grid: HeightGrid, format: HeightFormat): Heightmap & { lowestM: number; spanM: number } {
  const { width, height, heightsM } = grid;
  const lowestM = Math.floor(heightsM.reduce((least, each) => Math.min(least, each)));
  const spanM = Math.ceil(heightsM.reduce((most, each) => Math.max(most, each), lowestM + 1)) - lowestM;
  const data = Uint16Array.from(heightsM, (heightM) => Math.round((WHITE * (heightM - lowestM)) / spanM));
  const scale = `${width} by ${height}, 16 bits. Black is ${lowestM} m and white ${lowestM + spanM} m, with the sea at 0.`;
  if (format === 'png')
    return { grid, scale, lowestM, spanM, bytes: encode({ width, height, data, depth: 16, channels: 1 }) };
  const littleEndian = new DataView(new ArrayBuffer(2 * data.length));
  data.forEach((value, at) => littleEndian.setUint16(2 * at, value, true));
  return { grid, scale, lowestM, spanM, bytes: new Uint8Array(littleEndian.buffer) };
}

export function planetHeightmap(world: World, format: HeightFormat): Heightmap {
  const map = encoded(planetHeightGrid(world), format);
  return { ...map, scale: `${map.scale} It spans 360° by 180°.` };
}

export function levelHeightmap(world: World, format: HeightFormat): Heightmap {
  const samples = gridOver(world, format === 'raw' ? UNITY_SIDES : UNREAL_SIDES);
  const { grid, bytes, scale, lowestM, spanM } = encoded(landHeightGrid(world, samples), format);
  const { side, westM, northM, widthM } = samples;
  const square = `It is ${widthM} m wide, and its first sample lies at x ${westM}, z ${northM}.`;
  const unity = `In Unity: Windows byte order, Flip Vertically on, Terrain Size ${widthM}, ${spanM}, ${widthM}, and position ${westM}, ${lowestM}, ${-northM - widthM}.`;
  const across = figure((100 * widthM) / (side - 1));
  const unreal = `In Unreal: Scale ${across}, ${across}, ${figure((100 * spanM) / UNREAL_SPAN_M)}, and Location Z ${figure(100 * (lowestM + spanM / 2))}.`;
  return {
    grid,
    bytes,
    scale: `${scale} ${square} ${format === 'raw' ? unity : unreal}`,
    losses: (name) =>
      lossesIn(world, { name, parts: heightmapParts(world, samples, grid.heightsM), grainM: 1, remedy: REMEDY }),
  };
}

/** For each biome that is there: white where it lies. Each sample is white in just one. */
function masksOf(world: World, { width, height, tiles }: HeightGrid): Record<string, Uint8Array> {
  const { values = [], names = [] } = world.layer(recipeFor(world.project).tiles).columns.biome ?? {};
  const biomes = tiles().map((tile) => (tile < 0 ? names.indexOf('water') : values[tile]));
  const masks = [...new Set(biomes)]
    .sort((one, other) => one - other)
    .map((biome) => {
      const data = Uint8Array.from(biomes, (each) => (each === biome ? 255 : 0));
      const name = (names[biome] ?? '').replace(/[^\p{L}\p{N}]+/gu, '-');
      return [`masks/${biome}-${name}.png`, encode({ width, height, data, channels: 1 })];
    });
  return Object.fromEntries(masks) as Record<string, Uint8Array>;
}

const FILES: Record<HeightFormat, string> = { png: 'heightmap.png', raw: 'unity.raw', r16: 'unreal.r16' };
/** A time would make each export differ from the last. */
const ZIP_DATE = '2000-01-01T12:00:00';

/** Every heightmap, with the masks of biomes and roads, and the scale. */
export function writeTerrainZip(
  world: World,
  formats: readonly HeightFormat[],
  heightmapOf: typeof levelHeightmap,
  { onProgress, onWarning }: ExportOptions,
): Uint8Array {
  const losses: string[] = [];
  const maps = formats.map((format, at) => {
    const map = { name: FILES[format], ...heightmapOf(world, format) };
    // The .r16 has the samples of the .png.
    if (onWarning && map.losses && format !== 'r16')
      losses.push(...map.losses(format === 'png' ? `${FILES.png} and ${FILES.r16}` : map.name));
    // The masks take about as long as a heightmap.
    onProgress?.((at + 1) / (formats.length + 1));
    return map;
  });
  // Both begin with one remedy.
  for (const loss of new Set(losses)) onWarning?.(loss);
  const scales = [
    ...maps.map(({ name, scale }) => `${name}: ${scale}`),
    'The masks and roads.png have the size of heightmap.png.',
  ];
  const { width, height, roads } = maps[0].grid;
  return zipSync(
    {
      ...Object.fromEntries(maps.map(({ name, bytes }) => [name, bytes])),
      ...masksOf(world, maps[0].grid),
      'roads.png': encode({ width, height, data: roads(), channels: 1 }),
      'scale.txt': strToU8(`${scales.join('\n\n')}\n`),
    },
    { mtime: ZIP_DATE },
  );
}
