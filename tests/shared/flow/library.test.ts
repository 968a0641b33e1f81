import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { applyFlowRule } from '../../../shared/flow/applyByHand';
import { flowOf } from '../../../shared/flow/flowOf';
import { growFlow } from '../../../shared/flow/growFlow';
import { FLOW_RULES } from '../../../shared/flow/rules/basicRules';
import { CYCLE_RULES } from '../../../shared/flow/rules/cycleRules';
import { MISSION_RULES } from '../../../shared/flow/rules/missionRules';
import { FLOW_PROGRAMS } from '../../../shared/flow/rules/programs';
import { hashText, keyedUnit } from '../../../shared/geometry/hash';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { createProject, type Project, type Route } from '../../../shared/project/schema';
import { GoalError } from '../../../shared/rewrite/errors';
import { flowMatches } from './flowMatches';

const RULES = [...FLOW_RULES, ...MISSION_RULES, ...CYCLE_RULES];
const faultsOf = (project: Project) =>
  checkLogic(flowOf(project)).filter(({ severity, kind }) => severity === 'error' || kind === 'unreachable');

/** start – a – b – c – (lock) – d – goal, with the key off a. */
const CHAIN = createProject({
  items: [{ id: 'small', consumable: true }],
  bubbles: [
    { id: 'start', kind: 'start' },
    ...[...'abcd'].map((id) => ({ id })),
    { id: 'goal', kind: 'goal' },
    { id: 'key', kind: 'treasure', grants: ['small'] },
  ],
  routes: ['start a', 'a b', 'b c', 'c d', 'd goal', 'a key'].map((ends) => {
    const [from, to] = ends.split(' ');
    return { id: `${from}-${to}`, from, to, requires: from === 'c' ? 'small' : '' };
  }),
});

/** The fewest routes to each bubble, on those that `isOpen` allows. */
function hops({ routes }: Project, from: string, isOpen: (route: Route) => boolean = () => true) {
  const found = new Map([[from, 0]]);
  for (const [here, count] of found) {
    for (const route of routes.filter(isOpen)) {
      const next = route.from === here ? route.to : route.to === here && !route.oneWay ? route.from : undefined;
      if (next && !found.has(next)) found.set(next, count + 1);
    }
  }
  return found;
}

const unlocked = ({ requires }: Route) => !requires;
const without = (project: Project, ...ids: string[]) => ({
  ...project,
  routes: project.routes.filter(({ from, to }) => !ids.includes(from) && !ids.includes(to)),
});
const loopsOf = ({ routes, bubbles }: Project) => routes.length - bubbles.length + 1;
const idsOf = (project: Project, kind: string) =>
  project.bubbles.filter((bubble) => bubble.kind === kind).map(({ id }) => id);
const isWinnableWithout = (project: Project, id: string) =>
  !checkLogic(
    flowOf({ ...project, bubbles: project.bubbles.map((each) => (each.id === id ? { ...each, grants: [] } : each)) }),
  ).some(({ kind }) => kind === 'unwinnable');
const neededIn = (project: Project) =>
  project.bubbles.filter(({ id, grants }) => grants.length > 0 && id !== 'key' && !isWinnableWithout(project, id));

const findsAbility = (ability: object) => (after: Project) =>
  expect([neededIn(after).length, after.items.flatMap((item) => item.ability ?? [])]).toEqual([1, [ability]]);

/** Each rule, where in the chain to apply it, and what must then be so. */
const EFFECTS: Record<string, [a: string, b: string | undefined, check: (after: Project) => void]> = {
  'add-puzzle': ['b', 'c', (after) => expect(neededIn(after)).toMatchObject([{ id: 'b', kind: 'puzzle' }])],
  'lengthen-key-path': [
    'a',
    'key',
    (after) =>
      expect([hops(after, 'a').get('key'), hops(without(after, ...idsOf(after, 'arena')), 'a').has('key')]).toEqual([
        2,
        false,
      ]),
  ],
  'lever-shortcut': [
    'c',
    'start',
    (after) =>
      expect([
        hops(after, 'c').get('start'),
        hops(after, 'start', unlocked).get('c'),
        after.routes.at(-1)!.requires,
      ]).toEqual([1, 3, after.bubbles[3].grants[0]]),
  ],
  'move-lock': [
    'c',
    'd',
    (after) => expect(['d', 'goal'].map((id) => hops(after, 'start', unlocked).has(id))).toEqual([true, false]),
  ],
  'boss-and-goal': [
    'd',
    'goal',
    (after) => expect(hops(without(after, ...idsOf(after, 'boss')), 'start').has('goal')).toBe(false),
  ],
  'add-switch': ['b', 'c', (after) => expect(neededIn(after)).toMatchObject([{ id: 'a' }])],
  'many-key-gate': [
    'b',
    'c',
    (after) => expect(neededIn(after).filter(({ id }) => hops(after, 'start', unlocked).has(id))).toHaveLength(3),
  ],
  'arena-gate': ['b', 'c', (after) => expect(neededIn(after)).toMatchObject([{ id: 'b', kind: 'arena' }])],
  'hub-and-spokes': [
    'b',
    undefined,
    (after) => {
      const ends = after.routes.filter(({ oneWay, to }) => oneWay && to === 'b').map(({ from }) => from);
      expect(
        ends.map((end) => [hops(after, 'b', ({ style }) => style === 'challenge').get(end), hops(after, end).get('b')]),
      ).toEqual([
        [2, 1],
        [2, 1],
      ]);
    },
  ],
  'item-quest': ['a', 'key', (after) => expect([idsOf(after, 'npc'), neededIn(after).length]).toEqual([['key'], 1])],
  'high-jump': ['b', 'c', findsAbility({ jumpUpM: 2.4 })],
  'long-leap': ['b', 'c', findsAbility({ jumpAcrossM: 7 })],
  swimming: ['b', 'c', findsAbility({ swims: true })],
  grapple: ['b', 'c', findsAbility({ grapples: true })],
  'two-paths': [
    'b',
    'c',
    (after) =>
      expect(['arena', 'puzzle'].map((kind) => hops(without(after, ...idsOf(after, kind)), 'b').get('c'))).toEqual([
        3, 3,
      ]),
  ],
  'two-keys': ['b', 'c', (after) => expect([neededIn(after).length, loopsOf(after)]).toEqual([2, 1])],
  'hidden-shortcut': [
    'b',
    'c',
    (after) => expect([hops(after, 'b').get('c'), hops(after, 'b', ({ secret }) => !secret).get('c')]).toEqual([1, 3]),
  ],
  'dangerous-route': [
    'b',
    'c',
    (after) =>
      expect([hops(after, 'b').get('c'), hops(after, 'b', ({ style }) => style !== 'challenge').get('c')]).toEqual([
        2, 3,
      ]),
  ],
  foreshadowing: [
    'b',
    'c',
    (after) => expect([hops(after, 'b').get('c'), after.sightlines]).toMatchObject([3, [{ from: 'b', to: 'c' }]]),
  ],
  'lock-and-key-cycle': [
    'b',
    'c',
    (after) =>
      expect(neededIn(after).map(({ id }) => [hops(after, 'b').get(id), hops(after, id).get('b')])).toEqual([[3, 1]]),
  ],
  'blocked-retreat': [
    'b',
    'c',
    (after) => {
      const wayIn = without(after, ...idsOf(after, 'place').filter((id) => id.length > 1));
      expect([hops(wayIn, 'b').has('c'), hops(wayIn, 'c').has('b'), hops(after, 'c').has('b')]).toEqual([
        true,
        false,
        true,
      ]);
    },
  ],
  'monster-patrol': [
    'b',
    'c',
    (after) =>
      expect(
        after.bubbles
          .filter(({ tags }) => tags?.includes('patrol'))
          .map(({ id }) => hops(without(after, id), 'b').get('c')),
      ).toEqual([2, 2]),
  ],
  'altered-return': [
    'b',
    'c',
    (after) => {
      const [{ id, grants }] = after.bubbles.filter(({ kind }) => kind === 'shrine');
      const [before, afterward] = [grants[0], `not ${grants[0]}`].map((shut) =>
        hops(after, 'b', ({ requires }) => requires !== shut).get(id),
      );
      expect([before, afterward]).toEqual([1, 2]);
    },
  ],
  'false-goal': [
    'b',
    'c',
    (after) =>
      expect([after.sightlines[0].to, hops(without(after, ...idsOf(after, 'landmark')), 'b').has('c')]).toEqual([
        ...idsOf(after, 'landmark'),
        false,
      ]),
  ],
  'simple-lock-and-key': ['b', 'c', (after) => expect([neededIn(after).length, loopsOf(after)]).toEqual([1, 0])],
  gambit: [
    'b',
    'c',
    (after) => {
      const reward = after.sightlines[0].to;
      expect([
        hops(after, 'b').get('c'),
        hops(after, 'b').get(reward),
        hops(without(after, ...idsOf(after, 'arena')), 'b').has(reward),
      ]).toEqual([1, 2, false]);
    },
  ],
};

const applied = (project: Project, id: string, a: string, b?: string) => {
  const rule = RULES.find((each) => each.id === id)!;
  const match = flowMatches(project, rule).find(
    ({ bound }) => bound.a === `bubble:${a}` && (!b || bound.b === `bubble:${b}`),
  );
  return match && produce(project, applyFlowRule(project, rule, match));
};

const TRIED_APART = ['valve', 'come-back-later'];

test.each([...MISSION_RULES, ...CYCLE_RULES].map(({ id }) => id).filter((id) => !TRIED_APART.includes(id)))(
  '%s does what its name promises',
  (id) => {
    const [a, b, check] = EFFECTS[id];
    const after = applied(CHAIN, id, a, b)!;
    expect(faultsOf(after)).toEqual([]);
    check(after);
  },
);

test('a valve is one-way, and is refused where the key could be left behind', () => {
  expect(applied(CHAIN, 'valve', 'b', 'c')).toBeUndefined();
  const open = { ...CHAIN, routes: CHAIN.routes.map((route) => ({ ...route, requires: '' })) };
  expect(hops(applied(open, 'valve', 'b', 'c')!, 'c').has('b')).toBe(false);
});

test('an ability is found once, and opens a treasure that was passed on the way to it', () => {
  expect(applied(CHAIN, 'come-back-later', 'a')).toBeUndefined();
  const swum = applied(CHAIN, 'swimming', 'b', 'c')!;
  expect(applied(swum, 'swimming', 'd', 'goal')).toBeUndefined();
  const after = applied(swum, 'come-back-later', 'a')!;
  const { id } = swum.items.find(({ ability }) => ability)!;
  expect([faultsOf(after), after.routes.at(-1)]).toMatchObject([[], { from: 'a', requires: id }]);
});

test('any rules, applied anywhere in any order, leave a sound level sound', () => {
  for (let seed = 0; seed < 40; seed++) {
    let project: Project = { ...CHAIN, seed };
    const applications: string[] = [];
    for (let step = 0; step < 10; step++) {
      const rule = RULES[Math.floor(keyedUnit(seed, step) * RULES.length)];
      const matches = flowMatches(project, rule);
      if (matches.length === 0) continue;
      project = produce(
        project,
        applyFlowRule(project, rule, matches[Math.floor(keyedUnit(seed, step, 1) * matches.length)]),
      );
      applications.push(rule.id);
      expect(faultsOf(project), `seed ${seed}: ${applications.join(', ')}`).toEqual([]);
    }
  }
});

describe('from just a start and a goal, on 100 seeds', () => {
  const ends = createProject({
    bubbles: [
      { id: 'start', kind: 'start' },
      { id: 'goal', kind: 'goal' },
    ],
  });
  /** The boss stands right before the goal, and most of the level before the boss. */
  function expectLast(level: Project, boss: string) {
    expect(hops(level, boss).get('goal')).toBe(1);
    const before = hops(level, 'start', ({ from, to }) => from !== boss && to !== boss);
    expect(before.size).toBeGreaterThan(level.bubbles.length / 2);
  }
  const grown = (id: string) => {
    const { program } = FLOW_PROGRAMS.find((each) => each.id === id)!;
    const levels = Array.from({ length: 100 }, (_, seed) => growFlow({ ...ends, seed }, program));
    for (const level of levels) {
      expect(faultsOf(level)).toEqual([]);
      for (const boss of idsOf(level, 'boss')) expectLast(level, boss);
    }
    return levels;
  };

  /** Weisfeiler and Lehman's hash of the bare graph: two that differ in it are not isomorphic. */
  function shapeOf({ bubbles, routes }: Project) {
    let colours = new Map(bubbles.map(({ id }) => [id, 0]));
    for (let round = 0; round < 5; round++) {
      const around = (id: string) =>
        routes.flatMap(({ from, to }) => (from === id ? [colours.get(to)] : to === id ? [colours.get(from)] : []));
      colours = new Map(bubbles.map(({ id }) => [id, hashText(`${colours.get(id)} ${around(id).sort()}`)]));
    }
    return [...colours.values()].sort().join();
  }

  test('a dungeon has 12 to 40 bubbles, a loop and a lock, and at least 90 differ as graphs', () => {
    const levels = grown('dungeon');
    for (const level of levels) {
      expect([
        level.bubbles.length >= 12,
        level.bubbles.length <= 40,
        loopsOf(level) >= 1,
        level.routes.some(({ requires }) => requires),
      ]).toEqual([true, true, true, true]);
    }
    expect(new Set(levels.map(shapeOf)).size).toBeGreaterThanOrEqual(90);
  });

  test('a metroidvania bars its goal with four abilities, and folds back on itself by shortcuts', () => {
    for (const level of grown('metroidvania')) {
      expect(hops(level, 'start', unlocked).has('goal')).toBe(false);
      expect(level.routes.filter(({ style }) => style === 'shortcut').length).toBeGreaterThanOrEqual(2);
      expect(level.items.filter(({ ability }) => ability)).toHaveLength(4);
    }
  });

  test('a hub quest has shortcuts home to a hub, and a goal behind three shards', () => {
    for (const level of grown('hub-quest')) {
      expect(level.routes.filter(({ oneWay, to }) => oneWay && idsOf(level, 'hub').includes(to))).toHaveLength(2);
      expect(hops(level, 'start', ({ requires }) => !requires.startsWith('3 ')).has('goal')).toBe(false);
    }
  });

  test('a team arena gives each base three ways, and the same distance to everything that matters', () => {
    for (const level of grown('team-arena')) {
      const [red, blue] = idsOf(level, 'start').map((base) => hops(level, base));
      expect([...red.values()].filter((count) => count === 1).length).toBeGreaterThanOrEqual(3);
      expect([red.get('goal'), [...red.values()].sort()]).toEqual([blue.get('goal'), [...blue.values()].sort()]);
    }
  });
});

test('a program whose goals cannot be met says which failed', () => {
  const program = {
    kind: 'retry',
    tries: 3,
    until: ['level.loops > 50'],
    body: { kind: 'once', rules: ['add-task'] },
  } as const;
  expect(() => growFlow(CHAIN, structuredClone(program) as never)).toThrow(new GoalError(3, 'level.loops > 50'));
});
