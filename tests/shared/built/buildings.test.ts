import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { Memo } from '../../../shared/cache/memo';
import { findFaults } from '../../../shared/check/findFaults';
import { readProject } from '../../../shared/formats/craton';
import { SCENE } from '../../../shared/layers/scene';
import { placementsOf } from '../../../shared/scene/instances';
import { MATERIALS } from '../../../shared/scene/meshes/materials';
import { isSolid, isWater, type SceneMesh, type ScenePart } from '../../../shared/scene/scene';
import { Scenery } from '../../../shared/scene/scenery';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { example } from '../world/diagrams';
import { buildUpTo, geometryOf } from '../world/measures';
import { UNCHECKED } from '../world/recipes';
import { indoors } from './levels';
import { facesOf, modelsIn, partsOf } from './measures';

test.each([
  ['left-right', [-1, 1]],
  ['rotation', [-1, -1]],
] as const)('the halves of a level with %s symmetry are each other’s image', (kind, [flipX, flipY]) => {
  const half = { gate: [20, 3, { kind: 'arena' }], hall: [36, 8, { kind: 'hub' }], loft: [22, 26, { storey: 1 }] };
  const bubbles = Object.entries(half).flatMap(([id, [x, y, more]]) => [
    [`red_${id}`, [x, y, { storey: 0, ...more }]],
    [`blue_${id}`, [flipX * x, flipY * y, { storey: 0, ...more }]],
  ]);
  const routes = ['red', 'blue'].flatMap((team) => [
    `mid-${team}_gate`,
    `${team}_gate-${team}_hall`,
    `${team}_hall-${team}_loft`,
  ]);
  const world = buildWorld(
    indoors({ mid: [0, 0, { kind: 'arena' }], ...Object.fromEntries(bubbles) }, routes, { symmetry: { kind } }),
  );
  expect(world.report.promise).toBe('kept');

  const keyOf = ({ x, y, z }) => [x, y, z].map((part) => 0 + Math.sign(part) * Math.round(Math.abs(part) * 37)).join();
  const unmatched = (points: { x: number; y: number; z: number; model?: string }[]) => {
    const all = new Set(points.map((point) => `${point.model} ${keyOf(point)}`));
    return points.filter(({ x, y, z, model }) => !all.has(`${model} ${keyOf({ x: flipX * x, y, z: flipY * z })}`));
  };
  const inside = ['room:', 'passage:'];
  const corners = inside
    .flatMap((element) => facesOf(world, element).filter(isSolid))
    .flatMap(({ a, b, c }) => [a, b, c]);
  const props = inside.flatMap((element) => modelsIn(world, element)).filter(({ role }) => role === 'prop');
  expect(Math.min(corners.length / 50, props.length)).toBeGreaterThan(10);
  expect(unmatched(corners).slice(0, 5)).toEqual([]);
  expect(unmatched(props)).toEqual([]);
});

test('moving one room of thirty changes only the parts near it, and gives what a fresh build does', () => {
  const ids = Array.from({ length: 30 }, (_, at) => at);
  const level = indoors(
    Object.fromEntries(
      ids.map((at) => [`b${at}`, [19 * (at % 10), 19 * Math.floor(at / 10), { radius: 4 + (at % 3) }]]),
    ),
    ids.flatMap((at) => [
      ...(at % 10 < 9 ? [`b${at}-b${at + 1}`] : []),
      ...(at % 3 === 0 && at < 20 ? [`b${at}-b${at + 10}`] : []),
    ]),
    { flatRecipe: UNCHECKED },
  );
  const moved = produce(level, ({ bubbles }) => void Object.assign(bubbles[12], { x: 41, y: 21 }));
  const builder = new LevelBuilder();
  const [before, after] = [level, moved].map((project) => buildWorld(project, builder));
  const kept = new Set(partsOf(before).map(({ key }) => key));
  const changed = partsOf(after).filter(({ key }) => !kept.has(key));
  const awayM = ({ meshes }: ScenePart) =>
    Math.min(
      ...meshes.map(({ positions }) =>
        positions.reduce(
          (least, x, at) => (at % 3 ? least : Math.min(least, Math.hypot(x - 41, positions[at + 2] - 21))),
          Infinity,
        ),
      ),
    );
  expect(changed.map(({ element }) => element)).toContain('room:b12');
  // That reaches the corridors of the next room, whose far wall gives back what its near one gains.
  expect(changed.filter((part) => awayM(part) > (part.element ? 25 : 40)).map(({ id }) => id)).toEqual([]);
  expect(geometryOf(after)).toBe(geometryOf(buildWorld(moved)));
});

test('a room style of the project’s own is in the mesh of the zone that names it, and of no other', () => {
  const roomStyles = [
    {
      id: 'tent',
      base: 'timber',
      wall: { material: 'cloth', colors: ['#ff0000'] },
      furniture: { vault: [{ model: 'barrel', at: 'wall', density: 5 }] },
    },
  ];
  const level = indoors({ a: [0, 0, { kind: 'treasure', zone: 'camp' }], b: [30, 0, { kind: 'treasure' }] }, ['a-b']);
  const file = JSON.stringify({ ...level, roomStyles, zones: [{ id: 'camp', style: 'tent' }] });
  const world = buildUpTo('masonry', readProject(file, 'tent.craton'));
  const lookOf = (room: string) => ({
    hasCloth: facesOf(world, room).some(({ material }) => material === 'cloth'),
    hasBarrels: modelsIn(world, room).some(({ model }) => model === 'barrel'),
    hasRed: partsOf(world, room)[0].meshes.some(({ colors }) =>
      colors.some((red, at) => at % 3 === 0 && red > 0 && colors[at + 1] + colors[at + 2] === 0),
    ),
  });
  expect(world.report.problems).toEqual([]);
  expect(lookOf('room:a')).toEqual({ hasCloth: true, hasBarrels: true, hasRed: true });
  expect(lookOf('room:b')).toEqual({ hasCloth: false, hasBarrels: false, hasRed: false });
});

describe('an error names the remedy, and the remedy works,', () => {
  const outcomeOf = (project) => {
    const { promise, problems } = buildWorld(project).report;
    return [promise, ...problems.map(({ message }) => message)];
  };

  test('for a room that cannot fit', () => {
    const onStorey = (storey: number) =>
      indoors({ hall: [0, 0, { storey: 0 }], den: [0, 0, { radius: 2, storey }] }, ['hall-den']);
    expect(outcomeOf(onStorey(0))).toEqual([
      'broken',
      expect.stringMatching(/no room for "den".* on "hall".* another storey/),
    ]);
    expect(outcomeOf(onStorey(1))).toEqual(['kept']);
  });

  test('for storeys too far apart for their stairs', () => {
    const around = { west: [-7, 0], north: [0, -7], south: [0, 7], east: [7, 0] };
    const among = (sides: number, route: object) =>
      indoors(
        {
          foot: [0, 0, { storey: 0, radius: 2 }],
          top: [0, 0, { storey: 3, radius: 3 }],
          ...Object.fromEntries(
            Object.entries(around)
              .slice(0, sides)
              .map(([id, [x, y]]) => [id, [x, y, { storey: 0, shape: 'box' }]]),
          ),
        },
        [['foot-top', route]],
      );
    expect(outcomeOf(among(4, { form: 'stairs' }))).toEqual([
      'broken',
      expect.stringMatching(/no room to climb 3 storeys\. Leave free ground beside "foot".* a lift\.$/),
    ]);
    expect(outcomeOf(among(4, { link: 'lift' }))).toEqual([
      'broken',
      expect.stringMatching(/beside "foot" and "top"\.$/),
    ]);
    expect(outcomeOf(among(1, { form: 'stairs' }))).toEqual(['kept']);
  });
});

describe('a setting that cannot be met gets a warning, and its remedy clears that:', () => {
  const two = (a: object, b: object, route = {}, more = {}) =>
    indoors({ a: [0, 0, { storey: 0, ...a }], b: [0, 0, { storey: 0, ...b }] }, [['a-b', route]], more);
  const [near, far] = [{ x: 14 }, { x: 36 }];
  const [grid, door] = [{ gridM: 4 }, { doorHeightM: 4 }];
  test.each([
    [/"a" is 3.6 m high under "b", and not 9 m.* storey 3/, [1, 3].map((storey) => two({ ceiling: 9 }, { storey }))],
    [/a door at each end, since its rooms share no wall/, [far, near].map((b) => two({}, b, { form: 'door' }))],
    [/stairs, with an arch at each end/, [1, 0].map((storey) => two({}, { ...near, storey }, { form: 'arch' }))],
    [
      /3.6 m high, and not 4 m.* 4.4 m/,
      [4, 4.4].map((storeyM) => two({}, near, {}, { metrics: { ...door, storeyM } })),
    ],
    [/^Corridors .* not 3 m/, [3, 4].map((corridorM) => two({}, far, {}, { metrics: { ...grid, corridorM } }))],
    [/4 m wide, and not 2 m/, [2, 4].map((width) => two({}, far, { width }, { metrics: grid }))],
    [
      /"a" gets only 4\d% of its area, since it lies on "b".* Move them apart/,
      [1, 8].map((x) => two({ shape: 'box' }, { x, radius: 6, shape: 'ell' })),
    ],
    [/"b" is drawn inside "a"/, [9, 20].map((x) => two({ radius: 14 }, { x, radius: 4 }))],
  ])('%s', (message, levels) => {
    expect(levels.map((level) => buildUpTo('passages', level).report.problems)).toMatchObject([
      [{ severity: 'warning', message: expect.stringMatching(message) }],
      [],
    ]);
  });
});

test.each([
  ['one end', { porch: [0, 36] }],
  ['two sides', { porch: [0, 36], hoard: [0, -36] }],
])('a long hall with doors at %s has its throne against an end wall', (_, others) => {
  const routes = Object.keys(others).map((id) => `hall-${id}`);
  const world = buildUpTo('masonry', indoors({ hall: [0, 0, { kind: 'boss', radius: 12 }], ...others }, routes));
  const { x, z } = modelsIn(world, 'room:hall').find(({ model }) => model === 'throne')!;
  // The hall is about 28 m by 16 m.
  expect(Math.max(Math.abs(x), Math.abs(z))).toBeGreaterThan(10);
});

test.each([
  ['a chamber', { storey: 0 }],
  ['a lower chamber', { storey: -1 }],
  ['the land', { zone: 'out', radius: 14, x: 110 }],
])('a tunnel to %s swings to both sides of the straight line', (_, b) => {
  const zones = 'zone' in b ? [{ id: 'out', space: 'land' as const }] : [];
  const level = indoors({ a: [0, 0, { storey: 'zone' in b ? -1 : 0 }], b: [70, 0, b] }, ['a-b'], {
    space: 'caves',
    zones,
  });
  const world = 'zone' in b ? buildUpTo('passages', level) : buildWorld(level);
  const asideM = world.layer(FLOOR_PLAN).passages[0].legs[0].map(({ y }) => y);
  expect(world.report.problems).toEqual([]);
  expect(Math.min(Math.max(...asideM), -Math.min(...asideM))).toBeGreaterThan(2);
});

test.each(['rooms', 'caves', 'streets'] as const)('an empty level of %s has no sea', (space) => {
  const world = buildWorld(indoors({}, [], { space }));
  expect(world.report.problems).toEqual([]);
  expect(facesOf(world).filter(({ role }) => role === 'water')).toEqual([]);
});

describe('the check', () => {
  // The first two rooms share a wall at x = 5, and no route. The way between them goes round by the third.
  const box = { kind: 'puzzle', shape: 'box' } as const;
  const project = indoors({ a: [0, 0, box], b: [10, 0, box], c: [5, 24, box] }, ['a-c', 'c-b'], {
    rulesOff: ['add-closet'],
  });

  function faultsWithout(isGone: (x: number, y: number, z: number) => boolean) {
    const scene = buildUpTo('masonry', project).layer(SCENE);
    const parts = scene.parts.map((part) => ({
      ...part,
      instances: [],
      meshes: part.meshes.map(({ positions, indices, ...mesh }) => {
        const cornerIsGone = (vertex: number) =>
          isGone(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
        return {
          ...mesh,
          positions,
          indices: indices.filter((_, at) => !indices.subarray(at - (at % 3), at - (at % 3) + 3).every(cornerIsGone)),
        };
      }),
    }));
    const search = findFaults({ scene: { ...scene, parts }, player: project.player }, new Memo());
    for (;;) {
      const next = search.next();
      if (next.done) return next.value;
    }
  }

  test('passes a whole building', () => {
    expect(faultsWithout(() => false)).toEqual([]);
  });

  test('finds that a wall between two rooms is gone', () => {
    expect(faultsWithout((x, _, z) => Math.abs(x - 5) < 0.5 && Math.abs(z) < 5.1)).toMatchObject([
      { kind: 'leak', bubble: 'bubble:a' },
      { kind: 'leak', bubble: 'bubble:b' },
    ]);
  });

  test('finds that an outer wall is gone', () => {
    expect(faultsWithout((x) => Math.abs(x + 5) < 0.6)).toContainEqual(
      expect.objectContaining({ kind: 'leak', bubble: 'bubble:a' }),
    );
  });

  test('finds that a floor is gone', () => {
    expect(faultsWithout((x, y, z) => Math.abs(y) < 0.5 && x > 4.9 && x < 15.1 && Math.abs(z) < 5.1)).toContainEqual(
      expect.objectContaining({ bubble: 'bubble:b' }),
    );
  });
});

test('each team’s rooms wear its colour, and nothing hangs over a parapet', () => {
  const project = indoors(
    {
      red: [-30, 0, { kind: 'start', team: 'red', radius: 7 }],
      roof: [0, 0, { storey: 1, roofed: false, radius: 7 }],
      blue: [30, 0, { kind: 'start', team: 'blue', radius: 7 }],
    },
    ['red-roof', 'roof-blue'],
  );
  const hung = buildWorld(project)
    .layer(SCENE)
    .parts.flatMap(({ instances }) => instances.filter(({ model }) => model === 'hanging').flatMap(placementsOf));
  const sides = hung.map(({ x, tint }) => `${Math.round(x / 30)} ${tint[0] > tint[2] ? 'red' : 'blue'}`);
  expect([...new Set(sides)].sort()).toEqual(['-1 red', '1 blue']);
});

test.each(['stone', 'timber', 'modern'])('a %s parapet is seen through, and is solid at every height', (style) => {
  const world = buildWorld(indoors({ roof: [0, 0, { storey: 1, roofed: false, radius: 7 }] }, [], { style }));
  const meshes = world.layer(SCENE).parts.flatMap((part) => part.meshes);
  const sharePassing = (isWanted: (mesh: SceneMesh) => boolean, upM: number): number => {
    const scenery = Scenery.of({ solids: meshes.filter(isWanted), waters: [] });
    const passing = Array.from({ length: 200 }, (_, ray) =>
      scenery.clearShare({ x: 0, y: 4 + upM, z: 0 }, { x: 20 * Math.cos(ray), y: 4 + upM, z: 20 * Math.sin(ray) }),
    ).filter((share) => share === 1);
    return passing.length / 200;
  };
  expect([0.1, 0.7, 1.25, 1.5].map((upM) => sharePassing(isSolid, upM))).toEqual([0, 0, 0, 0]);
  expect(sharePassing(({ materials }) => MATERIALS[materials[0]].finish === 'opaque', 1)).toBeGreaterThan(0.5);
});

test('a moat keeps its width to its ends, and hides the tunnel under it', () => {
  const meshes = buildUpTo('masonry', example('river-keeps'))
    .layer(SCENE)
    .parts.flatMap((part) => part.meshes);
  const [dry, water] = [false, true].map((is) =>
    Scenery.of({ solids: meshes.filter((mesh) => isWater(mesh) === is), waters: [] }),
  );
  const depthAt = (x: number, z: number): number =>
    (water.footingUnder({ x, y: 1, z })?.y ?? -9) - dry.footingUnder({ x, y: 1, z })!.y;
  const depthsAcross = (z: number) =>
    Array.from({ length: 20 }, (_, at) => depthAt(at - 9.7, z)).filter((depthM) => depthM > 0);
  for (const z of [-64.3, 64.3]) expect(depthsAcross(z).length).toBeGreaterThan(7);
  // Nothing that is seen through the water lies higher over the tunnel than beside it.
  expect(Math.min(...depthsAcross(-18.3))).toBeCloseTo(Math.max(...depthsAcross(18.3)), 3);
});
