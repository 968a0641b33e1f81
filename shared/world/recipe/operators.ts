import { checkLand } from '../check/checkLand';
import { collapseBiomes, collapseCrust } from '../detail/collapseGraphs';
import { collapseLevelTypes, collapsePlanetTypes } from '../detail/collapseTypes';
import { sculptLevel } from '../detail/sculptLevel';
import { sculptPlanet } from '../detail/sculptPlanet';
import { carveCorridors } from '../features/carveCorridors';
import { clearSightlines } from '../features/clearSightlines';
import { furnishGrounds } from '../features/furnishGrounds';
import { growGrounds } from '../features/growGrounds';
import { placeLandforms } from '../features/placeLandforms';
import { runRivers } from '../features/runRivers';
import { layKits } from '../kits/layKits';
import { layPlanetKits } from '../kits/layPlanetKits';
import { levelDistricts } from '../kits/levelDistricts';
import { layWays } from '../layout/layWays';
import { makeRoom } from '../layout/makeRoom';
import { solveHeights } from '../layout/solveHeights';
import { buildMesh } from '../mesh/buildMesh';
import { PLANET_OPERATORS } from '../planet/operators';
import { scatterPlates } from '../plates/scatterPlates';
import { solveHeadings } from '../plates/solveHeadings';
import { divideRegions } from '../regions/divideRegions';
import { buildSettlements } from '../settlements/buildSettlements';
import { surveyVillages } from '../settlements/surveyVillages';
import { traceStrokes } from '../settlements/traceStrokes';
import { layTiles } from '../tiles/layTiles';
import { buildVoxels } from '../voxels/buildVoxels';
import type { Operator } from './stage';

/** The operators that a recipe can name. They place and shape; what exists, and of what kind, is up to the rules. */
export const OPERATORS: Readonly<Record<string, Operator>> = {
  'make-room': makeRoom,
  'lay-ways': layWays,
  'solve-heights': solveHeights,
  'scatter-plates': scatterPlates,
  'solve-headings': solveHeadings,
  'divide-regions': divideRegions,
  'grow-grounds': growGrounds,
  'place-landforms': placeLandforms,
  'run-rivers': runRivers,
  'carve-corridors': carveCorridors,
  'clear-sightlines': clearSightlines,
  'furnish-grounds': furnishGrounds,
  'lay-tiles': layTiles,
  'collapse-crust': collapseCrust,
  'collapse-biomes': collapseBiomes,
  'collapse-level-types': collapseLevelTypes,
  'collapse-planet-types': collapsePlanetTypes,
  'sculpt-level': sculptLevel,
  'sculpt-planet': sculptPlanet,
  'build-mesh': buildMesh,
  'survey-villages': surveyVillages,
  'trace-strokes': traceStrokes,
  'build-settlements': buildSettlements,
  'level-districts': levelDistricts,
  'lay-kits': layKits,
  'lay-planet-kits': layPlanetKits,
  'check-land': checkLand,
  'build-voxels': buildVoxels,
  ...PLANET_OPERATORS,
};
