import { buildWorld, exportWorld } from '../../../shared';
import { objectSchema } from '../../../shared/project/records/placedSchema';
import type { Project } from '../../../shared/project/schema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { lattice } from '../../shared/world/diagrams';
import { cpuMs, inFreshProcess, peakMegabytes, timeBuild, type Case } from '../measure';

/** The first few rebuilds are still being compiled. */
const WARMING_MOVES = 4;

/** Moves each of some bubbles in turn, and takes the median of the warm rebuilds. */
function timeMoves(project: Project, ids: string[], builder: LevelBuilder, byM = 10) {
  let edited = project;
  const times = ids.map((id) => {
    edited = {
      ...edited,
      bubbles: edited.bubbles.map((each) => (each.id === id ? { ...each, x: each.x! + byM } : each)),
    };
    return timeBuild(edited, builder);
  });
  const warm = times.slice(WARMING_MOVES);
  return warm.toSorted((a, b) => a.landMs - b.landMs)[warm.length >> 1];
}

export const level: Case = () => {
  const [project, builder] = [lattice(10, 10), new LevelBuilder()];
  const cold = timeBuild(project, builder);
  const moved = timeMoves(project, 'b11 b35 b87 b63 b44 b17 b72 b58 b30 b85 b23 b66 b51'.split(' '), builder);
  const [{ id, x, y }] = project.bubbles.slice(44);
  const nudged = Array.from({ length: 9 }, (_, at) => {
    const crate = objectSchema.parse({ id: 'crate', model: 'crate', x: x! + at, y: y! + 5, bubble: id });
    return timeBuild({ ...project, objects: [crate] }, builder);
  });
  const object = nudged.slice(WARMING_MOVES).toSorted((a, b) => a.landMs - b.landMs)[2];
  return [
    { work: '100 bubbles, fresh', value: cold.totalMs, unit: 'ms', target: '25', note: cold.profile },
    { work: '100 bubbles, one moved', value: moved.landMs, unit: 'ms', target: '3', note: moved.profile },
    { work: '100 bubbles, one object moved', value: object.landMs, unit: 'ms', target: '1', note: object.profile },
  ];
};

export const glb: Case = async () => {
  const world = await buildWorld(lattice(10, 10));
  const start = cpuMs();
  const { length } = await exportWorld(world, 'glb');
  const note = `${Math.round(length / 1e6)} MB`;
  return [{ work: '100 bubbles, writing the GLB', value: cpuMs() - start, unit: 'ms', target: '8', note }];
};

/** The same diagram at the scale of rooms. */
function dungeon(columns: number, rows: number): Project {
  const project = lattice(columns, rows);
  const bubbles = project.bubbles.map((each) => ({ ...each, x: each.x! / 4.5, y: each.y! / 4.5, radius: 6 }));
  return { ...project, space: 'rooms', bubbles };
}

export const rooms: Case = () => {
  const [project, builder] = [dungeon(10, 6), new LevelBuilder()];
  const cold = timeBuild(project, builder);
  const moved = timeMoves(project, 'b11 b35 b47 b23 b44 b17 b52 b38 b30 b15 b26 b56 b41'.split(' '), builder, 3);
  return [
    { work: '60 rooms, fresh', value: cold.totalMs, unit: 'ms', target: '15', note: cold.profile },
    { work: '60 rooms, one moved', value: moved.landMs, unit: 'ms', target: '2', note: moved.profile },
  ];
};

export const rebuild: Case = () => {
  const [project, builder] = [lattice(10, 5), new LevelBuilder()];
  timeBuild(project);
  const full = timeBuild(project, builder);
  const moved = timeMoves(project, 'b7 b41 b18 b33 b24 b0 b37 b12 b45'.split(' '), builder);
  const value = moved.totalMs / full.totalMs;
  return [{ work: '50 bubbles, a checked rebuild against a full build', value, unit: 'times', target: '0.33' }];
};

/** The smaller level has a fresh process too, which is told that it is that. */
export const largeLevel: Case = async () => {
  const isSmall = process.argv.includes('small');
  const start = cpuMs();
  await exportWorld(await buildWorld(isSmall ? lattice(10, 10) : lattice(40, 25)), 'glb');
  const totalMs = cpuMs() - start;
  if (isSmall) return [{ work: '100 bubbles and their GLB', value: totalMs, unit: 'ms' }];
  const [small] = await inFreshProcess('largeLevel', 'small');
  return [
    { work: '1,000 bubbles and their GLB, against 100', value: totalMs / small.value!, unit: 'times', target: '12' },
    { work: '1,000 bubbles and their GLB, memory', value: peakMegabytes(), unit: 'MB', target: '1536' },
  ];
};
