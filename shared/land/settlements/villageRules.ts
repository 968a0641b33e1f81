import { exhaust } from '../../pipeline/assemble';
import type { Assignments, Expression, NewEdge, NewNode, Program, Rule } from '../../rewrite/rule';
import { newPiece } from './pieces';

/**
 * A village is a tree of pieces under its ground. Each has a place (`x`, `y`), a `radius`, a heading (`wayX`,
 * `wayY`) and its ground as `home`. The computed `space` is how far it is from anything that it must keep clear of.
 * Lanes and lots go by `growingSpace`, and then give way, so that a far bubble's move cannot lay the village out anew.
 */

const REGION = { type: 'region' };
const [A_LANE, A_LOT] = [{ type: 'lane' }, { type: 'lot' }];
const AT_HOME = 'home in [a.home]';
/** What is near the well comes first, which keeps a small village snug. */
const NEAR_FIRST = '1000000 / (1 + distance(a, home) * distance(a, home) * distance(a, home) * distance(a, home))';
const LANE_STEP_M = 9;
const LOT_RADIUS_M = 4;
/** From the middle of a road to the middle of a lot. */
const SETBACK = '(a.radius + 4.9)';

const joining = (to: string, set?: Assignments): Record<string, NewEdge> => ({
  joint: { type: 'border', from: 'a', to, set: { kind: '"open"', ...set } },
});

const kin = (label: string): Assignments => ({
  label: `"${label}"`,
  parent: 'a',
  home: 'a.home',
  plate: 'a.plate',
  theme: 'a.theme',
});

/** A place some metres ahead of `a`, and some to its right. */
const from = (ahead: Expression | number, right: Expression | number): Assignments => ({
  x: `a.x + a.wayX * ${ahead} - a.wayY * ${right}`,
  y: `a.y + a.wayY * ${ahead} + a.wayX * ${right}`,
});

/** A stretch of lane from `a`, which veers to the right by so many metres for each that it goes ahead. */
function laneRule(id: string, name: string, description: string, veer: Expression, where: Expression[]): Rule {
  const [ahead, right] = [`(1 / sqrt(1 + ${veer} * ${veer}))`, `(${veer} / sqrt(1 + ${veer} * ${veer}))`];
  const set = {
    ...kin('Lane'),
    ...from(`${LANE_STEP_M} * ${ahead}`, `${LANE_STEP_M} * ${right}`),
    wayX: `a.wayX * ${ahead} - a.wayY * ${right}`,
    wayY: `a.wayY * ${ahead} + a.wayX * ${right}`,
    backX: 'a.x',
    backY: 'a.y',
    radius: '1.2',
  };
  return {
    id,
    name,
    description,
    level: 'regions',
    match: { nodes: { a: A_LANE, home: REGION }, where: [AT_HOME, 'home.lanesLeft > 0', ...where] },
    replace: {
      nodes: { lane: newPiece('lane', set) },
      edges: joining('lane'),
      set: { home: { lanesLeft: 'home.lanesLeft - 1' } },
    },
    guard: ['lane.growingSpace >= 6.5'],
    weight: NEAR_FIRST,
  };
}

/** A lot that faces `a`, from ahead of it or from one side. */
function lotRule(id: string, name: string, description: string, ahead: number, right: number): Rule {
  const set = {
    ...kin('Lot'),
    ...from(`${ahead} * ${SETBACK}`, `${right} * ${SETBACK}`),
    wayX: `${right} * a.wayY - ${ahead} * a.wayX`,
    wayY: `${-right} * a.wayX - ${ahead} * a.wayY`,
    radius: `${LOT_RADIUS_M}`,
    fromWell: 'distance(a, home)',
    keepsSize: 'count(home.reserved) > 0 ? true : null',
  };
  return {
    id,
    name,
    description,
    level: 'regions',
    match: { nodes: { a: A_LANE, home: REGION }, where: [AT_HOME, 'home.lotsLeft > 0'] },
    replace: {
      nodes: { lot: newPiece('lot', set) },
      edges: joining('lot', { meets: '"end"', x: 'a.x', y: 'a.y' }),
      set: { home: { lotsLeft: 'home.lotsLeft - 1' } },
    },
    guard: ['lot.growingSpace >= lot.radius + 0.2'],
    weight: NEAR_FIRST,
  };
}

function markerRule(id: string, name: string, description: string, uses: string[], marker: NewNode): Rule {
  return {
    id,
    name,
    description,
    level: 'regions',
    match: { nodes: { a: A_LOT }, where: [`a.use in ${JSON.stringify(uses)}`] },
    replace: { nodes: { marker }, edges: joining('marker') },
    guard: ['marker.space >= marker.radius'],
  };
}

const VACANT = 'not a.use';

/** A lot swells into the space around it when it gets its use, unless it might then follow each swing of a sightline or a link. */
const FILLING = 'a.keepsSize ? a.radius : clamp(a.space - 0.1, a.radius, 4.7)';

const BUILDING: Assignments = {
  radius: FILLING,
  walls:
    'a.climate == "desert" ? "adobe" : a.climate == "volcanic" ? "stone" : ' +
    'a.climate == "temperate" ? pick("timber", "timber", "plaster", "stone") : pick("planks", "planks", "stone", "timber")',
  roof:
    'a.climate == "desert" ? "flat" : a.climate == "swamp" ? "thatch" : ' +
    'a.climate == "temperate" ? pick("tile", "thatch", "tile", "thatch", "slate") : pick("slate", "slate", "shingle")',
};

/** It runs with the rules that shape places, since the ground must know of its village before it is furnished. */
export const CLEAR_SQUARE: Rule = {
  id: 'clear-square',
  name: 'Clear a square',
  description: "A village's ground has a trodden square. A monument or an arena keeps its own dressing.",
  level: 'regions',
  match: {
    nodes: { a: REGION },
    where: ['a.village > 0', 'not a.dressing', 'not a.kind in ["goal", "landmark", "shrine", "arena", "boss"]'],
  },
  replace: { set: { a: { dressing: '"lamps"', worn: 'min(0.4, 7 / a.radius)' } } },
};

const FOUNDING: Rule[] = [
  {
    id: 'dig-well',
    name: 'Dig a well',
    description: 'A village begins with a well on its square, and a budget of lots and lanes.',
    level: 'regions',
    match: { nodes: { a: REGION }, where: ['a.wellX != null', 'a.village > 0', 'a.lotsLeft == null'] },
    replace: {
      nodes: {
        well: newPiece('well', { ...kin('Well'), home: 'a', x: 'a.wellX', y: 'a.wellY', radius: '1.5' }),
      },
      edges: joining('well'),
      set: { a: { lotsLeft: 'a.village', lanesLeft: 'floor(a.village * 0.6)' } },
    },
  },
  {
    id: 'lay-road',
    name: 'Lay a road',
    description: 'Roads run out from the well: along each route, and into the open ground between the routes.',
    level: 'regions',
    match: {
      nodes: { a: {}, next: { type: 'stake' } },
      where: ['a in [next.parent]', 'a.type == "lane" or a.lotsLeft != null'],
    },
    replace: { edges: joining('next'), set: { next: { type: '"lane"', label: 'next.isRoute ? "Street" : "Lane"' } } },
  },
];

const LANES: Rule[] = [
  laneRule('extend-lane', 'Extend a lane', 'A lane wanders on while there is space.', '(0.7 * random() - 0.35)', [
    'not a.isRoute',
    'degree(a) == 1',
  ]),
  {
    ...laneRule('fork-lane', 'Fork a lane', 'Away from the square, a side lane leaves a road.', 'pick(3, -3)', [
      'distance(a, home) > 26',
      'degree(a) == 2',
    ]),
    chance: '0.6',
  },
];

const LOTS: Rule[] = [
  lotRule('mark-left-lot', 'Mark a lot on the left', 'A lot faces its road, if the budget and the space allow.', 0, -1),
  lotRule('mark-right-lot', 'Mark a lot on the right', 'As on the left.', 0, 1),
  lotRule('mark-end-lot', 'Mark a lot at the end', 'A lane that can go no further leads to a lot.', 1, 0),
];

const USES: Rule[] = [
  {
    id: 'give-up-lot',
    name: 'Give up a lot',
    description: 'A lot that lies in a sightline, or at the end of a link, is not built on.',
    level: 'regions',
    match: { nodes: { a: A_LOT }, where: [VACANT, 'a.space < min(a.radius, a.growingSpace)'] },
    replace: { remove: ['a'] },
  },
  {
    id: 'prune-lane',
    name: 'Prune a lane',
    description: 'A lane that leads to nothing grows over.',
    level: 'regions',
    match: { nodes: { a: A_LANE }, where: ['not a.isRoute', 'degree(a) == 1'] },
    replace: { remove: ['a'] },
  },
  {
    id: 'raise-hall',
    name: 'Raise a hall',
    description: 'A village of six lots or more has one hall with a belfry, near its well.',
    level: 'regions',
    match: { nodes: { a: A_LOT, home: REGION }, where: [VACANT, AT_HOME, 'home.village >= 6', 'not home.hasHall'] },
    replace: { set: { a: { ...BUILDING, use: '"hall"', label: '"Hall"', storeys: '2' }, home: { hasHall: 'true' } } },
    weight: NEAR_FIRST,
  },
  {
    id: 'sow-field',
    name: 'Sow a field',
    description: 'Toward the edge of the village, more and more lots become fenced fields.',
    level: 'regions',
    match: { nodes: { a: A_LOT }, where: [VACANT] },
    replace: {
      set: {
        a: {
          use: '"field"',
          label: '"Field"',
          radius: FILLING,
          crop: 'pick("wheat", "cabbage", "lavender", "pumpkin", "wheat")',
        },
      },
    },
    chance: 'clamp((a.fromWell - 13) / 26, 0, 0.6)',
  },
  {
    id: 'build-house',
    name: 'Build a house',
    description: 'Any other lot gets a house in the manner of its theme. Those near the well stand taller.',
    level: 'regions',
    match: { nodes: { a: A_LOT }, where: [VACANT] },
    replace: {
      set: { a: { ...BUILDING, use: '"house"', label: '"House"', storeys: 'random() * a.fromWell < 8 ? 2 : 1' } },
    },
  },
  {
    ...markerRule(
      'place-person',
      'Place a person',
      'Someone stands before a house or a field.',
      ['hall', 'house', 'field'],
      newPiece('person', {
        ...kin('Person'),
        ...from('(a.radius + 0.6) * 0.8', '(a.radius + 0.6) * 0.6'),
        wayX: 'a.wayX',
        wayY: 'a.wayY',
        radius: '0.5',
      }),
    ),
    chance: 'a.use == "hall" ? 1 : 0.45',
  },
  {
    ...markerRule(
      'hide-chest',
      'Hide a chest',
      'A chest waits behind the hall, and behind some houses.',
      ['hall', 'house'],
      newPiece('chest', {
        ...kin('Chest'),
        ...from('-(a.radius + 0.6)', 0),
        wayX: '-a.wayX',
        wayY: '-a.wayY',
        radius: '0.5',
      }),
    ),
    chance: 'a.use == "hall" ? 1 : 0.2',
  },
  {
    ...markerRule(
      'plant-tree',
      'Plant a tree',
      'A tree grows at the back of a lot.',
      ['hall', 'house', 'field'],
      newPiece('tree', {
        ...kin('Tree'),
        ...from('-(a.radius + 2.2) * 0.8', '(a.radius + 2.2) * pick(0.6, -0.6)'),
        radius: '2',
      }),
    ),
    chance: '0.75',
  },
];

export const VILLAGE_RULES: Rule[] = [...FOUNDING, ...LANES, ...LOTS, ...USES];

const together = (rules: readonly Rule[]): Program => ({
  kind: 'while',
  body: { kind: 'once', rules: rules.map(({ id }) => id) },
});

export const VILLAGE_PROGRAM: Program = {
  kind: 'sequence',
  steps: [exhaust(FOUNDING), together(LANES), together(LOTS), exhaust(USES)],
};
