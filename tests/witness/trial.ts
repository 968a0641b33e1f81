/**
 * `npm run trial -- [--first N] [--count N] [--crowded] [--most N] [--also COMMAND] [PROJECT…]`
 *
 * Builds random hilly levels, or the given projects, and sets the witness on each one that the check has passed.
 * `--also` runs another checker on the GLB. Whatever fails is kept in `test-results/trial/`.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { readProject, writeProject } from '../../shared/formats/craton';
import { exportWorld } from '../../shared/formats/exportWorld';
import { levelOf } from '../shared/world/anyLevel';
import { buildWorld } from '../shared/world/buildWorld';
import { Physics } from './physics';
import { faultsFoundBy } from './witness';

const FOLDER = 'test-results/trial';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string', default: '1' },
    count: { type: 'string' },
    most: { type: 'string', default: '20' },
    crowded: { type: 'boolean', default: false },
    also: { type: 'string' },
  },
});
const seeds = Array.from(
  { length: Number(values.count ?? (positionals.length > 0 ? 1 : 100)) },
  (_, at) => Number(values.first) + at,
);
const spacing = values.crowded ? 'crowded' : 'roomy';
const trials =
  positionals.length > 0
    ? positionals.flatMap((path) =>
        seeds.map((seed) => ({
          name: `${parse(path).name}-${seed}`,
          make: () => ({ ...readProject(readFileSync(path, 'utf8'), path), seed }),
        })),
      )
    : seeds.map((seed) => ({
        name: `${spacing}-${seed}`,
        make: () => levelOf(seed, spacing, { least: 5, most: Number(values.most) }),
      }));

mkdirSync(FOLDER, { recursive: true });
const tally = { sound: 0, reported: 0, missed: 0 };
for (const { name, make } of trials) {
  const [project, path] = [make(), `${FOLDER}/${name}`];
  const world = buildWorld(project);
  let faults = world.report.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  const wasReported = faults.length > 0;
  const glb = await exportWorld(world, 'glb');
  writeFileSync(`${path}.glb`, glb);
  if (!wasReported) {
    const physics = await Physics.of(glb);
    faults = faultsFoundBy(physics, world);
    physics.world.free();
    const other = values.also && spawnSync(values.also, [`${path}.glb`], { encoding: 'utf8' });
    if (other && other.status !== 0) faults.unshift(...`${other.stdout}${other.stderr}`.trim().split('\n').slice(0, 3));
  }
  const outcome = wasReported ? 'reported' : faults.length > 0 ? 'missed' : 'sound';
  tally[outcome]++;
  if (outcome === 'sound') rmSync(`${path}.glb`);
  else writeFileSync(`${path}.craton`, writeProject(project));
  console.log([`${outcome} ${name}: ${world.report.steps.at(-1)?.detail}`, ...faults.slice(0, 4)].join('\n  '));
}
console.log(`${tally.sound} sound, ${tally.reported} reported by the check, ${tally.missed} missed by it`);
// A generator that refused everything would miss nothing.
const leastSound = values.crowded ? 0 : Math.floor(0.95 * trials.length);
process.exitCode = tally.missed > 0 || tally.sound < leastSound ? 1 : 0;
