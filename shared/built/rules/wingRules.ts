import type { Rule } from '../../rewrite/rule';
import { settingRulesOn } from './settingRules';

const onPlate = settingRulesOn('plates', 'floor');

/** What each floor plate is built of, and how solidly. */
export const WING_RULES: Rule[] = [
  onPlate(
    'glaze-skyscraper',
    'Glaze a skyscraper',
    'A wing of rooms that has eight storeys is walled with glass.',
    ['not a.style', 'a.space == "rooms"', 'a.height >= 8'],
    { style: '"skyscraper"' },
  ),
  onPlate(
    'build-modern',
    'Build a city in concrete',
    'Streets, what stands among them and any wing of six storeys are modern.',
    ['not a.style', 'a.space == "streets" or a.around == "streets" or a.height >= 6'],
    { style: '"modern"' },
  ),
  onPlate(
    'sink-cellar',
    'Put a stone cellar under timber',
    'Timber does not last underground.',
    ['a.storey < 0', 'a.style == "timber"'],
    { style: '"stone"' },
  ),
  onPlate(
    'close-gaps',
    'Make a wing one building',
    'Narrow gaps between the rooms of a storey are built over.',
    ['a.space == "rooms"', 'a.storey >= 0', 'a.infill == null'],
    { infill: '7' },
  ),
];
