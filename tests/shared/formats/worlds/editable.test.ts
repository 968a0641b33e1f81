import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { refusalOf } from '../../../../shared/formats/refusals';
import { SCENE } from '../../../../shared/layers/scene';
import { TriangleGrid } from '../../../../shared/scene/meshes/triangleGrid';
import { solidsOf } from '../../../../shared/scene/scene';
import { Scenery } from '../../../../shared/scene/scenery';
import { blockAt } from '../../../../shared/scene/storeys';
import type { World } from '../../../../shared/world/world';
import { ALL_SPACES, indoors } from '../../built/levels';
import { starOf } from '../../obstacles/levels';
import { buildWorld } from '../../world/buildWorld';
import { example, sketch } from '../../world/diagrams';
import { boundsOf, isClosed, reachTo, readMap } from './valveMap';

const HOSTILE = 'a "b"\n}\n{ \\';
const KEEP = indoors(
  {
    porch: [0, 0, { kind: 'start', storey: 0, grants: ['key'], label: HOSTILE, properties: { classname: 'x', id: 7 } }],
    hall: [26, 0, { storey: 0, shape: 'round', radius: 8, ceiling: 7 }],
    loft: [26, 28, { storey: 1 }],
    attic: [0, 28, { storey: 3, kind: 'goal' }],
    crypt: [-26, 0, { storey: -1 }],
  },
  [
    ['porch-hall', { requires: 'key' }],
    'hall-loft',
    ['loft-attic', { form: 'spiral' }],
    ['porch-crypt', { form: 'ramp', secret: true }],
  ],
  {
    items: [{ id: 'key' }],
    objects: (['ramp', 'stairs', 'cylinder'] as const).map((model, at) => ({
      id: model,
      model,
      x: 23 + 3 * at,
      y: -4.5,
      turn: 20,
      size: [1, 1, 1.5],
    })),
  },
);
const LEVELS = { keep: KEEP, 'all spaces': ALL_SPACES, city: example('night-courier') };

const textOf = async (world: World, format: 'map' | 'tmj') =>
  new TextDecoder().decode(await exportWorld(world, format));

/** The points of the walks that lie in built spaces. */
function stepsIn(world: World) {
  const { walks = [], storeys } = world.layer(SCENE);
  return walks.flatMap(({ legs }) =>
    legs.map((leg) => leg.filter(({ x, y, heightM }) => blockAt(storeys, { x, y: heightM, z: y }))),
  );
}

describe.each(Object.entries(LEVELS))('%s', (name, project) => {
  const world = buildWorld(project);

  test('every brush is convex and closed, and every way is clear and has the floor that the mesh has', async () => {
    const entities = readMap(await textOf(world, 'map'));
    expect(entities[0].keys).toEqual({ classname: 'worldspawn', mapversion: '220' });
    expect(entities.flatMap(({ keys, brushes }) => (brushes.every(isClosed) ? [] : keys))).toEqual([]);
    const solids = entities
      .filter(({ keys }) => ['func_group', 'func_detail'].includes(keys.classname))
      .flatMap(({ brushes }) => brushes.map((brush) => ({ brush, bounds: boundsOf(brush).expandByScalar(96) })));
    const scenery = new Scenery(
      solidsOf(world.layer(SCENE).parts).map((mesh) => new TriangleGrid(mesh)),
      [],
    );
    const steps = stepsIn(world).flat();
    expect(steps.length).toBeGreaterThan(50);
    const faults = steps.filter(({ x, y, heightM }) => {
      const head = new Vector3(x, -y, heightM + 1.7).multiplyScalar(32);
      const near = solids.filter(({ bounds }) => bounds.containsPoint(head));
      const dropM = Math.min(...near.map(({ brush }) => reachTo(brush, head, new Vector3(0, 0, -1)))) / 32;
      const floorM = scenery.footingUnder({ x, y: heightM + 1, z: y })!.y;
      // On the edge of a step, either tread will do.
      return Math.abs(heightM + 1.7 - dropM - floorM) > 0.25;
    });
    expect(faults).toEqual([]);
    if (name !== 'keep') return;

    const escapes = steps.flatMap(({ x, y, heightM }, at) => {
      const [head, way] = [
        new Vector3(x, -y, heightM + 1.5).multiplyScalar(32),
        new Vector3().setFromSphericalCoords(1, at, 2.4 * at),
      ];
      return solids.some(({ brush }) => reachTo(brush, head, way) < Infinity) ? [] : [[head, way]];
    });
    expect(escapes, 'rays that leave').toEqual([]);
    const called = (classname: string) =>
      entities.filter(({ keys }) => keys.classname === classname).map(({ keys }) => keys);
    expect(called('func_door')).toMatchObject([{ requires: 'key', from: 'porch', to: 'hall' }]);
    expect(called('craton_place')).toContainEqual(
      expect.objectContaining({ id: 'porch', label: "a 'b' } { /", own_classname: 'x', own_id: '7' }),
    );
    expect(['info_player_start', 'craton_item', 'func_illusionary'].map((each) => called(each).length)).toEqual([
      1, 1, 1,
    ]);
    expect(called('func_detail').map(({ id }) => id)).toEqual(expect.arrayContaining(['ramp', 'stairs', 'cylinder']));
  });

  test('every way runs over floor tiles, and into none of their collision shapes', async () => {
    const { layers, tilesets, width, properties } = JSON.parse(await textOf(world, 'tmj'));
    const [tileM, westM, northM] = properties.map(({ value }: { value: number }) => value);
    const { baseM, storeyM } = world.layer(SCENE).storeys!;
    type Rectangle = Record<'x' | 'y' | 'width' | 'height', number>;
    function isBlocked(storey: number, x: number, y: number) {
      const [floors, walls] = layers.find((group: { name: string }) => group.name === `Storey ${storey}`).layers;
      const [column, row] = [(x - westM) / tileM, (y - northM) / tileM];
      const cell = Math.floor(row) * width + Math.floor(column);
      const tile = tilesets[0].tiles.find(({ id }: { id: number }) => id === walls.data[cell] - 1);
      const [px, py] = [(column % 1) * 16, (row % 1) * 16];
      const holds = (box: Rectangle) =>
        px >= box.x && px <= box.x + box.width && py >= box.y && py <= box.y + box.height;
      return floors.data[cell] === 0 || (tile?.objectgroup.objects.some(holds) ?? false);
    }
    const level = stepsIn(world)
      .flat()
      .filter(({ heightM }) => Math.abs((heightM - baseM) % storeyM) < 1e-6);
    // On the very edge of a building, a point is in the cell outside it.
    const faults = level.filter(({ x, y, heightM }) =>
      [0.01, -0.01].every((by) => isBlocked(Math.round((heightM - baseM) / storeyM), x + by, y + by)),
    );
    expect([level.length > 30, faults]).toEqual([true, []]);
    expect(layers.filter(({ visible }: { visible: boolean }) => visible)).toHaveLength(1);
  });
});

test('land alone is refused', () => {
  const land = sketch({ camp: [0, 0] }, []);
  expect((['map', 'tmj'] as const).map((format) => refusalOf(land, format)?.message)).toEqual([
    expect.stringContaining('only rooms, caves and streets can be written as brushes, and this level has none'),
    expect.stringContaining('as a Tiled map'),
  ]);
});

test('an obstacle is brushes of its own height, with its hazard and its anchor, and no door', async () => {
  const entities = readMap(await textOf(buildWorld(starOf({ space: 'rooms' })), 'map'));
  const keysOf = (name: string) => entities.flatMap(({ keys }) => (keys.classname === name ? keys : []));
  const solids = entities.filter(({ keys }) => keys.classname === 'func_group').flatMap(({ brushes }) => brushes);
  const dropM = (from: Vector3) => Math.min(...solids.map((brush) => reachTo(brush, from, new Vector3(0, 0, -1)))) / 32;
  const spotOf = ({ origin }: Record<string, string>) => new Vector3(...origin.split(' ').map(Number));
  const [ledge] = keysOf('craton_obstacle').filter(({ obstacle }) => obstacle === 'ledge');
  expect(entities.flatMap(({ brushes }) => brushes).every(isClosed)).toBe(true);
  expect(dropM(spotOf(ledge).add(new Vector3(-8, 8, 0)))).toBeCloseTo(0.75, 1);
  expect(dropM(spotOf(keysOf('craton_anchor')[0]))).toBeGreaterThan(5);
  expect(
    keysOf('craton_hazard')
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['fall', 'fall', 'water']);
  expect([keysOf('func_door'), keysOf('craton_item').filter(({ swims }) => swims).length]).toEqual([[], 1]);
});

test('a parapet is brushes all round its roof, up to its rail', async () => {
  const roof = indoors({ roof: [0, 0, { storey: 1, roofed: false, radius: 7 }] });
  const solids = readMap(await textOf(buildWorld(roof), 'map')).flatMap(({ keys, brushes }) =>
    keys.classname === 'func_group' ? brushes : [],
  );
  const escapesAt = (upM: number) =>
    Array.from({ length: 100 }, (_, ray) => new Vector3(Math.cos(ray), Math.sin(ray), 0)).filter((way) =>
      solids.every((brush) => reachTo(brush, new Vector3(0, 0, 32 * (4 + upM)), way) === Infinity),
    ).length;
  expect([0.2, 1.5, 3].map(escapesAt)).toEqual([0, 0, 100]);
});
