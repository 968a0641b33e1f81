import type { Expression, NewNode, Rule } from '../../rewrite/rule';
import { newPiece } from './pieces';

/** Makes a piece of `a` at the place where a path meets it. */
function atMeeting(
  id: string,
  name: string,
  description: string,
  met: string,
  where: Expression[],
  piece: NewNode,
): Rule {
  const set = { ...piece.set, parent: 'a', plate: 'a.plate', x: 'meeting.x', y: 'meeting.y' };
  return {
    id,
    name,
    description,
    level: 'regions',
    match: {
      nodes: { a: { type: met }, path: {} },
      edges: { meeting: { type: 'border', from: 'path', to: 'a', directed: true } },
      where: [...where, 'not meeting.isMet'],
    },
    replace: { nodes: { piece: { ...piece, set } }, set: { meeting: { isMet: 'true' } } },
  };
}

/** How walls, paths and houses take their form from each other. */
export const PIECE_RULES: Rule[] = [
  atMeeting(
    'open-gate',
    'Open a gate',
    "A path, a lane or a route's road through a wall makes a gate. The stub that an eraser leaves does not.",
    'wall',
    ['meeting.meets == "across"', 'path.type != "path" or meeting.beyond >= 2.5'],
    newPiece('gate', { label: '"Gate"', width: 'clamp(meeting.width + 1, 3.4, 8)' }),
  ),
  {
    id: 'raise-tower',
    name: 'Raise a tower',
    description: "A wall's sharp corner becomes a tower, unless a gate or another tower is too near.",
    level: 'regions',
    match: { nodes: { a: { type: 'corner' } }, where: ['a.turn >= 45'] },
    forbid: ['gate', 'tower'].map((type) => ({ nodes: { other: { type } }, where: ['distance(a, other) < 6'] })),
    replace: { set: { a: { type: '"tower"', label: '"Tower"', height: '5.6 + 1.8 * random()' } } },
  },
  {
    id: 'span-water',
    name: 'Span water',
    description: 'A path over water, from bank to bank, makes a bridge.',
    level: 'regions',
    match: { nodes: { a: { type: 'ford' } }, where: ['a.banks == 2', 'a.length <= 80'] },
    replace: { set: { a: { type: '"bridge"', label: '"Bridge"' } } },
  },
  atMeeting(
    'open-door',
    'Open a door',
    'A path or a lane that leads to a house makes a door.',
    'lot',
    ['a.use in ["house", "hall"]', 'meeting.meets == "end"'],
    newPiece('door', { label: '"Door"' }),
  ),
];
