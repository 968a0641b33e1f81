import { describe, expect, test } from 'vitest';
import { progressionFrom } from '../../../shared/analysis/progression';
import { flowOf } from '../../../shared/flow/flowOf';
import { grow } from '../../../shared/flow/growth/grow';
import { flowSteps } from '../../../shared/flow/growth/steps';
import { writeDot } from '../../../shared/formats/dot/writeDot';
import { writeGlb } from '../../../shared/formats/glb/writeGlb';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { checkProject } from '../../../shared/project/checkProject';
import { Allowance } from '../../../shared/rewrite/allowance';
import { nodesOf } from '../../../shared/vocabulary/kind';
import { PAINTED_WALL, PIECE } from '../../../shared/vocabulary/pieceKinds';
import { buildWorld } from './buildWorld';

const listOf = <Entry>(length: number, make: (at: number) => Entry) => Array.from({ length }, (_, at) => make(at));

const [CAMP, VAULT] = [
  { id: 'camp', kind: 'start', label: 'Camp', tags: ['home'], x: 0, y: 0 },
  { id: 'vault', kind: 'goal', x: 70, y: 0 },
];
const WAY = { id: 'way', from: 'camp', to: 'vault' };
const level = (fields: object) =>
  checkProject({ format: 'craton', version: 1, bubbles: [CAMP, VAULT], routes: [WAY], ...fields }, 'level.craton');

describe('programs', () => {
  const ONCE = { kind: 'once', rules: ['odd'] };
  const BUBBLE = { type: 'bubble' };
  const odd = (parts: object = {}) => ({
    id: 'odd',
    match: { nodes: { a: BUBBLE } },
    replace: { nodes: { n: BUBBLE } },
    ...parts,
  });
  const retries = (depth: number, goal: string, body: object = ONCE): object =>
    depth === 0 ? body : { kind: 'retry', tries: 200, until: [goal], body: retries(depth - 1, goal, body) };
  const crowd = { bubbles: [CAMP, VAULT, ...listOf(60, (at) => ({ id: `b${at}` }))] };

  /** On a hundredth of the usual allowance. */
  function run(program, rule: object, fields = {}) {
    const project = level({ rules: [rule], ...fields });
    return [...flowSteps(flowOf(project), program, { project, seedOf: () => 1, allowance: new Allowance(300_000) })];
  }

  test.each([
    ['that fail', retries(5, 'false')],
    ['that succeed, and so are each run twice', retries(40, 'true')],
    ['of nothing', retries(5, 'false', { kind: 'sequence', steps: [] })],
  ])('retries within retries %s share one budget', (_, program) => {
    expect(() => run(program, odd())).toThrow('used up the budget of work on its tries');
  });

  test.each([
    ['a forbidden pattern', { forbid: [{ nodes: { b: {}, c: {}, d: {}, e: {} }, where: ['b == c + d + e'] }] }],
    ['a guard that reads the whole level', { guard: ['a.depth < 0'] }],
    ['hops from every bubble', { match: { nodes: { a: BUBBLE }, where: ['hops(a, a) == 0'] } }],
  ])('the work of %s is counted, and its rule is named', (_, parts) => {
    expect(() => run(retries(1, 'false'), odd(parts), crowd)).toThrow(/^Rule "odd".*used up the budget/);
  });

  test('placeholders that each fit the budget do not each get it anew', () => {
    const wordy = odd({
      replace: { nodes: { n: { ...BUBBLE, set: { notes: `"${'word '.repeat(19_000)}" + a.label` } } } },
    });
    const growth = (count: number) =>
      grow(
        level({
          bubbles: listOf(count, (at) => ({ id: `b${at}`, program: 'p' })),
          routes: [],
          rules: [wordy],
          programs: [{ id: 'p', program: { kind: 'times', count: 10, body: ONCE } }],
        }),
      );
    expect(growth(10).graph.countNodes('bubble')).toBe(120);
    expect(() => growth(100)).toThrow(/^The placeholder "b\d+": Rule "odd".*used up the budget/);
  });

  test.each([
    ['label', 'a.label + a.label', 'a text'],
    ['tags', 'a.tags + a.tags', 'a list'],
    ['pairs', '[a.pairs, a.pairs]', 'a list'],
    ['depths', '[[[[[a.depths]]]]]', 'a list'],
  ])('%s that is set to %s again and again is stopped, by rule and place', (name, expression, what) => {
    const match = { nodes: { a: BUBBLE }, where: ['a.kind == "start"'] };
    const project = level({ rules: [odd({ match, replace: { set: { a: { [name]: expression } } } })] });
    const steps = flowSteps(flowOf(project), { kind: 'while', body: ONCE }, { project, seedOf: () => 1 });
    expect(() => [...steps]).toThrow(new RegExp(`^Rule "odd", replace.set.a.${name}, column \\d: this makes ${what}`));
  });
});

describe('a lock of many choices', () => {
  function flowWith(choices: string[][]) {
    const grants = choices.flat();
    return flowOf(
      level({
        items: [...new Set(grants)].map((id) => ({ id, consumable: true })),
        bubbles: [{ ...CAMP, grants }, VAULT],
        routes: [{ ...WAY, requires: choices.map((each) => `(${each.join(' or ')})`).join(' and ') }],
      }),
    );
  }
  const apart = (count: number) => flowWith(listOf(count, (at) => [`left${at}`, `right${at}`]));

  test('is decided where it can be paid in thousands of ways', () => {
    expect(checkLogic(apart(13))).toEqual([]);
  });

  test('is undecided where it can be paid in billions', () => {
    const linked = flowWith(listOf(40, (at) => [`coin${at}`, `coin${at + 1}`, `gem${at}`]));
    expect(checkLogic(linked).map(({ kind }) => kind)).toEqual(['undecided']);
    expect(progressionFrom(linked, linked.node('bubble:camp')).criticalPath).toBe('undecided');
  });
});

test('zones nest as deep as every export can follow, and no deeper', async () => {
  const nested = (depth: number) =>
    level({
      zones: listOf(depth, (at) => ({ id: `z${at}`, parent: at > 0 ? `z${at - 1}` : undefined })),
      bubbles: [CAMP, VAULT].map((bubble) => ({ ...bubble, zone: `z${depth - 1}` })),
    });
  for (const use of [writeDot, buildWorld])
    expect(() => use(nested(5000))).toThrow('zones[256].parent: zone "z256" is nested deeper than the limit of 256.');
  expect(writeDot(nested(256)).match(/subgraph/g)).toHaveLength(256);
  expect((await writeGlb(buildWorld(nested(256)))).length).toBeGreaterThan(0);
});

test.each([
  ['a far waypoint', { routes: [{ ...WAY, waypoints: [[9000, 9000]] }] }, 'at most 1500 m apart'],
  [
    'vast halls',
    { bubbles: [CAMP, VAULT, ...listOf(12, (at) => ({ id: `b${at}`, x: 0, y: 0, storey: at, radius: 120 }))] },
    'at most 0.5 km² of floor',
  ],
  [
    'a pile of rooms',
    { bubbles: [CAMP, VAULT, ...listOf(110, (at) => ({ id: `b${at}`, x: 0, y: 0, radius: 3 }))] },
    'storeys go from -40 to 100',
  ],
  [
    'a long climb',
    {
      bubbles: [
        { ...CAMP, storey: 0 },
        { ...VAULT, x: 1400, y: 1400, storey: 30 },
      ],
    },
    'is too long for this grid, on 31 storeys',
  ],
])('rooms are refused before any work for %s', (_, fields, message) => {
  expect(() => buildWorld(level({ space: 'rooms', metrics: { gridM: 0.5 }, ...fields }))).toThrow(message);
});

describe('strokes', () => {
  const stroked = (brush: string, reachM: number) =>
    level({ strokes: [{ id: 's', brush, radius: 2, points: [-reachM, reachM].map((x) => [x, 60]) }] });

  const zigzag = (brush: string, legs: number, reachM: number) => ({
    id: `${brush}${legs}`,
    brush,
    radius: 2,
    points: listOf(legs + 1, (at) => [at % 2 ? reachM : -reachM, 40 + at / 4]),
  });

  test.each(['wall', 'path'])('a %s of 240 km is refused', (brush) => {
    expect(() => buildWorld(level({ strokes: [zigzag(brush, 6, 20_000)] }))).toThrow(
      'come to 241 km, and the limit is',
    );
  });

  test('walls past 8 km are left out with a warning, and the rest of the level is built', () => {
    const world = buildWorld(level({ strokes: [zigzag('wall', 1, 20), zigzag('wall', 110, 40)] }));
    expect(nodesOf(world.finalGraph(), PAINTED_WALL)).toHaveLength(1);
    expect(world.report.problems.map(({ message }) => message)).toContainEqual(expect.stringContaining('at most 8 km'));
  });

  test('a wall that runs out to sea ends where the tiles do', () => {
    const world = buildWorld(stroked('wall', 20_000));
    const xs = nodesOf(world.finalGraph(), PAINTED_WALL).flatMap((wall) => PIECE.line(wall).map(({ x }) => x));
    expect(Math.min(...xs)).toSatisfy((x) => x < -20 && x > -300);
    expect(Math.max(...xs)).toSatisfy((x) => x > 90 && x < 370);
  });
});
