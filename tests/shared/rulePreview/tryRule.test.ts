import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { PLANNING_STAGES } from '../../../shared/built/recipe';
import { applyFlowRule } from '../../../shared/flow/applyByHand';
import { flowAttributesOf } from '../../../shared/flow/flowAttributes';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { duplicateOf, runBeside, runInPlaceOf, runLastIn } from '../../../shared/grammar/edits/copies';
import { changeRule, deleteRule, putRule, resetRule, ruleWithId, usersOf } from '../../../shared/grammar/edits/rules';
import { builtInRules, recipeFor } from '../../../shared/grammar/library';
import { attributesOfRole, vocabularyFor } from '../../../shared/grammar/vocabulary';
import { assemble } from '../../../shared/pipeline/assemble';
import { presetsOf } from '../../../shared/project/presets/presetKinds';
import { bubbleSchema, routeSchema, zoneSchema } from '../../../shared/project/records/sketchSchema';
import { createProject } from '../../../shared/project/schema';
import { setConditions } from '../../../shared/rewrite/authoring/editRule';
import { rulesOf } from '../../../shared/rewrite/programTree';
import type { Replacement } from '../../../shared/rewrite/rule';
import { tryRule } from '../../../shared/rulePreview/tryRule';
import { BUBBLE, ROUTE, ZONE } from '../../../shared/vocabulary/flowKinds';
import { GROUND_BIOMES } from '../../../shared/vocabulary/words';
import { indoors } from '../built/levels';
import { flowMatches } from '../flow/flowMatches';
import { ruleOf } from '../rewrite/arbitraries';
import { buildWorld } from '../world/buildWorld';

const PAIR = createProject({
  zones: [{ id: 'hills' }],
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: -50, y: 0, zone: 'hills' },
    { id: 'vault', label: 'Vault', kind: 'goal', x: 50, y: 0 },
  ],
  routes: [{ id: 'road', from: 'camp', to: 'vault' }],
});

const replacing = (replace: Replacement) =>
  ruleOf({
    level: 'flow',
    match: {
      nodes: { a: { type: 'bubble' }, b: { type: 'bubble' }, z: { type: 'zone' } },
      edges: { way: { from: 'a', to: 'b', directed: true } },
    },
    replace,
  });

test.each<[Replacement, string]>([
  [{ reconnect: { way: { at: 'a', to: 'b' } } }, 'to itself'],
  [{ set: { a: { radius: '1000' } } }, '"radius" that a sketch cannot hold'],
  [{ set: { a: { zone: '"nowhere"' } } }, 'no zone is called "nowhere"'],
  [{ set: { z: { parent: 'z' } } }, 'lies inside itself'],
  [{ edges: { path: { type: 'route', from: 'a', to: 'z' } } }, 'no bubble is called "hills"'],
  [{ nodes: { c: { type: 'dragon' } } }, 'adds a "dragon"'],
])('a result that the sketch cannot hold is refused in words (%#)', (replace, words) => {
  const rule = replacing(replace);
  expect(tryRule({ project: PAIR, rule, selected: [] }, undefined).refusal).toContain(words);
  expect(() => applyFlowRule(PAIR, rule, flowMatches(PAIR, rule)[0])).toThrow(words);
});

test('whatever a rule sets, it is refused in words or leaves a project that opens again', () => {
  const names = ['x', 'zone', 'parent', 'kind', 'grants', 'requires', 'waypoints', 'properties', 'label', 'mark'];
  const values = fc.constantFrom('null', '1e9', '-3', '""', '"odd one"', 'true', '[]', '[[1, 2]]', '["a b"]', 'z', 'c');
  const set = fc.dictionary(fc.constantFrom(...names), values, { maxKeys: 1 });
  const outcomes = new Set<boolean>();
  const property = fc.property(fc.constantFrom('a', 'z', 'way'), set, set, (name, onOld, onNew) => {
    const edges = { path: { type: 'route', from: 'a', to: 'c' } };
    const rule = replacing({ set: { [name]: onOld }, nodes: { c: { type: 'bubble', set: onNew } }, edges });
    const { matches, refusal } = tryRule({ project: PAIR, rule, selected: [] }, undefined);
    outcomes.add(refusal === undefined);
    if (refusal !== undefined) return void expect(refusal).toMatch(/sketch cannot hold/);
    const after = produce(PAIR, applyFlowRule(PAIR, rule, matches[0]));
    expect(readProject(writeProject(after), 'after')).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
  expect(outcomes.size).toBe(2);
});

test('a pattern with too many placings is refused, not searched to its end', () => {
  const bubbles = Array.from({ length: 500 }, (_, at) => ({ id: `b${at}`, x: at * 30, y: 0 }));
  const rule = ruleOf({ level: 'flow', match: { nodes: { a: {}, b: {}, c: {}, d: {}, e: {} } } });
  const { fault } = tryRule({ project: createProject({ bubbles }), rule, selected: [] }, undefined);
  expect(fault).toMatchObject({ place: 'match', problem: expect.stringContaining('too many ways') });
});

test('the pickers offer every field of a bubble and a route, and every computed attribute', () => {
  const offered = [BUBBLE, ROUTE, ZONE].flatMap(({ about }) => [...about.attributes.keys()]);
  const wanted = Object.keys({
    ...bubbleSchema.shape,
    ...routeSchema.shape,
    ...zoneSchema.shape,
    ...flowAttributesOf(createProject()),
  });
  expect(wanted.filter((name) => !offered.includes(name))).toEqual(['id', 'from', 'to']);
});

let built: ReturnType<typeof buildWorld> | undefined;
const pairWorld = () => (built ??= buildWorld(PAIR));

test('a rule of the world is tried where it gets its turn, and changing it changes the world', () => {
  const world = pairWorld();
  const rooms = indoors({ a: [0, 0, { kind: 'boss' }], b: [16, 0, { kind: 'puzzle' }] }, ['a-b']);
  const [ofRooms, roomsWorld] = [assemble(PLANNING_STAGES).rules.map(({ id }) => id), buildWorld(rooms)];
  for (const rule of builtInRules('flat').filter(({ level }) => level !== 'flow')) {
    const [project, own] = ofRooms.includes(rule.id) ? [rooms, roomsWorld] : [PAIR, world];
    const { fault, matches, tally } = tryRule({ project, rule, selected: [] }, own);
    const step = own.report.steps.find((each) => each.rule === rule.id);
    expect(fault).toBeUndefined();
    if (rule.level === 'tiles') expect(tally).toBe(`${step?.detail ?? '0 tiles'} changed`);
    else if (step) expect(matches.map(({ bound }) => Object.values(bound))).toContainEqual(step.matched);
  }
  const changed = produce(PAIR, changeRule('wash-beach', setConditions('match', ['a.elevation < -1000'])));
  const washes = (each: typeof world) => each.report.steps.some(({ rule }) => rule === 'wash-beach');
  expect([washes(world), washes(buildWorld(changed))]).toEqual([true, false]);
  expect(produce(changed, resetRule('wash-beach'))).toEqual(PAIR);
});

test('a rule for the cells of rooms says that the land has none', () => {
  const request = { project: PAIR, rule: ruleWithId(PAIR, 'lay-carpet')!, selected: [] };
  expect(tryRule(request, pairWorld())).toEqual({ tally: 'No tiles to try it on', matches: [] });
});

test('a copy is tried at its original’s turn, and does not claim to have run', () => {
  const world = pairWorld();
  const tried = (rule) => tryRule({ project: PAIR, rule, selected: [] }, world);
  for (const id of ['found-craton', 'shape-hub', 'enclose-lake', 'open-gate', 'wash-beach']) {
    const [original, copy] = [ruleWithId(PAIR, id)!, duplicateOf(PAIR, ruleWithId(PAIR, id)!)].map(tried);
    expect([copy.stage, copy.tally]).toEqual([original.stage, original.tally.replace('changed', 'would change')]);
  }
});

test('a copy runs in place of its original or beside it, and a new rule at the end of a stage', () => {
  const original = ruleWithId(PAIR, 'wash-beach')!;
  const copy = { ...duplicateOf(PAIR, original), chance: '0.5' };
  const project = produce(PAIR, putRule(copy));
  const cover = recipeFor(project).stages.find(({ id }) => id === 'cover')!;
  const order = (edit) =>
    recipeFor(produce(project, edit))
      .stages.flatMap(({ program }) => (program ? rulesOf(program) : []))
      .filter((id) => /wash|reeds/.test(id));
  expect(order(runInPlaceOf(original.id, copy.id))).toEqual([copy.id, 'grow-reeds']);
  expect(order(runLastIn(cover, copy))).toEqual([original.id, 'grow-reeds', copy.id]);
  const { steps } = buildWorld(produce(project, runBeside(original.id, copy.id))).report;
  expect(steps.flatMap(({ rule }) => (rule?.startsWith('wash') ? rule : []))).toEqual([copy.id, original.id]);
  expect(duplicateOf(project, copy).id).toBe('wash-beach-3');
});

test('the pickers offer words that the world at hand lacks', () => {
  const wordsOf = (id, type, attribute) =>
    attributesOfRole(vocabularyFor(PAIR), ruleWithId(PAIR, id)!, {
      key: '',
      name: 'new',
      side: 'match',
      kind: 'node',
      type,
    }).get(attribute)!.words;
  const wanted = {
    terrain: presetsOf(PAIR, 'terrains').ids,
    dressing: presetsOf(PAIR, 'dressings').ids,
    biome: GROUND_BIOMES,
    theme: presetsOf(PAIR, 'themes').ids,
  };
  for (const [attribute, words] of Object.entries(wanted))
    expect(wordsOf('grow-forest', 'region', attribute)).toEqual(expect.arrayContaining([...words]));
  expect(wordsOf('grow-forest', 'lot', 'use')).toContain('hall');
  expect(wordsOf('add-task', 'bubble', 'program')).toContain('dungeon');
});

test('an edit that changes nothing copies no built-in, and none alters the library', () => {
  const before = JSON.stringify(builtInRules('flat'));
  const { where = [] } = ruleWithId(PAIR, 'add-task')!.match;
  expect(produce(PAIR, changeRule('add-task', setConditions('match', where)))).toBe(PAIR);
  expect(produce(PAIR, changeRule('add-task', setConditions('match', []))).rules).toHaveLength(1);
  expect(JSON.stringify(builtInRules('flat'))).toBe(before);
});

test('a deleted rule leaves the programs that used it', () => {
  const program = { kind: 'while' as const, body: { kind: 'once' as const, rules: ['rule', 'add-task'] } };
  const project = createProject({
    rules: [ruleOf({})],
    programs: [{ id: 'p', name: 'Mine', program }],
    rulesOff: ['rule'],
  });
  expect(usersOf(project, 'rule')).toMatchObject([{ name: 'Mine' }]);
  const programs = [{ program: { body: { rules: ['add-task'] } } }];
  expect(produce(project, deleteRule('rule'))).toMatchObject({ rules: [], rulesOff: [], programs });
});
