import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { produce } from 'immer';
import { BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FrameLine } from '../../../renderer/worker/FrameLine';
import { buildWorld, exportWorld, SCENE, WorldBuilder, type World } from '../../../shared';
import { importOfModels, importOfRoomKit } from '../../../shared/art/importEdits';
import { createProject } from '../../../shared/project/schema';
import { placementsOf } from '../../../shared/scene/instances';
import { markersOf } from '../../../shared/scene/markers';
import { solidsOf } from '../../../shared/scene/scene';
import { thingsIn } from '../../../shared/scene/things';
import { folderOf, glbOf, imported, ROOM_KIT, TREE, type Block } from './artFiles';

const thingsOf = (world: World) => world.layer(SCENE).parts.flatMap(thingsIn);

const meshOf = ({ positions, indices }: { positions: Float32Array; indices: Uint16Array | Uint32Array }) =>
  new Mesh(
    new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setIndex(new BufferAttribute(indices, 1)),
  );

async function exported(world: World) {
  const bytes = await exportWorld(world, 'glb');
  expect((await validateBytes(bytes)).issues.numErrors).toBe(0);
  return (await new WebIO().readBinary(bytes)).getRoot();
}

describe('own models', { timeout: 60_000 }, async () => {
  const { art } = await imported(await folderOf({ elm: TREE, ash: TREE }));
  const bare = createProject({
    bubbles: [
      { id: 'a', x: 0, y: 0, radius: 12 },
      { id: 'b', x: 50, y: 0, radius: 12 },
    ],
    routes: [{ id: 'ab', from: 'a', to: 'b' }],
  });
  const project = produce(produce(bare, importOfModels(bare, art, 'set', 'oak').edit), (draft) => {
    draft.swaps.find((swap) => swap.with === 'ash')!.weight = 4;
  });
  const builder = new WorldBuilder();

  test('stand for every oak by weight, as tall as it, and are sent and exported once each', async () => {
    const world = await buildWorld(project, { art, builder });
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
    const oaks = thingsOf(world).filter(({ model }) => model === 'oak');
    const [ash, elm] = ['ash', 'elm'].map((name) => oaks.filter((oak) => oak.art?.name === name).length);
    expect([ash + elm, elm > 0 && ash > 2 * elm, Math.max(...oaks[0].art!.positions) > 4]).toEqual([
      oaks.length,
      true,
      true,
    ]);

    const page = new FrameLine();
    const worker = new FrameLine((parcel) => page.receive(structuredClone(parcel)));
    const { parts = [] } = page.unpack(
      structuredClone(worker.pack(world.frameAt(world.report.steps.length - 1))),
    ).picture;
    const shown = new Set(parts.flatMap(({ instances }) => instances.flatMap((each) => each.art ?? [])));
    expect([
      shown.size,
      new Set([...shown].map(({ texturing }) => texturing!.materials[0].maps.BaseColor!.bytes)).size,
    ]).toEqual([2, 1]);

    const meshes = (await exported(world)).listMeshes().filter((mesh) => /^(ash|elm)$/.test(mesh.getName()));
    expect(meshes.map((mesh) => mesh.listPrimitives()[0].getMaterial()!.getBaseColorTexture()!.getName())).toEqual([
      'my palette',
      'my palette',
    ]);
  });

  test('that are missing are named, and leave the oaks standing', async () => {
    const world = await buildWorld(project, { builder });
    expect(world.report.problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^art\/ash.gltf, art\/elm.gltf are missing/),
    ]);
    expect(
      thingsOf(world)
        .filter(({ model }) => model === 'oak')
        .map((oak) => oak.art),
    ).toContain(undefined);
  });

  test('can be a route’s gate, and keep their texture', async () => {
    const locked = produce(bare, (draft) => {
      draft.models = project.models;
      draft.routes[0].requires = 'key';
      draft.objects.push({ id: 'ab/gate', model: 'elm', x: 25, y: 0, turn: 90, lift: 0, scale: 1 });
    });
    const root = await exported(await buildWorld(locked, { art, builder }));
    const [, ...leaves] = root
      .listNodes()
      .find((node) => node.getName() === 'gate_ab')!
      .listChildren();
    const textures = leaves.map((leaf) => leaf.getMesh()!.listPrimitives()[0].getMaterial()!.getBaseColorTexture());
    expect([leaves.length > 1, ...new Set(textures.map((each) => each?.getName()))]).toEqual([true, 'my palette']);
  });

  test('block a route as their collision says', async () => {
    const [{ a, b }] = markersOf((await buildWorld(project, { art, builder })).layer(SCENE), 'threshold');
    const promiseWith = async (collision: 'box' | 'none') => {
      const placed = produce(project, (draft) => {
        draft.models.push({ id: 'giant', file: 'art/elm.gltf', scale: 30, collision });
        draft.objects.push({
          id: 'one',
          model: 'giant',
          x: (a[0] + b[0]) / 2,
          y: (a[2] + b[2]) / 2,
          turn: 0,
          lift: 0,
          scale: 1,
        });
      });
      return (await buildWorld(placed, { art, builder })).report;
    };
    expect((await promiseWith('none')).promise).toBe('kept');
    expect((await promiseWith('box')).problems.map(({ message }) => message).join()).toMatch(
      /The giant at .* is in the way/,
    );
  });
});

test('the walls of a kit with sunken roads reach the terrain', { timeout: 60_000 }, async () => {
  const ground: Block = [[-0.5, 0.5], [-0.1, 0], [-0.5, 0.5], 'green'];
  const { art } = await imported(
    await folderOf({
      grass: [ground],
      house: [ground, [[-0.3, 0.3], [0, 1], [-0.3, 0.3], 'white']],
      road: [[[-0.5, 0.5], [-0.1, -0.06], [-0.5, 0.5], 'grey']],
    }),
  );
  const project = createProject({
    kits: [{ id: 'own', files: [...art.files.keys()] }],
    zones: [{ id: 'town', kits: ['own'], cellSize: 6 }],
    bubbles: [{ id: 'a', x: 0, y: 0, radius: 30, zone: 'town', flat: true }],
  });
  const { parts } = (await buildWorld(project, { art })).layer(SCENE);
  const [land, houses] = [false, true].map((isKit) =>
    solidsOf(parts.filter(({ kits }) => Boolean(kits) === isKit)).map(meshOf),
  );
  const [{ y }] = new Raycaster(new Vector3(0, 999, 0), new Vector3(0, -1, 0))
    .intersectObjects(land)
    .map(({ point }) => point);
  const hitsAt = (overM: number) =>
    [0, 1, 2, 3, 4, 5].map(
      (turn) =>
        new Raycaster(
          new Vector3(0, y + overM, 0),
          new Vector3(Math.cos(turn), 0, Math.sin(turn)),
          0,
          20,
        ).intersectObjects(houses).length,
    );
  expect(hitsAt(2).some(Boolean)).toBe(true);
  expect(hitsAt(0.1)).toEqual(hitsAt(2));
});

describe('a room kit', { timeout: 60_000 }, async () => {
  const { art } = await imported(new Map([['kit.glb', await glbOf(ROOM_KIT, 3)]]));
  const bare = createProject({
    space: 'rooms',
    bubbles: [
      { id: 'a', x: 0, y: 0, radius: 6, shape: 'box', storey: 0 },
      { id: 'b', x: 13, y: 0, radius: 6, shape: 'box', storey: 0 },
      { id: 'c', x: 13, y: 30, radius: 6, storey: 1 },
    ],
    routes: [
      { id: 'ab', from: 'a', to: 'b', form: 'door' },
      { id: 'bc', from: 'b', to: 'c', form: 'stairs' },
    ],
  });
  const project = produce(bare, importOfRoomKit(bare, art, 'set').edit);

  test('is told apart by its shapes, and gives its measures', () => {
    expect(project.roomKits[0].pieces.map(({ role }) => role)).toEqual([
      'wall',
      'doorway',
      'floor',
      'pillar',
      'stairs',
      undefined,
    ]);
    expect(project.swaps).toMatchObject([{ replace: 'barrel', with: 'SM_Barrel_Big' }]);
    expect(project.metrics).toMatchObject({ gridM: 4, storeyM: 4.4, doorWidthM: 1.6, doorHeightM: 2.8 });
  });

  test('lies just over all that is built, and leaves the doors open', async () => {
    const world = await buildWorld(project, { art });
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
    const scene = world.layer(SCENE);
    const dressing = scene.parts.flatMap(({ instances }) => instances.filter(({ isDressing }) => isDressing));
    const pieces = dressing.flatMap((each) =>
      placementsOf(each).map(({ x, y, z, turn }) => {
        const mesh = meshOf(each.art!).rotateY(turn);
        mesh.position.set(x, y, z);
        mesh.updateMatrixWorld();
        return mesh;
      }),
    );
    const built = solidsOf(scene.parts).map(meshOf);
    const reachOf = (meshes: Mesh[], from: Vector3, toward: Vector3) =>
      new Raycaster(from, toward).intersectObjects(meshes).at(0)?.distance ?? Infinity;
    const eyes = scene
      .walks!.flatMap(({ legs }) => legs.flat())
      .map(({ x, y, heightM }) => new Vector3(x + 0.17, heightM + 1.5, y + 0.11));
    const gaps = eyes.flatMap((eye) =>
      [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 0, 1],
        [0, 0, -1],
        [0, -1, 0],
      ].map((way) => reachOf(built, eye, new Vector3(...way)) - reachOf(pieces, eye, new Vector3(...way))),
    );
    expect(gaps.filter((gapM) => gapM > 0.35)).toEqual([]);
    // Landings are left bare.
    expect(gaps.filter((gapM) => gapM > 0).length / gaps.length).toBeGreaterThan(0.9);
    expect(dressing.map((each) => each.art!.name)).toEqual(
      expect.arrayContaining(['SM_Panel_B', 'SM_Stairs', 'SM_Upright']),
    );
    await exported(world);
  });
});
