import type { Assignments, Expression, Rule } from '../../rewrite/rule';
import { FRAMES } from '../../vocabulary/landKinds';
import { CLEAR_SQUARE } from '../settlements/villageRules';

const REGION = { type: 'region' };

const where = (id: string, name: string, description: string, conditions: Expression[], set: Assignments): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  match: { nodes: { a: REGION }, where: conditions },
  replace: { set: { a: set } },
});

const forKinds = (id: string, name: string, description: string, kinds: string[], set: Assignments): Rule =>
  where(id, name, description, ['a.role == "ground"', `a.kind in ${JSON.stringify(kinds)}`, 'not a.dressing'], set);
const forStyle = (id: string, name: string, description: string, style: string, set: Assignments): Rule =>
  where(id, name, description, ['a.role == "corridor"', `a.style == "${style}"`, 'a.winding == null'], set);

const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');
/** The first that no neighbour has or, with `anyUnlike`, one by chance. */
const unlike = (attribute: string, ...words: string[]): Expression => `unlike(a, "${attribute}", ${quoted(words)})`;
const anyUnlike = (attribute: string, ...words: string[]): Expression =>
  `unlike(a, "${attribute}", pick(${quoted(words)}), ${quoted(words)})`;

const dressing = (id: string, name: string, description: string, byKind: Record<string, string[]>): Rule =>
  forKinds(id, name, description, Object.keys(byKind), {
    dressing: Object.entries(byKind)
      .map(
        ([kind, words], at, all) =>
          (at + 1 < all.length ? `a.kind == "${kind}" ? ` : '') + unlike('dressing', ...words),
      )
      .join(' : '),
  });

const ARENAS = ['tor', 'terraces', 'fallenHall', 'lanes', 'crossing', 'grove', 'arena'];

/** How the kind of a bubble and the style of a route shape their regions. */
export const PLACE_RULES: Rule[] = [
  CLEAR_SQUARE,
  forKinds(
    'shape-arena',
    'Shape an arena',
    'An arena is a bowl, laid out unlike the arenas near it.',
    ['arena', 'boss'],
    {
      shape: '"bowl"',
      dressing: `a.kind == "boss" ? ${unlike('dressing', 'lair', 'court', 'tor')} : ${anyUnlike('dressing', ...ARENAS)}`,
    },
  ),
  forKinds('shape-hub', 'Shape a hub', 'A hub reaches toward each of its exits.', ['hub'], {
    shape: '"star"',
    dressing: unlike('dressing', 'crossroads', 'green', 'fair'),
  }),
  forKinds('shape-nook', 'Hide a treasure', 'A treasure sits at the back of a nook, under high rock.', ['treasure'], {
    shape: '"nook"',
    dressing: anyUnlike('dressing', 'cache', 'hollow', 'crypt'),
  }),
  forKinds('shape-fork', 'Shrink a junction', 'A junction is only a fork in the road.', ['junction'], {
    shape: '"fork"',
    dressing: '"bare"',
  }),
  dressing(
    'raise-monument',
    'Raise a monument',
    'A landmark gets a tower, a goal a temple, and a shrine a ring of stones, unless a neighbour has one.',
    {
      landmark: ['tower', 'colossus', 'needle'],
      goal: ['temple', 'triumph'],
      shrine: ['shrine', 'sanctuary'],
    },
  ),
  dressing('settle-ground', 'Settle a ground', 'People leave tents, huts and a trodden yard.', {
    start: ['landing', 'trailhead'],
    camp: ['camp', 'bivouac'],
    npc: ['homestead', 'pitch'],
  }),
  dressing('leave-ruins', 'Leave ruins', 'A puzzle stands among old stones, and a task at an outpost.', {
    puzzle: ['ruin', 'dial', 'maze'],
    task: ['outpost', 'woodyard'],
  }),
  where(
    'post-signs',
    'Post signs',
    'Where roads meet, each way out has a signpost.',
    ['a.role == "ground"', 'a.signposts == null', 'a.exits >= 3 or a.kind in ["hub", "junction"]'],
    { signposts: 'true' },
  ),
  where(
    'hide-secret',
    'Hide a secret',
    'Bushes hide a secret route, and cairns hint at it.',
    ['a.role == "corridor"', 'a.secret', 'not a.frame'],
    { frame: '"cairn"', overgrown: 'true' },
  ),
  where(
    'frame-exit',
    'Frame an exit',
    'A route is marked at its mouths, unlike the others that leave there.',
    ['a.role == "corridor"', 'not a.open and not a.frame'],
    { frame: anyUnlike('frame', ...FRAMES) },
  ),
  where(
    'stage-challenge',
    'Stage a challenge',
    'The more intense a challenge is, the more set pieces it has.',
    ['a.role == "corridor"', 'a.style == "challenge"', 'a.setPieces == null'],
    {
      setPieces: [
        'a.jumps ? (a.intensity != null and a.intensity < 4 ? ["leaps"] : ["leaps", "ledge", "leaps"])',
        'a.intensity != null and a.intensity < 4 ? pick(["fork"], ["climb"])',
        'a.intensity != null and a.intensity >= 8 ? pick(["ambush", "stones", "ledge", "fork"], ["ledge", "ambush", "climb", "stones"])',
        'pick(["ambush", "climb"], ["ledge", "fork"], ["stones", "ambush"], ["fork", "stones"], ["ambush", "ledge"])',
      ].join(' : '),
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
