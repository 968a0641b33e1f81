import { fingerprint } from '../../cache/fingerprint';
import { mix } from '../../geometry/hash';
import { runToEnd } from '../../graph/lists';
import { SCENE } from '../../layers/scene';
import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { presetsOf } from '../../project/presets/presetKinds';
import { USUAL_VOXEL_M, VOXEL_LIMITS, VOXEL_SIZES_M } from '../../project/records/voxelSchema';
import type { Project } from '../../project/schema';
import { bakedCopies } from '../../scene/fitted';
import { unpack } from '../../scene/meshes/packed';
import { isSolid, type Scene, type ScenePart } from '../../scene/scene';
import { counted } from '../../text/wording';
import { GROUNDS, keysOf, type Ground } from '../shapes/features';
import { digCaves } from './digCaves';
import { fillColumns } from './fillColumns';
import { layPieces } from './layPieces';
import { measureColumns } from './measureColumns';
import { mineralsOf } from './minerals';
import { VoxelPalette } from './palette';
import { Planter } from './plantProps';
import { seedOres } from './seedOres';
import { boxOfDryLand, fits, VOXELS, type VoxelBox, type Voxels } from './volume';

type Land = { scene: Scene; grounds: Ground[] };

export class TooManyVoxelsError extends Error {}

const leastThatFits = (parts: readonly ScenePart[], leastM: number): VoxelBox | undefined =>
  VOXEL_SIZES_M.filter((sizeM) => sizeM >= leastM)
    .map((sizeM) => boxOfDryLand(parts, sizeM))
    .find(fits);

function refusalOf(box: VoxelBox, parts: readonly ScenePart[]): string {
  const fitting = leastThatFits(parts, box.sizeM);
  const cause = `At ${box.sizeM} m, this level is ${box.width} by ${box.depth} by ${box.height} voxels.`;
  const limit = `The limit is ${counted(VOXEL_LIMITS.count, 'voxel')} in all, and ${VOXEL_LIMITS.side} on a side.`;
  return `${cause} ${limit} ${fitting ? `Use voxels of ${fitting.sizeM} m.` : 'Make the level smaller.'}`;
}

/** Reports a share of the whole at each pause in one stretch of the work. */
function* atShare<Result>(share: number, work: Generator<void, Result>): Generator<number, Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield share;
  }
}

/** The voxels are taken from the finished triangles, pieces and props, so they show whatever the land does. */
function* voxelise(
  box: VoxelBox,
  seed: number,
  strata: readonly string[],
  { scene: { parts }, grounds }: Land,
): Generator<number, Voxels> {
  const palette = new VoxelPalette();
  const minerals = mineralsOf(strata, palette);
  const key = fingerprint(
    box,
    seed,
    strata,
    parts.map((part) => part.key),
    keysOf(grounds),
  );
  const voxels = { ...box, key, cells: new Uint8Array(box.width * box.height * box.depth), palette: palette.swatches };
  const meshes = parts.flatMap((part) => part.meshes);
  const columns = yield* atShare(0, measureColumns(box, meshes, palette));
  yield* atShare(0.25, fillColumns(voxels, columns, minerals, mix(seed, 0)));
  seedOres(voxels, minerals, mix(seed, 1));
  yield* atShare(0.5, digCaves(voxels, columns, grounds, minerals, mix(seed, 2)));
  for (const fitted of parts.flatMap(({ kits = [] }) => kits.flatMap(({ pieces }) => pieces))) {
    const copies = bakedCopies([fitted]);
    if (copies) layPieces(voxels, columns, unpack(copies), palette);
    yield 0.65;
  }
  const planter = new Planter(voxels, palette);
  for (const part of parts) {
    for (const solid of part.meshes.filter(isSolid)) planter.paintWalls(unpack(solid));
    for (const instances of part.instances) planter.plant(instances);
    yield 0.75;
  }
  return voxels;
}

/** For a project that has not asked for voxels, they are of the usual size, or of the next that is within the limit. */
export function voxelsOf(project: Project, land: Land): Voxels {
  const asked = boxOfDryLand(land.scene.parts, project.voxels?.sizeM ?? USUAL_VOXEL_M);
  const box = project.voxels ? asked : (leastThatFits(land.scene.parts, USUAL_VOXEL_M) ?? asked);
  if (!fits(box)) throw new TooManyVoxelsError(refusalOf(box, land.scene.parts));
  const { strata } = presetsOf(project, 'themes').get(project.theme);
  return runToEnd(voxelise(box, project.seed, strata, land));
}

export const buildVoxels = defineOperator({
  id: 'build-voxels',
  reads: {
    project: projectFields('seed', 'theme', 'voxels'),
    themes: projectPresets('themes', ['strata']),
    scene: SCENE,
    grounds: GROUNDS,
  },
  writes: { voxels: VOXELS },
  *run({ project, themes, report, ...land }) {
    if (!project.voxels) return;
    const box = boxOfDryLand(land.scene.parts, project.voxels.sizeM);
    if (!fits(box))
      return report({
        kind: 'too-many-voxels',
        severity: 'warning',
        message: refusalOf(box, land.scene.parts),
        elements: [],
      });
    const voxels = yield* voxelise(box, project.seed, themes.get(project.theme).strata, land);
    const detail = `${box.width} by ${box.depth} by ${box.height}, of ${box.sizeM} m`;
    yield { name: 'Build the voxels', detail, layers: { voxels } };
  },
});
