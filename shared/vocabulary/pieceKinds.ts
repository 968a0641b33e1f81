import type { GraphElement, Value } from '../graph/elements';
import { CROPS, ROOF_NAMES, WALL_NAMES } from '../scene/models/village/styles';
import { alike, computed, flag, metres, number, point, points, readOnly, text, word } from './attribute';
import { LINEAGE, NAMED, PLACED } from './commonAttributes';
import { defineKind, readersOf, type KindInfo } from './kind';
import { IN_A_CLIMATE, THEMED } from './landKinds';

const EVERY_PIECE = { ...NAMED, ...LINEAGE };

const DISC = {
  ...PLACED,
  radius: metres('Of the ground that it takes', { usual: 0 }),
  way: point('The way that it faces', { usual: { x: 0, y: 1 } }),
  ...THEMED,
  ...IN_A_CLIMATE,
  ...readOnly({ home: text('Its village’s ground') }),
  ...computed({
    space: metres('From its middle to the nearest thing that it must not touch'),
    growingSpace: metres('As its space, were there no sightlines or links'),
  }),
  ...EVERY_PIECE,
};

const STRETCH = {
  back: point('Where it begins', { unit: 'm' }),
  isRoute: flag('Whether it follows a route, which has a road already'),
  ...DISC,
};

const LINE = {
  line: points('The points that it runs through'),
  ...THEMED,
  ...IN_A_CLIMATE,
  ...readOnly({ length: metres('Of its line'), ...PLACED }),
  ...EVERY_PIECE,
};

/** For code that takes pieces of every kind. */
export const PIECE = readersOf({ ...STRETCH, ...LINE });

const head = (type: string, stage: string, meaning: string): Omit<KindInfo, 'attributes'> => ({
  type,
  tier: 'regions',
  stage,
  meaning,
});

export const WELL = defineKind(head('well', 'villages', 'The middle of a village'), DISC);
const STAKE = defineKind(head('stake', 'survey', 'Where a stretch of road could end'), STRETCH);
export const LANE = defineKind(head('lane', 'villages', 'A stretch of a village’s road'), {
  ...STRETCH,
  ...readOnly({ way: DISC.way }),
});
export const PERSON = defineKind(head('person', 'villages', 'A villager'), { ...DISC, ...readOnly(THEMED) });
export const CHEST = defineKind(head('chest', 'villages', 'A chest'), DISC);
export const TREE = defineKind(head('tree', 'villages', 'A tree between the lots'), DISC);

const chosenFor =
  (...uses: Value[]) =>
  ({ attributes }: GraphElement): string | undefined =>
    uses.includes(attributes.use) ? 'villages' : undefined;

export const LOT = defineKind(head('lot', 'villages', 'A plot beside a lane'), {
  use: word(['house', 'hall', 'field'], 'What is built on it'),
  ...alike(
    { choose: chosenFor('house', 'hall') },
    {
      walls: word(WALL_NAMES, 'Of its house', { usual: 'timber' }),
      roof: word(ROOF_NAMES, 'Of its house', { usual: 'thatch' }),
      storeys: number('Of its house', { range: { least: 1, most: 4 }, usual: 1 }),
    },
  ),
  crop: word(CROPS, 'Of its field', { usual: 'wheat', choose: chosenFor('field') }),
  ...DISC,
  radius: metres('Of the ground that it takes', { range: { least: 2.5, most: 20 }, usual: 4 }),
});

export const PAINTED_WALL = defineKind(head('wall', 'strokes', 'A painted wall'), LINE);
export const PAINTED_PATH = defineKind(head('path', 'strokes', 'A painted path'), LINE);
export const BRIDGE = defineKind(head('bridge', 'pieces', 'A bridge on a painted path'), LINE);
export const DOOR = defineKind(head('door', 'pieces', 'A door in its parent, a house'), { ...PLACED, ...EVERY_PIECE });

const FORD = defineKind(head('ford', 'strokes', 'Where a painted path is under water'), {
  banks: number('How many of its ends are dry'),
  ...LINE,
});

const CORNER = defineKind(head('corner', 'strokes', 'Where a painted wall turns, or meets another'), {
  turn: number('How sharply', { unit: '°' }),
  ...PLACED,
  ...THEMED,
  ...IN_A_CLIMATE,
  ...EVERY_PIECE,
});

export const TOWER = defineKind(head('tower', 'pieces', 'A tower in a painted wall'), {
  height: metres('To its eaves', { range: { least: 4, most: 40 }, usual: 6, choose: true }),
  ...PLACED,
  ...THEMED,
  ...IN_A_CLIMATE,
  ...EVERY_PIECE,
});

export const GATE = defineKind(head('gate', 'pieces', 'An arch in its parent, a painted wall'), {
  width: metres('Of its opening', { range: { least: 1, most: 20 }, usual: 1, choose: true }),
  ...PLACED,
  ...EVERY_PIECE,
});

/** What settlements are made of. Operators make stakes, corners and fords for rules to take up. */
export const PIECE_KINDS = [
  ...[WELL, STAKE, LANE, LOT, PERSON, CHEST, TREE],
  ...[PAINTED_WALL, PAINTED_PATH, CORNER, FORD, GATE, TOWER, BRIDGE, DOOR],
];
