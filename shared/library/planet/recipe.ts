import type { Recipe } from '../../world/recipe/stage';
import { exhaust, once, operate, rewrite } from '../stages';
import { LANDFORM_RULES } from './landformRules';
import { BOUNDARY_RULES, CRUST_RULES, WELD_AS_CHOSEN, WELD_RULES } from './plateRules';
import { RESOURCE_RULES } from './resourceRules';

/** How a sketch, or none, becomes a planet. */
export const PLANET_RECIPE: Recipe = {
  rules: [...CRUST_RULES, WELD_AS_CHOSEN, ...WELD_RULES, ...BOUNDARY_RULES, ...LANDFORM_RULES, ...RESOURCE_RULES],
  stages: [
    operate('flow', 'wrap', 'Wrap the sketch', 'wrap-sketch'),
    operate('plates', 'plates', 'Scatter plates', 'scatter-terranes'),
    rewrite('plates', 'crust', 'Form the crust', exhaust(CRUST_RULES)),
    operate('plates', 'motion', 'Set plates turning', 'turn-plates'),
    rewrite('plates', 'weld', 'Weld plates', exhaust([WELD_AS_CHOSEN, ...WELD_RULES])),
    rewrite('plates', 'chosen-welds', 'Weld as chosen', exhaust([WELD_AS_CHOSEN])),
    operate('plates', 'stress', 'Measure boundaries', 'measure-boundaries'),
    rewrite('plates', 'boundaries', 'Name boundaries', exhaust(BOUNDARY_RULES)),
    operate('regions', 'regions', 'Divide into regions', 'divide-plates'),
    rewrite('regions', 'landforms', 'Add landforms', exhaust(LANDFORM_RULES)),
    operate('tiles', 'relief', 'Raise the land', 'raise-relief'),
    operate('tiles', 'sculpt', 'Sculpt by hand', 'sculpt-planet'),
    operate('tiles', 'climate', 'Work out the climate', 'blow-winds'),
    operate('tiles', 'rivers', 'Run rivers', 'drain-land'),
    operate('tiles', 'biomes', 'Grow biomes', 'grow-biomes'),
    operate('tiles', 'types', 'Collapse tile types', 'collapse-planet-types'),
    {
      ...rewrite('tiles', 'resources', 'Find resources', { kind: 'sequence', steps: RESOURCE_RULES.map(once) }),
      tiles: 'globe',
    },
    operate('tiles', 'routes', 'Lay the routes', 'lay-roads'),
    operate('mesh', 'mesh', 'Build the mesh', 'build-globe'),
    operate('mesh', 'kits', 'Lay kits', 'lay-planet-kits'),
  ],
};
