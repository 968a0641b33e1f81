import type { Expression, Pattern, Rule } from '../../rewrite/rule';
import { alone, beside } from '../../tiles/tilePatterns';

function cover(
  id: string,
  name: string,
  description: string,
  match: Pattern,
  biome: string,
  chance?: Expression,
): Rule {
  return { id, name, description, level: 'tiles', match, chance, replace: { set: { a: { biome: `"${biome}"` } } } };
}

export const TILE_RULES: Rule[] = [
  cover(
    'fray-forest',
    'Fray the forest',
    'Trees stray over the edge of a forest.',
    beside('a.form == "wild"', 'a.biome in ["meadow", "heath"]', 'b.biome == "forest"'),
    'forest',
    '0.4',
  ),
  cover(
    'bare-rock',
    'Bare the rock',
    'Nothing grows on steep wilderness.',
    alone('a.form == "wild"', 'a.slope > 1.05'),
    'rock',
  ),
  cover(
    'shed-scree',
    'Shed scree',
    'Stones gather under bare rock.',
    beside('a.biome in ["meadow", "heath", "forest"]', 'b.biome == "rock"', 'b.elevation > a.elevation + 1.5'),
    'scree',
    '0.35',
  ),
  cover(
    'cap-snow',
    'Cap with snow',
    'Snow lies on wilderness that stands well above the floors, in a cold theme.',
    alone(
      'a.form == "wild"',
      'a.climate in ["alpine", "temperate"]',
      'a.prominence > (a.climate == "alpine" ? 9 : 30) + 3 * random()',
    ),
    'snow',
  ),
  cover(
    'wash-beach',
    'Wash up sand',
    'Low land by the water is sand.',
    alone('a.form != "water"', 'a.elevation < 1.5', 'a.shore > -9', 'a.climate != "swamp"'),
    'sand',
  ),
  cover(
    'grow-reeds',
    'Grow reeds',
    'The low banks of lakes and rivers are marsh.',
    beside('a.form == "wild"', 'b.water == "lake"', 'a.elevation < b.level + 1.6'),
    'marsh',
    '0.8',
  ),
];
