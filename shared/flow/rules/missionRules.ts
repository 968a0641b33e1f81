import type { Expression, Rule } from '../../rewrite/rule';
import { ABILITY_RULES } from './abilityRules';
import {
  A_BUBBLE,
  BEFORE_THE_BOSS,
  bubble,
  CHALLENGE,
  DIRECTNESS,
  freeRoute,
  granting,
  IS_DOOR,
  item,
  nameBySpace,
  oneOf,
  route,
  UNCROWDED,
  WAY_HOME,
} from './pieces';

const mission = (
  id: string,
  name: string,
  description: string,
  body: Omit<Rule, 'id' | 'name' | 'description' | 'level'>,
): Rule => ({
  id,
  name,
  description,
  level: 'flow',
  ...body,
});

const isPlain = (name: string): Expression =>
  `${name}.kind in ["place", "task"] and not ${name}.requires and count(${name}.grants) == 0`;
const IS_KEY_ROOM: Expression =
  'count(b.grants) > 0 and degree(b, "route") == 1 and not b.requires and b.kind == "treasure"';
const SHARD_NAME = `${oneOf('Sun', 'Moon', 'Star', 'Storm', 'Tide')} + " shard"`;
const TRINKET_NAME = oneOf('Lost ring', 'Old letter', 'Rare herb', 'Music box', 'Stolen bell');

/** Each leaves a level that can be won, and has no softlock, as sound as it was. */
export const MISSION_RULES: Rule[] = [
  mission(
    'add-puzzle',
    'Add a puzzle',
    'Makes a plain bubble a puzzle whose solution opens a way on. Use it to slow the pace.',
    {
      match: freeRoute(IS_DOOR, isPlain('a')),
      replace: {
        nodes: { solution: item('solved_', 'a.label + " solved"') },
        set: { a: { kind: '"puzzle"', ...granting('solution') }, way: { requires: 'local(solution)' } },
      },
    },
  ),
  mission('lengthen-key-path', "Lengthen the key's path", 'Puts a fight before a key that is too easily had.', {
    match: freeRoute(IS_KEY_ROOM),
    replace: {
      nodes: { guard: bubble('arena', 18, oneOf('Guard post', 'Lair', 'Barracks', 'Kennels')) },
      edges: { approach: route('a', 'guard', CHALLENGE) },
      reconnect: { way: { at: 'a', to: 'guard' } },
    },
  }),
  mission(
    'lever-shortcut',
    'Lever shortcut',
    'Joins a deep bubble to an early one, by a route that opens from the deep end. Use it to cut backtracking.',
    {
      match: {
        nodes: { a: A_BUBBLE, b: A_BUBBLE },
        where: [
          'not a.kind in ["goal", "boss"] and not a.requires',
          'b in a.near',
          'not b.kind in ["goal", "boss"]',
          'a.depth >= b.depth + 3',
          'b.area in a.areasPassed',
          'a.ground != b.ground',
        ],
      },
      forbid: [{ edges: { existing: { type: 'route', from: 'a', to: 'b' } } }],
      replace: {
        nodes: { lever: item('lever_', '(a.label ? a.label : "Deep") + " lever"') },
        edges: { back: route('a', 'b', { style: '"shortcut"', requires: 'local(lever)' }) },
        set: { a: { grants: '(a.grants ? a.grants : []) + [local(lever)]' } },
      },
      guard: UNCROWDED,
      weight: `${DIRECTNESS} * (a.depth - b.depth)`,
    },
  ),
  mission(
    'move-lock',
    'Move a lock',
    'Moves a lock one route deeper, so that the player gets further before they must turn back.',
    {
      match: {
        nodes: { a: A_BUBBLE, b: A_BUBBLE, c: A_BUBBLE },
        edges: { way: { type: 'route', from: 'a', to: 'b' }, next: { type: 'route', from: 'b', to: 'c' } },
        where: [
          IS_DOOR,
          'way.requires and way.requiresBack == null and not way.oneWay',
          'degree(b, "route") == 2 and count(b.grants) == 0 and b.kind != "goal" and b.ground != c.ground',
          'not (next.requires or next.requiresBack or next.oneWay)',
        ],
      },
      replace: { set: { way: { requires: '""' }, next: { requires: 'way.requires', requiresBack: 'null' } } },
    },
  ),
  mission('boss-and-goal', 'Boss and goal', 'Puts a boss on the only way into a goal.', {
    match: {
      nodes: { a: A_BUBBLE, b: A_BUBBLE },
      edges: { way: { type: 'route', from: 'a', to: 'b' } },
      where: ['b.kind == "goal" and degree(b, "route") == 1', 'a.kind != "boss"', 'a.ground != b.ground'],
    },
    replace: {
      nodes: { boss: bubble('boss', 24, oneOf('Warden', 'Tyrant', 'Broodmother', 'Colossus', 'Lich')) },
      edges: { last: route('boss', 'b') },
      reconnect: { way: { at: 'b', to: 'boss' } },
    },
  }),
  mission(
    'add-switch',
    'Switch',
    'Gates a route, and works the gate from a bubble that the player has been near. Use it to give that bubble a purpose.',
    {
      match: {
        nodes: { a: A_BUBBLE, b: A_BUBBLE, c: A_BUBBLE },
        edges: { way: { type: 'route', from: 'a', to: 'b' }, side: { type: 'route', from: 'a', to: 'c' } },
        where: [
          ...(freeRoute(IS_DOOR).where ?? []),
          isPlain('c'),
          'c.area == a.area',
          'not (side.requires or side.requiresBack or side.oneWay or side.team)',
        ],
      },
      replace: {
        nodes: { handle: item('switch_', '(c.label ? c.label : "Gate") + " switch"') },
        set: { c: granting('handle'), way: { requires: 'local(handle)' } },
      },
    },
  ),
  mission(
    'many-key-gate',
    'Many-key gate',
    'Puts up a gate that needs three shards, which can be fetched in any order.',
    {
      match: freeRoute(IS_DOOR),
      replace: {
        nodes: {
          shard: item('shard_', SHARD_NAME),
          hall: bubble('hub', 24, oneOf('Great door', 'Sealed hall', 'Rotunda')),
          first: bubble('treasure', 12, SHARD_NAME, granting('shard')),
          second: bubble('treasure', 12, SHARD_NAME, granting('shard')),
          third: bubble('treasure', 12, SHARD_NAME, granting('shard')),
        },
        edges: {
          approach: route('a', 'hall'),
          toFirst: route('hall', 'first'),
          toSecond: route('hall', 'second'),
          toThird: route('hall', 'third'),
        },
        reconnect: { way: { at: 'a', to: 'hall' } },
        set: { way: { requires: '"3 " + local(shard)' } },
      },
      weight: BEFORE_THE_BOSS,
    },
  ),
  mission(
    'valve',
    'Valve',
    'Makes a route one-way, where nothing that is needed can be left behind. Use it to keep the player moving.',
    {
      match: freeRoute('a.depth < b.depth', 'b.kind != "goal"'),
      replace: {
        edges: { drop: { type: 'route', from: 'a', to: 'b', copy: 'way', set: { oneWay: 'true', waypoints: '[]' } } },
        remove: ['way'],
      },
      guard: ['a.area == b.area or b.freeToGoal'],
    },
  ),
  mission('arena-gate', 'Arena gate', 'Makes a bubble on the way an arena, whose exit opens when it is cleared.', {
    match: freeRoute(IS_DOOR, isPlain('a'), 'degree(a, "route") == 2'),
    replace: {
      nodes: { cleared: item('cleared_', '(a.label ? a.label : "Arena") + " cleared"') },
      set: {
        a: { kind: '"arena"', radius: 'max(a.radius ? a.radius : 20, 20)', ...granting('cleared') },
        way: { requires: 'local(cleared)' },
      },
    },
  }),
  mission(
    'hub-and-spokes',
    'Hub and spokes',
    'Makes a bubble a hub, with two challenges out and a one-way shortcut home from each.',
    {
      match: {
        nodes: { a: A_BUBBLE },
        where: ['a.kind in ["place", "task", "hub"]', 'degree(a, "route") <= 4', 'a.ground == a'],
      },
      replace: {
        nodes: {
          fight: bubble('arena', 18, oneOf('Gauntlet', 'Nest', 'Stockade')),
          spoils: bubble('treasure', 12, oneOf('Spoils', 'Trophy', 'Armoury')),
          climb: bubble(
            'task',
            14,
            nameBySpace({
              land: 'Climb, Thicket, Rapids',
              rooms: 'Traps, Workshop, Forge',
              caves: 'Squeeze, Rockfall, Sump',
              streets: 'Roadworks, Crowd, Toll',
            }),
          ),
          view: bubble(
            'landmark',
            14,
            nameBySpace({
              land: 'Beacon, Eyrie, Old tower',
              rooms: 'Belfry, Rotunda, Orrery',
              caves: 'Great dome, Geode, Stone organ',
              streets: 'Monument, Clock, Old tower',
            }),
          ),
        },
        edges: {
          toFight: route('a', 'fight', CHALLENGE),
          toSpoils: route('fight', 'spoils', CHALLENGE),
          fromSpoils: route('spoils', 'a', WAY_HOME),
          toClimb: route('a', 'climb', CHALLENGE),
          toView: route('climb', 'view', CHALLENGE),
          fromView: route('view', 'a', WAY_HOME),
        },
        set: { a: { kind: '"hub"', radius: 'max(a.radius ? a.radius : 20, 26)' } },
      },
    },
  ),
  mission(
    'item-quest',
    'Item quest',
    'Gives a key to someone who parts with it only for something that is found elsewhere.',
    {
      match: freeRoute(IS_KEY_ROOM, 'degree(a, "route") <= 5'),
      replace: {
        nodes: {
          trinket: item('item_', TRINKET_NAME),
          hiding: bubble('treasure', 12, TRINKET_NAME, granting('trinket')),
        },
        edges: { errand: route('a', 'hiding', CHALLENGE) },
        set: {
          b: { kind: '"npc"', label: oneOf('Hermit', 'Pedlar', 'Ferryman', 'Scholar'), requires: 'local(trinket)' },
        },
      },
    },
  ),
  ...ABILITY_RULES,
];
