import { WebIO } from '@gltf-transform/core';
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { writeGlb } from '../../../../shared/formats/glb/writeGlb';
import { strokeLines } from '../../../../shared/land/settlements/strokeLines';
import { SCENE } from '../../../../shared/layers/scene';
import { strokeSchema } from '../../../../shared/project/records/strokeSchema';
import { solidsOf } from '../../../../shared/scene/scene';
import { LevelBuilder } from '../../../../shared/world/levelBuilder';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';
import { geometryOf } from '../../world/measures';
import { BuilderOf, UNCHECKED } from '../../world/recipes';

const LEVEL = sketch({ a: [0, 0, { radius: 40, height: 6 }], b: [85, 0, { radius: 12, height: 6 }] }, ['a-b']);
const VILLAGE = { ...LEVEL, bubbles: [{ ...LEVEL.bubbles[0], village: 3 }, LEVEL.bubbles[1]] };
const builder = new BuilderOf(UNCHECKED);

/** A line through some corners, as a shaky hand draws it. */
const drawn = (...corners) =>
  corners.flatMap(([x, y], at) => {
    const [toX, toY] = corners[at + 1] ?? [x, y];
    const steps = Math.max(1, Math.round(Math.hypot(toX - x, toY - y) / 1.5));
    return Array.from({ length: steps }, (_, step) => [
      x + ((toX - x) * step) / steps + 0.3 * Math.sin(5 * step),
      y + ((toY - y) * step) / steps + 0.3 * Math.sin(7 * step),
    ]);
  });
const wall = (...corners) => ({ brush: 'wall', radius: 2, points: drawn(...corners) });
const path = (...corners) => ({ brush: 'path', radius: 2, points: drawn(...corners) });
const eraser = (radius, ...points) => ({ brush: 'erase', radius, points });
const POND = { brush: 'paint', type: 'water', radius: 6, points: drawn([-10, -5], [-10, 5]) };

const stroked = (project, ...strokes) => ({
  ...project,
  strokes: strokes.map((each, at) => strokeSchema.parse({ id: `s${at}`, ...each })),
});
const built = (project, ...strokes) => buildWorld(stroked(project, ...strokes), builder);
const having = (world, type) =>
  world
    .finalGraph()
    .nodesOfType(type)
    .map(({ id, attributes }) => ({ id, ...attributes }));

/** Where a segment meets the solid triangles of the parts whose names start so, by three.js. */
function hits(world, name, from, to) {
  const meshes = solidsOf(world.layer(SCENE).parts)
    .filter(({ id }) => id.startsWith(name))
    .map((solid) => {
      const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(solid.positions, 3));
      return new Mesh(
        geometry.setIndex(new BufferAttribute(solid.indices, 1)),
        new MeshBasicMaterial({ side: DoubleSide }),
      );
    });
  const [start, way] = [new Vector3(...from), new Vector3(...to).sub(new Vector3(...from))];
  return new Raycaster(start, way.clone().normalize(), 0, way.length())
    .intersectObjects(meshes)
    .map(({ point }) => point);
}
const heightsAt = (world, name, x, z) => hits(world, name, [x, 99, z], [x, -99, z]).map(({ y }) => y);

describe('a piece takes its form from its neighbours, and changes back', () => {
  test('a path through a wall makes a gate', () => {
    const strokes = [wall([-10, -10], [-10, 10]), path([-18, 0], [-2, 0])];
    const isShut = (world) => hits(world, 'wall', [-14, 7.5, 0], [-6, 7.5, 0]).length > 0;
    expect(isShut(built(LEVEL, strokes[0]))).toBe(true);
    const world = built(LEVEL, ...strokes);
    expect([having(world, 'gate').length, isShut(world)]).toEqual([1, false]);
    const erased = built(LEVEL, ...strokes, eraser(3, [-18, 0], [-14.5, 0]));
    expect([having(erased, 'gate').length, isShut(erased)]).toEqual([0, true]);
  });

  test("a wall's corner makes a tower, and a wavering wall has none", () => {
    const bent = wall([-18, 12], [-18, -10], [4, -10]);
    const world = built(LEVEL, bent);
    expect(having(world, 'tower').map(({ x, y }) => Math.hypot(x + 18, y + 10) < 1.5)).toEqual([true]);
    expect(heightsAt(world, 'tower', -18, -10)[0]).toBeGreaterThan(12);
    const erased = built(LEVEL, bent, eraser(4, [-18, -10]));
    expect([having(erased, 'tower').length, having(erased, 'wall').length]).toEqual([0, 2]);
    expect(heightsAt(erased, 'wall', -18, -8)).toEqual([]);
  });

  test('walls that meet, and a ring, have towers at their joins', () => {
    expect(having(built(LEVEL, wall([-18, 12], [-18, -10]), wall([-18, -10], [4, -10])), 'tower')).toHaveLength(1);
    expect(having(built(LEVEL, wall([-20, -8], [-6, -8], [-6, 8], [-20, 8], [-20, -8])), 'tower')).toHaveLength(4);
  });

  test('a path over water makes a bridge, which can be walked from bank to bank', () => {
    const strokes = [POND, path([-24, 0], [4, 0])];
    const world = built(LEVEL, ...strokes);
    expect(having(world, 'bridge')).toHaveLength(1);
    const walk = Array.from({ length: 48 }, (_, step) => heightsAt(world, '', step / 2 - 22, 0)[0]);
    expect(Math.max(...walk.slice(1).map((heightM, at) => Math.abs(heightM - walk[at])))).toBeLessThan(0.25);
    expect(having(built(LEVEL, ...strokes, eraser(3, [-16, 0])), 'bridge')).toEqual([]);
    expect(having(built(LEVEL, strokes[1]), 'bridge')).toEqual([]);
  });

  test('a path to a house makes a door', () => {
    const before = built(VILLAGE);
    const house = having(before, 'lot').find(({ use }) => use === 'house');
    const behind = (byM) => [house.x - byM * house.wayX, house.y - byM * house.wayY];
    const doorsOf = (world) => having(world, 'door').filter(({ parent }) => parent === house.id).length;
    const housesOf = (world) =>
      solidsOf(world.layer(SCENE).parts)
        .flatMap(({ id, positions }) => (id.startsWith('house') ? [...positions] : []))
        .join();
    const world = built(VILLAGE, path(behind(9), behind(3)));
    const erased = built(VILLAGE, path(behind(9), behind(3)), eraser(4, behind(3)));
    expect([before, world, erased].map(doorsOf)).toEqual([1, 2, 1]);
    expect([world, erased].map((each) => housesOf(each) === housesOf(before))).toEqual([false, true]);
  });
});

test('an eraser cuts only what was painted before it, and moves nothing that it leaves', () => {
  const [line, cut] = [wall([0, 0], [20, 3], [40, 0]), eraser(3, [20, 3])];
  const linesOf = (...strokes) => strokeLines(stroked(LEVEL, ...strokes), 'wall').map(({ points }) => points);
  const [whole] = linesOf(line);
  expect(linesOf(cut, line)).toEqual([whole]);
  expect(linesOf(line, cut).flat()).toEqual(whole.filter(({ x, y }) => Math.hypot(x - 20, y - 3) > 3));
  expect(linesOf(wall([5, 5]))).toEqual([]);
});

test('walls and houses reach into sculpted land, and a cached build equals a fresh one', () => {
  const hill = { brush: 'raise', height: 3, radius: 22, points: [[0, 0]] };
  const project = stroked(VILLAGE, hill, wall([-28, -6], [-4, -24]));
  const world = buildWorld(project, builder);
  const places = [
    ...having(world, 'wall')[0]
      .line.slice(1, -1)
      .map(([x, y]) => ['wall', x, y]),
    ...having(world, 'lot')
      .filter(({ use }) => use === 'house')
      .flatMap(({ x, y, wayX, wayY }) => [-1.9, 1.9].map((byM) => ['house', x + byM * wayX, y + byM * wayY])),
  ];
  const isBuried = ([name, x, y]) => heightsAt(world, name, x, y).at(-1) < heightsAt(world, 'chunk', x, y)[0];
  const gates = having(world, 'gate');
  const isInGate = ([, x, y]) => gates.some((gate) => Math.hypot(gate.x - x, gate.y - y) < gate.width);
  expect(places.filter((place) => !isBuried(place) && !isInGate(place))).toEqual([]);
  expect(geometryOf(world)).toBe(geometryOf(buildWorld(project, new BuilderOf(UNCHECKED))));
});

test('a wall across a route has a gate, and without one is reported and not repaired', () => {
  const checker = new LevelBuilder();
  const project = stroked(LEVEL, wall([22, -14], [22, 14]));
  expect(buildWorld(project, checker).report.problems).toEqual([]);
  const { problems, steps } = buildWorld({ ...project, rulesOff: ['open-gate'] }, checker).report;
  expect(problems.map(({ kind, message }) => [kind, message.includes('brush stroke')])).toEqual([['blocked', true]]);
  expect(steps.at(-1).detail).not.toContain('repair');
});

test('the GLB has solid houses, and a node for each person and chest', async () => {
  const world = built({ ...VILLAGE, bubbles: [{ ...VILLAGE.bubbles[0], village: 12 }, VILLAGE.bubbles[1]] });
  const nodes = (await new WebIO().readBinary(await writeGlb(world))).getRoot().listNodes();
  const withRole = (role) => nodes.filter((node) => node.getExtras().craton?.role === role);
  for (const role of ['person', 'chest']) {
    const places = withRole(role).map((node) => node.getTranslation());
    expect(places.length).toBeGreaterThan(0);
    // The file holds places to the millimetre, in its own order.
    const wanted = having(world, role).map(({ x, y }) => [x, y].map((metres) => Math.round(1000 * metres) / 1000));
    expect(places.map(([x, , z]) => [x, z]).sort()).toEqual(wanted.sort());
  }
  for (const chest of withRole('chest')) {
    const [model] = chest.listChildren();
    expect([model.getExtras().craton?.role, model.getWorldTranslation()]).toEqual(['prop', chest.getTranslation()]);
  }
  const houses = having(world, 'lot').filter(({ use }) => use === 'house' || use === 'hall');
  expect(withRole('prop').filter((node) => node.getExtras().craton.model === 'house')).toHaveLength(houses.length);
});
