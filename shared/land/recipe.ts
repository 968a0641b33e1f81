import { operate, rewrite } from '../pipeline/assemble';
import { layKits } from './districts/layKits';
import { levelDistricts } from './districts/levelDistricts';
import { EDGE_RULES } from './edges/edgeRules';
import { layEdges } from './edges/layEdges';
import { surveyStretches } from './edges/surveyStretches';
import { carveCorridors } from './features/carveCorridors';
import { clearSightlines } from './features/clearSightlines';
import { furnishGrounds } from './features/furnishGrounds';
import { growGrounds } from './features/growGrounds';
import { placeLandforms } from './features/placeLandforms';
import { runRivers } from './features/runRivers';
import { widenGrounds } from './features/widenGrounds';
import { solveHeights } from './layout/heights/solveHeights';
import { makeRoom } from './layout/room/makeRoom';
import { layWays } from './layout/ways/layWays';
import { BOUNDARY_RULES, CRATON_RULES, WELD_RULES } from './plates/plateRules';
import { scatterPlates } from './plates/scatterPlates';
import { solveHeadings } from './plates/solveHeadings';
import { collapseBiomes, collapseCrust } from './regions/collapseGraphs';
import { divideRegions } from './regions/divideRegions';
import { PLACE_RULES } from './regions/placeRules';
import { BARRIER_RULES, FEATURE_RULES, TERRAIN_RULES } from './regions/wildRules';
import { buildSettlements } from './settlements/buildSettlements';
import { PIECE_RULES } from './settlements/pieceRules';
import { surveyVillages } from './settlements/surveyVillages';
import { traceStrokes } from './settlements/traceStrokes';
import { VILLAGE_PROGRAM, VILLAGE_RULES } from './settlements/villageRules';
import { aimAtBuildings } from './sites/aimAtBuildings';
import { landUnderBuildings } from './sites/landUnderBuildings';
import { levelForBuildings } from './sites/levelForBuildings';
import { buildMesh } from './terrain/buildMesh';
import { buildObstacles } from './terrain/buildObstacles';
import { collapseLandTypes } from './terrain/collapseLandTypes';
import { layTiles } from './terrain/layTiles';
import { sculptLand } from './terrain/sculptLand';
import { TILE_RULES } from './tiles/tileRules';
import { buildVoxels } from './voxels/buildVoxels';

/** How bubbles on the land become terrain. */
export const LAND_STAGES = [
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
  operate('regions', 'bays', 'Widen grounds for objects', widenGrounds),
  operate('regions', 'wilderness', 'Place landforms', placeLandforms),
  operate('regions', 'sites', 'Make land for buildings', landUnderBuildings),
  operate('regions', 'rivers', 'Run rivers', runRivers),
  operate('regions', 'corridors', 'Carve corridors', carveCorridors),
  operate('regions', 'views', 'Clear sightlines', clearSightlines),
  operate('regions', 'aims', 'Clear views of buildings', aimAtBuildings),
  operate('regions', 'stretches', 'Survey the edges', surveyStretches),
  rewrite('regions', 'edges', 'Choose edges', EDGE_RULES),
  operate('regions', 'rims', 'Lay the edges', layEdges),
  operate('regions', 'fixtures', 'Furnish grounds', furnishGrounds),
  operate('regions', 'survey', 'Survey villages', surveyVillages),
  rewrite('regions', 'villages', 'Grow villages', VILLAGE_RULES, VILLAGE_PROGRAM),
  operate('tiles', 'tiles', 'Lay tiles', layTiles),
  operate('tiles', 'districts', 'Level the land for kits', levelDistricts),
  operate('tiles', 'terraces', 'Level the land for buildings', levelForBuildings),
  operate('tiles', 'sculpt', 'Sculpt by hand', sculptLand),
  rewrite('tiles', 'cover', 'Cover tiles', TILE_RULES),
  operate('tiles', 'types', 'Collapse tile types', collapseLandTypes),
  operate('mesh', 'mesh', 'Build the mesh', buildMesh),
  operate('mesh', 'strokes', 'Trace walls and paths', traceStrokes),
  rewrite('mesh', 'pieces', 'Fit pieces together', PIECE_RULES),
  operate('mesh', 'settlements', 'Build settlements', buildSettlements),
  operate('mesh', 'kits', 'Lay kits', layKits),
  operate('mesh', 'obstacles', 'Build obstacles', buildObstacles),
];

export const VOXEL_STAGES = [operate('mesh', 'voxels', 'Build the voxels', buildVoxels)];
