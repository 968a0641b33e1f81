// `npm run bench`: CPU times as ratios within one run. docs/performance.md has the method.
import Delaunator from 'delaunator';
import { keyedUnit } from '../../shared/geometry/hash';
import type { Project } from '../../shared/project/schema';
import { WorldBuilder } from '../../shared/world/builder';
import { lattice } from '../shared/world/diagrams';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

function floorMs() {
  const points = Float64Array.from({ length: 200_000 }, (_, at) => keyedUnit(1, at));
  const once = () => {
    const start = cpuMs();
    new Delaunator(points);
    return cpuMs() - start;
  };
  return median(Array.from({ length: 9 }, once).slice(2));
}

/** The time until the land can be shown, the time with its check, and each stage's share. */
function timeBuild(project: Project, builder = new WorldBuilder()) {
  const stagesMs = new Map<string, number>();
  const start = cpuMs();
  let [landMs, last, stage] = [0, start, ''];
  for (const progress of builder.build(project, () => (landMs = cpuMs() - start))) {
    if (progress.stage === stage) continue;
    stagesMs.set(stage, (stagesMs.get(stage) ?? 0) + cpuMs() - last);
    [last, stage] = [cpuMs(), progress.stage];
  }
  stagesMs.set(stage, cpuMs() - last);
  return { landMs, totalMs: cpuMs() - start, stagesMs };
}

/** Moves each of some bubbles 10 m in turn, and takes the median rebuild. */
function timeMoves(project: Project, ids: string[], builder: WorldBuilder) {
  let edited = project;
  const times = ids.map((id) => {
    edited = {
      ...edited,
      bubbles: edited.bubbles.map((each) => (each.id === id ? { ...each, x: each.x! + 10 } : each)),
    };
    return timeBuild(edited, builder);
  });
  return times.toSorted((a, b) => a.totalMs - b.totalMs)[times.length >> 1];
}

const breakdown = ({ stagesMs, totalMs }: ReturnType<typeof timeBuild>) =>
  [...stagesMs]
    .filter(([, ms]) => ms > 0.03 * totalMs)
    .map(([stage, ms]) => `${stage} ${Math.round((100 * ms) / totalMs)}%`)
    .join(', ');

const [hundred, fifty] = [lattice(10, 10), lattice(10, 5)];
const builder = new WorldBuilder();
const cold = timeBuild(hundred, builder);
const moved = timeMoves(hundred, ['b44', 'b17', 'b72', 'b58', 'b30'], builder);
const fiftyBuilder = new WorldBuilder();
const full = timeBuild(fifty, fiftyBuilder);
const rebuilt = timeMoves(fifty, ['b24', 'b0', 'b37', 'b12', 'b45'], fiftyBuilder);
const floor = floorMs();

console.log(`floor: ${floor.toFixed(0)} ms`);
console.log(
  `100 bubbles, fresh process, with the check: ${(cold.totalMs / floor).toFixed(1)} floors\n  ${breakdown(cold)}`,
);
console.log(
  `100 bubbles, one moved, until the land is shown: ${(moved.landMs / floor).toFixed(1)} floors\n  ${breakdown(moved)}`,
);
console.log(
  `50 bubbles, one moved, against a full warm build: ${(rebuilt.totalMs / full.totalMs).toFixed(2)}\n  ${breakdown(rebuilt)}`,
);
