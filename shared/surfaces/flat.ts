import { checkLand } from '../check/checkLand';
import { layKits } from '../land/districts/layKits';
import { levelDistricts } from '../land/districts/levelDistricts';
import { carveCorridors } from '../land/features/carveCorridors';
import { clearSightlines } from '../land/features/clearSightlines';
import { furnishGrounds } from '../land/features/furnishGrounds';
import { growGrounds } from '../land/features/growGrounds';
import { placeLandforms } from '../land/features/placeLandforms';
import { runRivers } from '../land/features/runRivers';
import { landPictureOf } from '../land/landPicture';
import { heldOnLand } from '../land/landPins';
import { refuseLongStrokes } from '../land/layout/extent';
import { withFixes } from '../land/layout/fixes';
import { layWays } from '../land/layout/layWays';
import { makeRoom } from '../land/layout/makeRoom';
import { solveHeights } from '../land/layout/solveHeights';
import { CELL_OUTLINES } from '../land/plates/cells';
import { BOUNDARY_RULES, CRATON_RULES, WELD_RULES } from '../land/plates/plateRules';
import { scatterPlates } from '../land/plates/scatterPlates';
import { solveHeadings } from '../land/plates/solveHeadings';
import { collapseBiomes, collapseCrust } from '../land/regions/collapseGraphs';
import { divideRegions } from '../land/regions/divideRegions';
import { PLACE_RULES } from '../land/regions/placeRules';
import { BARRIER_RULES, FEATURE_RULES, TERRAIN_RULES } from '../land/regions/wildRules';
import { buildSettlements } from '../land/settlements/buildSettlements';
import { PIECE_RULES } from '../land/settlements/pieceRules';
import { spaceAround } from '../land/settlements/space';
import { surveyVillages } from '../land/settlements/surveyVillages';
import { traceStrokes } from '../land/settlements/traceStrokes';
import { VILLAGE_PROGRAM, VILLAGE_RULES } from '../land/settlements/villageRules';
import { buildMesh } from '../land/terrain/buildMesh';
import { collapseLandTypes } from '../land/terrain/collapseLandTypes';
import { layTiles } from '../land/terrain/layTiles';
import { sculptLand } from '../land/terrain/sculptLand';
import { tiledLand } from '../land/tiles/tiledLand';
import { TILES } from '../land/tiles/tileMap';
import { TILE_RULES } from '../land/tiles/tileRules';
import { buildVoxels } from '../land/voxels/buildVoxels';
import { SCENE } from '../layers/scene';
import { assemble, operate, rewrite } from '../pipeline/assemble';
import type { Recipe } from '../pipeline/recipe';
import { FLOW_KINDS } from '../vocabulary/flowKinds';
import { vocabularyOf } from '../vocabulary/kind';
import { LAND_KINDS } from '../vocabulary/landKinds';
import { PIECE_KINDS } from '../vocabulary/pieceKinds';
import { LAND_TILE } from '../vocabulary/tileKinds';
import type { SurfaceRecord } from './surfaceRecord';

/** How a sketch becomes a flat level. */
export const FLAT_RECIPE: Recipe = {
  ...assemble([
    operate('flow', 'room', 'Make room', makeRoom),
    operate('flow', 'ways', 'Lay the routes', layWays),
    operate('flow', 'heights', 'Solve heights', solveHeights),
    operate('plates', 'plates', 'Scatter plates', scatterPlates),
    rewrite('plates', 'cratons', 'Found cratons', CRATON_RULES),
    operate('plates', 'hinterland', 'Collapse the crust', collapseCrust),
    rewrite('plates', 'crust', 'Weld the crust', WELD_RULES),
    rewrite('plates', 'boundaries', 'Name boundaries', BOUNDARY_RULES),
    operate('plates', 'headings', 'Solve headings', solveHeadings),
    operate('regions', 'regions', 'Divide into regions', divideRegions),
    rewrite('regions', 'places', 'Shape places', PLACE_RULES),
    rewrite('regions', 'barriers', 'Raise barriers', BARRIER_RULES),
    rewrite('regions', 'terrain', 'Shape the wilderness', TERRAIN_RULES),
    operate('regions', 'biomes', 'Collapse biomes', collapseBiomes),
    rewrite('regions', 'features', 'Add features', FEATURE_RULES),
    operate('regions', 'grounds', 'Grow grounds', growGrounds),
    operate('regions', 'wilderness', 'Place landforms', placeLandforms),
    operate('regions', 'rivers', 'Run rivers', runRivers),
    operate('regions', 'corridors', 'Carve corridors', carveCorridors),
    operate('regions', 'views', 'Clear sightlines', clearSightlines),
    operate('regions', 'fixtures', 'Furnish grounds', furnishGrounds),
    operate('regions', 'survey', 'Survey villages', surveyVillages),
    rewrite('regions', 'villages', 'Grow villages', VILLAGE_RULES, VILLAGE_PROGRAM),
    operate('tiles', 'tiles', 'Lay tiles', layTiles),
    operate('tiles', 'districts', 'Level the land for kits', levelDistricts),
    operate('tiles', 'sculpt', 'Sculpt by hand', sculptLand),
    rewrite('tiles', 'cover', 'Cover tiles', TILE_RULES),
    operate('tiles', 'types', 'Collapse tile types', collapseLandTypes),
    operate('mesh', 'mesh', 'Build the mesh', buildMesh),
    operate('mesh', 'strokes', 'Trace walls and paths', traceStrokes),
    rewrite('mesh', 'pieces', 'Fit pieces together', PIECE_RULES),
    operate('mesh', 'settlements', 'Build settlements', buildSettlements),
    operate('mesh', 'kits', 'Lay kits', layKits),
    operate('mesh', 'check', 'Check the land', checkLand),
    operate('mesh', 'voxels', 'Build the voxels', buildVoxels),
  ]),
  vocabulary: vocabularyOf(...FLOW_KINDS, ...LAND_KINDS, ...PIECE_KINDS, LAND_TILE),
  tiles: TILES,
  // A piece is measured when it is placed, and nothing waits for space to open up again.
  computed: { space: { reach: 'local', read: spaceAround } },
};

export const FLAT: SurfaceRecord = {
  recipe: FLAT_RECIPE,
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
  pictureOf: (_, graph, layers) => landPictureOf(graph, layers),
  tiledOf: (layers) => {
    const tiles = layers.get(TILES);
    return tiles && tiledLand(tiles);
  },
  heldBy: heldOnLand,
  withFixes,
};
