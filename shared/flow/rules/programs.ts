import type { FlowProgram } from '../../project/records/grammarSchema';
import type { Expression, Program, Rule } from '../../rewrite/rule';
import { FLOW_RULES } from './basicRules';
import { CAMPAIGN_RULES } from './campaignRules';
import { CYCLE_RULES } from './cycleRules';
import { MISSION_RULES } from './missionRules';
import {
  A_BUBBLE,
  BEFORE_THE_BOSS,
  bubble,
  CHALLENGE,
  freeRoute,
  granting,
  IS_DOOR,
  item,
  nameBySpace,
  oneOf,
  route,
  WAY_HOME,
} from './pieces';

const starts = (name: string, team: string): Expression => `${name}.kind == "start" and ${name}.team == "${team}"`;
const DUNGEON = oneOf('Crypt', 'Mine', 'Barrow', 'Cistern', 'Keep', 'Grotto', 'Foundry', 'Ossuary');
const LANE = nameBySpace({
  land: 'Ramparts, Canal, Market, Gardens, Docks, Quarry',
  rooms: 'Gallery, Kitchens, Stores, Archive, Cellars, Chapel',
  caves: 'Seam, Sump, Warren, Diggings, Grotto, Rift',
  streets: 'Arcade, Canal, Market, Gardens, Docks, Sidings',
});

/** What the programs need, and a designer would not apply by hand. */
const SCAFFOLD_RULES: Rule[] = [
  {
    id: 'join-ends',
    name: 'Join start and goal',
    description: 'Gives a goal that has no route one from the start.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, b: A_BUBBLE },
      where: ['a.kind == "start"', 'b.kind == "goal"', 'degree(b, "route") == 0'],
    },
    replace: { edges: { way: route('a', 'b') } },
  },
  {
    id: 'add-dungeon',
    name: 'Add a dungeon',
    description:
      'Locks a way on, and puts its seal at the bottom of a placeholder beside it, which grows into a dungeon.',
    level: 'flow',
    match: freeRoute(IS_DOOR, 'degree(a, "route") <= 2', 'a.kind != "start"'),
    replace: {
      nodes: {
        seal: item('seal_', `${DUNGEON} + " seal"`),
        dungeon: bubble('place', 18, DUNGEON, { ...granting('seal'), program: '"dungeon"', rooms: '6' }),
      },
      edges: { down: route('a', 'dungeon') },
      set: { way: { requires: 'local(seal)' } },
    },
    weight: BEFORE_THE_BOSS,
  },
  {
    id: 'face-teams',
    name: 'Face two teams',
    description: 'Makes the start one team’s base, and puts the other’s as far from the goal on its other side.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, b: A_BUBBLE },
      edges: { way: { type: 'route', from: 'a', to: 'b' } },
      where: ['a.kind == "start" and not a.team', 'b.kind == "goal"'],
    },
    replace: {
      nodes: {
        rival: bubble('start', 22, '"Blue base"', { team: '"blue"' }),
        yard: bubble('arena', 20, '"Red yard"'),
        rivalYard: bubble('arena', 20, '"Blue yard"'),
      },
      edges: {
        toYard: route('a', 'yard'),
        fromYard: route('yard', 'b'),
        toRivalYard: route('rival', 'rivalYard'),
        fromRivalYard: route('rivalYard', 'b'),
      },
      set: { a: { team: '"red"', label: '"Red base"', radius: '22' } },
      remove: ['way'],
    },
  },
  {
    id: 'add-lane',
    name: 'Add a lane',
    description: 'Joins the two bases by a flank, whose middle opens on the goal.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, rival: A_BUBBLE, goal: A_BUBBLE },
      where: [starts('a', 'red'), starts('rival', 'blue'), 'goal.kind == "goal"'],
    },
    replace: {
      nodes: {
        near: bubble('place', 16, `"Red " + ${LANE}`),
        middle: bubble('arena', 20, LANE),
        far: bubble('place', 16, `"Blue " + ${LANE}`),
      },
      edges: {
        out: route('a', 'near'),
        on: route('near', 'middle', CHALLENGE),
        rivalOut: route('rival', 'far'),
        rivalOn: route('far', 'middle', CHALLENGE),
        flank: route('middle', 'goal'),
      },
    },
  },
  {
    id: 'add-perches',
    name: 'Add a pair of perches',
    description: 'Gives each team a perch off a lane, with a drop into its middle.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, near: A_BUBBLE, far: A_BUBBLE },
      edges: {
        on: { type: 'route', from: 'near', to: 'a', directed: true },
        rivalOn: { type: 'route', from: 'far', to: 'a', directed: true },
      },
      where: ['a.kind == "arena" and degree(a, "route") == 3', 'near.kind == "place" and far.kind == "place"'],
    },
    replace: {
      nodes: {
        perch: bubble('landmark', 12, 'near.label + " perch"'),
        rivalPerch: bubble('landmark', 12, 'far.label + " perch"'),
      },
      edges: {
        up: route('near', 'perch'),
        down: route('perch', 'a', WAY_HOME),
        rivalUp: route('far', 'rivalPerch'),
        rivalDown: route('rivalPerch', 'a', WAY_HOME),
      },
    },
  },
];

export const PROGRAM_RULES: Rule[] = [
  ...FLOW_RULES,
  ...MISSION_RULES,
  ...CYCLE_RULES,
  ...SCAFFOLD_RULES,
  ...CAMPAIGN_RULES,
];

const once = (id: string): Program => ({ kind: 'once', rules: [id] });
const inTurn = (...steps: (Program | string)[]): Program => ({
  kind: 'sequence',
  steps: steps.map((step) => (typeof step === 'string' ? once(step) : step)),
});
const anyOf = (...ids: string[]): Program => ({
  kind: 'choice',
  options: ids.map((id) => ({ weight: 1, body: once(id) })),
});
const times = (count: number, body: Program): Program => ({ kind: 'times', count, body });

/** Joins the ends, and then tries the steps until the level is sound and meets the other goals. */
const grownUntil = (goals: Expression[], ...steps: (Program | string)[]): Program =>
  inTurn('join-ends', { kind: 'retry', tries: 40, until: [...goals, 'level.isSound'], body: inTurn(...steps) });

export const FLOW_PROGRAMS: readonly FlowProgram[] = [
  {
    id: 'dungeon',
    name: 'Dungeon',
    description: 'Cycles within cycles, with locks, keys and a boss.',
    program: grownUntil(
      ['level.bubbles >= 12 and level.bubbles <= 40', 'level.loops >= 1', 'level.locks >= 1'],
      'boss-and-goal',
      'add-task',
      anyOf('two-keys', 'lock-and-key-cycle', 'simple-lock-and-key', 'altered-return', 'lock-and-key'),
      times(
        2,
        anyOf(
          'two-paths',
          'hidden-shortcut',
          'dangerous-route',
          'blocked-retreat',
          'monster-patrol',
          'gambit',
          'foreshadowing',
          'false-goal',
          'lock-and-key-cycle',
        ),
      ),
      times(
        4,
        anyOf(
          'add-task',
          'add-branch',
          'add-puzzle',
          'add-switch',
          'arena-gate',
          'lengthen-key-path',
          'item-quest',
          'lock-and-key',
        ),
      ),
    ),
  },
  {
    id: 'metroidvania',
    name: 'Metroidvania',
    description:
      'A long way with obstacles, side trips for the abilities that pass them, and shortcuts that fold it back.',
    program: grownUntil(
      ['level.locks >= 5', 'level.loops >= 2', 'level.bubbles <= 40'],
      'boss-and-goal',
      times(6, once('add-task')),
      'high-jump',
      'long-leap',
      'swimming',
      'grapple',
      times(2, anyOf('lengthen-key-path', 'move-lock', 'item-quest')),
      times(2, once('lever-shortcut')),
      'add-shortcut',
      times(2, once('come-back-later')),
      'add-branch',
    ),
  },
  {
    id: 'hub-quest',
    name: 'Hub and quests',
    description: 'A hub with challenges out and shortcuts home, and a great door that needs three shards.',
    program: grownUntil(
      ['level.loops >= 2', 'level.locks >= 1'],
      'boss-and-goal',
      'add-task',
      'hub-and-spokes',
      { kind: 'retry', tries: 20, until: ['level.gatesGoal'], body: once('many-key-gate') },
      times(3, anyOf('lengthen-key-path', 'item-quest')),
      'add-branch',
    ),
  },
  {
    id: 'team-arena',
    name: 'Team arena',
    description: 'Two bases, three lanes, and an objective that both teams are equally far from.',
    program: grownUntil(
      ['level.loops >= 4'],
      'face-teams',
      times(2, once('add-lane')),
      anyOf('add-perches', 'add-lane'),
      'add-perches',
    ),
  },
  {
    id: 'overworld',
    name: 'Overworld',
    description: 'A road barred by two seals, each at the bottom of a placeholder for a small dungeon.',
    program: inTurn('join-ends', 'boss-and-goal', times(3, once('add-task')), times(2, once('add-dungeon'))),
  },
  {
    id: 'outing',
    name: 'Outing',
    description: 'A short level, with a task, a lock and its key, and a side trip.',
    program: grownUntil(['level.locks >= 1'], times(2, once('add-task')), 'lock-and-key', 'add-branch'),
  },
  {
    id: 'campaign',
    name: 'Campaign',
    description:
      'A planet with a level in each place: a road of towns, and dungeons whose seals and relics open what lies on.',
    surface: 'planet',
    program: grownUntil(
      ['level.locks >= 3'],
      'open-ends',
      times(3, once('add-stop')),
      times(3, once('seal-road')),
      times(3, once('pass-relic')),
    ),
  },
];
