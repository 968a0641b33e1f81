import { Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Atlas } from '../../../renderer/viewport/atlas/Atlas';
import { poseAtEyeLevel } from '../../../renderer/viewport/camera/eyeLevel';
import { geometryOf } from '../../../renderer/viewport/meshes/geometry';
import { CutAway } from '../../../renderer/viewport/storeys/cutAway';
import { sectionOf } from '../../../renderer/viewport/storeys/section';
import { landingOfRay } from '../../../renderer/viewport/things/landing';
import { distanceToSegment } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { objectSchema } from '../../../shared/project/records/placedSchema';
import { blockAt } from '../../../shared/scene/storeys';
import { buildWorld } from '../../shared/world/buildWorld';
import { HOUSE } from '../../shared/world/house';
import { finish } from './finish';

const crate = objectSchema.parse({ id: 'c', model: 'crate', x: 2, y: 2, bubble: 'hall' });
const world = buildWorld({ ...HOUSE, objects: [crate] });
const scene = world.layer(SCENE);

test('a click lands on top of a crate, against its side, and beside a wall that is cut down', () => {
  const { parts, storeys } = scene;
  const section = sectionOf({ parts, storeys }, 'cut', 0, { x: 1, y: 1 })!;
  const drawn = finish(new CutAway().partsOf(parts, section)).flatMap(({ meshes, storey }) =>
    meshes.map((mesh) => Object.assign(new Mesh(geometryOf(mesh)), { userData: { storey, isCut: mesh.isCut } })),
  );
  const surfaceOn = (raycaster: Raycaster) =>
    raycaster
      .intersectObjects(drawn)
      .map(({ point, face, object }) => ({ point, normal: face!.normal, ...object.userData }))[0];
  const landing = (from: [number, number, number], way = new Vector3(0, -1, 0)) =>
    landingOfRay(new Raycaster(new Vector3(...from), way), { surfaceOn, parts, section })!;

  expect(landing([2, 9, 2])).toMatchObject({ y: expect.closeTo(1), isSteep: false, storey: 0 });
  expect(landing([3.2, 0.5, 2], new Vector3(-1, 0, 0))).toMatchObject({ outward: { x: expect.closeTo(1) } });
  const { maxX } = storeys!.blocks.find(({ bubble }) => bubble === 'bubble:porch')!.box;
  const { x, y } = landing([maxX, 9, 16]);
  expect([y, maxX - x > 0.7 && maxX - x < 1.5]).toEqual([expect.closeTo(0, 1), true]);
});

test('at eye level, the camera stands on the selected route, and faces its stairs, drop or ladder', () => {
  const atlas = finish(Atlas.of(world.frameAt(world.report.steps.length - 1)));
  const facingClimbs = scene.walks!.filter(({ route, legs }) => {
    const { position, target } = poseAtEyeLevel(atlas, [route!], () => 0)!;
    const { x, y, z } = position;
    const isUnder = (leg) => (to, at) =>
      at > 0 && distanceToSegment(leg[at - 1], to, x, z) < 0.3 && Math.abs(y - to.heightM - 1.7) < 0.5;
    expect(
      legs.some((leg) => leg.some(isUnder(leg))),
      route,
    ).toBe(true);
    return [2, 3, 4].some(
      (aheadM) =>
        blockAt(scene.storeys, target.clone().sub(position).setLength(aheadM).add(position))?.kind === 'climb',
    );
  });
  expect(facingClimbs.map(({ to }) => to.replace('bubble:', '')).sort()).toEqual([
    'cellar',
    'crypt',
    'kitchen',
    'loft',
    'study',
  ]);
});
