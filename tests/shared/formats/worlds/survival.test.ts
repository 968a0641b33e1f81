import { expect, test } from 'vitest';
import { Memo } from '../../../../shared/cache/memo';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { lossesIn } from '../../../../shared/formats/losses/losses';
import { voxelLosses } from '../../../../shared/formats/losses/voxelLosses';
import { gridOver, landHeightGrid } from '../../../../shared/formats/raster/heightGrid';
import { heightmapParts } from '../../../../shared/formats/raster/heightmapParts';
import { GROUNDS } from '../../../../shared/land/shapes/features';
import { voxelsOf } from '../../../../shared/land/voxels/buildVoxels';
import { AIR, cellAt, layersUnder, middleM } from '../../../../shared/land/voxels/volume';
import { SCENE } from '../../../../shared/layers/scene';
import { sceneryOf } from '../../../../shared/scene/partScenery';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';

const SMALL = { radius: 12, height: 6 };
const pairWith = (route: object) =>
  buildWorld(sketch({ a: [0, 0, { ...SMALL, grants: ['key'] }], b: [75, 0, SMALL] }, [['a-b', route]]));
const world = pairWith({ form: 'pass', requires: 'key' });

async function warningsOf(of: typeof world) {
  const warnings: string[] = [];
  await exportWorld(of, 'png', { onWarning: (each) => warnings.push(each) });
  return warnings;
}

test('a heightmap keeps a level pass, and loses a bridge', async () => {
  expect(await warningsOf(world)).toEqual([]);
  expect(await warningsOf(pairWith({ form: 'bridge' }))).toContain(
    'In the heightmap, these routes cannot be walked: "a" to "b".',
  );
});

test('a heightmap whose rock has been levelled loses its barriers', () => {
  const grid = gridOver(world, [257]);
  const parts = heightmapParts(
    world,
    grid,
    landHeightGrid(world, grid).heightsM.map((heightM) => Math.min(heightM, 6)),
  );
  expect(lossesIn(world, { name: 'it', parts, grainM: 1, remedy: '' })[1]).toMatch(/barriers can be passed: from "a"/);
});

test('level voxels between sheer walls lose nothing to a gate, a route to a step, and barriers to low walls', () => {
  const [voxels, land] = [
    voxelsOf(world.project, { scene: world.layer(SCENE), grounds: world.layer(GROUNDS) }),
    sceneryOf(
      world.layer(SCENE).parts.map((part) => ({ ...part, instances: [] })),
      new Memo(),
    ),
  ];
  const rock = voxels.palette.findIndex(({ matter }) => matter === 'rock');
  const lossesWith = (floorM: (x: number) => number, wallM: number) => {
    const cells = voxels.cells.map((cell) => (voxels.palette[cell].matter === 'loose' ? cell : AIR));
    for (let z = 0; z < voxels.depth; z++) {
      for (let x = 0; x < voxels.width; x++) {
        const spot = { x: middleM(voxels, 'x', x), y: 500, z: middleM(voxels, 'z', z) };
        const isFloor = Math.abs((land.footingUnder(spot)?.y ?? 0) - 6) < 1.2;
        for (let y = 0; y < layersUnder(voxels, isFloor ? floorM(spot.x) : wallM); y++)
          cells[cellAt(voxels, x, y, z)] = rock;
      }
    }
    return voxelLosses(world, { ...voxels, cells }).slice(1);
  };
  expect(lossesWith(() => 6, 10)).toEqual([]);
  expect(lossesWith((x) => (x < 25 ? 6 : 7), 10)).toEqual([
    'In the voxels, these routes cannot be walked: "a" to "b".',
  ]);
  expect(lossesWith(() => 6, 7)).toEqual([expect.stringMatching(/barriers can be passed: from "a" .*; from "b"/)]);
});
