import type { Assignments, Expression, Pattern, Rule } from '../../rewrite/rule';

const A_ROOM = { type: 'room' };

/** A rule about the passage `way`, from the room `a` to the room `b`. */
const onPassage = (
  id: string,
  name: string,
  description: string,
  where: Expression[],
  set: Assignments,
  edges: Pattern['edges'] = {},
): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  match: {
    nodes: { a: A_ROOM, b: A_ROOM },
    edges: { way: { type: 'passage', from: 'a', to: 'b', directed: true }, ...edges },
    where,
  },
  replace: { set: { way: set } },
});

const MAY_BE_A_DOOR = ['way.form in [null, "door", "arch"]', 'not way.hidden and not way.obstacle'];

/** Each side of a square has room for one street, or for one to each 5 m of its radius. */
const isCrowded = (room: string): Expression => `degree(${room}, "passage") > 4 * max(1, floor(${room}.radius / 5))`;
const IS_ALLEY = ['way.style == "shortcut"', 'way.secret', 'way.rise != 0', ...['a', 'b'].map(isCrowded)].join(' or ');

/** How each route is built. */
export const PASSAGE_RULES: Rule[] = [
  onPassage(
    'hide-door',
    'Hide a door',
    'A secret route lies behind a false wall.',
    ['way.secret', 'way.doorway == null'],
    { doorway: '"secret"' },
  ),
  onPassage(
    'pave-street',
    'Pave a street',
    'A route between squares is a street under the sky. A shortcut, a climb or a route from a crowded square is an alley.',
    ['way.space == "streets"', 'way.cover == null'],
    {
      cover: '"sky"',
      width: `way.width != null ? way.width : ${IS_ALLEY} ? 4 : 8`,
      doorway: 'way.doorway != null ? way.doorway : a.space == b.space ? "none" : "arch"',
    },
  ),
  onPassage(
    'dig-tunnel',
    'Dig a tunnel',
    'A route in a cave has no door, and slopes where it climbs.',
    ['way.space == "caves"', 'way.climb == null'],
    { climb: '"ramp"', doorway: 'way.doorway != null ? way.doorway : "none"' },
  ),
  onPassage(
    'span-arch',
    'Span an arch',
    'An open way into a hall, a chapel or a yard is an arch.',
    [
      'way.doorway == null',
      'not way.locked and not way.oneWay',
      'a.purpose in GRAND or b.purpose in GRAND'.replaceAll(
        'GRAND',
        '["hall", "throne", "stairHall", "chapel", "yard"]',
      ),
    ],
    { doorway: '"arch"' },
  ),
  onPassage(
    'drop-down',
    'Drop from a ledge',
    'A one-way route to a lower storey is a fall.',
    ['way.oneWay', 'way.rise < 0', 'way.form == null', 'way.drops == null'],
    { drops: 'true' },
  ),
  onPassage(
    'wind-stairs',
    'Wind stairs in a well',
    'A climb of two storeys or more winds round a well or, in stone, up a spiral.',
    ['way.climb == null', 'abs(way.rise) >= 2'],
    { climb: 'a.style == "stone" and a.cover == "roof" ? "spiral" : "well"' },
  ),
  onPassage(
    'ease-steps',
    'Ease steps in the open',
    'Between two places under the sky, steps are deep. Navigation meshes are coarser there, and lose steep ones.',
    ['way.tread == null', 'a.cover != "roof" and b.cover != "roof"'],
    { tread: '0.56' },
  ),
  onPassage(
    'bend-corridor',
    'Bend a corridor',
    'Rooms that must not see each other are joined round a corner.',
    ['way.hidden', 'way.turns == null'],
    { turns: 'true' },
  ),
  onPassage(
    'draw-together',
    'Draw rooms together',
    'Joined rooms that stand near each other grow until they share a wall.',
    ['way.reach == null', 'a.space == "rooms" and b.space == "rooms"', 'way.rise == 0', ...MAY_BE_A_DOOR],
    { reach: '0.45 * (a.radius + b.radius) + 3' },
  ),
];

const WALL = { wall: { type: 'partyWall', from: 'a', to: 'b' } };

/** What becomes of the walls that rooms have come to share. */
export const DOOR_RULES: Rule[] = [
  {
    id: 'merge-rooms',
    name: 'Merge the rooms of an open zone',
    description: 'Two that touch lose the wall between them.',
    level: 'regions',
    match: {
      nodes: { a: A_ROOM, b: A_ROOM },
      edges: WALL,
      where: ['not wall.open', 'a.territory == b.territory', 'not a.annex and not b.annex'],
    },
    replace: { set: { wall: { open: 'true' } } },
  },
  onPassage(
    'cut-door',
    'Cut a door',
    'Joined rooms that touch need no corridor.',
    ['way.direct == null', 'not way.drops', ...MAY_BE_A_DOOR],
    { direct: 'true' },
    WALL,
  ),
];
