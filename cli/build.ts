import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, parse } from 'node:path';
import {
  buildWorld,
  canExport,
  caveatOf,
  checkFlow,
  createProject,
  exportWorldInParts,
  FIRST_LEVEL,
  InputError,
  loadArt,
  placeBubbles,
  projectOfLevel,
  threadsFor,
  TILED_TILESET,
  TooLargeError,
  TooManyVoxelsError,
  WORLD_FORMATS,
  WorldBuilder,
  type Art,
  type JobPool,
  type Problem,
  type Project,
  type World,
  type WorldFormat,
} from '../shared';
import { readInputFile, writeFileSafely } from '../shared/node';
import { planOutputs, readDiagram, report, type InputOptions, type Output } from './files';
import { ordersOf, placeOfLevel, requireLevel, writeIndex, type LevelOptions } from './levels';
import { showProgress } from './progress';
import { StageClock } from './stageClock';
import { poolOf } from './threads';
import { onEachSave } from './watch';

export interface BuildOptions extends InputOptions, LevelOptions {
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

/** The options are for the level that is named, or else for the first. */
function withOptions(whole: Project, input: string, options: BuildOptions): Project {
  const { level = FIRST_LEVEL, seed, surroundings, space } = options;
  requireLevel(whole, level, input);
  const project = projectOfLevel(whole, level);
  const { surface = project.surface, tiles = project.planet.tiles } = options;
  // A planet's tiling does not follow it onto a flat level.
  const { tiling = surface === 'flat' && project.surface === 'planet' ? 'organic' : project.tiling } = options;
  if (surface === 'flat' && options.tiles !== undefined) {
    report(input, { severity: 'warning', message: '--tiles has no effect on a flat level. Add --surface planet.' });
  }
  if (options.blockout && !canExport({ ...project, surface }, 'blockout')) {
    report(input, { severity: 'warning', message: '--blockout has no effect on a planet.' });
  }
  if (surface === 'planet' && surroundings) {
    report(input, { severity: 'warning', message: '--surroundings has no effect on a planet.' });
  }
  const given = { ...(seed !== undefined && { seed }), ...(surroundings && { surroundings }), ...(space && { space }) };
  const fields = { ...given, surface, tiling, planet: { ...project.planet, tiles } };
  if (level === FIRST_LEVEL) return { ...whole, ...fields };
  return { ...whole, levels: whole.levels.map((each) => (each.id === level ? { ...each, ...fields } : each)) };
}

/** What one build may leave ready for the next. A builder that is not kept frees its caches before the exports are written. */
interface Workshop {
  builder?: WorldBuilder;
  pool: JobPool;
}

const poolFor = ({ threads = threadsFor(availableParallelism()) }: BuildOptions): JobPool => poolOf(threads);

/** What the levels of one run share. */
interface Batch {
  project: Project;
  input: string;
  title: string | undefined;
  art: Art;
  options: BuildOptions;
  clock: StageClock;
  workshop: Workshop;
}

async function timedBuild({ project, art, clock, workshop, input }: Batch, level: string): Promise<World> {
  let stage = 'Place bubbles';
  try {
    return await buildWorld(project, {
      art,
      level,
      ...workshop,
      onProgress(progress) {
        // A stage announces itself before it works.
        clock.charge(stage);
        showProgress(progress);
        stage = progress.stage;
      },
    });
  } catch (error) {
    throw error instanceof TooLargeError
      ? new InputError(placeOfLevel(input, level), error.field, error.message)
      : error;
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
async function buildLevel(batch: Batch, level: string, outputs: readonly Output<WorldFormat>[]): Promise<Problem[]> {
  const { project, options } = batch;
  const [world, input] = [await timedBuild(batch, level), placeOfLevel(batch.input, level)];
  const shortfalls: [path: string, message: string][] = [];
  const files: Iterable<Uint8Array>[] = [];
  for (const { path, format } of outputs) {
    const written = exportWorldInParts(world, format, {
      ...options,
      title: world.project.nesting?.label || batch.title,
      campaign: { project, worldOf: (inner) => timedBuild(batch, inner) },
      onScale: (scale) => console.log(`${path}: ${scale}`),
      onWarning: (message) => shortfalls.push([path, message]),
    });
    files.push(
      await written.catch((error: unknown) => {
        throw error instanceof TooManyVoxelsError ? new InputError(input, 'voxels', error.message) : error;
      }),
    );
  }
  for (const { path, format } of outputs) if (format === 'tmj') await addTilesetBeside(path);
  for (const [at, { path }] of outputs.entries()) await writeFileSafely(path, files[at]);
  for (const problem of world.report.problems) report(input, problem);
  for (const [path, message] of shortfalls) report(path, { severity: 'warning', message });
  const caveat = caveatOf(world.report);
  if (caveat) report(input, caveat);
  return world.report.problems;
}

export async function build(
  path: string | undefined,
  options: BuildOptions,
  workshop: Workshop = { pool: poolFor(options) },
): Promise<Problem[]> {
  const [input, title] = [path ?? 'the empty sketch', path && parse(path).name];
  if (!options.allLevels) await planOutputs(options.output, WORLD_FORMATS);
  const reading = options.level ? { ...options, space: undefined } : options;
  const read = path === undefined ? undefined : await readDiagram(path, reading);
  const project = await placeBubbles(withOptions(read?.project ?? createProject(), input, options));
  const { art } = await loadArt(project, read?.readArt ?? (() => Promise.resolve(undefined)));
  const orders = await ordersOf(project, title ?? 'planet', { ...options, input: path });
  // The levels of a planet all need it built.
  const builder = workshop.builder ?? (project.levels.length > 0 ? new WorldBuilder() : undefined);
  const batch = { project, input, title, art, options, clock: new StageClock(), workshop: { ...workshop, builder } };
  const problems: Problem[] = [];
  for (const { level, outputs } of orders)
    if (outputs.length > 0) problems.push(...(await buildLevel(batch, level, outputs)));
  if (options.allLevels) await writeIndex(project, orders);
  const errors = checkFlow(project).filter(({ severity }) => severity === 'error');
  for (const message of new Set(errors.map((each) => each.message)))
    report(input, { severity: 'warning', message: `The logic has an error. ${message}` });
  if (options.timings) console.error(batch.clock.lines().join('\n'));
  return problems;
}

/** A build that fails leaves the outputs as they were, and the next save is tried. */
export async function keepBuilding(
  path: string,
  options: BuildOptions,
  onFailure: (error: unknown) => void,
): Promise<never> {
  // No save can mend these.
  await Promise.all([options.allLevels || planOutputs(options.output, WORLD_FORMATS), readInputFile(path)]);
  const workshop = { builder: new WorldBuilder(), pool: poolFor(options) };
  return onEachSave([path, options.legend ?? []].flat(), async () => {
    try {
      await build(path, options, workshop);
      console.log(`Wrote ${options.output.join(', ')}. Watching ${path}.`);
    } catch (error) {
      onFailure(error);
      // Its caches may be half written.
      workshop.builder = new WorldBuilder();
      console.log(`${options.allLevels ? 'Stopped' : 'Wrote nothing'}. Watching ${path}.`);
    }
  });
}
