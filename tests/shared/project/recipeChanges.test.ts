import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../../shared/formats/craton';
import { recipeFor } from '../../../shared/grammar/library';
import { changesBetween, withChangedStages } from '../../../shared/project/recipeChanges';
import { FLAT_STAGES } from '../world/recipes';

const own = (id: string) => ({ id, name: id, level: 'regions', program: { kind: 'once', rules: [id] } });

/** Some of the built-in stages and some of a project's own, in any order, with any field changed. */
const anyStages = fc
  .shuffledSubarray([...FLAT_STAGES.slice(0, 8), own('mine'), own('yours')])
  .chain((stages) =>
    fc.tuple(
      ...stages.map((stage) =>
        fc.constantFrom(
          stage,
          { ...stage, off: true },
          { ...stage, name: 'Renamed', parameters: { x: 1 } },
          { ...own(stage.id), level: stage.level },
          { id: stage.id, name: stage.name, level: stage.level, operator: 'other' },
        ),
      ),
    ),
  );

test('any recipe comes back from its changes', () => {
  const builtIn = FLAT_STAGES.slice(0, 8);
  const holds = (stages) => {
    expect(withChangedStages(builtIn, changesBetween(builtIn, stages))).toEqual(stages);
  };
  fc.assert(fc.property(anyStages, holds), { seed: 1, numRuns: 500 });
});

test('a changed recipe gains a later stage in its place, and keeps its own', () => {
  const earlier = FLAT_STAGES.filter(({ id }) => id !== 'rivers');
  const changed = (stages) =>
    stages.flatMap((stage) => (stage.id === 'kits' ? [] : stage.id === 'places' ? [stage, own('mine')] : stage));
  const changes = changesBetween(earlier, changed(earlier));
  expect(changes).toEqual([
    { ...own('mine'), after: 'places' },
    { id: 'kits', removed: true },
  ]);
  expect(withChangedStages(FLAT_STAGES, changes)).toEqual(changed(FLAT_STAGES));
});

test('a stage that is typed without a place goes last in its tier, or first if it grows the flow', () => {
  const ids = withChangedStages(FLAT_STAGES, [own('mine'), { ...own('grow'), level: 'flow' }]).map(({ id }) => id);
  expect([ids[0], ids[ids.indexOf('tiles') - 1]]).toEqual(['grow', 'mine']);
});

test('whole recipes that version 1 saved become the few changes that were made to them', () => {
  const project = readProject(readFileSync('tests/fixtures/whole-recipes.craton', 'utf8'), 'whole-recipes.craton');
  expect(project.flatRecipe).toEqual([
    { ...own('mine'), after: 'places' },
    { id: 'wilderness', parameters: { relief: 1.5 } },
    { id: 'rivers', name: 'Streams' },
    { id: 'voxels', removed: true },
  ]);
  expect(project.planetRecipe).toEqual([{ id: 'resources', off: true }]);
});

test('a stage of version 1 whose id has since become a built-in one still runs, with its overrides', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/whole-recipes.craton', 'utf8'));
  saved.flatRecipe.find(({ id }) => id === 'mine').id = 'doors';
  saved.overrides = [{ target: 'region:ground.a', stage: 'doors', attributes: { dressing: 'bare' } }];
  const project = readProject(JSON.stringify(saved), 'doors.craton');
  expect(recipeFor(project).stages).toContainEqual({ ...own('mine'), id: 'doors-2' });
  expect(project.overrides[0].stage).toBe('doors-2');
});

test('no stage that has been added since version 1 takes the place of a project’s own', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/whole-recipes.craton', 'utf8'));
  // That project has removed the voxels.
  const old = ['voxels', ...saved.flatRecipe.map(({ id }) => id)];
  const added = FLAT_STAGES.map(({ id }) => id).filter((id) => !old.includes(id));
  saved.flatRecipe.push(...added.map((id) => ({ ...own('mine'), id })));
  const ids = readProject(JSON.stringify(saved), 'old.craton').flatRecipe!.map(({ id }) => id);
  expect(added.filter((id) => !ids.includes(`${id}-2`))).toEqual([]);
});
