import { describe, expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { boxOnMap } from '../../../shared/built/plan/grid';
import { storeysOfSketch } from '../../../shared/flow/storeys';
import { distance, inBox, type Point } from '../../../shared/geometry/plane';
import { COURSES } from '../../../shared/land/layout/course';
import { placeBubbles } from '../../../shared/project/layout/placeBubbles';
import { createProject, type Bubble } from '../../../shared/project/schema';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const gapM = (one: Bubble, other: Bubble) =>
  Math.hypot(one.x! - other.x!, one.y! - other.y!) - one.radius - other.radius;

test.each([
  ['land', 35],
  ['streets', 15],
])(
  'among %s, rooms without positions are laid out side by side, and the rest keep clear of them',
  async (space, clearM) => {
    const isRoom = ({ id }: { id: string }) => id >= 'r';
    const bubbles = [...'abcrstuv'].map((id) => ({ id, ...(isRoom({ id }) && { zone: 'keep', radius: 6 }) }));
    const routes = 'ab bc br rs st tu ur tv vc'.split(' ').map((id) => ({ id, from: id[0], to: id[1] }));
    const rest = { space, routes, zones: [{ id: 'keep', space: 'rooms' }] };
    const placed = await placeBubbles(createProject({ bubbles, ...rest }));
    const at = (id: string) => placed.bubbles.find((bubble) => bubble.id === id)!;
    for (const { from, to } of routes.filter(({ from, to }) => from >= 'r' && to >= 'r'))
      expect(gapM(at(from), at(to))).toBeLessThan(7);
    for (const room of placed.bubbles.filter(isRoom))
      for (const id of 'abc') expect(gapM(room, at(id))).toBeGreaterThan(clearM);
    const reversed = await placeBubbles(createProject({ bubbles: bubbles.toReversed(), ...rest }));
    expect(reversed.bubbles.toReversed()).toEqual(placed.bubbles);
  },
);

test.each([undefined, { kind: 'top-bottom' }])(
  'a door opens on the side of a ring of corridors that its path can reach, with symmetry %o',
  (symmetry) => {
    const room = (x: number, y: number) => [x, y, { zone: 'cloister', radius: 6 }];
    const project = sketch(
      { a: room(0, 0), b: room(70, -35), c: room(70, 35), d: room(0, 35), e: room(0, -35), far: [150, 0] },
      ['a-d', 'd-c', 'c-b', 'b-e', 'e-a', 'a-far'],
      { symmetry, zones: [{ id: 'cloister', space: 'rooms' }] },
    );
    expect(buildWorld(project).report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  },
);

describe('doors to the land', () => {
  /** Capitals are on the land. */
  function worldOf(places: Record<string, number[]>, routes: string, space: string, more = {}) {
    const inside = { zone: 'inside', radius: space === 'caves' ? 8 : 6 };
    const bubbles = Object.entries(places).map(([id, at]) => [id, [...at, id >= 'a' ? inside : {}]]);
    const zones = [{ id: 'inside', space }];
    return buildWorld(sketch(Object.fromEntries(bubbles), routes.split(' '), { zones, ...more }));
  }

  test('those round a corner leave a barrier between them, and no way runs through the building', () => {
    const places = { a: [3, 7], b: [3, -8], A: [91, 14], B: [-91, 2], C: [-46, 71], D: [34, 77] };
    const world = worldOf(places, 'a-b a-A a-B a-C a-D b-C', 'rooms');
    expect(world.report.promise).toBe('kept');
    const plan = world.layer(FLOOR_PLAN);
    const floors = plan.compartments.flatMap(({ kind, blocks }) => (kind === 'gap' ? [] : blocks));
    const isIndoors = ({ x, y }: Point) => floors.some((block) => inBox(boxOnMap(plan.grid, block), x, y));
    expect(world.layer(COURSES).flatMap(({ line }) => line.points.filter(isIndoors))).toEqual([]);
  });

  test('they stand further apart for a longer jump', () => {
    const world = worldOf({ a: [0, 0], A: [80, -30], B: [80, 30] }, 'a-A a-B', 'rooms', { player: { jumpAcrossM: 8 } });
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  });

  test('the path from one has a twin that runs the same way', () => {
    const places = { a: [-120, -40], A: [-85, 25], B: [0, 15], b: [120, -40], C: [85, 25] };
    const world = worldOf(places, 'a-A A-B b-C C-B', 'rooms', { symmetry: { kind: 'left-right' } });
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
    for (const { way, line } of world.layer(COURSES)) expect(distance(line.points[0], way.from)).toBeLessThan(0.1);
  });

  test('one that opens within the bend of a corridor is moved out of it', () => {
    const room = { zone: 'inside', radius: 6 };
    const waypoints = [-22, 22].map((y): [number, number] => [30, y]);
    const places = { a: [0, 0, room], b: [0, -22, room], c: [0, 22, room], A: [110, 0] };
    const routes = ['a-A', 'a-b', 'a-c', ['b-c', { waypoints }]];
    const level = sketch(places, routes, { zones: [{ id: 'inside', space: 'rooms' }] });
    expect(buildWorld(level).report).toMatchObject({ promise: 'kept', problems: [] });
  });

  test('none opens within a ring of tunnels', () => {
    const places = {
      a: [-32, -94],
      b: [1, -98],
      c: [-2, -60],
      d: [-29, -67],
      e: [-61, -97],
      f: [-1, -127],
      A: [71, -32],
    };
    expect(worldOf(places, 'a-b b-c d-c a-d a-e b-f A-a', 'caves').report.promise).toBe('kept');
  });
});

describe('beside land', () => {
  const room = (id: string, more = {}) => ({ id, zone: 'keep', radius: 6, ...more });
  async function placedOf(bubbles: object[], ends: string, link?: string) {
    const routes = ends.split(' ').map((id) => ({ id, from: id[0], to: id[1], link: id[2] && link }));
    const placed = await placeBubbles(createProject({ bubbles, routes, zones: [{ id: 'keep', space: 'rooms' }] }));
    const at = (id: string) => placed.bubbles.find((bubble) => bubble.id === id)!;
    return { placed, gapBetween: (one: string, other: string) => gapM(at(one), at(other)) };
  }

  test('rooms keep near one that has a position', async () => {
    const bubbles = [{ id: 'a', x: 0, y: 0 }, room('p', { x: 70, y: 0 }), room('q'), room('r')];
    const { placed, gapBetween } = await placedOf(bubbles, 'ap pq qr');
    expect(placed.bubbles[1]).toMatchObject({ x: 70, y: 0 });
    expect(Math.max(gapBetween('p', 'q'), gapBetween('q', 'r'))).toBeLessThan(8);
  });

  test('rooms keep off a long outline', async () => {
    const outline = [
      [-25, -3],
      [25, -3],
      [25, 3],
      [-25, 3],
    ];
    const bubbles = [{ id: 'a' }, room('p', { radius: 9.8, outline }), room('q'), room('r'), room('s')];
    const { placed } = await placedOf(bubbles, 'aq qp pr ps');
    const [, hall, ...rest] = placed.bubbles;
    for (const { x, y } of rest) expect(Math.abs(x! - hall.x!) > 31 || Math.abs(y! - hall.y!) > 9).toBe(true);
  });

  test('a teleporter does not make one building of two', async () => {
    const bubbles = [...[...'abcde'].map((id) => ({ id })), ...[...'pqyz'].map((id) => room(id))];
    const { gapBetween } = await placedOf(bubbles, 'ab bc cd de ap pq ey yz qz!', 'teleporter');
    expect(Math.max(gapBetween('a', 'p'), gapBetween('e', 'y'))).toBeLessThan(70);
  });

  test('rooms keep within the limit of a position', async () => {
    const { placed } = await placedOf([{ id: 'a', x: 19990, y: 0 }, ...[...'rstu'].map((id) => room(id))], 'rs st tu');
    expect(Math.max(...placed.bubbles.map(({ x }) => x!))).toBeLessThanOrEqual(20000);
  });
});

test.each(['streets', 'land'])(
  'a room that is entered from %s is on the ground, though a bedroom is over it',
  (space) => {
    const house = { zone: 'house', radius: 6 };
    const project = sketch(
      { bed: [92, 0, { ...house, storey: 1 }], hall: [80, 0, house], lane: [40, 0], square: [0, 0, { kind: 'start' }] },
      ['square-lane', 'lane-hall', 'hall-bed'],
      { space, zones: [{ id: 'house', space: 'rooms' }] },
    );
    expect(storeysOfSketch(project).get('hall')).toBe(0);
  },
);
