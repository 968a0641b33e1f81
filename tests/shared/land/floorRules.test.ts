import fc from 'fast-check';
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { readProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { FIXTURES } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { meshesOf } from '../../../shared/scene/scene';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { tilesOf } from '../world/measures';

const on = (id: string, where: string[], replace: object) => ({
  id,
  level: 'regions',
  match: { nodes: { a: { type: 'region' } }, where },
  replace,
});
const groundOf = (bubble: string) => [`a == "region:ground.${bubble}"`];
const builder = new LevelBuilder();

/** From the text of a project file. Every floor is 8 m high, and a rim stands at least 2 m over that. */
function built(rules: { id: string }[], more = {}) {
  const bubbles = { west: [0, 0], fork: [110, 0], east: [220, 0], south: [110, 110] };
  const steps = rules.map(({ id }) => ({ kind: 'once', rules: [id] }));
  const file = {
    format: 'craton',
    version: 2,
    bubbles: Object.entries(bubbles).map(([id, [x, y]]) => ({ id, x, y, radius: 22, height: 8, biome: 'meadow' })),
    routes: ['west', 'east', 'south'].map((to) => ({ id: to, from: 'fork', to })),
    rules,
    // Barriers of water would be bridged, and a bridge keeps its own width.
    rulesOff: ['raise-barrier', 'open-spring'],
    flatRecipe: [{ id: 'mine', level: 'regions', after: 'places', program: { kind: 'sequence', steps } }],
    ...more,
  };
  return buildWorld(readProject(JSON.stringify(file), 'mine.craton'), builder);
}

/** Whether the land's triangles are a floor at a place, by three.js. */
function floorFinder(world) {
  const meshes = world
    .layer(SCENE)
    .parts.flatMap((part) => meshesOf(part, ({ role }) => role === 'land'))
    .map(({ positions, indices }) => {
      const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
      return new Mesh(geometry.setIndex(new BufferAttribute(indices, 1)), new MeshBasicMaterial({ side: DoubleSide }));
    });
  return ([x, z]) => {
    const [hit] = new Raycaster(new Vector3(x, 300, z), new Vector3(0, -1, 0)).intersectObjects(meshes);
    return hit !== undefined && Math.abs(hit.point.y - 8) < 1;
  };
}

const split = (bubble: string, x: number, y: number, radius = 14) =>
  on('split', groundOf(bubble), {
    nodes: {
      half: {
        type: 'region',
        copy: 'a',
        set: { x: `a.x + ${x}`, y: `a.y + ${y}`, radius: `${radius}`, biome: '"snow"', dressing: '"camp"' },
      },
    },
    set: { a: { radius: '7' } },
  });

test('rules split, resize, move and remove grounds, and the mesh has each', () => {
  const places = {
    split: [
      [-40, 0],
      [-40, 7],
      [-20, 0],
    ],
    shrunk: [[0, 12]],
    removed: [
      [110, -13],
      [122, 12],
    ],
    grown: [
      [254, 0],
      [220, 34],
    ],
    moved: [[110, 150]],
    left: [[124, 108]],
  };
  const floorsOf = (world) => {
    const isFloor = floorFinder(world);
    return Object.entries(places).flatMap(([name, list]) => list.filter(isFloor).map(() => name));
  };
  expect(floorsOf(built([]))).toEqual(['split', 'shrunk', 'removed', 'removed', 'left']);

  const world = built([
    split('west', -40, 0),
    on('remove', groundOf('fork'), { remove: ['a'] }),
    on('grow', groundOf('east'), { set: { a: { radius: '48', shape: '"bowl"' } } }),
    on('move', groundOf('south'), { set: { a: { y: 'a.y + 40', radius: '12' } } }),
  ]);
  expect(floorsOf(world)).toEqual(['split', 'split', 'split', 'grown', 'grown', 'moved']);
  expect([world.report.promise, world.report.problems]).toEqual(['kept', []]);
  const tiles = tilesOf(world).filter(({ form, biome }) => form === 'floor' && biome === 'snow');
  expect(Math.min(...tiles.map(({ x }) => x))).toBeLessThan(-48);
  expect(world.layer(FIXTURES).filter(({ model, x }) => model === 'tent' && x < -25).length).toBeGreaterThan(1);
});

test('a corridor takes its region’s cover and width, and one that is removed is reported', async () => {
  const set = { biome: '"snow"', theme: '"alpine"', width: '13', winding: '0' };
  const world = built([
    on('widen', ['a.parent == "route:east"'], { set: { a: set } }),
    on('remove', ['a.parent == "route:south"'], { remove: ['a'] }),
  ]);
  const isFloor = floorFinder(world);
  expect(
    [
      [165, 4.5],
      [165, -4.5],
      [110, 55],
    ].map(isFloor),
  ).toEqual([true, true, false]);
  const tiles = tilesOf(world).filter(({ region }) => region === 'region:way.east');
  expect(new Set(tiles.map(({ biome }) => biome))).toEqual(new Set(['snow']));
  expect(world.report.promise).toBe('broken');
  expect(world.report.problems).toMatchObject([{ kind: 'no-corridor', elements: ['route:south'] }]);
  const { paths } = JSON.parse(new TextDecoder().decode(await exportWorld(world, 'json')));
  expect(paths.filter(({ tiles }) => tiles.length > 0).map(({ route }) => route)).toEqual(['east', 'west']);
});

test('a ground stops short of a neighbour, and one with no bubble is left out, and both say so', () => {
  const stray = on('stray', groundOf('east'), { nodes: { b: { type: 'region', copy: 'a', set: { parent: 'null' } } } });
  const { promise, problems } = built([split('west', 110, 20), stray]).report;
  expect(promise).toBe('kept');
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('since it has no bubble'),
    expect.stringContaining('short of its place'),
  ]);
});

test('wherever a ground is split to, and however large, the promise is kept', () => {
  const offset = fc.integer({ min: -70, max: 70 });
  fc.assert(
    fc.property(fc.constantFrom('west', 'fork'), offset, offset, fc.integer({ min: 6, max: 70 }), (...order) => {
      expect(built([split(...order)]).report.promise).toBe('kept');
    }),
    { seed: 17, numRuns: Number(process.env.CRATON_SEQUENCES ?? 4), endOnFailure: true },
  );
});
