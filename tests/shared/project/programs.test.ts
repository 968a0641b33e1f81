import { produce } from 'immer';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { changeStage, saveProgram } from '../../../shared/grammar/edits/programs';
import { createProject, type Edit } from '../../../shared/project/schema';
import { GoalError } from '../../../shared/rewrite/errors';
import type { Program } from '../../../shared/rewrite/rule';

const GROUPS: ((body: Program) => Program)[] = [
  (body) => ({ kind: 'while', body }),
  (body) => ({ kind: 'sequence', steps: [body] }),
  (body) => ({ kind: 'choice', options: [{ weight: 1, body }] }),
];

test.each<[string, (program: Program) => Edit]>([
  ['program', (program) => saveProgram({ id: 'deep', name: '', description: '', program })],
  ['stage', (program) => changeStage('grow', { program })],
])('a %s can be nested only as deep as its file will open', (_, editFor) => {
  for (const putInside of GROUPS) {
    let program: Program = { kind: 'once', rules: ['add-task'] };
    let project = createProject({ flatRecipe: [{ id: 'grow', level: 'flow', program }] });
    let depth = 0;
    const nestForEver = () => {
      for (; depth < 100; depth++) project = produce(project, editFor((program = putInside(program))));
    };
    expect(nestForEver).toThrow('deeper than a project file can hold');
    expect(depth).toBeGreaterThanOrEqual(19);
    expect(() => readProject(writeProject(project), 'deep.craton')).not.toThrow();
  }
});

test.each([
  ['level.bubbles >= 15 and level.bubbles <= 25', 'Bubbles from 15 to 25'],
  ['level.loops >= 2', 'Loops at least 2'],
  ['level.locks <= 3', 'Locks at most 3'],
  ['level.gatesGoal', 'A lock stands before the goal'],
  ['level.loops >= level.locks', 'level.loops >= level.locks'],
])('the goal %s is named as the editor shows it', (goal, words) => {
  expect(new GoalError(3, goal).message).toContain(`"${words}"`);
});
