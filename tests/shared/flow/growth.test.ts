import { current, produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { bake } from '../../../shared/flow/growth/bake';
import { grow, grownFlowOf } from '../../../shared/flow/growth/grow';
import { grownFlowAt, withGrownFlow } from '../../../shared/flow/growth/grownFlow';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { putRule, ruleWithId } from '../../../shared/grammar/edits/rules';
import { stagesOn } from '../../../shared/grammar/library';
import { FIXTURES, GROUNDS } from '../../../shared/land/shapes/features';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { chooseMatch, reroll } from '../../../shared/project/edits/overrides';
import { crossedStrandsOf, discsOf, webOf } from '../../../shared/project/layout/web';
import { createProject } from '../../../shared/project/schema';
import { buildWorld } from '../world/buildWorld';
import { buildUpTo } from '../world/measures';
import { recipeOf, stagesUpTo } from '../world/recipes';

const SEEDS = [1, 2, 3, 4, 5, 6];
const line = (id, from, to, more = {}) => ({ id, from, to, ...more });

/** A road from the camp through the crypt to the gate, with a mine off the camp that holds the gate's key. */
const sketch = (seed, crypt = {}, more = {}) =>
  createProject({
    seed,
    items: [{ id: 'key' }],
    bubbles: [
      { id: 'camp', kind: 'start', x: 0, y: 0 },
      { id: 'crypt', label: 'Crypt', x: 90, y: 0, program: 'dungeon', rooms: 8, ...crypt },
      { id: 'mine', label: 'Mine', x: -90, y: 0, program: 'dungeon', rooms: 6, grants: ['key'] },
      { id: 'gate', kind: 'goal', x: 180, y: 0 },
    ],
    // The last is drawn against the flow, as designers do.
    routes: [
      line('in', 'camp', 'crypt'),
      line('side', 'camp', 'mine'),
      line('out', 'gate', 'crypt', { requires: 'key' }),
    ],
    ...more,
  });

const membersOf = ({ within }, placeholder) =>
  [...within]
    .filter(([id, around]) => around === `bubble:${placeholder}` && id.startsWith('bubble:'))
    .map(([id]) => id);
const bubbleOf = (project, id) => project.bubbles.find((bubble) => bubble.id === id);
const faultsOf = (project) =>
  checkLogic(grownFlowOf(project)).filter(({ severity, kind }) => severity === 'error' || kind === 'unreachable');

describe('a placeholder', () => {
  test.each(SEEDS)('grows to about its size, takes over its routes, and leaves the level sound (seed %i)', (seed) => {
    const grown = growSketch(sketch(seed));
    const inside = membersOf(grown, 'crypt');
    expect(Math.abs(inside.length + 1 - 8)).toBeLessThanOrEqual(2);
    const route = (id) => grown.project.routes.find((each) => each.id === id);
    expect(route('in').to).toBe('crypt');
    expect(inside).toContain(`bubble:${route('out').to}`);
    const keeper = grown.project.bubbles.find(({ grants }) => grants.includes('key'));
    expect(membersOf(grown, 'mine')).toContain(`bubble:${keeper.id}`);
    expect(faultsOf(sketch(seed))).toEqual([]);

    const { bubbles } = grown.project;
    const gaps = bubbles.flatMap((a, at) =>
      bubbles.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
    expect(crossedStrandsOf(webOf(discsOf(grown.project))).length).toBeLessThanOrEqual(1);
  });

  test('is rerolled alone', () => {
    const [before, after] = [sketch(1), produce(sketch(1), reroll('bubble:crypt', 99))].map((each) => grow(each));
    expect(membersOf(after, 'mine')).toEqual(membersOf(before, 'mine'));
    expect(membersOf(after, 'crypt')).not.toEqual(membersOf(before, 'crypt'));
  });

  test('bakes into what was shown, in a file that opens, and leaves the others as they are', () => {
    const project = sketch(2);
    const baked = readProject(writeProject(produce(project, bake(project, ['bubble:crypt']))), 'baked.craton');
    const shown = growSketch(project);
    for (const id of membersOf(shown, 'crypt').map((each) => each.slice('bubble:'.length))) {
      const { x, y, kind } = bubbleOf(shown.project, id);
      expect(bubbleOf(baked, id)).toMatchObject({ x, y, kind });
    }
    expect(baked.bubbles.filter(({ program }) => program).map(({ id }) => id)).toEqual(['mine']);
    expect(growSketch(baked).project.bubbles).toHaveLength(shown.project.bubbles.length);
  });

  test('nests, and folds level by level', () => {
    const project = sketch(3, { program: 'overworld', rooms: undefined });
    const grown = growSketch(project);
    const nested = membersOf(grown, 'crypt').filter((id) => [...grown.within.values()].includes(id));
    expect(nested).toHaveLength(2);
    expect(faultsOf(project)).toEqual([]);
    const shown = (...unfolded) => withGrownFlow(project, grownFlowAt(project, grown), (id) => unfolded.includes(id));
    expect(shown().bubbles).toEqual(project.bubbles);
    expect(shown().routes.map(({ from, to }) => [from, to])).toEqual(project.routes.map(({ from, to }) => [from, to]));
    expect(shown('bubble:crypt').bubbles).toHaveLength(4 + membersOf(grown, 'crypt').length);
    expect(shown('bubble:crypt', 'bubble:mine', ...nested).bubbles).toHaveLength(grown.project.bubbles.length);
  });

  test('that would nest for ever, or names no program, is refused by name', () => {
    const again = { nodes: { b: { type: 'bubble', set: { program: '"abyss"', label: '"Abyss"' } } } };
    const rules = [{ id: 'deeper', match: { nodes: { a: {} } }, replace: again }];
    const programs = [{ id: 'abyss', program: { kind: 'once', rules: ['deeper'] } }];
    expect(() => grow(sketch(1, { program: 'abyss' }, { rules, programs }))).toThrow(/"Abyss.*at most 4 deep/);
    expect(() => grow(sketch(1, { program: 'dungon' }))).toThrow('"Crypt": No program is called "dungon".');
  });

  test('gives land that keeps the promise of the grown flow', () => {
    const world = buildWorld(sketch(1));
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
    expect(world.layer(GROUNDS)).toHaveLength(world.project.bubbles.length);
    expect(world.project.bubbles.length).toBeGreaterThan(12);
    expect(world.layer(FIXTURES).some(({ part }) => part?.role === 'gate')).toBe(true);
  });
});

describe('a flow program in the recipe', () => {
  const growing = (program, more = {}) =>
    createProject({
      bubbles: [
        { id: 'a', kind: 'start', x: 0, y: 0 },
        { id: 'b', x: 120, y: 0 },
        { id: 'c', kind: 'goal', x: 240, y: 0 },
      ],
      routes: [line('ab', 'a', 'b'), line('bc', 'b', 'c')],
      flatRecipe: recipeOf([{ id: 'grow', name: 'Grow', level: 'flow', program }, ...stagesUpTo('crust')]),
      ...more,
    });
  const once = (...rules) => ({ kind: 'once', rules });
  const trace = ({ report }) => report.steps.map(({ rule, matched }) => [rule, ...matched].join());
  const choose = (project, world, step, { rule, bound }) => {
    const { stage, offer, choice } = world.report.steps[step];
    return produce(project, chooseMatch(stage, { ...offer, rule, bound }, choice));
  };

  test('takes any candidate that is chosen, at that step and no earlier, after a save', () => {
    const anyOf = { kind: 'choice', options: ['add-task', 'add-branch'].map((id) => ({ weight: 1, body: once(id) })) };
    const body = { kind: 'sequence', steps: [once('add-task'), { kind: 'times', count: 2, body: anyOf }] };
    const project = growing({ kind: 'retry', tries: 5, until: ['level.bubbles >= 6'], body });
    const world = buildWorld(project);
    const crust = world.report.steps.findIndex(({ stage }) => stage === 'crust');
    for (const step of [0, 1, 2, crust, crust + 1]) {
      const candidates = world.candidatesAt(step);
      expect(candidates.filter(({ isTaken }) => isTaken)).toHaveLength(1);
      for (const candidate of candidates.slice(0, 6)) {
        const chosen = buildWorld(readProject(writeProject(choose(project, world, step, candidate)), 'chosen.craton'));
        expect(trace(chosen).slice(0, step)).toEqual(trace(world).slice(0, step));
        expect(trace(chosen)[step]).toBe([candidate.rule, ...Object.values(candidate.bound)].join());
        expect(chosen.report.problems).toEqual([]);
      }
    }
  });

  test('keeps a choice through a new seed, and says so when an edit makes it impossible', () => {
    const project = growing(once('add-task'));
    const world = buildWorld(project);
    const other = world.candidatesAt(0).find(({ isTaken }) => !isTaken);
    const chosen = choose(project, world, 0, other);
    for (const seed of SEEDS)
      expect(buildWorld({ ...chosen, seed }).report.steps[0].matched).toContain(other.bound.way);
    const routes = chosen.routes.filter(({ id }) => `route:${id}` !== other.bound.way);
    expect(buildWorld({ ...chosen, routes }).report.problems).toContainEqual(
      expect.objectContaining({ kind: 'impossible-choice', message: expect.stringContaining('is gone') }),
    );
  });

  test('stops at its budget and names the rule, unless the rule has a limit or its part is off', () => {
    const spawn = { id: 'spawn', match: { nodes: { a: {} } }, replace: { nodes: { b: { type: 'bubble' } } } };
    const forever = { kind: 'while', body: { kind: 'retry', tries: 1, until: [], body: once('spawn') } };
    expect(() => grow(growing(forever, { rules: [spawn] }))).toThrow(
      /"Grow": Rule "spawn" still applies after \d+ steps/,
    );
    expect(grow(growing(forever, { rules: [{ ...spawn, limit: 4 }] })).graph.countNodes('bubble')).toBe(7);
    expect(grow(growing({ ...forever, off: true }, { rules: [spawn] })).graph.countNodes('bubble')).toBe(3);
  });

  test('cannot make what a sketch cannot hold', () => {
    const loop = {
      id: 'loop',
      match: { nodes: { a: {} } },
      replace: { edges: { e: { type: 'route', from: 'a', to: 'a' } } },
    };
    expect(() => growSketch(growing(once('loop'), { rules: [loop] }))).toThrow(/cannot hold.*to itself/);
  });

  test('leaves the planet’s rule alone when a flat level’s by the same id is changed', () => {
    const changed = produce(growing(once()), (draft) => {
      for (const surface of ['flat', 'planet']) {
        draft.surface = surface;
        putRule({ ...ruleWithId(current(draft), 'found-craton'), name: surface })(draft);
      }
    });
    const saved = readProject(writeProject(changed), 'both.craton');
    for (const surface of ['flat', 'planet'])
      expect(ruleWithId({ ...saved, surface }, 'found-craton').name).toBe(surface);
  });

  test('cannot call itself, or follow an operator', () => {
    const call = { kind: 'call', program: 'echo' };
    expect(() => grow(growing(call, { programs: [{ id: 'echo', program: call }] }))).toThrow('"echo" calls itself');
    const late = growing(once('add-task'));
    expect(() => buildWorld({ ...late, flatRecipe: recipeOf(stagesOn('flat', late).toReversed()) })).toThrow(
      /The stage ".*": /,
    );
  });
});

test('a placeholder whose program is still empty stays one bubble, and is named', () => {
  const project = createProject({
    programs: [{ id: 'empty', program: { kind: 'sequence', steps: [] } }],
    bubbles: [{ id: 'crypt', x: 0, y: 0, program: 'empty' }],
  });
  const world = buildUpTo('room', project);
  expect(world.project.bubbles).toMatchObject([{ id: 'crypt' }]);
  expect(world.report.problems).toMatchObject([{ kind: 'placeholder', elements: ['bubble:crypt'] }]);
});
