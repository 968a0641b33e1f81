import type { Rule } from '../../rewrite/rule';
import { settingRulesOn } from './settingRules';

const onCell = settingRulesOn('tiles', 'cell');

/** How floors are paved, and where furniture may stand. */
export const CELL_RULES: Rule[] = [
  onCell(
    'free-floor',
    'Free the floor',
    'Anything may stand in a room, well clear of the ways between its doors.',
    ['a.role == "room"', 'a.lane > 1.5', 'a.wall >= 1'],
    { spot: '"open"' },
  ),
  onCell(
    'line-walls',
    'Line the walls',
    'Furniture stands along walls, clear of the doors.',
    ['a.role == "room" or a.space == "streets"', 'a.lane > 1.7', 'a.wall < (a.space == "streets" ? 2 : 1)'],
    { spot: '"wall"' },
  ),
  onCell(
    'edge-floor',
    'Edge the floor',
    'A hall has a border.',
    ['a.space == "rooms"', 'a.purpose in ["hall", "throne", "chapel", "stairHall", "entrance", "lobby"]', 'a.wall < 1'],
    { paving: '"border"' },
  ),
  onCell(
    'lay-carpet',
    'Lay a carpet',
    'A carpet runs the length of the grander rooms.',
    ['a.space == "rooms"', 'a.purpose in ["throne", "chapel", "library"]', 'a.wall > 1', 'a.axis < 1.6'],
    { paving: '"carpet"' },
  ),
  onCell(
    'fill-pool',
    'Fill a pool',
    'Water lies in a cistern, to each side of the ways through it.',
    ['a.space == "rooms"', 'a.purpose == "cistern"', 'a.wall > 1', 'a.lane > 1.5'],
    { paving: '"pool"' },
  ),
  onCell(
    'lay-pavement',
    'Lay a pavement',
    'A street has a pavement to each side, and a square is paved all over.',
    ['a.space == "streets"', 'a.purpose == "square" or a.wall < 2'],
    { paving: '"pavement"' },
  ),
];
