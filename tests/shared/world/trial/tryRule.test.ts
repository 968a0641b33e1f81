import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../../shared/formats/craton';
import { builtInRules } from '../../../../shared/library/grammar';
import { changeRule, deleteRule, resetRule, ruleWithId, usersOf } from '../../../../shared/project/edits/grammar/rules';
import { bubbleSchema, createProject, routeSchema } from '../../../../shared/project/schema';
import { setConditions } from '../../../../shared/rewrite/authoring/editRule';
import type { Replacement } from '../../../../shared/rewrite/rule';
import { applyFlowRule, flowMatches } from '../../../../shared/world/flow/applyByHand';
import { FLOW_ATTRIBUTES } from '../../../../shared/world/flow/flowAttributes';
import { FLOW_VOCABULARY } from '../../../../shared/world/trial/flowVocabulary';
import { tryRule } from '../../../../shared/world/trial/tryRule';
import { ruleOf } from '../../rewrite/arbitraries';
import { buildWorld } from '../buildWorld';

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
  const offered = Object.keys({ ...FLOW_VOCABULARY.bubble.attributes, ...FLOW_VOCABULARY.route.attributes });
  const wanted = Object.keys({ ...bubbleSchema.shape, ...routeSchema.shape, ...FLOW_ATTRIBUTES });
  expect(wanted.filter((name) => !offered.includes(name))).toEqual(['id', 'properties', 'from', 'to', 'waypoints']);
});

test('a rule of the world is tried where it gets its turn, and changing it changes the world', () => {
  const world = buildWorld(PAIR);
  for (const rule of builtInRules('flat').filter(({ level }) => level !== 'flow')) {
    const { fault, matches, tally } = tryRule({ project: PAIR, rule, selected: [] }, world);
    const step = world.report.steps.find((each) => each.rule === rule.id);
    expect(fault).toBeUndefined();
    if (rule.level === 'tiles') expect(tally).toBe(`${step?.detail ?? '0 tiles'} changed`);
    else if (step) expect(matches.map(({ bound }) => Object.values(bound))).toContainEqual(step.matched);
  }
  const changed = produce(PAIR, changeRule('wash-beach', setConditions('match', ['a.elevation < -1000'])));
  const washes = (built: typeof world) => built.report.steps.some(({ rule }) => rule === 'wash-beach');
  expect([washes(world), washes(buildWorld(changed))]).toEqual([true, false]);
  expect(produce(changed, resetRule('wash-beach'))).toEqual(PAIR);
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
