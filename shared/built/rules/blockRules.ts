import type { Rule } from '../../rewrite/rule';
import { settingRulesOn } from './settingRules';

const BUILDING = { type: 'building' };

const onBuilding = settingRulesOn('regions', 'building', 'a.storeys == null');

/** The buildings that line the streets. */
export const BLOCK_RULES: Rule[] = [
  {
    id: 'merge-plots',
    name: 'Merge a sliver of a plot',
    description: 'A plot that a street has left too small joins a larger neighbour.',
    level: 'regions',
    match: {
      nodes: { a: BUILDING, b: BUILDING },
      edges: { wall: { type: 'partyWall', from: 'a', to: 'b' } },
      where: ['b.area < 70', 'a.area > b.area', 'wall.length >= 2', 'count(a.plots) < 4'],
    },
    weight: 'wall.length * wall.length',
    replace: { set: { a: { plots: 'a.plots + b.plots', onSquare: 'a.onSquare or b.onSquare' } }, merge: { b: 'a' } },
  },
  onBuilding(
    'raise-tower-block',
    'Raise a tower block',
    'Here and there a modern building stands over the rest.',
    ['a.style == "modern"', 'a.area >= 110'],
    { storeys: 'pick(6, 7, 8)' },
    '0.08',
  ),
  onBuilding('face-square', 'Face a square', 'The buildings on a square are the taller.', ['a.onSquare'], {
    storeys: 'a.style == "modern" ? pick(3, 4, 5) : pick(2, 3)',
  }),
  onBuilding('line-street', 'Line a street', 'Any other building has a few storeys.', [], {
    storeys: 'a.style == "modern" ? pick(2, 3, 3, 4) : pick(1, 2, 2, 3)',
  }),
];
