import type { Assignments, Expression, Rule } from '../../rewrite/rule';

const REGION = { type: 'region' };

/** Makes a piece of `a` at the place where a path meets it. */
function atMeeting(id: string, name: string, description: string, where: Expression[], piece: Assignments): Rule {
  const set = { ...piece, parent: 'a', plate: 'a.plate', x: 'meeting.x', y: 'meeting.y' };
  return {
    id,
    name,
    description,
    level: 'regions',
    match: {
      nodes: { a: REGION, path: REGION },
      edges: { meeting: { type: 'border', from: 'path', to: 'a', directed: true } },
      where: [...where, 'not meeting.isMet'],
    },
    replace: { nodes: { piece: { type: 'region', set } }, set: { meeting: { isMet: 'true' } } },
  };
}

/** How walls, paths and houses take their form from each other. */
export const PIECE_RULES: Rule[] = [
  atMeeting(
    'open-gate',
    'Open a gate',
    "A path, a lane or a route's road through a wall makes a gate. The stub that an eraser leaves does not.",
    ['a.role == "wall"', 'meeting.meets == "across"', 'path.role != "path" or meeting.beyond >= 2.5'],
    { role: '"gate"', label: '"Gate"', width: 'clamp(meeting.width + 1, 3.4, 8)' },
  ),
  {
    id: 'raise-tower',
    name: 'Raise a tower',
    description: "A wall's sharp corner becomes a tower, unless a gate or another tower is too near.",
    level: 'regions',
    match: { nodes: { a: REGION }, where: ['a.role == "corner"', 'a.turn >= 45'] },
    forbid: [{ nodes: { other: REGION }, where: ['other.role in ["gate", "tower"]', 'distance(a, other) < 6'] }],
    replace: { set: { a: { role: '"tower"', label: '"Tower"', height: '5.6 + 1.8 * random()' } } },
  },
  {
    id: 'span-water',
    name: 'Span water',
    description: 'A path over water, from bank to bank, makes a bridge.',
    level: 'regions',
    match: { nodes: { a: REGION }, where: ['a.role == "ford"', 'a.banks == 2', 'a.length <= 80'] },
    replace: { set: { a: { role: '"bridge"', label: '"Bridge"' } } },
  },
  atMeeting(
    'open-door',
    'Open a door',
    'A path or a lane that leads to a house makes a door.',
    ['a.use in ["house", "hall"]', 'meeting.meets == "end"'],
    { role: '"door"', label: '"Door"' },
  ),
];
