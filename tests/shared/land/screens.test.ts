import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { GROUNDS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { solidsOf } from '../../../shared/scene/scene';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { FLAT_STAGES, recipeOf } from '../world/recipes';

const HIDDEN = { sightlines: [{ id: 'secret', from: 'a', to: 'b', hidden: true }] };

/** Without any wilderness, only the screen hides one island from the other. */
const AT_SEA = {
  rules: [
    {
      id: 'flood',
      level: 'regions',
      match: { nodes: { r: { type: 'region' } }, where: ['r.role == "wild"', 'r.terrain != "sea"'] },
      replace: { set: { r: { terrain: '"sea"' } } },
    },
  ],
  flatRecipe: recipeOf(
    FLAT_STAGES.map((stage) =>
      ['barriers', 'terrain', 'features'].includes(stage.id)
        ? { ...stage, program: { kind: 'while', body: { kind: 'once', rules: ['flood'] } } }
        : stage,
    ),
  ),
};

/** By three.js, between places that the screen was not planned from. */
function openLinesOf(world: ReturnType<typeof buildWorld>) {
  const meshes = solidsOf(world.layer(SCENE).parts).map((solid) => {
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(solid.positions, 3))
      .setIndex(new BufferAttribute(solid.indices, 1));
    geometry.computeBoundingBox();
    return new Mesh(geometry, new MeshBasicMaterial({ side: DoubleSide }));
  });
  const [eyes, targets] = ['bubble:a', 'bubble:b'].map((id) => {
    const { x, y, outline } = world.layer(GROUNDS).find(({ bubble }) => bubble === id)!;
    return [1, 15, 17, 33, 47, 49].map((ray) => {
      const over = new Vector3(x + 0.85 * (outline[ray].x - x), 500, y + 0.85 * (outline[ray].y - y));
      const { point } = new Raycaster(over, new Vector3(0, -1, 0)).intersectObjects(meshes).at(-1)!;
      return point.setY(point.y + 1.8);
    });
  });
  const sees = (eye: Vector3, target: Vector3) =>
    new Raycaster(eye, target.clone().sub(eye).normalize(), 0, eye.distanceTo(target)).intersectObjects(meshes)
      .length === 0;
  return eyes.flatMap((eye) => targets.filter((target) => sees(eye, target)));
}

test('a hidden sightline screens two wide grounds from edge to edge', () => {
  const bubbles = { a: [0, 0, { radius: 45, height: 2 }], b: [190, 0, { radius: 45, height: 2 }] };
  expect(openLinesOf(buildWorld(sketch(bubbles, [], AT_SEA))).length, 'without it').toBeGreaterThan(20);
  const world = buildWorld(sketch(bubbles, [], { ...AT_SEA, ...HIDDEN }));
  expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  expect(openLinesOf(world)).toEqual([]);
});

test('what a wide straight route leaves open is reported', () => {
  const { problems } = buildWorld(sketch({ a: [0, 0], b: [60, 0] }, [['a-b', { width: 20 }]], HIDDEN)).report;
  expect(problems).toContainEqual(expect.objectContaining({ kind: 'partly-hidden', elements: ['sightline:secret'] }));
});
