import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { cornersOf, grown } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { carvedMesh, type Volume } from '../../scene/carve';
import { composed, strewnWhere } from '../../scene/claims';
import { extentOf } from '../../scene/partScenery';
import type { Scene, ScenePart } from '../../scene/scene';
import { isEnclosed, isInRock, type FloorPlan } from '../plan/floorPlan';
import { beyond, boxOnMap, cellsFor, floorOf, SLAB_M } from '../plan/grid';

/** Cuts the land away wherever something built lies in it. What is built has its own walls, so no more is needed to seal it. */

/** The land is cut this far under a floor, since it is not quite level. */
const UNDER_M = 0.7;
/** What is strewn keeps this far from a wall. */
const CLEAR_M = 2;

/** Whether a tree that stands at a spot could grow into a volume. */
const reachesInto = ([[minX, maxX], [, topM], [minZ, maxZ]]: Volume, x: number, y: number, z: number): boolean =>
  y < topM + UNDER_M && x > minX - CLEAR_M && x < maxX + CLEAR_M && z > minZ - CLEAR_M && z < maxZ + CLEAR_M;

function volumesOf({ grid, compartments }: FloorPlan): Volume[] {
  return compartments
    .filter((each) => each.kind !== 'mass' && (each.kind !== 'gap' || isEnclosed(each)))
    .flatMap((each) =>
      each.blocks.map((block): Volume => {
        const { minX, minY, maxX, maxY } = boxOnMap(grid, block);
        const topM = isEnclosed(each) ? floorOf(grid, block.high + 1) - SLAB_M + 0.05 : 1e4;
        return [
          [minX, maxX],
          [floorOf(grid, block.low) - UNDER_M, topM],
          [minY, maxY],
        ];
      }),
    );
}

/** Whatever was strewn gives way to all that shows above the ground, and to the step before each door to the land. */
export function carvedLand(land: Scene, plan: FloorPlan, memo: Memo): ScenePart[] {
  const { grid } = plan;
  const index = new SpatialIndex(volumesOf(plan), ([[minX, maxX], , [minY, maxY]]) => ({ minX, maxX, minY, maxY }));
  const standing = plan.compartments
    .filter((each) => each.kind !== 'gap' && !isInRock(each))
    .flatMap(({ blocks }) => blocks.filter(({ high }) => high >= 0));
  const doorsteps = plan.passages.flatMap(({ portal }) => (portal ? beyond(portal, cellsFor(grid, 6)) : []));
  const paving = [...standing, ...doorsteps].map((block) => cornersOf(grown(boxOnMap(grid, block), CLEAR_M)));
  return composed(land, [], { paving }, memo).parts.map((part) => {
    const volumes =
      part.meshes.length + part.instances.length > 0 ? index.within(grown(extentOf(part, memo), CLEAR_M)) : [];
    if (volumes.length === 0) return part;
    const key = fingerprint(part.key, volumes);
    return memo.recall('carved', key, () => ({
      ...part,
      key,
      instances: strewnWhere(part, (_, x, y, z) => !volumes.some((volume) => reachesInto(volume, x, y, z))),
      meshes: part.meshes.map((mesh) => carvedMesh(mesh, volumes)).filter(({ indices }) => indices.length > 0),
    }));
  });
}
