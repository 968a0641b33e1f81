import { describe, expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { caveatOf } from '../../../shared/world/caveat';
import type { World } from '../../../shared/world/world';
import { buildWorld } from '../world/buildWorld';
import { indoors } from './levels';
import { clearanceM, facesOf, modelsIn, partsOf } from './measures';

const [UP, DOWN] = [
  [0, 1, 0],
  [0, -1, 0],
];
/** Walls stand on the lines of the grid, and take half of this from each side. */
const WALL_M = 0.4;

/** Two plain rooms, the second of them due east of the first. */
function pair(route: object, { rise = 0, apartM = 36, a = {}, b = {}, ...more } = {}) {
  const plain = { kind: 'puzzle', shape: 'box' };
  const world = buildWorld(
    indoors(
      {
        a: [0, 0, { ...plain, storey: Math.max(0, -rise), ...a }],
        b: [apartM, 0, { ...plain, storey: Math.max(0, rise), ...b }],
      },
      [['a-b', route]],
      { rulesOff: ['add-closet'], ...more },
    ),
  );
  expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  return world;
}

/** The width and height of the hole at a place, which is passed from west to east or else from north to south. */
function holeAt(world: World, [x, y, z]: readonly number[], across = [0, 0, 1]) {
  const from = [x, y + 1, z];
  return {
    widthM:
      clearanceM(world, from, across) +
      clearanceM(
        world,
        from,
        across.map((part) => -part),
      ),
    heightM: clearanceM(world, from, UP) + clearanceM(world, from, DOWN),
  };
}

function doorOf(world: World, asideM = 0) {
  const [{ a, b }] = markersOf(world.layer(SCENE), 'threshold');
  const across = a.map((part, axis) => (b[axis] - part) / Math.hypot(b[0] - a[0], b[2] - a[2]));
  return holeAt(
    world,
    a.map((part, axis) => (part + b[axis]) / 2 + asideM * across[axis]),
    across,
  );
}

const walkOf = (world: World) => world.layer(SCENE).walks![0].legs.flat();
const halfWayOf = (world: World) => {
  const { x, y, heightM } = walkOf(world).at(walkOf(world).length >> 1)!;
  return [x, heightM, y];
};

/** The heights of the level faces that are walked on between the first two storeys, from the lowest. */
function treadsOf(world: World) {
  const heights = facesOf(world, 'passage:')
    .filter(
      ({ role, a, b, c }) =>
        role === 'building' && a.y === b.y && a.y === c.y && b.clone().sub(a).cross(c.clone().sub(a)).y > 0,
    )
    .map(({ a }) => Number(a.y.toFixed(3)));
  return [...new Set(heights)]
    .filter((height) => height >= 0 && height <= world.project.metrics.storeyM)
    .sort((one, other) => one - other);
}
const risersOf = (world: World) => treadsOf(world).flatMap((height, at, all) => (at > 0 ? height - all[at - 1] : []));

/** How far the walk turns to one hand while it is between storeys, in whole turns. */
function windingOf(world: World) {
  const posts = walkOf(world).filter(({ heightM }) => heightM > 0 && heightM < 4);
  const headings = posts.slice(1).map(({ x, y }, at) => Math.atan2(y - posts[at].y, x - posts[at].x));
  const turns = headings.slice(1).map((heading, at) => Math.asin(Math.sin(heading - headings[at])));
  return Math.abs(turns.reduce((sum, turn) => sum + turn, 0)) / (2 * Math.PI);
}

describe('the mesh follows the metrics', () => {
  test.each([
    { gridM: 1, doorWidthM: 1.5, doorHeightM: 2.5, corridorM: 3, storeyM: 4 },
    { gridM: 1, doorWidthM: 2.2, doorHeightM: 3.1, corridorM: 5, storeyM: 5.5 },
    { gridM: 2, doorWidthM: 1.8, doorHeightM: 2.2, corridorM: 4, storeyM: 3 },
    { gridM: 4, doorWidthM: 2, doorHeightM: 3, corridorM: 4, storeyM: 4 },
  ])('of doors, corridors, storeys and the grid: %j', (metrics) => {
    const { gridM, doorWidthM, doorHeightM, corridorM, storeyM } = metrics;
    const world = pair({}, { metrics });
    expect(doorOf(world)).toEqual({ widthM: expect.closeTo(doorWidthM), heightM: expect.closeTo(doorHeightM) });
    expect(holeAt(world, halfWayOf(world))).toEqual({
      widthM: expect.closeTo(corridorM - WALL_M),
      heightM: expect.closeTo(storeyM - WALL_M),
    });
    // Over the door, and between any pilasters.
    for (const toward of [
      [1, 0, 0],
      [-1, 0, 0],
      [0, 0, 1],
      [0, 0, -1],
    ]) {
      const wallM = Math.max(
        ...[0.5, 1.5].map((offM) => clearanceM(world, [offM * toward[2], doorHeightM + 0.2, offM * toward[0]], toward)),
      );
      const cells = (wallM + WALL_M / 2) / gridM;
      expect(cells).toBeCloseTo(Math.round(cells));
    }
  });

  test.each([
    { storeyM: 3 },
    { storeyM: 3, doorHeightM: 2.1 },
    { storeyM: 4, doorHeightM: 3.2 },
    { gridM: 8, corridorM: 12 },
  ])('of a door and a window in rock: %j', (metrics) => {
    const [zones, sightlines] = [[{ id: 'deep', space: 'caves' }], [{ id: 'view', from: 'a', to: 'b' }]];
    const world = pair({ form: 'door' }, { b: { zone: 'deep' }, zones, sightlines, metrics });
    const { doorHeightM, storeyM } = world.project.metrics;
    expect(doorOf(world).heightM).toBeCloseTo(Math.min(doorHeightM, storeyM - 0.7));
  });

  test.each([
    { gridM: 1, storeyM: 4, riseM: 0.18, runM: 0.28 },
    { gridM: 2, storeyM: 3, riseM: 0.12, runM: 0.4 },
    { gridM: 4, corridorM: 4, storeyM: 6, riseM: 0.24, runM: 0.3 },
  ])('of stairs: %j', (metrics) => {
    const world = pair({ form: 'stairs' }, { rise: 1, apartM: 44, metrics });
    const risers = risersOf(world);
    expect(risers.reduce((sum, riserM) => sum + riserM)).toBeCloseTo(metrics.storeyM);
    expect(Math.max(...risers)).toBeLessThanOrEqual(metrics.riseM + 0.002);
    expect(Math.min(...risers)).toBeGreaterThan(0.9 * metrics.riseM);
    const tread = facesOf(world, 'passage:').filter(
      ({ role, a, b, c }) => role === 'building' && [a, b, c].every(({ y }) => Math.abs(y - risers[0]) < 0.002),
    );
    const depthM = Math.min(
      ...(['x', 'z'] as const).map((axis) => {
        const along = tread.flatMap(({ a, b, c }) => [a[axis], b[axis], c[axis]]);
        return Math.max(...along) - Math.min(...along);
      }),
    );
    expect(depthM).toBeCloseTo(metrics.runM);
  });
});

describe('the form of a route', () => {
  test('a door is square, and only a hole where its rooms touch', () => {
    const world = pair({ form: 'door' }, { apartM: 12 });
    expect(partsOf(world, 'passage:')).toEqual([]);
    expect(doorOf(world, 0.6).heightM).toBeCloseTo(doorOf(world).heightM);
  });

  test('an arch is wider, and highest in its middle', () => {
    const world = pair({ form: 'arch' }, { apartM: 12 });
    expect(doorOf(world).widthM).toBeGreaterThan(2.5);
    expect(doorOf(world, 1.2).heightM).toBeLessThan(doorOf(world).heightM - 0.1);
  });

  test('a corridor is built even between rooms that would have met', () => {
    expect(holeAt(pair({ form: 'corridor' }, { apartM: 16 }), [8, 0, 0]).widthM).toBeCloseTo(3 - WALL_M);
  });

  test('stairs run straight, and a spiral winds', () => {
    const [stairs, spiral] = ['stairs', 'spiral'].map((form) => pair({ form }, { rise: 1 }));
    expect([windingOf(stairs), windingOf(spiral) > 0.6]).toEqual([expect.closeTo(0), true]);
    expect(Math.max(...risersOf(spiral))).toBeLessThanOrEqual(0.182);
  });

  test('a ramp climbs gently, with no step', () => {
    const world = pair({ form: 'ramp' }, { rise: 1 });
    const floors = walkOf(world).map(
      ({ x, y, heightM }) => heightM + 1 - clearanceM(world, [x + 0.01, heightM + 1, y + 0.01], DOWN),
    );
    expect(treadsOf(world)).toEqual([0, 4]);
    expect(floors.at(-1)! - floors[0]).toBeCloseTo(4);
    // The walk has a post every half metre.
    expect(Math.max(...floors.slice(1).map((floorM, at) => floorM - floors[at]))).toBeLessThan(0.2);
  });

  test('a bridge is under the sky and over nothing', () => {
    const bridge = pair({ form: 'bridge' }, { a: { storey: 1 }, b: { storey: 1 } });
    const [x, y, z] = halfWayOf(bridge);
    expect(holeAt(bridge, [x, y, z]).heightM).toBe(Infinity);
    expect(clearanceM(bridge, [x, y - 1, z], [0, 0, 1])).toBeGreaterThan(5);
  });

  test.each(['rooms', 'streets'])('a tunnel among %s is low, unlit rock, in a building without windows', (space) => {
    const world = pair({ form: 'tunnel' }, { space });
    const [x, y, z] = halfWayOf(world);
    expect(holeAt(world, [x + 0.1, y, z + 0.1]).heightM).toBeLessThan(3.2);
    const beside = facesOf(world).filter(
      ({ a }) => Math.abs(a.x - x) < 5 && Math.abs(a.z - z) < 2.9 && a.y > 1 && a.y < 3,
    );
    const materialsAt = (isInside: boolean) => [
      ...new Set(beside.filter(({ a }) => Math.abs(a.z - z) < 2.5 === isInside).map(({ material }) => material)),
    ];
    expect(materialsAt(true)).toEqual(['rock']);
    expect(materialsAt(false)).not.toContain('glass');
    expect(modelsIn(world, 'passage:')).toEqual([]);
  });

  test('a drop is a fall of a storey, and a one-way door has a leaf', () => {
    const drop = pair({ form: 'drop', oneWay: true }, { rise: -1 });
    const [{ a, landing }] = markersOf(drop.layer(SCENE), 'threshold');
    expect([treadsOf(drop), a[1] - landing![1]]).toEqual([[0, 4], 4]);
    const gatesOf = (world: World) => modelsIn(world).filter(({ role }) => role === 'gate').length;
    expect([drop, pair({ form: 'door', oneWay: true }, { apartM: 14 })].map(gatesOf)).toEqual([0, 1]);
  });

  test.each(['ladder', 'lift'])('a %s is a link, up a shaft', (link) => {
    const world = pair({ link }, { rise: 2 });
    const [{ kind, a, b }] = markersOf(world.layer(SCENE), 'link');
    expect([kind, b]).toEqual([link, [a[0], a[1] + 8, a[2]]]);
    const heights = facesOf(world).flatMap((face) => (face.role === 'rig' ? [face.a.y, face.b.y, face.c.y] : []));
    expect([Math.min(...heights) < a[1] + 0.1, Math.max(...heights) > b[1] + 2]).toEqual([true, true]);
    expect(modelsIn(world).filter(({ model }) => model === link)).toHaveLength(link === 'lift' ? 2 : 0);
  });

  test('a lock is a door in the colour of its key, and a secret is a false wall that can be walked through', () => {
    const items = [{ id: 'red' }, { id: 'blue' }];
    const tints = items.map(
      ({ id }) =>
        modelsIn(pair({ requires: id }, { a: { grants: ['red', 'blue'] }, items })).find(({ role }) => role === 'gate')!
          .tint,
    );
    expect(tints[0]).not.toEqual(tints[1]);
    const secret = pair({ secret: true }, { apartM: 12 });
    expect(facesOf(secret).some(({ role }) => role === 'falseWall')).toBe(true);
    expect(doorOf(secret).widthM).toBeCloseTo(1.5);
  });
});

describe('the form of a sightline', () => {
  function viewBy(form: string) {
    const overrides = [{ target: 'outlook:view', stage: 'architecture', attributes: { form } }];
    const world = pair({}, { apartM: 10, sightlines: [{ id: 'view', from: 'a', to: 'b' }], overrides, routes: [] });
    const [{ a, b }] = markersOf(world.layer(SCENE), 'sightline');
    const way = b.map((part, axis) => part - a[axis]);
    const [x, y, z] = a.map((part, axis) => part + (way[axis] * (5.05 - a[0])) / way[0]);
    const isBar = ({ role, a, b, c }) =>
      role === 'decoration' &&
      Math.min(a.y, b.y, c.y) < y &&
      Math.max(a.y, b.y, c.y) > y &&
      [a, b, c].every((corner) => Math.abs(corner.x - 5) < 0.15 && Math.abs(corner.z - z) < 0.45);
    return {
      isClear: clearanceM(world, a, way) > Math.hypot(...way),
      widthM: holeAt(world, [x, y - 1, z]).widthM,
      hasBars: facesOf(world).some(isBar),
    };
  }

  test('a window is a small hole, a grille has bars, and a gallery is wide', () => {
    const [window, grille, gallery] = ['window', 'grille', 'gallery'].map(viewBy);
    expect(window).toMatchObject({ isClear: true, hasBars: false });
    expect(grille).toEqual({ ...window, hasBars: true });
    expect(gallery.isClear).toBe(true);
    expect(window.widthM).toBeLessThan(2);
    expect(gallery.widthM).toBeGreaterThanOrEqual(4);
  });

  test.each([4, 8])('one up to a roof passes over the edge of its floor, on a grid of %i m', (gridM) => {
    const [b, sightlines] = [{ storey: 7, roofed: false, radius: 9 }, [{ id: 'view', from: 'a', to: 'b' }]];
    const world = pair({}, { apartM: 48, a: { roofed: false }, b, sightlines, routes: [], metrics: { gridM } });
    const [{ a: eye, b: target }] = markersOf(world.layer(SCENE), 'sightline');
    const way = target.map((part, axis) => part - eye[axis]);
    expect(clearanceM(world, eye, way)).toBeGreaterThan(Math.hypot(...way));
  });

  test('a hidden one is blocked, though a route joins its rooms', () => {
    const world = pair({}, { apartM: 22, sightlines: [{ id: 'view', from: 'a', to: 'b', hidden: true }] });
    for (const z of [-4, -3, -2, -1, 0, 1, 2, 3, 4]) expect(clearanceM(world, [0, 1.7, z], [1, 0, 0])).toBeLessThan(17);
  });
});

test.each(['rooms', 'caves', 'streets'])('a tiny place under the sky is enlarged in %s, which is said', (space) => {
  const open = { radius: 2, roofed: false };
  const { report } = buildWorld(indoors({ a: [0, 0, open], b: [24, 0, { ...open, radius: 5 }] }, ['a-b'], { space }));
  expect(report).toMatchObject({ promise: 'kept', problems: [{ kind: 'not-as-drawn', elements: ['bubble:a'] }] });
});

test('rooms that are shrunk to let a route out are named, with what is left of them', () => {
  const room = (x: number, y: number) => [x, y, { radius: 6, shape: 'box' }];
  const block = [-11, 0, 11].flatMap((x) =>
    [-11, 0, 11].map((y) => [x || y ? `r${x + 11}_${y + 11}` : 'hub', room(x, y)]),
  );
  const places = { ...Object.fromEntries(block), far: room(44, 0), apart: room(-66, 0) };
  const [bare, world] = [[], ['hub-far']].map((routes) => buildWorld(indoors(places, routes)));
  const [before, after] = [bare, world].map((each) =>
    each.layer(FLOOR_PLAN).rooms.map(({ box }) => (box.maxX - box.minX) * (box.maxY - box.minY)),
  );
  const lost = world
    .layer(FLOOR_PLAN)
    .rooms.flatMap(({ bubble }, at) =>
      after[at] < before[at] ? `${bubble} ${Math.floor((100 * after[at]) / before[at])}%` : [],
    );
  expect(world.report.problems.map(({ elements, message }) => `${elements[0]} ${/\d+%/.exec(message)?.[0]}`)).toEqual(
    lost,
  );
  expect(caveatOf(world.report)?.message).toBe('The level matches the sketch but for 10 shrunk rooms.');
});

test('a small square with more routes than it has room for streets is left by alleys', () => {
  const around = { n: [0, -40], e: [40, 0], s: [0, 40], w: [-40, 0], ne: [40, -40], sw: [-40, 40] };
  const routes = Object.keys(around).map((id) => `hub-${id}`);
  const { report } = buildWorld(indoors({ hub: [0, 0, { radius: 7 }], ...around }, routes, { space: 'streets' }));
  expect(report).toMatchObject({ promise: 'kept', problems: [] });
});
