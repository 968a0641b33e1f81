import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { signedDistance, type Point } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { bareSceneryOf } from '../../../shared/scene/partScenery';
import { upnessOf } from '../../../shared/scene/scenery';
import type { World } from '../../../shared/world/world';
import { indoors } from '../built/levels';
import { buildWorld } from './buildWorld';
import { sketch } from './diagrams';
import { buildUpTo } from './measures';

const RUNS = Number(process.env.CRATON_OUTLINES ?? 3);

/** In units of an arm's width, about a centre that lies inside. No ray from the centre sees all of the last two. */
const FIGURES = {
  L: '-.5 -.5, 2 -.5, 2 .5, .5 .5, .5 2.5, -.5 2.5',
  cross: '-.5 -.5, -.5 -2, .5 -2, .5 -.5, 2 -.5, 2 .5, .5 .5, .5 2, -.5 2, -.5 .5, -2 .5, -2 -.5',
  U: '-2 -2.5, -1 -2.5, -1 -.5, 1 -.5, 1 -2.5, 2 -2.5, 2 .5, -2 .5',
  hook: '-.5 -.5, 2.5 -.5, 2.5 3, -.5 3, -.5 2, 1.5 2, 1.5 .5, -.5 .5',
};

type Corner = [x: number, y: number];

const cornersOf = (figure: string, armM: number, turn = 0): Corner[] =>
  figure.split(', ').map((corner) => {
    const [x, y] = corner.split(' ').map((each) => armM * Number(each));
    const turned = [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
    return turned.map((each) => Math.round(100 * each) / 100 + 0) as Corner;
  });

const between = (min: number, max: number) => fc.integer({ min, max });
const anyFigure = fc.constantFrom(...Object.values(FIGURES));
const anyStar = fc
  .array(between(14, 30), { minLength: 4, maxLength: 9 })
  .map((radii) =>
    radii.map(
      (radius, at) =>
        [Math.cos, Math.sin].map((part) => Math.round(radius * part((2 * Math.PI * at) / radii.length)) + 0) as Corner,
    ),
  );

/** A start and a goal, with the drawn bubble between them. */
const around = (draw: typeof sketch, spanM: number, outline: Corner[], more = {}, route = {}, drawn = {}) =>
  draw(
    {
      start: [-spanM, 0.2 * spanM, { kind: 'start', grants: ['key'] }],
      drawn: [0, 0, { kind: 'arena', outline, ...drawn }],
      goal: [0.8 * spanM, -0.7 * spanM, { kind: 'goal' }],
    },
    ['start-drawn', ['drawn-goal', { requires: 'key', ...route }]],
    { items: [{ id: 'key' }], ...more },
  );

const onMap = (outline: Corner[]) => outline.map(([x, y]) => ({ x, y }));
const kindsIn = (world: World) => world.report.problems.map(({ kind, message }) => `${kind}: ${message}`);

/** Where the walks cross an outline. */
const doorsIn = (world: World, outline: Point[]) =>
  (world.layer(SCENE).walks ?? []).flatMap(({ legs }) =>
    legs.flat().filter(({ x, y }) => Math.abs(signedDistance(outline, x, y)) < 1.1),
  );

/**
 * The places, half a metre to either side of an outline, that the triangles have wrong. From a step further in, a knee must
 * reach the inner one over level floor, and must not reach the outer. Doorways are left out.
 */
function missesOf(world: World, outline: Point[], doorwayM: number) {
  const scene = world.layer(SCENE);
  const scenery = bareSceneryOf(scene.parts, new Memo());
  const levelM = markersOf(scene, 'bubble').find(({ id }) => id === 'bubble:drawn')!.position[1];
  const doors = doorsIn(world, outline);
  const standOn = ({ x, y }: Point) => {
    const footing = scenery.footingUnder({ x, y: levelM + 1.2, z: y });
    return footing && footing.y > levelM - 1.2 && upnessOf(footing) > 0.8 ? { x, y: footing.y + 0.4, z: y } : undefined;
  };
  const misses: string[] = [];
  outline.forEach((corner, at) => {
    const next = outline[(at + 1) % outline.length];
    const steps = Math.ceil(Math.hypot(next.x - corner.x, next.y - corner.y));
    for (let step = 0; step < steps; step++) {
      const on = {
        x: corner.x + ((next.x - corner.x) * step) / steps,
        y: corner.y + ((next.y - corner.y) * step) / steps,
      };
      if (doors.some(({ x, y }) => Math.hypot(x - on.x, y - on.y) < doorwayM)) continue;
      const ring = [0.52, 0.75, 1].flatMap((radius) =>
        Array.from({ length: 24 }, (_, turn) => ({
          x: on.x + radius * Math.cos(turn * 0.2618 + 0.01),
          y: on.y + radius * Math.sin(turn * 0.2618 + 0.01),
        })),
      );
      const inner = ring.filter(({ x, y }) => signedDistance(outline, x, y) <= -0.5);
      const outer = ring.filter(({ x, y }) => signedDistance(outline, x, y) >= 0.5);
      const from = inner.map(standOn).at(-1);
      const isReached = (place: Point) => {
        const to = standOn(place);
        return from && to && scenery.clearShare(from, to) === 1;
      };
      const isLacking = inner.some(
        (place) =>
          !standOn(place) || (step > 0 && !isReached(place) && Math.hypot(place.x - from!.x, place.y - from!.z) < 0.6),
      );
      if (isLacking || outer.some(isReached))
        misses.push(`${isLacking ? 'lacks' : 'spills'} ${on.x.toFixed(1)} ${on.y.toFixed(1)}`);
    }
  });
  return misses;
}

describe('the walkable floor is the outline, and the promise is kept', () => {
  const holds = (project, doorwayM: number) => {
    const world = buildWorld(project);
    expect(kindsIn(world)).toEqual([]);
    expect(world.report.promise).toBe('kept');
    expect(missesOf(world, onMap(project.bubbles[1].outline), doorwayM)).toEqual([]);
  };
  const settings = { numRuns: RUNS, seed: 19, endOnFailure: true };

  test('on land', () => {
    const anyOutline = fc.oneof(
      {
        weight: 3,
        arbitrary: fc
          .tuple(anyFigure, between(8, 14), between(0, 62))
          .map(([figure, armM, turn]) => cornersOf(figure, armM, turn / 10)),
      },
      { weight: 1, arbitrary: anyStar },
    );
    fc.assert(
      fc.property(anyOutline, between(1, 999), (outline, seed) => holds(around(sketch, 100, outline, { seed }), 5.5)),
      settings,
    );
  });

  test.each(['rooms', 'streets', 'caves'])('in %s', (space) => {
    // Walls stand on the grid, and rock at any angle.
    const anyTurn = between(0, space === 'caves' ? 15 : 3).map(
      (turn) => (turn * Math.PI) / (space === 'caves' ? 8 : 2),
    );
    fc.assert(
      fc.property(anyFigure, between(2, 3), anyTurn, between(1, 999), (figure, half, turn, seed) =>
        holds(
          around(
            indoors,
            space === 'rooms' ? 32 : 45,
            cornersOf(figure, 2 * half + (space === 'rooms' ? 0 : 2), turn),
            { space, seed },
          ),
          space === 'rooms' ? 3 : 6,
        ),
      ),
      { ...settings, numRuns: space === 'rooms' ? RUNS : Math.ceil(RUNS / 3) },
    );
  });
});

test.each([
  ['land', sketch, 100, 12, [6, 24], 1.5],
  ['rooms', indoors, 32, 4, [2, 7.5], 0.6],
])('a route in %s enters by the door that was put in the notch of an L', (_, draw, spanM, armM, fromDoor, withinM) => {
  const outline = cornersOf(FIGURES.L, armM);
  const world = buildWorld(around(draw, spanM, outline, {}, { fromDoor }));
  expect(kindsIn(world)).toEqual([]);
  const awayM = doorsIn(world, onMap(outline)).map(({ x, y }) => Math.hypot(x - fromDoor[0], y - fromDoor[1]));
  expect(Math.min(...awayM)).toBeLessThan(withinM);
});

test('slanted walls get their doors, and a warning that names the grid', () => {
  const world = buildWorld(
    around(indoors, 32, [
      [-11, 0],
      [0, -8],
      [11, 0],
      [0, 8],
    ]),
  );
  expect(kindsIn(world)).toEqual([
    expect.stringMatching(/^outline: The outline of "drawn" is missed by .* finer grid/),
  ]);
  expect(world.report.promise).toBe('kept');
});

test('a flat ground is dead level, and a gate stands where it was put along its route', () => {
  const world = buildWorld(around(sketch, 110, undefined, {}, { gate: 70 }, { flat: true, height: 3 }));
  expect(kindsIn(world)).toEqual([]);
  const scene = world.layer(SCENE);
  const scenery = bareSceneryOf(scene.parts, new Memo());
  const { outline } = scene.floors!.find(({ own }) => own?.bubble === 'bubble:drawn')!.own!;
  const heightsM = outline.flatMap(({ x, y }) =>
    [0.3, 0.6, 0.95].map((share) => scenery.footingUnder({ x: share * x, y: 5, z: share * y })!.y),
  );
  expect(Math.max(...heightsM.map((heightM) => Math.abs(heightM - 3)))).toBeLessThan(0.01);
  const { a, b } = markersOf(scene, 'threshold').find(({ id }) => id === 'route:r1')!;
  expect(Math.hypot(a[0] + b[0], a[2] + b[2]) / 2 / Math.hypot(88, 77)).toBeCloseTo(0.7, 1);
});

test.each([
  [
    'crosses itself near x 0, y 0',
    [
      [-20, -20],
      [20, 20],
      [20, -20],
      [-20, 20],
    ],
  ],
  [
    'is too small',
    [
      [-3, -3],
      [3, -3],
      [0, 3],
    ],
  ],
  [
    'is too thin',
    [
      [-30, -1],
      [30, -1],
      [30, 1],
      [-30, 1],
    ],
  ],
  [
    'has sides only 3.0 m apart',
    [
      [-20, -9],
      [20, -9],
      [20, 20],
      [17, 20],
      [17, 9],
      [-20, 9],
    ],
  ],
  [
    'does not hold its centre',
    [
      [10, 10],
      [40, 10],
      [40, 40],
      [10, 40],
    ],
  ],
])('an outline that %s is reported by name', (finding, outline) => {
  const { problems } = buildUpTo('ways', around(sketch, 100, outline)).report;
  expect(problems.filter(({ kind }) => kind === 'outline')).toMatchObject([
    { message: expect.stringContaining(`The outline of "drawn" ${finding}`), elements: ['bubble:drawn'] },
  ]);
});
