import { produce } from 'immer';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PLANNING_STAGES } from '../../../shared/built/recipe';
import { grownFlowOf } from '../../../shared/flow/growth/grow';
import { readProject, warnOfUnknownFields, writeProject, writeSave } from '../../../shared/formats/craton';
import { importDiagram } from '../../../shared/formats/importDiagram';
import { readPack, writePack } from '../../../shared/formats/pack';
import { salvage } from '../../../shared/formats/salvage';
import { addPack } from '../../../shared/grammar/edits/addPack';
import { updateBuiltIns } from '../../../shared/grammar/edits/programs';
import { changeRule, originOf, ruleWithId } from '../../../shared/grammar/edits/rules';
import { recipeFor, stagesOn } from '../../../shared/grammar/library';
import { stamped } from '../../../shared/grammar/stamp';
import { localIdOf } from '../../../shared/graph/elementId';
import { PLACING_STAGES } from '../../../shared/placed/recipe';
import { together } from '../../../shared/project/edits/change';
import { addBubble, addRoute } from '../../../shared/project/edits/sketch/add';
import { migrated } from '../../../shared/project/migrations/migrated';
import { createProject, projectSchema } from '../../../shared/project/schema';
import { setConditions } from '../../../shared/rewrite/authoring/editRule';
import { scratchFolder } from '../../scratchFolder';
import { example, sketch } from '../world/diagrams';

test('the shipped JSON Schema is the format’s', async () => {
  await expect(`${JSON.stringify(z.toJSONSchema(projectSchema, { io: 'input' }), undefined, 2)}\n`).toMatchFileSnapshot(
    '../../../docs/craton.schema.json',
  );
});

test('a file of version 1 that uses every feature opens whole, with the stages that it had', () => {
  const text = readFileSync('tests/fixtures/version-1.craton', 'utf8');
  const project = readProject(text, 'version-1.craton');
  expect(warnOfUnknownFields(project)).toEqual([]);
  const { version: _, flatRecipe, planetRecipe, ...others } = JSON.parse(text);
  expect(JSON.parse(writeProject(project))).toMatchObject(others);
  // It gains the stages of built spaces, which its land does not run, those that place what is put there by hand, and
  // those that suit a planet to its places.
  const gained = ['bays', 'stretches', 'edges', 'rims', 'obstacles', ...PLACING_STAGES.map(({ stage }) => stage.id)];
  expect(recipeFor({ ...project, surface: 'flat' }).stages.filter(({ id }) => !gained.includes(id))).toMatchObject(
    flatRecipe,
  );
  expect(stagesOn('flat', project)).toEqual(expect.arrayContaining(PLANNING_STAGES.map(({ stage }) => stage)));
  expect(stagesOn('planet', project).filter(({ operator }) => !operator?.startsWith('suit-'))).toMatchObject(
    planetRecipe.map(({ tiles: _, ...stage }) => stage),
  );
  expect(readProject(writeProject(project), 'again.craton')).toEqual(project);
});

test('migrations run in turn, from the file’s version to the last', () => {
  const migrations = {
    1: ({ rooms, ...rest }) => ({ ...rest, places: rooms }),
    2: ({ places, ...rest }) => ({ ...rest, bubbles: places }),
  };
  expect(migrated({ version: 1, rooms: ['a'] }, migrations)).toEqual({ version: 3, bubbles: ['a'] });
  expect(migrated({ version: 2, places: ['a'] }, migrations)).toEqual({ version: 3, bubbles: ['a'] });
});

test('a save holds the flow rules that it runs, nested ones too, and the generator, whose change is told', async () => {
  const project = sketch({ a: [0, 0, { kind: 'start' }], b: [90, 0, { program: 'overworld' }] }, ['a-b']);
  const text = writeProject(stamped(project));
  const saved = readProject(text, 'saved.craton');
  expect(JSON.parse(text).keptPrograms.map(({ id }) => id)).toEqual(['dungeon', 'overworld']);
  expect(JSON.parse(text).keptRules.map(({ id }) => id)).toEqual(expect.arrayContaining(['add-dungeon', 'gambit']));
  expect(saved).toEqual({ ...project, generator: saved.generator });
  expect(grownFlowOf(saved).snapshot()).toEqual(grownFlowOf(project).snapshot());
  expect(writeProject(stamped(saved))).toBe(text);
  const warningsOf = async (each) => (await importDiagram(Buffer.from(each), 'saved.craton')).warnings;
  expect(await warningsOf(text)).toEqual([]);
  expect(await warningsOf(text.replace(/"generator": \d+/, '"generator": 99'))).toEqual([
    expect.stringContaining('the land may differ'),
  ]);
  expect(await warningsOf(writeProject({ ...saved, generator: 3 }))).toHaveLength(1);
});

describe('a file of generator 4, which holds copies of built-ins among its own rules', () => {
  const text = readFileSync('tests/fixtures/generator-4.craton', 'utf8');
  const project = readProject(text, 'generator-4.craton');
  // The bubbles and routes of the world that generator 4 built from it.
  const released = readFileSync('tests/fixtures/generator-4.ids.txt', 'utf8').trim().split(/\s+/);
  function idsOf(each) {
    const flow = grownFlowOf(each);
    return [...flow.nodesOfType('bubble'), ...flow.edgesOfType('route')].map(({ id }) => localIdOf(id)).sort();
  }

  test('grows the same flow, and does so again after a save', () => {
    expect(idsOf(project)).toEqual(released);
    expect(idsOf(readProject(writeSave(project, 'again'), 'again'))).toEqual(released);
  });

  // When a built-in flow rule or program is changed, this asks for its old fingerprint in `stamp.ts`.
  test('owns and exports only what the designer wrote', () => {
    const { rules, programs = [] } = JSON.parse(writePack(project));
    expect([rules.map(({ name }) => name), programs]).toEqual([['Add a cellar'], []]);
    expect(['add-task', 'add-branch'].map((id) => originOf(project, id))).toEqual(['built-in', 'changed']);
    const { rules: copies, programs: copied } = JSON.parse(text);
    const old = JSON.stringify({ format: 'craton-pack', version: 1, rules: copies, programs: copied });
    expect(writePack(readPack(old, 'old'))).toBe(writePack(project));
  });

  test('takes a pack’s change to a built-in rule', () => {
    const changed = produce(createProject(), changeRule('add-task', setConditions('match', ['false'])));
    const { edit, notes } = addPack(project, readPack(writePack(changed), 'pack'));
    expect([ruleWithId(produce(project, edit), 'add-task').match.where, notes]).toEqual([['false'], []]);
  });

  test('goes over to today’s built-ins only when asked', () => {
    const programs = project.bubbles.flatMap(({ program }) => program ?? []);
    const updated = produce(project, together(...programs.map(updateBuiltIns)));
    expect(updated).toEqual({ ...project, keptRules: [], keptPrograms: [] });
    expect(idsOf(updated)).not.toEqual(released);
  });
});

test('what is sound in a damaged project is salvaged, and what is not is named', () => {
  const { bubbles, ...rest } = sketch({ a: [0, 0, { zone: 'gone' }], b: [90, 0] }, ['a-b', 'b-c']);
  const { project, leftOut } = salvage(JSON.stringify({ ...rest, bubbles: [...bubbles, bubbles[0]] }));
  expect(leftOut).toEqual(['"a" from bubbles', '"r1" from routes']);
  expect([project.bubbles.length, project.routes.length]).toEqual([2, 1]);
  expect(salvage('{ "format": "craton", "version": 9 }')).toBeUndefined();
});

test('in git, two branches that each add a bubble and a route in their own part of a level merge, and the result opens', () => {
  const [folder, base] = [scratchFolder(), example()];
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
  const commit = (project) => {
    writeFileSync(join(folder, 'level.craton'), writeProject(stamped(project)));
    git('add', '.');
    git('commit', '-m', 'Change');
  };
  git('init', '-b', 'base');
  commit(base);
  const byX = base.bubbles.toSorted((one, other) => one.x - other.x);
  for (const [id, { id: from, x, y }, awayM] of [
    ['west', byX[0], -80],
    ['east', byX.at(-1), 80],
  ]) {
    git('checkout', '-b', id, 'base');
    commit(produce(base, together(addBubble({ id, x: x + awayM, y }), addRoute({ id, from, to: id }))));
  }
  git('merge', 'west', '-m', 'Merge');
  const { bubbles, routes } = readProject(readFileSync(join(folder, 'level.craton'), 'utf8'), 'level.craton');
  expect([bubbles.length - base.bubbles.length, routes.length - base.routes.length]).toEqual([2, 2]);
});
