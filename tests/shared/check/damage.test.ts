import { expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { findFaults } from '../../../shared/check/findFaults';
import type { CheckedLand } from '../../../shared/check/inspection';
import { Quads } from '../../../shared/formats/losses/patches';
import { CORRIDORS, GROUNDS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { InstanceList } from '../../../shared/scene/instances';
import { markersOf } from '../../../shared/scene/markers';
import { isSolid, meshOf, type Contents, type ScenePart } from '../../../shared/scene/scene';
import { buildWorld } from '../world/buildWorld';
import { lattice, sketch } from '../world/diagrams';
import { UNCHECKED } from '../world/recipes';

const project = sketch(
  { a: [0, 0, { height: 5 }], b: [90, 0, { height: 5 }], c: [0, 80, { height: 5 }], d: [90, 80, { height: 5 }] },
  ['a-b', 'b>d', 'c-d'],
  {
    sightlines: [
      { id: 'view', from: 'a', to: 'c' },
      { id: 'secret', from: 'c', to: 'b', hidden: true },
    ],
  },
);
const world = buildWorld(project);
const sound = {
  scene: world.layer(SCENE),
  grounds: world.layer(GROUNDS),
  corridors: world.layer(CORRIDORS),
  player: project.player,
};

function faultsOf(level: CheckedLand) {
  const search = findFaults(level, new Memo());
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}

/** Moves each vertex of the land to the height that `reshape` gives it. */
const reshaped = (reshape: (x: number, y: number, z: number) => number): CheckedLand =>
  withOnly(
    sound.scene.parts.map((part) => ({
      ...part,
      meshes: part.meshes.map((mesh) => ({
        ...mesh,
        positions: mesh.positions.map((value, at, all) =>
          isSolid(mesh) && at % 3 === 1 ? reshape(all[at - 1], value, all[at + 1]) : value,
        ),
      })),
    })),
  );

const withOnly = (parts: ScenePart[]): CheckedLand => ({ ...sound, scene: { ...sound.scene, parts } });
const withMore = (contents: Partial<Contents>) =>
  withOnly([...sound.scene.parts, { id: 'more', key: 'more', meshes: [], instances: [], ...contents }]);

/** Adds a quad, whose corners go anticlockwise from above. */
function withQuad(...corners: number[][]): CheckedLand {
  const quad = new Quads();
  quad.add(...corners.flat());
  return withMore({ meshes: meshOf('quad', 'building', quad.finish()) });
}

const threshold = (route: string) => markersOf(sound.scene, 'threshold').find((each) => each.route === route)!;

test('the undamaged land has no fault', () => {
  expect(faultsOf(sound)).toEqual([]);
});

test('a barrier that is levelled is a leak', () => {
  const faults = faultsOf(reshaped((x, y, z) => (Math.abs(x) < 9 && z > 5 && z < 75 ? 5 : y)));
  expect(faults).toContainEqual(expect.objectContaining({ kind: 'leak', bubble: 'bubble:a' }));
});

test('a wall across a route blocks it', () => {
  const x = threshold('route:r0').a[0] - 8;
  expect(faultsOf(withQuad([x, -5, -30], [x, -5, 30], [x, 30, 30], [x, 30, -30]))).toMatchObject([
    { kind: 'blocked', way: 'way:r0' },
  ]);
});

test('a hurdle that must be jumped blocks it too, and so does a low roof', () => {
  const [x, y] = threshold('route:r0').a;
  const hurdle = withQuad([x, y - 2, -30], [x, y - 2, 30], [x, y + 0.8, 30], [x, y + 0.8, -30]);
  expect(faultsOf(hurdle)).toMatchObject([{ kind: 'blocked', way: 'way:r0' }]);
  const lintel = withQuad([x, y + 1.7, -30], [x, y + 1.7, 30], [x, y + 9, 30], [x, y + 9, -30]);
  expect(faultsOf(lintel)).toMatchObject([{ kind: 'blocked', way: 'way:r0' }]);
});

const withProp = (model, x: number, y: number, z: number, scale: number): CheckedLand => {
  const instances = new InstanceList();
  instances.add(model, { x, y, z }, 0, scale);
  return withMore({ instances: instances.finish() });
};

test('a great boulder on a route blocks it, and a bush of that size does not', () => {
  const { x, y, heightM } = sound.corridors.find(({ way }) => way === 'way:r0')!.stations[20];
  expect(faultsOf(withProp('boulder', x, heightM, y, 9))).toContainEqual(
    expect.objectContaining({ kind: 'blocked', way: 'way:r0' }),
  );
  expect(faultsOf(withProp('bush', x, heightM, y, 9))).toEqual([]);
});

test('a ramp up the drop of a one-way route leads the wrong way', () => {
  const { stations, drop } = sound.corridors.find(({ way }) => way === 'way:r1')!;
  const [top, foot] = [stations[drop!], stations[drop! + 3]];
  const corner = ({ x, y, heightM }: typeof top, side: number) => [x + side, heightM + 0.05, y];
  const faults = faultsOf(withQuad(corner(top, -1.5), corner(foot, -1.5), corner(foot, 1.5), corner(top, 1.5)));
  expect(faults).toMatchObject([{ kind: 'wrong-way', way: 'way:r1', bubble: 'bubble:d', into: 'bubble:b' }]);
});

test('a dry pit is a trap', () => {
  const pit = reshaped((x, y, z) => (Math.hypot(x - 96, z - 85) < 4.5 ? y - 40 : y));
  expect(faultsOf(pit).map(({ kind }) => kind)).toContain('trap');
});

test.each([
  ['b31', 'in the plane of its wall'],
  ['b543', 'under its plinth'],
  ['b95', 'under its eave'],
])('the ground by the hut of %s is no trap, though the middle of a triangle lies %s', (id) => {
  const { bubbles, routes, ...rest } = lattice(40, 25);
  const middle = bubbles.find((bubble) => bubble.id === id)!;
  const near = bubbles.filter(({ x, y }) => Math.hypot(x! - middle.x!, y! - middle.y!) < 130);
  const isNear = (end: string) => near.some((bubble) => bubble.id === end);
  const corner = { ...rest, bubbles: near, routes: routes.filter(({ from, to }) => isNear(from) && isNear(to)) };
  expect(buildWorld(corner).report.steps.at(-1)?.detail).toBe('it matches the sketch');
});

test('a bubble whose ground has sunk is named', () => {
  const faults = faultsOf(reshaped((x, y, z) => (Math.hypot(x, z - 80) < 6 ? y - 3 : y)));
  expect(faults).toContainEqual(expect.objectContaining({ kind: 'no-ground', bubble: 'bubble:c' }));
});

test('a screen across a sightline is found, and so is the lack of one across a hidden line', () => {
  expect(faultsOf(withQuad([-15, 4, 40], [15, 4, 40], [15, 40, 40], [-15, 40, 40]))).toMatchObject([
    { kind: 'view-blocked', stoppedAt: { z: expect.closeTo(40) } },
  ]);
  const lowered = reshaped((x, y, z) => (Math.abs(x / 90 + z / 80 - 1) < 0.12 ? Math.min(y, 5) : y));
  expect(faultsOf(lowered)).toContainEqual(
    expect.objectContaining({ kind: 'view-open', sightline: 'sightline:secret' }),
  );
});

test('a fault that cannot be repaired breaks the promise, and is reported with its elements and a remedy', () => {
  const walled = sketch(
    { a: [0, 0, { height: 2 }], wall: [90, 0, { height: 60, radius: 34 }], b: [180, 0, { height: 2 }] },
    [],
    {
      sightlines: [{ id: 'view', from: 'a', to: 'b' }],
    },
  );
  const { promise, problems } = buildWorld(walled).report;
  expect(promise).toBe('broken');
  expect(problems).toMatchObject([
    {
      kind: 'sightline',
      severity: 'error',
      elements: ['sightline:view'],
      message: expect.stringMatching(/"b" from "a" is stopped near x [4-6]\d, .* Raise/),
    },
  ]);
});

test('only the check can say that the promise is kept', () => {
  expect(buildWorld(sketch({ a: [0, 0] }, [], { flatRecipe: UNCHECKED })).report.promise).toBe('unchecked');
});

/** The faults of a floor at a height of 9 m that ends at z 0, with strips beyond it, each through pairs of z and y. */
function faultsFor({ doors = [], ...player }, ...profiles: number[][]) {
  const quads = new Quads();
  const strip = (near, nearY, far, farY) => quads.add(-5, nearY, near, -5, farY, far, 5, farY, far, 5, nearY, near);
  strip(-10, 9, 0, 9);
  for (const profile of profiles)
    for (let at = 0; at + 2 < profile.length; at += 2) strip(...profile.slice(at, at + 4));
  const parts = [{ id: 'all', key: 'all', meshes: meshOf('all', 'land', quads.finish()), instances: [] }];
  const markers = [{ role: 'bubble', id: 'a', territory: 'a', position: [0, 9, -5] }, ...doors];
  const floors = [{ territory: 'a', heightM: 9, box: { minX: -5, maxX: 5, minY: -10, maxY: 0 } }];
  return faultsOf({ scene: { parts, markers, floors }, player: { ...project.player, ...player } }).map(
    ({ kind }) => kind,
  );
}

const faultsBeyond = (...profile: number[]) => faultsFor({}, profile);

test('a ledge beyond a gap is a way out, and a cleft in which the player is wedged is not', () => {
  expect(faultsBeyond(4.2, 3, 6, 3)).toEqual(['leak']);
  expect(faultsBeyond(4.2, 3, 5, 0, 6, 3)).toEqual([]);
});

test.each([
  ['slopes', [0, 9, 0.05, 10, 2, 11.8, 6, 11.8]],
  ['overhangs', [0, 9, -0.1, 10, 12, 10]],
  ['is low and overhangs', [0, 9, -0.2, 9.6, 12, 9.6]],
  ['is level', [0, 9, 0, 10.2, 0.2, 10.2, 0.2, 11.4, 12, 11.4]],
])('a narrow lip that %s is a way out', (_, profile) => {
  expect(faultsBeyond(...profile)).toEqual(['leak']);
});

test('nobody jumps from a high shelf through the ceiling', () => {
  const shelves = [0, 9, 0, 10, 1, 10, 1, 11, 2, 11];
  expect(faultsBeyond(...shelves, 2, 12, 12, 12)).toEqual(['leak']);
  expect(faultsBeyond(...shelves, 2, 11.6, -10, 11.6, -10, 12, 12, 12)).toEqual([]);
});

test('boxes that are piled up under a ceiling are no way onto the roof', () => {
  const objects = [3, 2, 1].map((heightM, at) => ({
    id: `o${at}`,
    model: 'box',
    x: 3.3 - 2 * at,
    y: 2.3,
    size: [2, heightM, 2],
  }));
  const rooms = sketch({ a: [0, 0, { radius: 6, kind: 'start', ceiling: 3.6 }], b: [20, 0, { radius: 5 }] }, ['a-b'], {
    space: 'rooms',
    objects,
  });
  expect(buildWorld(rooms).report.problems).toEqual([]);
});

test('a slab that hangs over the floor is climbed by its edge', () => {
  const slab = [-2, 10, -9, 10, -9, 10.2, -2, 10.2, -2, 10];
  const wall = [0, 9, 0, 11.2, 12, 11.2];
  expect(faultsFor({}, wall)).toEqual([]);
  expect(faultsFor({}, wall, slab)).toEqual(['leak']);
});

test('a high jumper also jumps low, under a deck that leads nowhere', () => {
  const deck = [-3, 11.6, -3, 11.8, -2, 11.8, 3, 11.8, 3, 30, 3.1, 30, 3.1, 11.6, -3, 11.6];
  expect(faultsFor({ jumpUpM: 3 }, [2, 9, 12, 9], deck)).toEqual(['leak']);
});

test('the threshold of a channel also stops whoever goes along its bed', () => {
  const channel = [0, 9, 0, 6.5, 1, 6.5, 2, 6.5, 3, 6.5, 12, 6.5];
  const hazard = { kind: 'water', bottomM: 6.4, topM: 7.6 };
  const door = { role: 'threshold', way: 'w', from: 'a', to: 'b', a: [-50, 9, 3.5], b: [50, 9, 3.5] };
  const shortJump = { jumpAcrossM: 1 };
  expect(faultsFor({ ...shortJump, doors: [door] }, channel)).toContain('leak');
  const obstacle = { kind: 'water', stands: [], hazard };
  expect(faultsFor({ ...shortJump, doors: [{ ...door, obstacle }] }, channel)).not.toContain('leak');
});
