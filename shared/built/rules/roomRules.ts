import type { Assignments, Expression, Rule } from '../../rewrite/rule';
import { settingRulesOn } from './settingRules';

const A_ROOM = { type: 'room' };

/** A rule about one room that is a bubble's own, and is built. */
const onRoom = settingRulesOn('regions', 'room', 'a.space != "land"', 'not a.annex');

/** What the designer has given stays. */
const orElse = (attribute: string, value: Expression): Expression =>
  `a.${attribute} == null ? ${value} : a.${attribute}`;

const tall = (storeys: number): Expression => orElse('ceiling', `${storeys} * a.storeyHeight - 0.5`);

const furnishAs = (
  id: string,
  name: string,
  description: string,
  where: Expression[],
  purpose: Expression,
  more: Assignments = {},
): Rule => onRoom(id, name, description, ['a.purpose == null', ...where], { purpose, ...more });

const annex = (
  id: string,
  name: string,
  description: string,
  where: Expression[],
  form: string,
  radiusM: number,
  chance: Expression,
): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  chance,
  match: { nodes: { a: A_ROOM }, where: ['a.space == "rooms"', 'a.cover == "roof"', 'not a.annex', ...where] },
  forbid: [{ nodes: { b: A_ROOM }, edges: { wall: { type: 'partyWall', from: 'a', to: 'b' } }, where: ['b.annex'] }],
  replace: {
    nodes: {
      b: {
        type: 'room',
        copy: 'a',
        set: {
          annex: `"${form}"`,
          parent: 'a',
          label: 'a.label + " store"',
          purpose: '"store"',
          radius: `${radiusM}`,
          x: 'a.x + a.radius',
        },
      },
    },
    edges: { wall: { type: 'partyWall', from: 'a', to: 'b' } },
  },
});

/** What each room is for, and its shape and height. */
export const ROOM_RULES: Rule[] = [
  onRoom(
    'ring-parapet',
    'Ring a roof with a parapet',
    'An open place above the ground floor has low walls, to look out over.',
    ['a.cover == "sky"', 'a.storey > 0'],
    { cover: '"parapet"' },
  ),
  furnishAs(
    'lay-yard',
    'Lay out a yard',
    'A place under the sky is a yard. Among streets it is a square, or a depot to fight in.',
    ['a.cover != "roof"'],
    'a.space != "streets" ? "yard" : a.kind in ["arena", "boss"] ? "depot" : "square"',
  ),
  furnishAs(
    'raise-throne-hall',
    'Raise a boss’s hall',
    'A boss gets a hall of two storeys, with columns and a dais.',
    ['a.kind == "boss"'],
    '"throne"',
    { ceiling: tall(2), columns: 'true', shape: orElse('shape', 'a.space == "caves" ? "box" : "long"') },
  ),
  furnishAs(
    'raise-chapel',
    'Raise a chapel',
    'A shrine, a landmark or a goal is a tall, round room.',
    ['a.kind in ["shrine", "landmark", "goal"]'],
    '"chapel"',
    { ceiling: tall(2), shape: orElse('shape', 'a.kind == "goal" ? "octagon" : "round"') },
  ),
  furnishAs(
    'raise-stair-hall',
    'Raise a stair hall',
    'A hub is two storeys tall, with a balcony.',
    ['a.kind == "hub"'],
    '"stairHall"',
    { ceiling: tall(2), shape: orElse('shape', '"box"'), columns: 'false' },
  ),
  furnishAs('seal-vault', 'Seal a vault', 'A treasure lies in a low vault.', ['a.kind == "treasure"'], '"vault"', {
    ceiling: orElse('ceiling', 'min(3.1, a.storeyHeight - 0.4)'),
  }),
  {
    id: 'open-lobby',
    name: 'Open a lobby',
    description: 'A plain room that is entered from the street is a lobby, two storeys tall.',
    level: 'regions',
    match: {
      nodes: { a: A_ROOM, b: A_ROOM },
      edges: { way: { type: 'passage', from: 'b', to: 'a', directed: false } },
      where: ['a.purpose == null', 'a.kind == "place"', 'a.space == "rooms"', 'a.storey == 0', 'b.space == "streets"'],
    },
    replace: {
      set: { a: { purpose: '"lobby"', ceiling: tall(2), shape: orElse('shape', '"box"'), columns: 'false' } },
    },
  },
  furnishAs(
    'flood-cistern',
    'Flood a cistern',
    'A junction or a plain room under the ground may hold water.',
    ['a.storey < 0', 'a.kind == "junction" or (a.kind == "place" and random() < 0.4)'],
    '"cistern"',
    { columns: 'true' },
  ),
  furnishAs(
    'furnish-by-kind',
    'Furnish by kind',
    'A start is an entrance, an arena barracks, a puzzle a library, and a camp quarters.',
    ['a.kind in ["start", "arena", "puzzle", "task", "npc", "camp"]'],
    'a.kind == "start" ? "entrance" : a.kind == "arena" ? "barracks" : a.kind in ["puzzle", "task"] ? "library" : "quarters"',
  ),
  furnishAs(
    'furnish-by-chance',
    'Furnish by chance',
    'Any other room is a hall, a library, quarters, barracks or a store.',
    [],
    'pick("hall", "hall", "library", "quarters", "barracks", "store")',
  ),
  onRoom(
    'vary-shape',
    'Vary the plan',
    'Some plain rooms are long, an L, a cross or an octagon.',
    ['a.shape == null', 'a.space == "rooms"', 'a.cover == "roof"', 'a.radius >= 5'],
    { shape: 'pick("long", "ell", "cross", "octagon")' },
    '0.45',
  ),
  onRoom(
    'stand-columns',
    'Stand columns in a wide room',
    'A hall or any wide room has rows of columns.',
    ['a.cover == "roof"', 'a.columns == null', 'a.purpose == "hall" or a.radius >= 8'],
    { columns: 'true' },
  ),
  onRoom(
    'lift-cavern',
    'Lift a cavern’s roof',
    'A wide chamber is two storeys tall.',
    ['a.space == "caves"', 'a.ceiling == null', 'a.radius >= 6'],
    { ceiling: tall(2) },
  ),
  {
    id: 'open-gallery',
    name: 'Open a gallery over a hall',
    description: 'A room that is seen from a higher one, or looks up to it, is raised to that storey.',
    level: 'regions',
    match: {
      nodes: { a: A_ROOM, b: A_ROOM },
      edges: { view: { type: 'outlook', from: 'a', to: 'b' } },
      where: ['view.form == null', 'a.storey < b.storey', 'b.storey - a.storey <= 3', 'a.cover == "roof"'],
    },
    replace: {
      set: {
        view: { form: '"gallery"' },
        a: { ceiling: 'max(a.ceiling == null ? 0 : a.ceiling, (b.storey - a.storey + 1) * a.storeyHeight - 0.5)' },
      },
    },
  },
  {
    id: 'bar-window',
    name: 'Bar a window',
    description: 'A view underground, in a cave or between stone rooms passes by a grille.',
    level: 'regions',
    match: {
      nodes: { a: A_ROOM, b: A_ROOM },
      edges: { view: { type: 'outlook', from: 'a', to: 'b' } },
      where: ['view.form == null', 'a.cover == "roof"', 'a.storey < 0 or a.style == "stone"'],
    },
    replace: { set: { view: { form: '"grille"' } } },
  },
  annex(
    'split-back-room',
    'Split off a back room',
    'A wall is put across the far end of a large room.',
    [
      'a.radius >= 7',
      'a.shape in [null, "box", "long"]',
      'a.purpose in ["library", "quarters", "barracks", "store", "entrance"]',
    ],
    'back',
    2,
    '0.7',
  ),
  annex(
    'add-closet',
    'Add a closet',
    'A room with few doors may have a small one beside it.',
    ['degree(a, "passage") <= 2', 'a.purpose != "chapel"'],
    'closet',
    2.2,
    '0.35',
  ),
];
