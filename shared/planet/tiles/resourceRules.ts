import type { Expression, Pattern, Rule } from '../../rewrite/rule';
import { alone, beside } from '../../tiles/tilePatterns';

const DRY = 'a.water == "none" and not a.biome in ["ice", "glacier"]';

function deposit(resource: string, description: string, match: Pattern, chance: Expression): Rule {
  return {
    id: `find-${resource}`,
    name: `Find ${resource}`,
    description,
    level: 'tiles',
    match: { ...match, where: [...(match.where ?? []), 'a.resource == "none"'] },
    chance,
    replace: { set: { a: { resource: `"${resource}"` } } },
  };
}

export const RESOURCE_RULES: Rule[] = [
  deposit(
    'ore',
    'Ore lies in ranges and arcs.',
    alone('a.landform in ["range", "cordillera", "arc", "suture"]', DRY),
    '0.05',
  ),
  deposit('gold', 'Gold lies in the old rock of cratons.', alone('a.crust == "craton"', DRY), '0.012'),
  deposit('coal', 'Coal lies in rifts and under old ranges.', alone('a.landform in ["rift", "suture"]', DRY), '0.04'),
  deposit(
    'stone',
    'Stone is quarried in high, bare country.',
    alone('a.elevation > 900', 'a.trees == "none"', DRY),
    '0.05',
  ),
  deposit('salt', 'Salt is left on low, dry plains.', alone('a.rainfall < 300', 'a.elevation < 500', DRY), '0.03'),
  deposit(
    'grain',
    'Grain grows along the rivers of mild lowlands.',
    alone('a.flow > 15', 'a.temperature > 6 and a.elevation < 700', 'a.rainfall < 1400', DRY),
    '0.14',
  ),
  deposit('wood', 'Wood is cut wherever trees grow.', alone('a.trees != "none"'), '0.03'),
  deposit(
    'fish',
    'Fish shoal on the shelves, close to land.',
    beside('a.water == "sea"', 'a.elevation > -250', 'a.temperature > -6', 'b.water == "none"'),
    '0.05',
  ),
];
