import { assemble, operate, rewrite } from '../pipeline/assemble';
import type { Recipe } from '../pipeline/recipe';
import { draftPlanetOf } from '../planet/draft';
import { GLOBE } from '../planet/globe';
import { mapOutlinesOf } from '../planet/mapOutlines';
import { sculptPlanet } from '../planet/paint/sculptPlanet';
import { planetPictureOf } from '../planet/planetPicture';
import { heldOnPlanet } from '../planet/planetPins';
import { dividePlates } from '../planet/plates/dividePlates';
import { measureBoundaries } from '../planet/plates/measureBoundaries';
import { CRUST_RULES, PLANET_BOUNDARY_RULES, PLANET_WELD_RULES, WELD_AS_CHOSEN } from '../planet/plates/plateRules';
import { scatterTerranes } from '../planet/plates/scatterTerranes';
import { turnPlates } from '../planet/plates/turnPlates';
import { LANDFORM_RULES } from '../planet/relief/landformRules';
import { raiseRelief } from '../planet/relief/raiseRelief';
import { buildGlobe } from '../planet/scene/buildGlobe';
import { layPlanetKits } from '../planet/scene/layPlanetKits';
import { suitClimates, suitHeights } from '../planet/suitPlaces';
import { tiledGlobe } from '../planet/tiledGlobe';
import { blowWinds } from '../planet/tiles/blowWinds';
import { collapsePlanetTypes } from '../planet/tiles/collapsePlanetTypes';
import { drainLand } from '../planet/tiles/drainLand';
import { growBiomes } from '../planet/tiles/growBiomes';
import { layRoads } from '../planet/tiles/layRoads';
import { RESOURCE_RULES } from '../planet/tiles/resourceRules';
import { wrapSketch } from '../planet/wrapSketch';
import { FLOW_KINDS } from '../vocabulary/flowKinds';
import { vocabularyOf } from '../vocabulary/kind';
import { PLANET_KINDS } from '../vocabulary/planetKinds';
import { PLANET_TILE } from '../vocabulary/tileKinds';
import type { SurfaceRecord } from './surfaceRecord';

/** How a sketch, or none, becomes a planet. */
const PLANET_RECIPE: Recipe = {
  ...assemble([
    operate('flow', 'wrap', 'Wrap the sketch', wrapSketch),
    operate('plates', 'plates', 'Scatter plates', scatterTerranes),
    rewrite('plates', 'crust', 'Form the crust', CRUST_RULES),
    operate('plates', 'motion', 'Set plates turning', turnPlates),
    rewrite('plates', 'weld', 'Weld plates', [WELD_AS_CHOSEN, ...PLANET_WELD_RULES]),
    rewrite('plates', 'chosen-welds', 'Weld as chosen', [WELD_AS_CHOSEN]),
    operate('plates', 'stress', 'Measure boundaries', measureBoundaries),
    rewrite('plates', 'boundaries', 'Name boundaries', PLANET_BOUNDARY_RULES),
    operate('regions', 'regions', 'Divide into regions', dividePlates),
    rewrite('regions', 'landforms', 'Add landforms', LANDFORM_RULES),
    operate('tiles', 'relief', 'Raise the land', raiseRelief),
    operate('tiles', 'heights', 'Bring places to their heights', suitHeights),
    operate('tiles', 'sculpt', 'Sculpt by hand', sculptPlanet),
    operate('tiles', 'climate', 'Work out the climate', blowWinds),
    operate('tiles', 'habitats', 'Give places their climates', suitClimates),
    operate('tiles', 'rivers', 'Run rivers', drainLand),
    operate('tiles', 'biomes', 'Grow biomes', growBiomes),
    operate('tiles', 'types', 'Collapse tile types', collapsePlanetTypes),
    rewrite('tiles', 'resources', 'Find resources', RESOURCE_RULES),
    operate('tiles', 'routes', 'Lay the routes', layRoads),
    operate('mesh', 'mesh', 'Build the mesh', buildGlobe),
    operate('mesh', 'kits', 'Lay kits', layPlanetKits),
  ]),
  vocabulary: vocabularyOf(...FLOW_KINDS, ...PLANET_KINDS, PLANET_TILE),
  tiles: GLOBE,
};

export const PLANET: SurfaceRecord = {
  recipe: PLANET_RECIPE,
  needs: {
    sculpting: [sculptPlanet, buildGlobe],
    painting: [collapsePlanetTypes, buildGlobe],
    planetKits: [layPlanetKits],
  },
  draftOf: draftPlanetOf,
  pictureOf: (project, graph, layers) => {
    const planet = planetPictureOf(project, graph, layers);
    return { planet, cells: mapOutlinesOf(planet) };
  },
  tiledOf: (layers) => {
    const globe = layers.get(GLOBE);
    return globe && tiledGlobe(globe);
  },
  heldBy: heldOnPlanet,
};
