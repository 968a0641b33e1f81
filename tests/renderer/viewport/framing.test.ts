import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import {
  closePoseThatFrames,
  FIELD_OF_VIEW_DEG,
  OVERHEAD,
  poseThatFrames,
  threeQuarterFor,
} from '../../../renderer/viewport/camera/CameraRig';

const metres = (most: number) => fc.integer({ min: -most, max: most });
const anyPoint = fc.tuple(metres(2000), metres(40), metres(2000)).map((xyz) => new Vector3(...xyz));

test('a framing shows every point, and wastes no room', () => {
  const spread = [new Vector3(-100, 0, -100), new Vector3(100, 0, 100)];
  fc.assert(
    fc.property(
      fc.array(anyPoint),
      fc.constantFrom(OVERHEAD, threeQuarterFor(1)),
      fc.constantFrom(0.4, 1, 2.5),
      (more, direction, aspect) => {
        const points = [...spread, ...more];
        const { position, target } = poseThatFrames(points, direction, aspect);
        const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG.map, aspect, 1, 1e6);
        camera.position.copy(position);
        camera.lookAt(target);
        camera.updateMatrixWorld();
        const outermost = Math.max(
          ...points.flatMap((point) => point.clone().project(camera).toArray().slice(0, 2).map(Math.abs)),
        );
        expect(outermost).toBeLessThan(1);
        expect(outermost).toBeGreaterThan(0.85);
      },
    ),
    { seed: 1 },
  );
});

test('a door and its margin fill the pane, through the wide lens of a close camera', () => {
  const points = [-5, 5].flatMap((x) => [-4, 4].flatMap((z) => [0, 2.5].map((y) => new Vector3(x, y, z))));
  const { position, target } = closePoseThatFrames(points, threeQuarterFor(1), 1);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG.eye, 1, 1, 1e6);
  camera.position.copy(position);
  camera.lookAt(target);
  camera.updateMatrixWorld();
  const outermost = Math.max(...points.map((point) => Math.abs(point.project(camera).x)));
  expect(outermost).toBeGreaterThan(0.85);
  expect(outermost).toBeLessThan(1);
});
