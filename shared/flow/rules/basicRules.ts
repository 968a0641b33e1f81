import type { Rule } from '../../rewrite/rule';
import { A_BUBBLE, BEFORE_THE_BOSS, bubble, DIRECTNESS, KEY_NAME, oneOf, UNCROWDED } from './pieces';

const addTask: Rule = {
  id: 'add-task',
  name: 'Add a task',
  description: 'Puts something to do half way along a route.',
  level: 'flow',
  match: {
    nodes: { a: A_BUBBLE, b: A_BUBBLE },
    edges: { way: { type: 'route', from: 'a', to: 'b', directed: true } },
    where: ['not way.link'],
  },
  // The old route becomes the second half, so its lock, direction and labels stay as they were.
  replace: {
    nodes: {
      task: bubble(
        'task',
        14,
        `${oneOf('North', 'Old', 'High', 'Lower', 'Misty', 'Broken', 'Far')} + " " + ${oneOf('ambush', 'trial', 'patrol', 'lookout', 'blockade', 'den')}`,
      ),
    },
    edges: { approach: { type: 'route', from: 'a', to: 'task', set: { width: 'way.width' } } },
    reconnect: { way: { at: 'a', to: 'task' } },
  },
  weight: `${BEFORE_THE_BOSS} * (distance(a, b) ? distance(a, b) / 100 : 1)`,
};

const addBranch: Rule = {
  id: 'add-branch',
  name: 'Add a branch',
  description: 'Gives a bubble with few routes a side room that holds a reward.',
  level: 'flow',
  match: { nodes: { a: A_BUBBLE }, where: ['a.kind != "goal"'] },
  replace: {
    nodes: { reward: bubble('treasure', 12, 'pick("Cache", "Hoard", "Hollow", "Stash", "Relic", "Nook")') },
    edges: { side: { type: 'route', from: 'a', to: 'reward' } },
  },
  guard: ['degree(a, "route") <= 4'],
  weight: 'a.kind == "treasure" ? 0.2 : degree(a, "route") == 2 ? 2 : 1',
};

const lockAndKey: Rule = {
  id: 'lock-and-key',
  name: 'Lock and key',
  description: 'Locks a route that has no way round it, and puts the key in a new bubble before it.',
  level: 'flow',
  match: {
    nodes: { a: A_BUBBLE, b: A_BUBBLE },
    edges: { way: { type: 'route', from: 'a', to: 'b' } },
    where: ['a.kind != "goal"', 'not way.requires and not way.requiresBack', 'way.onlyWay', 'a.depth < b.depth'],
  },
  replace: {
    nodes: {
      key: { type: 'item', prefix: 'key_', set: { label: KEY_NAME } },
      hiding: bubble('treasure', 12, KEY_NAME, { grants: '[local(key)]' }),
    },
    edges: { side: { type: 'route', from: 'a', to: 'hiding' } },
    set: { way: { requires: 'local(key)', requiresBack: 'null' } },
  },
  weight: `${BEFORE_THE_BOSS} * (b.kind in ["goal", "boss"] ? 3 : count(b.grants) > 0 ? 0.3 : 1) / degree(a, "route")`,
};

const closeLoop: Rule = {
  id: 'close-loop',
  name: 'Close a loop',
  description: 'Joins two nearby bubbles that lie behind the same locks, so that there is a way round.',
  level: 'flow',
  match: {
    nodes: { a: A_BUBBLE, b: A_BUBBLE },
    where: ['b in a.near', 'a.area == b.area', 'a.ground != b.ground'],
  },
  forbid: [{ edges: { existing: { type: 'route', from: 'a', to: 'b' } } }],
  replace: { edges: { link: { type: 'route', from: 'a', to: 'b' } } },
  guard: UNCROWDED,
  weight: `${DIRECTNESS} * (hops(a, b, "route") == 2 ? 0.4 : 1)`,
};

const addShortcut: Rule = {
  id: 'add-shortcut',
  name: 'Add a shortcut',
  description: 'Opens a one-way route from a deep bubble back to ground that the player has already crossed.',
  level: 'flow',
  match: {
    nodes: { a: A_BUBBLE, b: A_BUBBLE },
    where: [
      'a.kind != "goal"',
      'b in a.near',
      'not b.kind in ["goal", "boss"]',
      'a.depth >= b.depth + 2',
      'b.area in a.areasPassed',
      'a.ground != b.ground',
    ],
  },
  forbid: [{ edges: { existing: { type: 'route', from: 'a', to: 'b' } } }],
  replace: { edges: { back: { type: 'route', from: 'a', to: 'b', set: { oneWay: 'true', style: '"shortcut"' } } } },
  guard: UNCROWDED,
  weight: `${DIRECTNESS} * (a.depth - b.depth + count(a.locks) - count(b.locks))`,
};

export const FLOW_RULES: Rule[] = [addTask, addBranch, lockAndKey, closeLoop, addShortcut];
