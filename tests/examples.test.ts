import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { legsOf } from '../shared/analysis/travel/legs';
import { travelOf } from '../shared/analysis/travel/travel';
import { flowOf } from '../shared/flow/flowOf';
import { readProject } from '../shared/formats/craton';
import { SCENE } from '../shared/layers/scene';
import { checkLogic } from '../shared/logic/checkLogic';
import { twinsOf } from '../shared/project/symmetry';
import { buildWorld } from './shared/world/buildWorld';

const example = (name: string) => readProject(readFileSync(`examples/${name}.craton`, 'utf8'), name);

test.each([
  'sunken-temple',
  'desert-bazaar',
  'lighthouse-island',
  'millbrook',
  'aldwater',
  'basalt-isle',
  'smugglers-cove',
  'barrow-halls',
  'gull-castle',
  'river-keeps',
  'night-courier',
  'heron-vale',
])('%s has no problem', { timeout: 120_000 }, (name) => {
  const project = example(name);
  expect([...checkLogic(flowOf(project)), ...buildWorld(project).report.problems]).toEqual([]);
});

test('twin-forts has no problem, is symmetric, and is fair within 2%', { timeout: 120_000 }, () => {
  const project = example('twin-forts');
  const world = buildWorld(project);
  expect([...checkLogic(flowOf(project)), ...world.report.problems]).toEqual([]);
  expect(twinsOf(project).size).toBe(project.bubbles.length + project.routes.length);
  const [red, blue] = travelOf(flowOf(project), legsOf(world.layer(SCENE)), project.player).sides;
  expect(Math.abs(red.secondsToGoal! / blue.secondsToGoal! - 1)).toBeLessThan(0.02);
});
