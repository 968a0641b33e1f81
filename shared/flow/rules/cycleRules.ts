import type { Expression, NewEdge, NewNode, Rule } from '../../rewrite/rule';
import {
  bubble,
  CHALLENGE,
  freeRoute,
  granting,
  IS_DOOR,
  item,
  KEY_NAME,
  nameBySpace,
  ONE_WAY,
  oneOf,
  route,
  sightline,
  WAY_HOME,
} from './pieces';

interface Arcs {
  nodes: Record<string, NewNode>;
  edges: Record<string, NewEdge>;
  where?: Expression[];
}

/** Replaces the route from an entry `a` to an exit `b`. From anywhere on the new arcs, the player can still get to both. */
const cycle = (id: string, name: string, description: string, { nodes, edges, where = [] }: Arcs): Rule => ({
  id,
  name,
  description,
  level: 'flow',
  match: freeRoute(
    'a.depth < b.depth',
    'a.kind != "boss"',
    'degree(a, "route") <= 4 and degree(b, "route") <= 4',
    ...where,
  ),
  replace: { nodes, edges, remove: ['way'] },
});

const walk = bubble(
  'place',
  16,
  nameBySpace({
    land: 'Gallery, Terrace, Glade, Cloister, Ford, Orchard',
    rooms: 'Gallery, Anteroom, Long hall, Refectory, Scriptorium, Undercroft',
    caves: 'Grotto, Fissure, Dripstones, Crawl, Echo hall, Old workings',
    streets: 'Arcade, Crossroads, Parade, Market, Wharf, Back lane',
  }),
);
const rest = bubble(
  'place',
  16,
  nameBySpace({
    land: 'Cistern, Garden, Landing, Courtyard, Meadow, Well',
    rooms: 'Pantry, Parlour, Landing, Vestry, Kitchen, Wardrobe',
    caves: 'Spring, Still pool, Alcove, Moss bed, Sump, Dry shelf',
    streets: 'Fountain, Garden, Courtyard, Churchyard, Green, Pump',
  }),
);
const fight = bubble(
  'arena',
  18,
  nameBySpace({
    land: 'Ambush, Barracks, Lair, Pit, Kennels',
    rooms: 'Guardroom, Barracks, Cells, Drill hall, Kennels',
    caves: 'Lair, Nest, Pit, Roost, Warren',
    streets: 'Ambush, Checkpoint, Depot, Scrapyard, Roadblock',
  }),
);
const door = bubble('place', 16, oneOf('Locked door', 'Gatehouse', 'Portcullis'));
const keyRoom = bubble('treasure', 12, KEY_NAME, granting('key'));
const SECOND_KEY: Expression = `${oneOf('Red', 'Green', 'Black', 'White')} + " seal"`;
const PRIZE: Expression = oneOf('Idol', 'Crown', 'Chalice', 'Orb');

export const CYCLE_RULES: Rule[] = [
  cycle('two-paths', 'Two paths', 'Offers a choice of style: one long way with fights, and one with puzzles.', {
    nodes: {
      fight,
      brawl: bubble(
        'arena',
        18,
        nameBySpace({
          land: 'Last stand, Guardroom, Yard',
          rooms: 'Last stand, Watch room, Mess',
          caves: 'Last stand, Burrow, Bone heap',
          streets: 'Last stand, Barricade, Yard',
        }),
      ),
      riddle: bubble('puzzle', 15, oneOf('Riddle', 'Mirrors', 'Sluices')),
      maze: bubble('puzzle', 15, oneOf('Maze', 'Clockwork', 'Statues')),
    },
    edges: {
      toFight: route('a', 'fight', CHALLENGE),
      toBrawl: route('fight', 'brawl', CHALLENGE),
      fromBrawl: route('brawl', 'b'),
      toRiddle: route('a', 'riddle'),
      toMaze: route('riddle', 'maze'),
      fromMaze: route('maze', 'b'),
    },
  }),
  cycle('two-keys', 'Two keys', 'Makes the player see both arcs, since each holds one of the keys to the exit.', {
    where: [IS_DOOR],
    nodes: {
      key: item('key_', KEY_NAME),
      seal: item('seal_', SECOND_KEY),
      keyRoom,
      sealRoom: bubble('treasure', 12, SECOND_KEY, granting('seal')),
      door,
    },
    edges: {
      toKey: route('a', 'keyRoom'),
      fromKey: route('keyRoom', 'door'),
      toSeal: route('a', 'sealRoom'),
      fromSeal: route('sealRoom', 'door'),
      exit: route('door', 'b', { requires: 'local(key) + " and " + local(seal)' }),
    },
  }),
  cycle('hidden-shortcut', 'Hidden shortcut', 'Rewards a sharp eye: a long, plain way, and a short, secret one.', {
    nodes: { walk, rest },
    edges: {
      toWalk: route('a', 'walk'),
      toRest: route('walk', 'rest'),
      fromRest: route('rest', 'b'),
      hidden: route('a', 'b', { secret: 'true', style: '"shortcut"' }),
    },
  }),
  cycle('dangerous-route', 'Dangerous route', 'Trades time for risk: a long, safe way, and a short, hard one.', {
    nodes: { walk, rest, fight },
    edges: {
      toWalk: route('a', 'walk'),
      toRest: route('walk', 'rest'),
      fromRest: route('rest', 'b'),
      toFight: route('a', 'fight', CHALLENGE),
      fromFight: route('fight', 'b', CHALLENGE),
    },
  }),
  cycle('foreshadowing', 'Foreshadowing', 'Shows the exit at once, and makes the player go the long way to it.', {
    nodes: { walk, fight },
    edges: {
      toWalk: route('a', 'walk'),
      toFight: route('walk', 'fight'),
      fromFight: route('fight', 'b'),
      glimpse: sightline('a', 'b'),
    },
  }),
  cycle(
    'lock-and-key-cycle',
    'Lock-and-key cycle',
    'Shows the lock first, leads on to its key, and drops the player back at the entry.',
    {
      where: [IS_DOOR],
      nodes: { key: item('key_', KEY_NAME), door, fight, keyRoom },
      edges: {
        toDoor: route('a', 'door'),
        exit: route('door', 'b', { requires: 'local(key)' }),
        toFight: route('door', 'fight', CHALLENGE),
        toKey: route('fight', 'keyRoom'),
        home: route('keyRoom', 'a', WAY_HOME),
      },
    },
  ),
  cycle(
    'blocked-retreat',
    'Blocked retreat',
    'Raises the stakes: the way in to the prize cannot be walked back, and the way out is another.',
    {
      where: ['b.kind != "goal"'],
      nodes: { fight, walk },
      edges: {
        plunge: route('a', 'fight', ONE_WAY),
        toPrize: route('fight', 'b'),
        escape: route('b', 'walk', ONE_WAY),
        home: route('walk', 'a'),
      },
    },
  ),
  cycle(
    'monster-patrol',
    'Monster patrol',
    'Makes a short ring that a threat roams, so that the player can dodge round it.',
    {
      nodes: {
        beat: bubble('arena', 18, oneOf('Patrol', 'Prowl', 'Sentry walk'), { tags: '["patrol"]' }),
        cover: bubble(
          'task',
          14,
          nameBySpace({
            land: 'Pillars, Thicket, Crates',
            rooms: 'Pillars, Shelves, Crates',
            caves: 'Pillars, Boulders, Rockfall',
            streets: 'Stalls, Scaffolds, Crates',
          }),
          { tags: '["patrol"]' },
        ),
      },
      edges: {
        toBeat: route('a', 'beat', CHALLENGE),
        fromBeat: route('beat', 'b', CHALLENGE),
        toCover: route('a', 'cover', CHALLENGE),
        fromCover: route('cover', 'b', CHALLENGE),
      },
    },
  ),
  cycle(
    'altered-return',
    'Altered return',
    'Keeps a return fresh: taking the prize shuts the way that led to it, and opens another.',
    {
      where: [IS_DOOR],
      nodes: { prize: item('prize_', PRIZE), altar: bubble('shrine', 16, PRIZE, granting('prize')), fight },
      edges: {
        out: route('a', 'altar', { requires: '"not " + local(prize)' }),
        onward: route('altar', 'b'),
        toFight: route('altar', 'fight', CHALLENGE),
        back: route('fight', 'a', { requires: 'local(prize)' }),
      },
    },
  ),
  cycle('false-goal', 'False goal', 'Leads to what looks like the exit, and only from there to the real one.', {
    nodes: {
      decoy: bubble(
        'landmark',
        18,
        nameBySpace({
          land: 'Empty throne, False gate, Hollow tower',
          rooms: 'Empty throne, False tomb, Bare altar',
          caves: 'Dry well, Blind shaft, Empty nest',
          streets: 'Shut station, False gate, Empty plinth',
        }),
      ),
      walk,
      fight,
    },
    edges: {
      toWalk: route('a', 'walk'),
      toDecoy: route('walk', 'decoy'),
      lure: sightline('a', 'decoy'),
      toFight: route('decoy', 'fight', CHALLENGE),
      fromFight: route('fight', 'b'),
    },
  }),
  cycle(
    'simple-lock-and-key',
    'Simple lock and key',
    'Teaches locks: a short way to a locked exit, and a dead end with the key.',
    {
      where: [IS_DOOR],
      nodes: { key: item('key_', KEY_NAME), door, walk, keyRoom },
      edges: {
        toDoor: route('a', 'door'),
        exit: route('door', 'b', { requires: 'local(key)' }),
        toWalk: route('a', 'walk'),
        toKey: route('walk', 'keyRoom'),
      },
    },
  ),
  cycle('gambit', 'Gambit', 'Tempts the player off a straight way, with a reward in view behind a danger.', {
    nodes: { fight, reward: bubble('treasure', 12, oneOf('Gold', 'Relic', 'Gem', 'Blade')) },
    edges: {
      straight: route('a', 'b'),
      toFight: route('a', 'fight', CHALLENGE),
      toReward: route('fight', 'reward'),
      lure: sightline('a', 'reward'),
      onward: route('reward', 'b', ONE_WAY),
    },
  }),
];
