import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { meshRows } from '../../../renderer/viewport/planet/look/groundRows';
import { depositsOf, treesOf } from '../../../renderer/viewport/planet/scatter';
import { SCENE } from '../../../shared/layers/scene';
import { globeMeshIn } from '../../../shared/planet/scene/globeMesh';
import { placementsOf } from '../../../shared/scene/instances';
import { build, planetProject } from '../../shared/planet/planets';
import { finish } from './finish';

const world = build(planetProject(5, 4000));
const { planet } = world.frameAt(world.report.steps.length - 1).picture;

test('the view has a row for each triangle of the mesh, and a sprite for each of its trees', () => {
  const { triangles, wholeCount, shore } = finish(meshRows(planet));
  const { indices } = globeMeshIn(world.layer(SCENE));
  const seams = triangles.count - indices.length / 3;
  expect(seams).toBeGreaterThan(0);
  expect(seams).toBeLessThan(triangles.count / 20);
  // Each corner of the shore lies where its shares of its three tiles say.
  const misses = Array.from({ length: 3 * (triangles.count - wholeCount) }, (_, corner) => {
    const [x, y, z, , ofA, ofB] = shore.subarray(8 * corner);
    const tiles = triangles.values.subarray(4 * (wholeCount + Math.floor(corner / 3)));
    const place = new Vector3();
    [ofA, ofB, 1 - ofA - ofB].forEach((share, at) =>
      place.addScaledVector(new Vector3().fromArray(planet.sites, 3 * tiles[at]), Math.max(0, share)),
    );
    return place.normalize().distanceTo(new Vector3(x, y, z));
  });
  expect(misses.reduce((most, miss) => Math.max(most, miss))).toBeLessThan(1e-4);
  expect(finish(treesOf(planet))).toHaveLength(world.layer(SCENE).parts[0].instances.flatMap(placementsOf).length);
});

test('deposits that are shown together keep their distance, and close up all are shown', () => {
  const deposits = finish(depositsOf(planet));
  expect(deposits.filter(({ room }) => room > 0)).toHaveLength(planet.columns.resource!.values.filter(Boolean).length);
  const crowding = deposits.flatMap((one, at) =>
    deposits.slice(at + 1).map((other) => {
      const apart = Math.hypot(...[0, 1, 2].map((axis) => one.spot[axis] - other.spot[axis]));
      return Math.min(one.room, other.room) / apart;
    }),
  );
  expect(Math.max(...crowding)).toBeLessThan(1.001);
});
