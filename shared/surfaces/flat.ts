import { FLOOR_CELLS } from '../built/cells/layCells';
import { FLOOR_PLAN } from '../built/plan/floorPlan';
import { floorTracesOf, walkTracesOf } from '../built/plan/planTraces';
import { BUILDING_STAGES, PLANNING_STAGES } from '../built/recipe';
import { heldInRooms } from '../built/roomPins';
import { checkLand } from '../check/checkLand';
import { layKits } from '../land/districts/layKits';
import { landPictureOf } from '../land/landPicture';
import { heldOnLand } from '../land/landPins';
import { withFixes } from '../land/layout/fixes';
import { refuseLongStrokes } from '../land/layout/room/extent';
import { CELL_OUTLINES } from '../land/plates/cells';
import { LAND_STAGES, VOXEL_STAGES } from '../land/recipe';
import { buildSettlements } from '../land/settlements/buildSettlements';
import { growingSpaceAround, spaceAround } from '../land/settlements/space';
import { surveyVillages } from '../land/settlements/surveyVillages';
import { traceStrokes } from '../land/settlements/traceStrokes';
import { aimAtBuildings } from '../land/sites/aimAtBuildings';
import { landUnderBuildings } from '../land/sites/landUnderBuildings';
import { levelForBuildings } from '../land/sites/levelForBuildings';
import { buildMesh } from '../land/terrain/buildMesh';
import { collapseLandTypes } from '../land/terrain/collapseLandTypes';
import { sculptLand } from '../land/terrain/sculptLand';
import { tiledLand } from '../land/tiles/tiledLand';
import { TILES } from '../land/tiles/tileMap';
import { buildVoxels } from '../land/voxels/buildVoxels';
import { SCENE } from '../layers/scene';
import { assemble, operate } from '../pipeline/assemble';
import type { Layers } from '../pipeline/layers';
import { isBlank, tilesForStage, type Recipe } from '../pipeline/recipe';
import { PLACING_STAGES } from '../placed/recipe';
import type { Stage } from '../project/records/grammarSchema';
import type { Project } from '../project/schema';
import { spacesOf } from '../project/spaces';
import { BUILT_KINDS } from '../vocabulary/builtKinds';
import { BUILT_SPACES } from '../vocabulary/builtWords';
import { FLOW_KINDS } from '../vocabulary/flowKinds';
import { vocabularyOf } from '../vocabulary/kind';
import { FORECOURT, LAND_KINDS } from '../vocabulary/landKinds';
import { PIECE_KINDS } from '../vocabulary/pieceKinds';
import { QUOTA } from '../vocabulary/quotaKind';
import { LAND_TILE } from '../vocabulary/tileKinds';
import type { Picture, SurfaceRecord } from './surfaceRecord';

const BETWEEN_SPACES = [landUnderBuildings, aimAtBuildings, levelForBuildings].map(({ id }) => id);

/** How a sketch becomes a flat level. */
export const FLAT_RECIPE: Recipe = {
  ...assemble([
    ...PLANNING_STAGES,
    ...LAND_STAGES,
    ...BUILDING_STAGES,
    ...PLACING_STAGES,
    operate('mesh', 'check', 'Check the level', checkLand),
    ...VOXEL_STAGES,
  ]),
  vocabulary: vocabularyOf(...FLOW_KINDS, ...LAND_KINDS, ...PIECE_KINDS, LAND_TILE, FORECOURT, ...BUILT_KINDS, QUOTA),
  otherTiles: { cell: FLOOR_CELLS },
  tiles: TILES,
  // A piece is measured when it is placed, and nothing waits for space to open up again.
  computed: {
    space: { reach: 'local', read: spaceAround },
    growingSpace: { reach: 'local', read: growingSpaceAround },
  },
};

/** What a stage needs of a level, by its id or its operator's. */
const NEEDS = new Map(
  (
    [
      [[...PLANNING_STAGES, ...BUILDING_STAGES], 'built'],
      [[...LAND_STAGES, ...VOXEL_STAGES], 'land'],
    ] as const
  ).flatMap(([plans, need]) =>
    plans.flatMap(({ stage: { id, operator } }) => {
      const own = operator !== undefined && BETWEEN_SPACES.includes(operator) ? 'both' : need;
      return [[operator ?? `rules ${id}`, own] as const];
    }),
  ),
);

function isDue(stage: Stage, project: Project, recipe: Recipe): boolean {
  const spaces = spacesOf(project);
  const has = { land: spaces.has('land'), built: BUILT_SPACES.some((space) => spaces.has(space)) };
  const ofTiles =
    stage.level === 'tiles' &&
    stage.program &&
    !isBlank(stage) &&
    (tilesForStage(recipe, stage) === TILES ? 'land' : 'built');
  const need = ofTiles || NEEDS.get(stage.operator ?? `rules ${stage.id}`);
  return !need || (need === 'both' ? has.land && has.built : has[need]);
}

/** Until there is a mesh, what is built shows as the floors of its compartments. */
function withFloorPlan(picture: Picture, layers: Layers): Picture {
  const plan = layers.get(FLOOR_PLAN);
  if (!plan) return picture;
  return {
    ...picture,
    floors: [...(picture.floors ?? []), ...floorTracesOf(plan)],
    courses: [...(picture.courses ?? []), ...walkTracesOf(plan)],
    storeys: layers.get(SCENE)?.storeys,
  };
}

export const FLAT: SurfaceRecord = {
  recipe: FLAT_RECIPE,
  isDue,
  needs: {
    sculpting: [sculptLand, buildMesh],
    painting: [collapseLandTypes, buildMesh],
    walls: [traceStrokes, buildSettlements],
    villages: [surveyVillages, buildSettlements],
    zoneKits: [layKits],
    voxels: [buildVoxels],
  },
  refuse: refuseLongStrokes,
  shownLayer: SCENE,
  hasPreview: (layers) => layers.get(CELL_OUTLINES) !== undefined && !layers.get(TILES),
  pictureOf: (_, graph, layers) => withFloorPlan(landPictureOf(graph, layers), layers),
  tiledOf: (layers) => {
    const tiles = layers.get(TILES);
    return tiles && tiledLand(tiles);
  },
  heldBy: (pinned, project, graph, history) =>
    heldInRooms(pinned, project, graph) ?? heldOnLand(pinned, project, graph, history),
  withFixes,
};
