import type { Assignments, Expression, Rule } from '../../rewrite/rule';
import { A_BUBBLE, BEFORE_THE_BOSS, bubble, freeRoute, granting, IS_DOOR, oneOf, route } from './pieces';

interface Find {
  /** The attribute of an item that gives it, and its value. */
  ability: [name: string, value: Expression];
  name: string;
  obstacle: string;
  label: Expression;
}

const FINDS: Record<string, Find> = {
  'high-jump': {
    ability: ['jumpUpM', '2.4'],
    name: 'High jump',
    obstacle: 'a ledge',
    label: oneOf('Spring boots', 'Hare charm', 'Feather cloak'),
  },
  'long-leap': {
    ability: ['jumpAcrossM', '7'],
    name: 'Long leap',
    obstacle: 'a gap',
    label: oneOf('Wind sandals', 'Vaulting pole', 'Moth wings'),
  },
  swimming: {
    ability: ['swims', 'true'],
    name: 'Swimming',
    obstacle: 'deep water',
    label: oneOf('Fins', 'Otter skin', 'Tide pearl'),
  },
  grapple: {
    ability: ['grapples', 'true'],
    name: 'Grapple',
    obstacle: 'a chasm with an anchor over it',
    label: oneOf('Grappling hook', 'Chain whip', 'Spider silk'),
  },
};

function findRule(id: string, { ability: [attribute, value], name, obstacle, label }: Find): Rule {
  const set: Assignments = { label, [attribute]: value };
  return {
    id,
    name,
    description: `Bars the way on with ${obstacle}, and puts the ability that passes it in a new bubble before it.`,
    level: 'flow',
    match: freeRoute(IS_DOOR),
    forbid: [{ nodes: { had: { type: 'item' } }, where: [`had.${attribute}`] }],
    replace: {
      nodes: {
        power: { type: 'item', prefix: `${id.replace('-', '_')}_`, set },
        hiding: bubble('treasure', 12, label, granting('power')),
      },
      edges: { side: route('a', 'hiding') },
      set: { way: { requires: 'local(power)' } },
    },
    weight: `${BEFORE_THE_BOSS} / degree(a, "route")`,
  };
}

const comeBackLater: Rule = {
  id: 'come-back-later',
  name: 'Come back later',
  description: 'Puts a treasure beside an early bubble, behind an obstacle whose ability is found further on.',
  level: 'flow',
  match: {
    nodes: { a: A_BUBBLE, b: A_BUBBLE, power: { type: 'item' } },
    where: [
      'not a.kind in ["goal", "boss", "treasure"] and a.ground == a and degree(a, "route") <= 3',
      'local(power) in (b.grants ? b.grants : []) and b.depth > a.depth + 1',
      'power.jumpUpM or power.jumpAcrossM or power.swims or power.grapples',
    ],
  },
  replace: {
    nodes: { stash: bubble('treasure', 12, oneOf('Stash', 'Reliquary', 'Hoard', 'Old shrine')) },
    edges: { side: route('a', 'stash', { requires: 'local(power)' }) },
  },
  weight: '(b.depth - a.depth) / degree(a, "route")',
};

export const ABILITY_RULES: Rule[] = [...Object.entries(FINDS).map(([id, find]) => findRule(id, find)), comeBackLater];
