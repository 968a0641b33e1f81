import type { Recipe } from '../world/recipe/stage';
import { PLACE_RULES } from './placeRules';
import { PLANET_RECIPE } from './planet/recipe';
import { BOUNDARY_RULES, CRATON_RULES, WELD_RULES } from './plateRules';
import { PIECE_RULES } from './settlements/pieceRules';
import { VILLAGE_PROGRAM, VILLAGE_RULES } from './settlements/villageRules';
import { exhaust, once, operate, rewrite } from './stages';
import { TILE_RULES } from './tileRules';
import { BARRIER_RULES, FEATURE_RULES, TERRAIN_RULES } from './wildRules';

/** How a sketch becomes a flat level. */
export const DEFAULT_RECIPE: Recipe = {
  rules: [
    ...CRATON_RULES,
    ...WELD_RULES,
    ...BOUNDARY_RULES,
    ...PLACE_RULES,
    ...BARRIER_RULES,
    ...TERRAIN_RULES,
    ...FEATURE_RULES,
    ...VILLAGE_RULES,
    ...PIECE_RULES,
    ...TILE_RULES,
  ],
  stages: [
    operate('flow', 'room', 'Make room', 'make-room'),
    operate('flow', 'ways', 'Lay the routes', 'lay-ways'),
    operate('flow', 'heights', 'Solve heights', 'solve-heights'),
    operate('plates', 'plates', 'Scatter plates', 'scatter-plates'),
    rewrite('plates', 'cratons', 'Found cratons', exhaust(CRATON_RULES)),
    operate('plates', 'hinterland', 'Collapse the crust', 'collapse-crust'),
    rewrite('plates', 'crust', 'Weld the crust', exhaust(WELD_RULES)),
    rewrite('plates', 'boundaries', 'Name boundaries', exhaust(BOUNDARY_RULES)),
    operate('plates', 'headings', 'Solve headings', 'solve-headings'),
    operate('regions', 'regions', 'Divide into regions', 'divide-regions'),
    rewrite('regions', 'places', 'Shape places', exhaust(PLACE_RULES)),
    rewrite('regions', 'barriers', 'Raise barriers', exhaust(BARRIER_RULES)),
    rewrite('regions', 'terrain', 'Shape the wilderness', exhaust(TERRAIN_RULES)),
    operate('regions', 'biomes', 'Collapse biomes', 'collapse-biomes'),
    rewrite('regions', 'features', 'Add features', exhaust(FEATURE_RULES)),
    operate('regions', 'grounds', 'Grow grounds', 'grow-grounds'),
    operate('regions', 'wilderness', 'Place landforms', 'place-landforms'),
    operate('regions', 'rivers', 'Run rivers', 'run-rivers'),
    operate('regions', 'corridors', 'Carve corridors', 'carve-corridors'),
    operate('regions', 'views', 'Clear sightlines', 'clear-sightlines'),
    operate('regions', 'fixtures', 'Furnish grounds', 'furnish-grounds'),
    operate('regions', 'survey', 'Survey villages', 'survey-villages'),
    rewrite('regions', 'villages', 'Grow villages', VILLAGE_PROGRAM),
    operate('tiles', 'tiles', 'Lay tiles', 'lay-tiles'),
    operate('tiles', 'districts', 'Level the land for kits', 'level-districts'),
    operate('tiles', 'sculpt', 'Sculpt by hand', 'sculpt-level'),
    rewrite('tiles', 'cover', 'Cover tiles', { kind: 'sequence', steps: TILE_RULES.map(once) }),
    operate('tiles', 'types', 'Collapse tile types', 'collapse-level-types'),
    operate('mesh', 'mesh', 'Build the mesh', 'build-mesh'),
    operate('mesh', 'strokes', 'Trace walls and paths', 'trace-strokes'),
    rewrite('mesh', 'pieces', 'Fit pieces together', exhaust(PIECE_RULES)),
    operate('mesh', 'settlements', 'Build settlements', 'build-settlements'),
    operate('mesh', 'kits', 'Lay kits', 'lay-kits'),
    operate('mesh', 'check', 'Check the land', 'check-land'),
    operate('mesh', 'voxels', 'Build the voxels', 'build-voxels'),
  ],
};

export const BUILT_IN_RECIPES: readonly Recipe[] = [DEFAULT_RECIPE, PLANET_RECIPE];
