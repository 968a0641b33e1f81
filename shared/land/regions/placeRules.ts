import type { Assignments, Expression, Rule } from '../../rewrite/rule';
import { CLEAR_SQUARE } from '../settlements/villageRules';

const REGION = { type: 'region' };

const setting =
  (conditionsFor: (subject: string | string[]) => Expression[]) =>
  (id: string, name: string, description: string, subject: string | string[], set: Assignments): Rule => ({
    id,
    name,
    description,
    level: 'regions',
    match: { nodes: { a: REGION }, where: conditionsFor(subject) },
    replace: { set: { a: set } },
  });

const forKinds = setting((kinds) => ['a.role == "ground"', `a.kind in ${JSON.stringify(kinds)}`, 'not a.dressing']);
const forStyle = setting((style) => ['a.role == "corridor"', `a.style == "${style}"`, 'a.winding == null']);

/** How the kind of a bubble and the style of a route shape their regions. */
export const PLACE_RULES: Rule[] = [
  CLEAR_SQUARE,
  forKinds(
    'shape-arena',
    'Shape an arena',
    'An arena is a trodden bowl, with solid cover and a raised spot.',
    ['arena', 'boss'],
    {
      shape: '"bowl"',
      dressing: 'a.kind == "boss" ? "lair" : "arena"',
      mound: 'true',
      worn: '0.62',
    },
  ),
  forKinds(
    'shape-hub',
    'Shape a hub',
    'A hub reaches toward each of its exits, and has a signpost for each.',
    ['hub'],
    {
      shape: '"star"',
      dressing: '"crossroads"',
      worn: '0.28',
    },
  ),
  forKinds('shape-nook', 'Hide a treasure', 'A treasure sits at the back of a nook, under high rock.', ['treasure'], {
    shape: '"nook"',
    dressing: '"cache"',
  }),
  forKinds('shape-fork', 'Shrink a junction', 'A junction is only a fork in the road.', ['junction'], {
    shape: '"fork"',
    dressing: '"fork"',
  }),
  forKinds(
    'raise-monument',
    'Raise a monument',
    'A landmark gets a tower, a goal a temple, and a shrine a ring of stones.',
    ['landmark', 'goal', 'shrine'],
    {
      dressing: 'a.kind == "landmark" ? "tower" : a.kind == "goal" ? "temple" : "shrine"',
      worn: '0.2',
    },
  ),
  forKinds(
    'settle-ground',
    'Settle a ground',
    'People leave tents, huts and a trodden yard.',
    ['start', 'camp', 'npc'],
    {
      dressing: 'a.kind == "start" ? "landing" : a.kind == "camp" ? "camp" : "homestead"',
      worn: '0.3',
    },
  ),
  forKinds(
    'leave-ruins',
    'Leave ruins',
    'A puzzle stands among columns, and a task at an outpost.',
    ['puzzle', 'task'],
    {
      dressing: 'a.kind == "puzzle" ? "ruin" : "outpost"',
      worn: '0.2',
    },
  ),
  forStyle(
    'wind-challenge',
    'Wind a challenge',
    'A challenge winds, narrows, and opens into pockets for encounters.',
    'challenge',
    {
      winding: '9',
      swell: '1.5',
      pockets: 'true',
    },
  ),
  forStyle('straighten-shortcut', 'Straighten a shortcut', 'A shortcut is narrow and direct.', 'shortcut', {
    winding: '0',
    swell: '3',
  }),
  {
    id: 'cover-ground',
    name: 'Cover a ground',
    description: 'A ground that was given no biome takes one that suits its theme.',
    level: 'regions',
    match: { nodes: { a: REGION }, where: ['a.role == "ground"', 'not a.biome'] },
    replace: {
      set: {
        a: {
          biome:
            'a.climate == "desert" ? pick("sand", "sand", "heath") : a.climate == "swamp" ? pick("marsh", "meadow") : ' +
            'a.dressing ? "meadow" : pick("meadow", "meadow", "meadow", "heath", "forest")',
        },
      },
    },
  },
];
