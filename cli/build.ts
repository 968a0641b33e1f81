import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, parse } from 'node:path';
import {
  buildWorld,
  canExport,
  caveatOf,
  checkFlow,
  createProject,
  exportWorld,
  InputError,
  refusalOf,
  threadsFor,
  TILED_TILESET,
  TooLargeError,
  TooManyVoxelsError,
  WORLD_FORMATS,
  WorldBuilder,
  type JobPool,
  type Problem,
  type Project,
  type World,
} from '../shared';
import type { Art } from '../shared/art';
import { loadArt } from '../shared/formats';
import { readInputFile, writeFileSafely } from '../shared/node';
import { planOutputs, readDiagram, report, type InputOptions } from './files';
import { showProgress } from './progress';
import { StageClock } from './stageClock';
import { poolOf } from './threads';
import { onEachSave } from './watch';

export interface BuildOptions extends InputOptions {
  output: string[];
  seed?: number;
  surface?: Project['surface'];
  tiling?: Project['tiling'];
  surroundings?: Project['surroundings'];
  tiles?: number;
  blockout?: boolean;
  notes?: boolean;
  navmesh?: boolean;
  spoilers?: boolean;
  threads?: number;
  timings?: boolean;
  watch?: boolean;
}

function withOptions(project: Project, input: string, options: BuildOptions): Project {
  const { seed = project.seed, surface = project.surface, tiles = project.planet.tiles } = options;
  // A planet's tiling does not follow it onto a flat level.
  const { tiling = surface === 'flat' && project.surface === 'planet' ? 'organic' : project.tiling } = options;
  if (surface === 'flat' && options.tiles !== undefined) {
    report(input, { severity: 'warning', message: '--tiles has no effect on a flat level. Add --surface planet.' });
  }
  if (options.blockout && !canExport({ ...project, surface }, 'blockout')) {
    report(input, { severity: 'warning', message: '--blockout has no effect on a planet.' });
  }
  if (surface === 'planet' && options.surroundings) {
    report(input, { severity: 'warning', message: '--surroundings has no effect on a planet.' });
  }
  const { surroundings = project.surroundings } = options;
  return { ...project, seed, surface, tiling, surroundings, planet: { ...project.planet, tiles } };
}

/** What one build may leave ready for the next. A builder that is not kept frees its caches before the exports are written. */
interface Workshop {
  builder?: WorldBuilder;
  pool: JobPool;
}

const poolFor = ({ threads = threadsFor(availableParallelism()) }: BuildOptions): JobPool => poolOf(threads);

async function timedBuild(project: Project, art: Art, clock: StageClock, workshop: Workshop): Promise<World> {
  let stage = 'Place bubbles';
  try {
    return await buildWorld(project, {
      art,
      ...workshop,
      onProgress(progress) {
        // A stage announces itself before it works.
        clock.charge(stage);
        showProgress(progress);
        stage = progress.stage;
      },
    });
  } finally {
    clock.charge(stage);
    showProgress(undefined);
  }
}

/** One that is there already may have been painted over, and stays. */
async function addTilesetBeside(map: string): Promise<void> {
  const path = join(dirname(map), TILED_TILESET.fileName);
  if (!existsSync(path)) await writeFileSafely(path, await TILED_TILESET.write());
}

/** Writes every output, whatever the problems, so that a broken level can be looked at. */
export async function build(
  path: string | undefined,
  options: BuildOptions,
  workshop: Workshop = { pool: poolFor(options) },
): Promise<Problem[]> {
  const { output, timings } = options;
  const input = path ?? 'the empty sketch';
  const title = path && parse(path).name;
  const outputs = await planOutputs(output, WORLD_FORMATS);
  const read = path === undefined ? undefined : await readDiagram(path, options);
  const project = withOptions(read?.project ?? createProject(), input, options);
  const { art } = await loadArt(project, read?.readArt ?? (() => Promise.resolve(undefined)));
  for (const { path, format } of outputs) {
    const refusal = refusalOf(project, format);
    if (refusal) throw new InputError(path, '', refusal.message);
  }
  const clock = new StageClock();
  const world = await timedBuild(project, art, clock, workshop).catch((error: unknown) => {
    throw error instanceof TooLargeError ? new InputError(input, error.field, error.message) : error;
  });
  const shortfalls: [path: string, message: string][] = [];
  const files = await Promise.all(
    outputs.map(({ path, format }) =>
      exportWorld(world, format, {
        ...options,
        title,
        onScale: (scale) => console.log(`${path}: ${scale}`),
        onWarning: (message) => shortfalls.push([path, message]),
      }),
    ),
  ).catch((error: unknown) => {
    throw error instanceof TooManyVoxelsError ? new InputError(input, 'voxels', error.message) : error;
  });
  for (const { path, format } of outputs) if (format === 'tmj') await addTilesetBeside(path);
  for (const [at, { path }] of outputs.entries()) await writeFileSafely(path, files[at]);
  for (const problem of world.report.problems) report(input, problem);
  for (const [path, message] of shortfalls) report(path, { severity: 'warning', message });
  for (const { severity, message } of checkFlow(project)) {
    if (severity === 'error') report(input, { severity: 'warning', message: `The logic has an error. ${message}` });
  }
  const caveat = caveatOf(world.report);
  if (caveat) report(input, caveat);
  if (timings) console.error(clock.lines().join('\n'));
  return world.report.problems;
}

/** A build that fails leaves the outputs as they were, and the next save is tried. */
export async function keepBuilding(
  path: string,
  options: BuildOptions,
  onFailure: (error: unknown) => void,
): Promise<never> {
  // No save can mend these.
  await Promise.all([planOutputs(options.output, WORLD_FORMATS), readInputFile(path)]);
  const workshop = { builder: new WorldBuilder(), pool: poolFor(options) };
  return onEachSave([path, options.legend ?? []].flat(), async () => {
    try {
      await build(path, options, workshop);
      console.log(`Wrote ${options.output.join(', ')}. Watching ${path}.`);
    } catch (error) {
      onFailure(error);
      // Its caches may be half written.
      workshop.builder = new WorldBuilder();
      console.log(`Wrote nothing. Watching ${path}.`);
    }
  });
}
