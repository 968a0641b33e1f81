import type { Assignments, Expression, Rule } from '../../rewrite/rule';
import { A_BUBBLE, bubble, freeRoute, granting, IS_DOOR, item, oneOf, route } from './pieces';

/** They grow the places of a planet, each a placeholder for a level. */

const named = (first: string, last: string): Expression =>
  `${oneOf(...first.split(' '))} + ${oneOf(...last.split(', '))}`;

const FIRST_WORDS = 'Ash Raven Elder Thorn Gull Amber Wolf Salt Heron Iron Rush Black';
const opening = (program: string, levelSpace: Expression): Assignments => ({ program: `"${program}"`, levelSpace });

export const CAMPAIGN_RULES: Rule[] = [
  {
    id: 'add-stop',
    name: 'Add a stop',
    description: 'Breaks the road at a town or a stretch of country, which is a short level.',
    level: 'flow',
    match: freeRoute(IS_DOOR, 'b.kind == "goal"'),
    replace: {
      nodes: {
        stop: bubble('hub', 20, named(FIRST_WORDS, 'ford, dale, mouth, wick, stead, march'), {
          ...opening('outing', oneOf('land', 'land', 'streets')),
        }),
      },
      edges: { there: route('a', 'stop'), on: route('stop', 'b') },
      remove: ['way'],
    },
  },
  {
    id: 'seal-road',
    name: 'Seal a road',
    description: 'Locks the road on, and puts its seal at the end of a dungeon or a cave off to one side.',
    level: 'flow',
    match: freeRoute(IS_DOOR, 'a.kind == "hub"', 'b.kind != "task"', 'degree(a, "route") == 2'),
    replace: {
      nodes: {
        seal: item('seal_', `${oneOf(...FIRST_WORDS.split(' '))} + " seal"`),
        lair: bubble('task', 20, named(FIRST_WORDS, ' Deep,  Hold,  Barrow,  Hollow'), {
          ...granting('seal'),
          ...opening('dungeon', oneOf('rooms', 'rooms', 'caves')),
          biome: oneOf('snow', 'sand', 'rock', 'marsh', 'forest'),
        }),
      },
      edges: { aside: route('a', 'lair') },
      set: { way: { requires: 'local(seal)' } },
    },
  },
  {
    id: 'pass-relic',
    name: 'Pass a relic on',
    description: 'One place gives a relic, without which a later dungeon cannot be finished.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, b: A_BUBBLE },
      where: ['a.program and count(a.grants) < 2', 'b.program == "dungeon" and not b.requires', 'a.depth < b.depth'],
    },
    replace: {
      nodes: { relic: item('relic_', `a.label + " " + ${oneOf('lantern', 'horn', 'sigil', 'lens', 'bell')}`) },
      set: { a: { grants: '(a.grants ? a.grants : []) + [local(relic)]' }, b: { requires: 'local(relic)' } },
    },
  },
  {
    id: 'open-ends',
    name: 'Open the ends',
    description: 'Makes the start a short level of open land, and the goal a last dungeon.',
    level: 'flow',
    match: {
      nodes: { a: A_BUBBLE, b: A_BUBBLE },
      where: ['a.kind == "start" and not a.program and not a.level', 'b.kind == "goal" and not b.level'],
    },
    replace: {
      set: {
        a: { ...opening('outing', '"land"'), label: 'a.label in ["", "Start"] ? "Home" : a.label' },
        b: { ...opening('dungeon', '"rooms"'), label: 'b.label in ["", "Goal"] ? "The Last Keep" : b.label' },
      },
    },
  },
];
