import Delaunator from 'delaunator';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { keyedUnit } from '../../shared/geometry/hash';
import type { Project } from '../../shared/project/schema';
import { LevelBuilder } from '../../shared/world/levelBuilder';

/** One line of the table. A time is in milliseconds here, and is printed in floors. */
export interface Figure {
  work: string;
  /** Unset for work that was skipped. */
  value?: number;
  unit: 'ms' | 'ms of CPU' | 'draws' | 'times' | 'MB';
  /** As it is printed: "25 floors", "at least 30". */
  target?: string;
  note?: string;
}

/** Runs in a process of its own, so its first build is cold and its memory is its own. */
export type Case = () => Figure[] | Promise<Figure[]>;

export async function inFreshProcess(name: string, ...settings: string[]) {
  const child = fork(process.argv[1], [name, ...settings]);
  let figures: Figure[] | undefined;
  child.on('message', (message) => (figures = message as Figure[]));
  await once(child, 'close');
  if (!figures) throw new Error(`The case "${name}" failed.`);
  return figures;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Of all threads, so compiling and collecting garbage count. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timeMs(work: () => unknown) {
  const start = cpuMs();
  work();
  return cpuMs() - start;
}

/** The median of some runs, after two that warm it. */
export const warmMs = (work: () => unknown, runs = 5) =>
  median(Array.from({ length: runs + 2 }, () => timeMs(work)).slice(2));

export const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

export function floorMs() {
  const points = Float64Array.from({ length: 200_000 }, (_, at) => keyedUnit(1, at));
  return warmMs(() => new Delaunator(points));
}

/** The times until a preview, the land and its check, and the stages that took most of it. */
export function timeBuild(project: Project, builder = new LevelBuilder()) {
  const stagesMs = new Map<string, number>();
  const start = cpuMs();
  let [previewMs, landMs, last, stage] = [0, 0, start, ''];
  const enter = (next: string) => {
    stagesMs.set(stage, (stagesMs.get(stage) ?? 0) + cpuMs() - last);
    [last, stage] = [cpuMs(), next];
  };
  const listener = { onPreview: () => (previewMs ||= cpuMs() - start), onLand: () => (landMs = cpuMs() - start) };
  for (const progress of builder.build(project, listener)) {
    if (progress.stage !== stage) enter(progress.stage);
  }
  enter('');
  const totalMs = cpuMs() - start;
  const profile = [...stagesMs]
    .filter(([, ms]) => ms > 0.03 * totalMs)
    .sort(([, a], [, b]) => b - a)
    .map(([name, ms]) => `${name} ${Math.round((100 * ms) / totalMs)}%`)
    .join(', ');
  return { previewMs, landMs, totalMs, profile };
}
