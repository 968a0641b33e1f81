import { WebIO } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { SCENE } from '../../../shared/layers/scene';
import { scaleSketch } from '../../../shared/project/edits/sketch/scale';
import { isHard } from '../../../shared/scene/models/catalogue';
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
  const props = nodes.filter(
    (node) => node.getMesh() && /_(plants|rocks|props)$/.test(node.getParentNode()?.getName() ?? ''),
  );
  const soft = props.filter((node) => !node.getName().endsWith('-col') && !isHard(node.getMesh()!.getName()));
  expect(soft.map((node) => node.getMesh()!.getName())).toEqual(['figure', 'figure']);

  const landIn = (all: typeof nodes) =>
    all
      .filter((node) => node.getParentNode()?.getName() === 'terrain')
      .flatMap((node) => node.getMesh()!.listPrimitives());
  const placesIn = (all: typeof nodes) =>
    new Set(
      landIn(all).flatMap((each) =>
        Array.from(each.getIndices()!.getArray()!, (vertex) =>
          each.getAttribute('POSITION')!.getElement(vertex, []).join(),
        ),
      ),
    );
  const floor = solidsOf(world.layer(SCENE).parts).flatMap(({ positions, indices }) =>
    Array.from(indices, (at) => [...positions.subarray(3 * at, 3 * at + 3)]).filter(
      ([x, , z]) => Math.hypot(x, z) < 30,
    ),
  );
  for (const places of [nodes, dressed].map(placesIn))
    expect(floor.filter((place) => !places.has(place.join()))).toEqual([]);
  const [land] = landIn(nodes);
  const corners = (attribute: string) =>
    [...land.getIndices()!.getArray()!].map((vertex) => land.getAttribute(attribute)!.getElement<number[]>(vertex, []));
  const positions = corners('POSITION').map((place) => place.map(Math.abs));
  expect(
    corners('TEXCOORD_0').every((pair, at) => pair.every((metres) => positions[at].includes(Math.abs(metres)))),
  ).toBe(true);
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
