import { produce } from 'immer';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyFlowRule } from '../../../shared/flow/applyByHand';
import { FLOW_RULES } from '../../../shared/flow/rules/basicRules';
import { readProject, warnOfUnknownFields, writeProject } from '../../../shared/formats/craton';
import { keyedUnit } from '../../../shared/geometry/hash';
import { createProject, type Project, type ProjectInput, type Route } from '../../../shared/project/schema';
import type { Match } from '../../../shared/rewrite/match';
import { measureLayout } from '../project/measureLayout';
import { flowMatches } from './flowMatches';

const TEMPLE = readProject(readFileSync('examples/sunken-temple.craton', 'utf8'), 'sunken-temple.craton');
const pair = (route: Partial<Route> = {}, more: ProjectInput = {}) =>
  createProject({
    bubbles: [
      { id: 'start', kind: 'start', x: 0, y: 0 },
      { id: 'goal', kind: 'goal', x: 200, y: 0 },
    ],
    routes: [{ id: 'way', from: 'start', to: 'goal', ...route }],
    ...more,
  });

const ruleCalled = (id: string) => FLOW_RULES.find((rule) => rule.id === id)!;
const apply = (project: Project, id: string, match: Match = flowMatches(project, ruleCalled(id))[0]) =>
  produce(project, applyFlowRule(project, ruleCalled(id), match));

/** Each bubble that a player can enter, by the routes walked to it. Keys are picked up, unless they are `withheld`. */
function play({ bubbles, routes }: Project, from: string, withheld: string[] = []) {
  const depths = new Map([[from, 0]]);
  const has = (key: string) =>
    !key || (!withheld.includes(key) && bubbles.some(({ id, grants }) => depths.has(id) && grants.includes(key)));
  const ways = routes.flatMap(({ from, to, oneWay, requires, requiresBack = requires }) =>
    [[from, to, requires], ...(oneWay ? [] : [[to, from, requiresBack]])].filter(
      ([start]) => bubbles.find(({ id }) => id === start)!.kind !== 'goal',
    ),
  );
  for (let depth = 1; depth < bubbles.length; depth++) {
    const entered = ways.filter(([start, end, key]) => depths.has(start) && !depths.has(end) && has(key));
    for (const [, end] of entered) depths.set(end, depth);
  }
  return depths;
}

const startOf = ({ bubbles }: Project) => bubbles.find(({ kind }) => kind === 'start')!.id;

function* applications(id: string) {
  const matches = flowMatches(TEMPLE, ruleCalled(id));
  expect(matches.length).toBeGreaterThan(0);
  for (const match of matches) {
    const after = apply(TEMPLE, id, match);
    expect(warnOfUnknownFields(after)).toEqual([]);
    const [a, b] = [match.bound.a, match.bound.b].map((element) => element?.replace('bubble:', ''));
    yield { a, b, after, bubble: after.bubbles.at(-1)!, route: after.routes.at(-1)! };
  }
}

const neighboursOf = ({ routes }: Project, id: string) =>
  routes.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : [])).sort();

describe('each match in the example does what its rule promises', () => {
  test('a task lies between the ends of its route, which are no longer joined', () => {
    for (const { a, b, after, bubble } of applications('add-task')) {
      expect([bubble.kind, neighboursOf(after, bubble.id)]).toEqual(['task', [a, b].sort()]);
      expect(neighboursOf(after, a)).not.toContain(b);
    }
  });

  test('a branch is a dead end with a reward, in the zone of its stem', () => {
    for (const { a, after, bubble } of applications('add-branch')) {
      expect(bubble).toMatchObject({ kind: 'treasure', zone: TEMPLE.bubbles.find(({ id }) => id === a)!.zone });
      expect(neighboursOf(after, bubble.id)).toEqual([a]);
      expect(neighboursOf(after, a).length).toBeLessThanOrEqual(4);
    }
  });

  test('a lock cannot be got round, and its key lies before it', () => {
    for (const { b, after, bubble } of applications('lock-and-key')) {
      expect(bubble.grants).toEqual([after.items.at(-1)!.id]);
      const withoutKey = play(after, startOf(after), bubble.grants);
      expect([withoutKey.has(bubble.id), withoutKey.has(b), play(after, startOf(after)).has(b)]).toEqual([
        true,
        false,
        true,
      ]);
    }
  });

  test('a loop is a second way between two bubbles', () => {
    for (const { a, b, route } of applications('close-loop')) {
      expect(route).toMatchObject({ from: a, to: b, oneWay: false });
      expect(play(TEMPLE, a).get(b)).toBeGreaterThan(1);
    }
  });

  test('a shortcut leads back, and brings nothing nearer to the start', () => {
    const depths = play(TEMPLE, startOf(TEMPLE));
    for (const { a, b, after, route } of applications('add-shortcut')) {
      expect(route).toMatchObject({ from: a, to: b, oneWay: true, style: 'shortcut' });
      expect(play(after, startOf(after))).toEqual(depths);
    }
  });
});

test('a task keeps the lock, the direction and the bends of its route', () => {
  const waypoints: [number, number][] = [
    [20, 90],
    [180, 90],
  ];
  const { bubbles, routes } = apply(pair({ oneWay: true, requires: 'key', waypoints }), 'add-task');
  expect(bubbles[2]).toMatchObject({ x: 100, y: 90 });
  expect(routes).toMatchObject([
    { id: 'way', from: bubbles[2].id, to: 'goal', oneWay: true, requires: 'key', waypoints: [[180, 90]] },
    { from: 'start', to: bubbles[2].id, requires: '', waypoints: [[20, 90]] },
  ]);
});

test("the manual's rule gives the camp a lookout, and only one", () => {
  const rule = JSON.parse(/```json([^]*?)```/.exec(readFileSync('docs/rules.md', 'utf8'))![1]);
  const after = produce(TEMPLE, applyFlowRule(TEMPLE, rule, flowMatches(TEMPLE, rule)[0]));
  expect(after.bubbles.at(-1)).toMatchObject({ kind: 'landmark', x: expect.any(Number) });
  expect(flowMatches(after, rule)).toEqual([]);
});

test('no lock goes between two bubbles of an open zone', () => {
  const bubbles = pair().bubbles.map((bubble) => ({ ...bubble, zone: 'field' }));
  expect(flowMatches(pair({}, { bubbles, zones: [{ id: 'field', open: true }] }), ruleCalled('lock-and-key'))).toEqual(
    [],
  );
});

test('fields that this version does not know survive a rule', () => {
  const project = pair({ review: { by: 'me' }, parent: 'a:b' } as Partial<Route>);
  expect(apply(project, 'add-task').routes[0]).toMatchObject({ review: { by: 'me' }, parent: 'a:b' });
});

describe.each([1, 2, 3, 4, 5, 6])('a level grown by twenty rules from seed %i', (seed) => {
  const history = [pair({}, { seed })];
  for (let turn = 0; history.length <= 20; turn++) {
    const project = history.at(-1)!;
    const rule = FLOW_RULES[Math.floor(keyedUnit(seed, turn) * FLOW_RULES.length)];
    if (flowMatches(project, rule).length > 0) history.push(apply(project, rule.id));
  }
  const grown = history.at(-1)!;

  test('can be played to its end, has no way round any lock, and saves', () => {
    expect(play(grown, 'start').size).toBe(grown.bubbles.length);
    for (const earlier of history) {
      for (const { id: key } of earlier.items) {
        const [then, now] = [earlier, grown].map((project) => play(project, 'start', [key]));
        expect(
          earlier.bubbles.filter(({ id }) => now.has(id) && !then.has(id)),
          `without ${key}`,
        ).toEqual([]);
      }
    }
    expect(readProject(writeProject(grown), 'grown.craton')).toEqual(grown);
  });

  test('has room round every bubble, and has moved none', () => {
    expect(measureLayout(grown).bubbleGapM).toBeGreaterThanOrEqual(19);
    for (const { bubbles } of history) expect(grown.bubbles.slice(0, bubbles.length)).toEqual(bubbles);
  });
});
