import { WebIO } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { SCENE } from '../../../shared/layers/scene';
import { scaleSketch } from '../../../shared/project/edits/scale';
import { solidsOf } from '../../../shared/scene/scene';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const project = sketch({ a: [0, 0, { height: 6 }], b: [70, 0, { radius: 100 }] }, [['a-b', { waypoints: [[35, 10]] }]]);

test('a blockout is the same land, valid, with a grid in metres, and on it only figures and what is solid', async () => {
  const world = buildWorld(sketch({ a: [0, 0], b: [70, 0] }, ['a-b']));
  const bytes = await exportWorld(world, 'glb', { blockout: true });
  expect((await validator.validateBytes(bytes)).issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);

  const nodes = (await new WebIO().readBinary(bytes)).getRoot().listNodes();
  const solidIn = (all: typeof nodes) => all.map((node) => node.getName()).filter((name) => name.endsWith('-col'));
  const dressed = (await new WebIO().readBinary(await exportWorld(world, 'glb'))).getRoot().listNodes();
  expect(solidIn(nodes)).toEqual(solidIn(dressed));
  const props = nodes
    .flatMap((node) => node.listChildren())
    .filter((node) => !/(-col|_soft)$|_hazard/.test(node.getName()));
  expect(props.map((node) => node.getMesh()!.getName())).toEqual(['figure', 'figure']);

  const [solid] = solidsOf(world.layer(SCENE).parts);
  const [land] = nodes
    .find((node) => node.getName() === `${solid.id}-col`)!
    .getMesh()!
    .listPrimitives();
  const corners = (attribute: string) =>
    [...land.getIndices()!.getArray()!].map((vertex) => land.getAttribute(attribute)!.getElement<number[]>(vertex, []));
  const positions = corners('POSITION');
  expect(positions).toEqual([...solid!.indices].map((at) => [...solid!.positions.subarray(3 * at, 3 * at + 3)]));
  expect(corners('TEXCOORD_0').every((pair, at) => pair.every((metres) => positions[at].includes(metres)))).toBe(true);
  expect(land.getMaterial()!.getBaseColorTexture()!.getSize()).toEqual([64, 64]);
}, 60_000);

test('scaling keeps the middle still, and sizes within their limits', () => {
  expect(produce(project, scaleSketch(2))).toMatchObject({
    bubbles: [
      { x: -35, y: 0, radius: 40, height: 12 },
      { x: 105, y: 0, radius: 120 },
    ],
    routes: [{ waypoints: [[35, 20]] }],
  });
});
