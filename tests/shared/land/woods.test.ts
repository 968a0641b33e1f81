import { expect, test } from 'vitest';
import { distanceToSegment, signedDistance } from '../../../shared/geometry/plane';
import { CORRIDORS, GROUNDS, MARKS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { placementsOf } from '../../../shared/scene/instances';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const TREES = ['oak', 'birch', 'pine', 'fir', 'palm', 'willow', 'deadTree'];

test.each([
  { seed: 1, theme: 'temperate', tiling: 'organic' },
  { seed: 2, theme: 'alpine', tiling: 'hex' },
  { seed: 3, theme: 'swamp', tiling: 'organic' },
] as const)('a $theme forest of radius 20 is a wood that can be walked through', (more) => {
  const routes = ['wood-east', ['wood-west', { secret: true }]] as const;
  const world = buildWorld(
    sketch({ wood: [0, 0, { biome: 'forest' }], east: [62, 0], west: [-50, 36] }, [...routes], more),
  );
  const ground = world.layer(GROUNDS).find(({ bubble }) => bubble === 'bubble:wood')!;
  const trunks = world
    .layer(SCENE)
    .parts.flatMap(({ instances }) => instances.filter(({ model }) => TREES.includes(model)))
    .flatMap(placementsOf)
    .map(({ x, z }) => ({ x, y: z }))
    .filter(({ x, y }) => signedDistance(ground.outline, x, y) < -1);
  const nearestM = (distanceOf) => Math.min(...trunks.flatMap(distanceOf));

  expect(trunks.length).toBeGreaterThanOrEqual(15);
  expect(
    nearestM((one, at) => trunks.slice(0, at).map(({ x, y }) => Math.hypot(x - one.x, y - one.y))),
  ).toBeGreaterThan(2.79);
  expect(nearestM(({ x, y }) => Math.hypot(x - ground.x, y - ground.y))).toBeGreaterThan(5.99);
  for (const { stations, roadHalfWidthM } of world.layer(CORRIDORS)) {
    const offRoadM = nearestM(({ x, y }) =>
      stations.slice(1).map((to, at) => distanceToSegment(stations[at], to, x, y)),
    );
    expect(offRoadM).toBeGreaterThan(roadHalfWidthM + 1.5);
  }
  for (const { a, b } of world.layer(MARKS).thresholds) {
    expect(nearestM(({ x, y }) => distanceToSegment({ x: a[0], y: a[2] }, { x: b[0], y: b[2] }, x, y))).toBeGreaterThan(
      1.5,
    );
  }
});
