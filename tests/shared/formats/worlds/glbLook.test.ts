import { createHash } from 'node:crypto';
import { WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { SCENE } from '../../../../shared/layers/scene';
import { TriangleGrid } from '../../../../shared/scene/meshes/triangleGrid';
import { extrasOf } from '../../../witness/physics';
import { buildWorld } from '../../world/buildWorld';
import { example, sketch } from '../../world/diagrams';

const read = async (bytes) => (await new WebIO().registerExtensions(ALL_EXTENSIONS).readBinary(bytes)).getRoot();

test('Sunken Temple is small and valid, and has its colours without those of its vertices', async () => {
  const bytes = await exportWorld(buildWorld(example()), 'glb');
  expect(bytes.length).toBeLessThan(8e6);
  expect((await validateBytes(bytes, { maxIssues: 0, ignoredIssues: ['NODE_EMPTY'] })).issues.numErrors).toBe(0);
  const root = await read(bytes);
  expect(root.listExtensionsRequired()).toEqual([]);
  const byName = new Map(root.listMaterials().map((material) => [material.getName(), material]));
  expect([...byName.keys()]).toEqual(expect.arrayContaining(['Grass', 'Rock', 'Road', 'Wall', 'Props', 'Water']));
  const [red, green, blue] = byName.get('Grass')!.getBaseColorFactor();
  expect(green).toBeGreaterThan(Math.max(red, 2 * blue));

  const [leaves] = root
    .listMeshes()
    .find((mesh) => mesh.getName() === 'pine_soft')!
    .listPrimitives();
  const { data, width } = decode(leaves.getMaterial()!.getBaseColorTexture()!.getImage()!);
  const [u, v] = leaves
    .getAttribute('TEXCOORD_0')!
    .getElement(leaves.getIndices()!.getArray()!.at(-1)!, [])
    .map((share) => Math.floor(share * width));
  const texel = data.subarray(3 * (v * width + u), 3 * (v * width + u + 1));
  expect(texel[1]).toBeGreaterThan(Math.max(texel[0], texel[2]));

  const nodes = root.listNodes();
  expect(root.getDefaultScene()!.listChildren().length).toBeLessThan(60);
  expect(nodes.map((node) => node.getName())).toEqual(expect.arrayContaining(['terrain', 'zone_coast_plants', 'sun']));
  expect(nodes.filter((node) => extrasOf(node).role === 'road')).toHaveLength(example().routes.length);
});

test('a navigation mesh lies under every road, and not behind the edges', async () => {
  const world = buildWorld(sketch({ a: [0, 0, { kind: 'start', height: 4 }], b: [70, 0, { height: 9 }] }, ['a-b']));
  const node = (await read(await exportWorld(world, 'glb', { navmesh: true })))
    .listNodes()
    .find((each) => extrasOf(each).role === 'navmesh')!;
  expect(node.getName()).toBe('level-navmesh');
  const [primitive] = node.getMesh()!.listPrimitives();
  const grid = new TriangleGrid({
    positions: primitive.getAttribute('POSITION')!.getArray(),
    indices: primitive.getIndices()!.getArray(),
  });
  const [road] = world.layer(SCENE).walks![0].legs;
  for (const { x, y, heightM } of road)
    expect(Math.abs(grid.highestUnder(x, heightM + 2, y)!.y - heightM)).toBeLessThan(1.2);
  expect(grid.highestUnder(-36, 99, 0)).toBeUndefined();
});

test('a GLB has the same bytes whatever is written before it, or at the same time', async () => {
  const worlds = [50, 90].map((eastM) => buildWorld(sketch({ a: [0, 0, { kind: 'start' }], b: [eastM, 0] }, ['a-b'])));
  const hashOf = async (world) =>
    createHash('sha1')
      .update(await exportWorld(world, 'glb'))
      .digest('hex');
  const inTurn = [await hashOf(worlds[0]), await hashOf(worlds[1])];
  expect(inTurn[0]).not.toBe(inTurn[1]);
  expect(await Promise.all(worlds.map(hashOf))).toEqual(inTurn);
});
