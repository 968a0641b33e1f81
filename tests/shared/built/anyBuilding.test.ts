import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { BUILT_SPACES, SPACE_SIZES, type BuiltSpace } from '../../../shared/vocabulary/builtWords';
import { BUBBLE_KINDS } from '../../../shared/vocabulary/words';
import type { World } from '../../../shared/world/world';
import { buildWorld } from '../world/buildWorld';
import { ALL_SPACES, indoors } from './levels';
import { clearanceM, modelsIn } from './measures';

const between = (min: number, max: number) => fc.integer({ min, max });

/** A few bubbles about a lattice. Each is joined to an earlier one, and the last may be to the first as well. */
function anyDiagram(space: BuiltSpace, most: number) {
  const { radiusM, spacingM } = SPACE_SIZES[space];
  const bubble = fc.record({
    offset: fc.tuple(between(-3, 3), between(-3, 3)),
    radius: between(radiusM - 2, radiusM + 1),
    kind: fc.constantFrom(...BUBBLE_KINDS),
    storey: fc.constantFrom(undefined, undefined, 0, space === 'caves' ? -1 : 1),
    joinedTo: fc.nat(),
    route: fc.constantFrom({}, {}, { oneWay: true }, { requires: 'key' }, { secret: true }),
  });
  return fc
    .tuple(fc.array(bubble, { minLength: 3, maxLength: most }), fc.boolean(), between(1, 999))
    .map(([drawn, hasLoop, seed]) =>
      indoors(
        Object.fromEntries(
          drawn.map(({ offset: [x, y], radius, kind, storey }, at) => [
            `b${at}`,
            [
              spacingM * (at % 2) + x,
              spacingM * (at >> 1) + y,
              { radius, kind, storey, grants: at === 0 ? ['key'] : [] },
            ],
          ]),
        ),
        [
          ...drawn.slice(1).map(({ joinedTo, route }, at) => [`b${joinedTo % (at + 1)}-b${at + 1}`, route]),
          ...(hasLoop ? [`b${drawn.length - 1}-b0`] : []),
        ],
        { space, seed, items: [{ id: 'key' }] },
      ),
    );
}

function cellsWithTwoOwners(world: World) {
  const [owners, shared] = [new Map<string, string>(), [] as string[]];
  for (const { id, blocks } of world.layer(FLOOR_PLAN).compartments)
    for (const { minX, minY, maxX, maxY, low, high } of blocks)
      for (let storey = low; storey <= high; storey++)
        for (let y = minY; y < maxY; y++)
          for (let x = minX; x < maxX; x++) {
            const cell = `${x} ${y} ${storey}`;
            if ((owners.get(cell) ?? id) !== id) shared.push(`${cell}: ${owners.get(cell)} and ${id}`);
            owners.set(cell, id);
          }
  return shared;
}

/** Each prop whose middle is within a stride of a doorway's, on its floor. */
function propsInDoorways(world: World) {
  const { grid, openings } = world.layer(FLOOR_PLAN);
  const doors = openings
    .filter(({ sillM }) => sillM === 0)
    .map(({ side, line, first, last, storey }) => {
      const [x, z] = side % 2 === 0 ? [line, (first + last) / 2] : [(first + last) / 2, line];
      return { x: x * grid.gridM, y: grid.baseM + storey * grid.storeyM, z: z * grid.gridM };
    });
  return [...modelsIn(world, 'room:'), ...modelsIn(world, 'passage:')].filter(
    ({ role, x, y, z }) =>
      role === 'prop' && doors.some((door) => Math.hypot(door.x - x, door.y - y, door.z - z) < 1.5),
  );
}

function expectAsDrawn(world: World) {
  const [{ project, report }, scene] = [world, world.layer(SCENE)];
  expect(report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(report.promise).toBe('kept');
  expect(cellsWithTwoOwners(world)).toEqual([]);
  expect(markersOf(scene, 'link')).toEqual([]);
  const named = (all: string[][]) => all.map((each) => each.join(' ')).sort();
  expect(named(markersOf(scene, 'threshold').map(({ route, from, to }) => [route, from, to]))).toEqual(
    named(project.routes.map(({ id, from, to }) => [`route:${id}`, `bubble:${from}`, `bubble:${to}`])),
  );
  for (const { id, x, y, storey } of project.bubbles) {
    const [east, height, south] = markersOf(scene, 'bubble').find((each) => each.id === `bubble:${id}`)!.position;
    expect(Math.hypot(east - x!, south - y!)).toBeLessThanOrEqual(5);
    if (storey === undefined) continue;
    const floorM = height + 1 - clearanceM(world, [east, height + 1, south], [0, -1, 0]);
    expect(floorM).toBeCloseTo(scene.storeys!.baseM + storey * project.metrics.storeyM, 0);
  }
  expect(propsInDoorways(world)).toEqual([]);
}

const TRIALS = { rooms: { numRuns: 12, most: 6 }, caves: { numRuns: 4, most: 4 }, streets: { numRuns: 4, most: 4 } };
const MORE_RUNS = Number(process.env.CRATON_BUILDINGS) || undefined;

describe('each cell has one owner, each route a door, each room its place and storey, and the promise is kept', () => {
  test.each(BUILT_SPACES)('in any small diagram of %s', (space) => {
    const { numRuns, most } = TRIALS[space];
    const property = fc.property(anyDiagram(space, most), (project) => expectAsDrawn(buildWorld(project)));
    fc.assert(property, { seed: 18, numRuns: MORE_RUNS ?? numRuns, endOnFailure: true });
  });

  test('where three rooms are each joined to three others, which no plane can hold', () => {
    const rows = ['a', 'b'].flatMap((row, y) => [0, 1, 2].map((x) => [row + x, [20 * x, 28 * y, { storey: 0 }]]));
    const routes = [0, 1, 2].flatMap((one) => [0, 1, 2].map((other) => `a${one}-b${other}`));
    expectAsDrawn(buildWorld(indoors(Object.fromEntries(rows), routes)));
  });

  test('where land, rooms and caves are mixed', () => {
    expectAsDrawn(buildWorld(ALL_SPACES));
  });
});
