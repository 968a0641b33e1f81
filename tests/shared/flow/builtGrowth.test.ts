import { produce } from 'immer';
import { Line3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { applyFlowRule } from '../../../shared/flow/applyByHand';
import { growProject } from '../../../shared/flow/expand';
import { growFlow, withBareEnds } from '../../../shared/flow/growFlow';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { FLOW_RULES } from '../../../shared/flow/rules/basicRules';
import { keepingStoreys, putOnStoreys, storeysOfSketch } from '../../../shared/flow/storeys';
import { addRoute } from '../../../shared/project/edits/sketch/add';
import { createProject } from '../../../shared/project/schema';
import { partsOf } from '../built/measures';
import { buildWorld } from '../world/buildWorld';
import { flowMatches } from './flowMatches';

const gapM = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) - one.radius - other.radius;
const leastGapM = (bubbles) =>
  Math.min(...bubbles.flatMap((one, at) => bubbles.slice(0, at).map((other) => gapM(one, other))));
const errorsOf = (project) => buildWorld(project).report.problems.filter(({ severity }) => severity === 'error');

function planM2(bubbles) {
  const [width, depth] = ['x', 'y'].map(
    (axis) =>
      Math.max(...bubbles.map((each) => each[axis] + each.radius)) -
      Math.min(...bubbles.map((each) => each[axis] - each.radius)),
  );
  return width * depth;
}

test.each([1, 2, 3])('the dungeon program grows a tight dungeon of rooms that builds, with seed %d', async (seed) => {
  const dungeon = await growProject(withBareEnds(createProject({ seed, space: 'rooms' })), 'dungeon');
  expect(Math.max(...dungeon.bubbles.map(({ radius }) => radius))).toBeLessThan(10);
  expect(planM2(dungeon.bubbles) / dungeon.bubbles.length).toBeLessThan(1200);
  const world = buildWorld(dungeon);
  expect(world.report.problems).toEqual([]);
  const corridors = new Set(partsOf(world, 'passage:').map(({ element }) => element));
  expect(corridors.size / dungeon.routes.length).toBeLessThan(0.25);
  const centreOf = (id) => dungeon.bubbles.filter((each) => each.id === id).map(({ x, y }) => new Vector3(x, y))[0];
  for (const { from, to } of dungeon.routes) {
    const line = new Line3(centreOf(from), centreOf(to));
    for (const { id, radius } of dungeon.bubbles.filter((each) => each.id !== from && each.id !== to))
      expect(line.closestPointToPoint(centreOf(id), true, new Vector3()).distanceTo(centreOf(id))).toBeGreaterThan(
        radius,
      );
  }
});

test('a program grows the same flow in every space, at the size of each', () => {
  const [land, rooms] = (['land', 'rooms'] as const).map((space) =>
    growFlow(withBareEnds(createProject({ space })), { kind: 'call', program: 'hub-quest' }),
  );
  expect(rooms.routes).toEqual(land.routes);
  rooms.bubbles.forEach(({ radius }, at) => expect(radius).toBeCloseTo(0.3 * land.bubbles[at].radius));
});

test('what grows is named for its space', () => {
  const namesIn = (space) =>
    growFlow(withBareEnds(createProject({ space })), { kind: 'call', program: 'team-arena' })
      .bubbles.map(({ label }) => label)
      .join();
  expect(namesIn('land')).toMatch(/Ramparts|Canal|Market|Gardens|Docks|Quarry/);
  for (const space of ['rooms', 'caves'])
    expect(namesIn(space)).not.toMatch(/Ramparts|Canal|Market|Gardens|Docks|Quarry/);
});

const CRYPT = { id: 'crypt', x: 0, y: 0, radius: 6, program: 'dungeon', rooms: 8 };

test('a placeholder in a zone of rooms grows a wing beside the land, which builds', () => {
  const sketch = createProject({
    zones: [{ id: 'wing', space: 'rooms' }],
    bubbles: [
      { id: 'camp', kind: 'start', x: -90, y: 0 },
      { ...CRYPT, kind: 'goal', zone: 'wing' },
    ],
    routes: [{ id: 'road', from: 'camp', to: 'crypt' }],
  });
  const { project, cramped } = growSketch(sketch);
  const wing = project.bubbles.filter(({ zone }) => zone === 'wing');
  expect(wing.length).toBeGreaterThan(4);
  expect(cramped).toEqual([]);
  expect(leastGapM(wing)).toBeGreaterThan(2);
  expect(planM2(wing) / wing.length).toBeLessThan(600);
  expect(errorsOf(sketch)).toEqual([]);
});

test('a placeholder pushes aside the rooms of its own storey, and none of another', () => {
  const ring = [-16, 0, 16].flatMap((x) =>
    [-16, 0, 16].flatMap((y) => (x || y ? [{ id: `at${x}_${y}`, x, y, radius: 6 }] : [])),
  );
  const crampedBy = (storey) =>
    growSketch(
      createProject({
        space: 'rooms',
        bubbles: [{ ...CRYPT, storey: 0 }, ...ring.map((each) => ({ ...each, storey }))],
      }),
    ).cramped;
  expect([crampedBy(0), crampedBy(1)]).toEqual([['bubble:crypt'], []]);
});

const PAIR = createProject({
  space: 'rooms',
  bubbles: ['a', 'b', 'c'].map((id, at) => ({ id, x: 16 * at, y: 0, radius: 6 })),
  routes: [
    { id: 'ab', from: 'a', to: 'b' },
    { id: 'bc', from: 'b', to: 'c' },
  ],
});

test('a rule applied by hand adds a room of a room’s size, next to the others', () => {
  const rule = FLOW_RULES.find(({ id }) => id === 'add-branch')!;
  const { bubbles } = produce(PAIR, applyFlowRule(PAIR, rule, flowMatches(PAIR, rule)[0]));
  expect(bubbles.slice(0, 3)).toEqual(PAIR.bubbles);
  expect(bubbles[3].radius).toBe(3.6);
  expect(leastGapM(bubbles)).toBeGreaterThanOrEqual(2);
  expect(Math.min(...PAIR.bubbles.map((old) => gapM(old, bubbles[3])))).toBeLessThan(8);
});

test('a room that is put upstairs takes no other along, and fixes only its neighbour', () => {
  const moved = produce(PAIR, putOnStoreys(new Map([['a', 1]])));
  expect(Object.fromEntries(storeysOfSketch(moved))).toEqual({ a: 1, b: 0, c: 0 });
  expect(moved.bubbles.map(({ storey }) => storey)).toEqual([1, 0, undefined]);
});

test('a new route between two storeys leaves both its ends where they were', () => {
  const apart = { ...PAIR, routes: [], bubbles: PAIR.bubbles.with(2, { ...PAIR.bubbles[2], storey: 1 }) };
  const join = addRoute({ id: 'bc', from: 'b', to: 'c' });
  expect([join, keepingStoreys(join)].map((edit) => storeysOfSketch(produce(apart, edit)).get('b'))).toEqual([1, 0]);
});
