import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CORRIDORS, FIXTURES, MARKS, RIVERS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { createProject } from '../../../shared/project/schema';
import { BORDER_FORMS, LINK_KINDS } from '../../../shared/vocabulary/words';
import type { World } from '../../../shared/world/world';
import { anyLevel } from './anyLevel';
import { buildWorld } from './buildWorld';
import { HARD_CASES, sketch } from './diagrams';
import { buildUpTo, tilesOf, type Tile } from './measures';

const worlds = new Map<string, World>();
const worldOf = (name: keyof typeof HARD_CASES) =>
  worlds.get(name) ?? worlds.set(name, buildWorld(HARD_CASES[name])).get(name)!;
const faultsOf = ({ report }: World) => report.problems.filter(({ kind }) => kind !== 'moved');
const within = (tiles: Tile[], x: number, y: number, reachM: number) =>
  tiles.filter((tile) => Math.hypot(tile.x - x, tile.y - y) < reachM);
const shareOf = (tiles: Tile[], form: string) => tiles.filter((tile) => tile.form === form).length / tiles.length;

test.each(Object.keys(HARD_CASES) as (keyof typeof HARD_CASES)[])('the promise is kept for %s', (name) => {
  // The hidden sightline's grounds are joined by a bridge, along which they see each other. A route out of the heap goes round it.
  const warned = { sightlines: ['partly-hidden'], 'bubbles on top of each other': ['not-as-drawn'] }[name] ?? [];
  expect(faultsOf(worldOf(name)).map(({ kind }) => kind)).toEqual(warned);
  expect(worldOf(name).report.promise).toBe('kept');
});

test('the promise is kept for random hilly levels, and every route is walked', () => {
  fc.assert(
    fc.property(anyLevel('roomy', { least: 5, most: 9 }), (project) => {
      const world = buildWorld(project);
      expect(world.report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(world.report.promise).toBe('kept');
      const { thresholds, links } = world.layer(MARKS);
      expect(links).toEqual([]);
      expect(new Set(thresholds.map(({ route }) => route)).size).toBe(project.routes.length);
    }),
    { seed: 3, numRuns: 5, endOnFailure: true },
  );
});

test('an empty sketch is open sea', () => {
  const world = buildWorld(createProject());
  expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  expect(world.layer(SCENE).parts.map(({ id }) => id)).toEqual(['open_sea']);
});

test('bubbles stand where they were drawn, and only those without room are moved and named', () => {
  const { bubbles } = HARD_CASES['a hub with eight routes'];
  for (const { id, position } of worldOf('a hub with eight routes').layer(MARKS).bubbles) {
    const drawn = bubbles.find((bubble) => `bubble:${bubble.id}` === id)!;
    expect([position[0], position[2]]).toEqual([drawn.x, drawn.y]);
  }
  expect(worldOf('bubbles on top of each other').report.problems.map(({ kind }) => kind)).toContain('moved');
});

test('a crossing is an overpass with headroom', () => {
  const world = worldOf('a crossing');
  const heightsM = world.layer(CORRIDORS).map(({ stations }) => stations[stations.length >> 1].heightM);
  expect(Math.abs(heightsM[0] - heightsM[1])).toBeGreaterThan(4);
  expect(world.layer(CORRIDORS).flatMap(({ structures }) => structures.map(({ kind }) => kind))).toContain('overpass');
});

test('a climb of 30 m keeps both heights, by switchbacks of at most 20°', () => {
  const world = worldOf('a bubble 30 m above its neighbour');
  const [high, low] = world.layer(MARKS).bubbles.map(({ position }) => position[1]);
  expect(Math.abs(low - 4)).toBeLessThan(1);
  expect(Math.abs(high - 34)).toBeLessThan(1);
  const { stations } = world.layer(CORRIDORS)[0];
  const turns = stations
    .slice(2)
    .filter(({ y }, at) => (y - stations[at + 1].y) * (stations[at + 1].y - stations[at].y) < 0 && Math.abs(y) > 6);
  expect(turns.length).toBeGreaterThan(0);
  stations.slice(1).forEach((to, at) => {
    const from = stations[at];
    expect(Math.abs(to.heightM - from.heightM) / Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(
      Math.tan(Math.PI / 9),
    );
  });
});

test('a route follows its waypoints at its width', () => {
  const { stations } = worldOf('waypoints and a width').layer(CORRIDORS)[0];
  for (const [x, y] of HARD_CASES['waypoints and a width'].routes[0].waypoints) {
    const nearest = stations.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
    expect(Math.hypot(nearest.x - x, nearest.y - y)).toBeLessThan(3);
    expect(nearest.leftM + nearest.rightM).toBeCloseTo(12, -0.4);
  }
});

test('two lanes are the challenge, and a shorter one-way shortcut home', () => {
  const world = worldOf('two lanes');
  expect(world.layer(MARKS).thresholds).toMatchObject([
    { isBack: true, oneWay: true, from: 'bubble:far', to: 'bubble:home' },
    { isBack: false, oneWay: false },
  ]);
  const [shortcut, challenge] = world.layer(CORRIDORS);
  expect(shortcut.stations.length).toBeLessThan(challenge.stations.length);
});

test('each form of route has its own flanks and works', () => {
  const world = worldOf('every form');
  const tiles = tilesOf(world);
  const [path, pass, causeway, bridge, ledge, tunnel] = world.layer(CORRIDORS).map(({ stations, structures }) => {
    const { x, y, heightM } = stations[stations.length >> 1];
    const flanks = within(tiles, x, y, 11).filter(({ form }) => form !== 'floor');
    return {
      wet: shareOf(flanks, 'water'),
      riseM: Math.max(...flanks.map(({ elevation }) => elevation)) - heightM,
      works: structures.map(({ kind }) => kind),
    };
  });
  expect(causeway).toMatchObject({ wet: 1, works: [] });
  expect(bridge).toMatchObject({ wet: 1, works: ['bridge'] });
  expect(tunnel.works).toContain('tunnel');
  expect(ledge.wet).toBeGreaterThan(0.25);
  expect(ledge.wet).toBeLessThan(0.75);
  expect(pass.wet).toBe(0);
  expect(pass.riseM).toBeGreaterThan(path.riseM);
});

test('an open zone has no threshold inside it, and refuses a lock there', () => {
  expect(
    worldOf('an open zone')
      .layer(MARKS)
      .thresholds.map(({ route }) => route),
  ).toEqual(['route:r1']);
  const open = HARD_CASES['an open zone'];
  const locked = { ...open, routes: open.routes.map((route) => ({ ...route, requires: 'key' })) };
  expect(buildUpTo('room', locked).report.problems).toMatchObject([{ kind: 'open-zone', elements: ['route:r0'] }]);
});

test('a link has two marked ends and no corridor', () => {
  const world = buildUpTo(
    'fixtures',
    sketch(
      { a: [0, 0, { radius: 30 }], b: [120, 0, { radius: 30 }] },
      LINK_KINDS.map((link) => ['a-b', { link }]),
    ),
  );
  expect(world.layer(CORRIDORS)).toEqual([]);
  expect(world.layer(MARKS).links.map(({ kind, a, b }) => [kind, a[0] < 60, b[0] > 60])).toEqual(
    LINK_KINDS.map((kind) => [kind, true, true]),
  );
  expect(world.layer(FIXTURES).map(({ model }) => model)).toEqual([...LINK_KINDS, ...LINK_KINDS]);
});

test('a locked route has a gate on its threshold, and its key stands in its bubble', () => {
  const project = sketch({ a: [0, 0, { grants: ['key'] }], b: [90, 0] }, [['a-b', { requires: 'key' }]], {
    items: [{ id: 'key' }],
  });
  const world = buildUpTo('fixtures', project);
  const { a, b } = world.layer(MARKS).thresholds[0];
  const gate = world.layer(FIXTURES).filter(({ part }) => part?.role === 'gate');
  expect(gate.length).toBeGreaterThan(4);
  const widthM = Math.hypot(a[0] - b[0], a[2] - b[2]);
  const [acrossX, acrossY] = [(b[0] - a[0]) / widthM, (b[2] - a[2]) / widthM];
  for (const { x, y } of gate) expect((x - a[0]) * acrossY - (y - a[2]) * acrossX).toBeCloseTo(0);
  const alongM = gate.map(({ x, y }) => (x - a[0]) * acrossX + (y - a[2]) * acrossY);
  expect(Math.min(...alongM)).toBeLessThanOrEqual(0);
  expect(Math.max(...alongM)).toBeGreaterThanOrEqual(widthM);
  const key = world.layer(FIXTURES).find(({ part }) => part?.id === 'item:key')!;
  expect(Math.hypot(key.x, key.y)).toBeLessThan(6);
});

describe('the form that is chosen for a border', () => {
  const pair = sketch({ a: [0, 0, { height: 6 }], b: [100, 0, { height: 6 }] }, ['a-b']);
  const barrier = buildUpTo('barriers', pair)
    .finalGraph()
    .nodesOfType('region')
    .find(({ attributes }) => attributes.role === 'barrier')!;
  const [ridge, cliff, river, strait] = BORDER_FORMS.map((form) => {
    const world = buildUpTo('tiles', {
      ...pair,
      overrides: [{ target: barrier.id, stage: 'barriers', attributes: { form } }],
    });
    const tiles = [-18, 18].flatMap((y) => within(tilesOf(world), 50, y, 5)).filter((tile) => tile.form !== 'floor');
    return { world, wet: shareOf(tiles, 'water'), topM: Math.max(...tiles.map(({ elevation }) => elevation)) };
  });

  test('is what the land shows', () => {
    expect(strait.wet).toBe(1);
    expect([ridge.wet, cliff.wet]).toEqual([0, 0]);
    expect(cliff.topM).toBeGreaterThan(10);
    expect(ridge.topM).toBeGreaterThan(cliff.topM);
  });

  test('if it is a river, runs downhill and is bridged', () => {
    const levelsM = river.world.layer(RIVERS).map(({ channel }) => channel.map(({ levelM }) => levelM));
    expect(levelsM.length).toBeGreaterThan(0);
    for (const each of levelsM) expect(each).toEqual(each.toSorted((a, b) => b - a));
    expect(river.world.layer(CORRIDORS)[0].structures).toMatchObject([{ kind: 'bridge' }]);
  });
});

test('a level that is too large is refused at once', () => {
  const corners = sketch({ a: [-20000, -20000], b: [20000, 20000], c: [20000, -20000], d: [-20000, 20000] }, [
    'a-b',
    'b-c',
    'c-a',
    'a-d',
    'd-b',
  ]);
  expect(() => buildWorld(corners)).toThrow(/limit of 26 km²/);
});

test('both lanes keep the lock of their own direction', () => {
  const lanes = { style: 'shortcut', styleBack: 'challenge', requires: 'key', requiresBack: '' } as const;
  const world = buildUpTo('fixtures', sketch({ a: [0, 0], b: [120, 0] }, [['a-b', lanes]]));
  expect(world.layer(MARKS).thresholds).toMatchObject([
    { from: 'bubble:a', oneWay: true, requires: 'key' },
    { from: 'bubble:b', oneWay: false, requires: '', requiresBack: 'key' },
  ]);
});

test('a lock on the way back, inside an open zone, breaks the promise', () => {
  const project = sketch({ a: [0, 0, { zone: 'z' }], b: [70, 0, { zone: 'z' }] }, [['a-b', { requiresBack: 'key' }]], {
    zones: [{ id: 'z', open: true }],
  });
  expect(buildWorld(project).report).toMatchObject({ promise: 'broken', problems: [{ kind: 'open-zone' }] });
});

test.each(['a-b', 'a>b'])('room is made for a bridge and a tunnel on %s', (ends) => {
  for (const form of ['bridge', 'tunnel'] as const) {
    const world = buildUpTo('corridors', sketch({ a: [0, 0], b: [50, 0] }, [[ends, { form }]]));
    expect(world.layer(CORRIDORS)[0].structures.map(({ kind }) => kind)).toContain(form);
  }
});

test('a route passes wide of a waypoint that lies on another bubble, and says so', () => {
  const world = buildUpTo(
    'corridors',
    sketch({ a: [0, 0], b: [180, 0], c: [90, 60] }, [['a-b', { waypoints: [[90, 52]] }]]),
  );
  expect(world.layer(CORRIDORS)).toHaveLength(1);
  expect(world.report.problems).toMatchObject([{ kind: 'not-as-drawn', elements: ['route:r0'] }]);
});

test('the ends of a sightline are lifted to see over a high bubble', () => {
  const project = sketch({ a: [0, 0], hill: [90, 0, { height: 24 }], b: [180, 0] }, [], {
    sightlines: [{ id: 's', from: 'a', to: 'b' }],
  });
  expect(buildWorld(project).report).toMatchObject({ promise: 'kept', problems: [] });
});

test('a monument stands straight behind the end of a sightline to it', () => {
  const project = sketch({ a: [0, 0], b: [60, 110, { kind: 'landmark' }] }, [], {
    sightlines: [{ id: 's', from: 'a', to: 'b' }],
  });
  const tower = buildUpTo('fixtures', project)
    .layer(FIXTURES)
    .find(({ model }) => model === 'tower')!;
  expect(Math.abs(Math.atan2(tower.y, tower.x) - Math.atan2(110, 60))).toBeLessThan(0.025);
});
