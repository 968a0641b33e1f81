import { alike, flag, metres, number, readOnly, text, texts, word } from './attribute';
import {
  APERTURES,
  BUILT_SPACES,
  CEILING_M,
  CLIMBS,
  COVERINGS,
  DOORWAYS,
  PAVINGS,
  PURPOSES,
  ROOM_SHAPES,
  SPACES,
  SPOTS,
} from './builtWords';
import { LINEAGE, NAMED, PLACED, SEEDED } from './commonAttributes';
import { FLOW_RANGES } from './flowKinds';
import { defineKind } from './kind';
import { BUBBLE_KINDS, OBSTACLES, ROUTE_FORMS, ROUTE_STYLES } from './words';

const STYLED = { style: text('What it is built of', { wordsFrom: 'roomStyles', choose: true }) };
const WHERE = readOnly({
  space: word(SPACES, 'What kind of place it is', { usual: 'rooms' }),
  storey: number('0 is the ground floor', { usual: 0 }),
});

export const FLOOR_PLATE = defineKind(
  {
    type: 'floor',
    tier: 'plates',
    stage: 'storeys',
    meaning: 'One storey of a wing: the built bubbles of a zone, or of none',
  },
  {
    ...alike({ stage: 'wings', pinnedAfter: 'wings' }, STYLED),
    infill: metres('Gaps up to this wide are built over, so that the wing is one building', {
      range: { least: 0, most: 24 },
      usual: 0,
      stage: 'wings',
      choose: true,
    }),
    ...WHERE,
    ...readOnly({
      rooms: number('How many bubbles are on it'),
      height: number('How many storeys its wing has above the ground'),
      around: word(SPACES, 'The project’s own space'),
      parent: text('Its zone'),
      ...PLACED,
    }),
    ...NAMED,
    ...SEEDED,
  },
);

export const STACK = defineKind(
  {
    type: 'stack',
    isEdge: true,
    tier: 'plates',
    stage: 'storeys',
    meaning: 'From a floor plate up to the next of its wing',
  },
  {},
);

const SHAPED = { stage: 'architecture', choose: true, pinnedAfter: 'architecture' } as const;

export const ROOM = defineKind(
  {
    type: 'room',
    tier: 'regions',
    stage: 'partition',
    meaning: 'The room, chamber or square of the bubble that is its parent',
  },
  {
    kind: text('Its bubble’s', { words: BUBBLE_KINDS, isOpen: true }),
    ...alike(SHAPED, {
      shape: word(ROOM_SHAPES, 'Its plan', { usual: 'box' }),
      purpose: word(PURPOSES, 'What it is furnished as', { usual: 'plain' }),
      ceiling: metres('Its height, if not one storey’s', { range: CEILING_M }),
      cover: word(COVERINGS, 'What is over it, and how high its walls are', { usual: 'roof' }),
      columns: flag('Whether rows of columns stand in it'),
      ...STYLED,
    }),
    radius: metres('Of a disc as large as its floor', { range: FLOW_RANGES.radiusM, usual: 6 }),
    annex: word(['closet', 'back'], 'For a room that a rule adds to its parent: beside that, or walled off within it', {
      stage: 'architecture',
    }),
    ...PLACED,
    ...WHERE,
    ...readOnly({
      territory: text('Its outermost open zone, or else its bubble'),
      storeyHeight: metres('The project’s'),
    }),
    ...NAMED,
    ...LINEAGE,
  },
);

export const PASSAGE = defineKind(
  {
    type: 'passage',
    isEdge: true,
    tier: 'regions',
    stage: 'partition',
    meaning: 'How a route is built between two rooms',
  },
  {
    ...alike(SHAPED, {
      doorway: word(DOORWAYS, 'What it is entered by', { usual: 'door' }),
      climb: word(CLIMBS, 'How it changes storey', { usual: 'stairs' }),
      cover: word(COVERINGS, 'What is over it. With a parapet, it is a bridge', { usual: 'roof' }),
      width: metres('Of its corridor, if not the project’s', { range: FLOW_RANGES.routeWidthM }),
    }),
    ...alike(
      { stage: 'architecture' },
      {
        reach: metres('Its rooms grow to meet, if they are no further apart than this', {
          range: { least: 0, most: 30 },
          usual: 0,
        }),
        drops: flag('Whether it is one-way by a fall, and not by a door'),
        turns: flag('Whether it must turn a corner'),
        hewn: flag('Whether its corridor is a tunnel: low, unlit and of rough rock inside'),
        tread: metres('The depth of its steps, if not the project’s', { range: { least: 0.2, most: 1 } }),
      },
    ),
    direct: flag('Whether it is only a hole in the wall that its rooms share', { stage: 'doors' }),
    ...readOnly({
      space: word(BUILT_SPACES, 'What it is made of', { usual: 'rooms' }),
      form: word(ROUTE_FORMS, 'Its route’s'),
      style: word(ROUTE_STYLES, 'Its route’s'),
      rise: number('In storeys, from its first room to its second'),
      oneWay: flag('Whether it cannot be taken back'),
      locked: flag('Whether it has a door that takes an item'),
      obstacle: word(OBSTACLES, 'What stands on it in place of such a door'),
      secret: flag('Whether its route is secret'),
      hidden: flag('Whether its rooms must not see each other'),
      parent: text('Its route'),
    }),
    ...NAMED,
  },
);

export const OUTLOOK = defineKind(
  { type: 'outlook', isEdge: true, tier: 'regions', stage: 'partition', meaning: 'A sightline between two rooms' },
  {
    form: word(APERTURES, 'What it passes each wall by', { usual: 'window', ...SHAPED }),
    ...readOnly({ parent: text('Its sightline') }),
  },
);

export const PARTY_WALL = defineKind(
  {
    type: 'partyWall',
    isEdge: true,
    tier: 'regions',
    stage: 'footprints',
    meaning: 'Where two rooms, or two lots, touch',
  },
  {
    open: flag('Whether the wall is left out, which makes two rooms of one open zone one', { stage: 'doors' }),
    ...readOnly({ length: metres('How far they touch') }),
  },
);

export const BUILDING_LOT = defineKind(
  {
    type: 'building',
    tier: 'regions',
    stage: 'lots',
    meaning: 'A building that lines the streets, and is not entered',
  },
  {
    ...alike(
      { stage: 'blocks', choose: true, pinnedAfter: 'blocks' },
      {
        storeys: number('How many it has', { range: { least: 1, most: 30 }, usual: 1 }),
        ...STYLED,
      },
    ),
    plots: texts('The plots that it stands on'),
    onSquare: flag('Whether it faces a square'),
    ...readOnly({
      area: metres('Of its first plot, in square metres', { unit: 'm²' }),
      ...PLACED,
    }),
    ...LINEAGE,
  },
);

export const CELL = defineKind(
  {
    type: 'cell',
    tier: 'tiles',
    stage: 'cells',
    meaning: 'One square of the grid on the floor of a room or a corridor',
  },
  {
    paving: word(PAVINGS, 'What is laid on it', { stage: 'paving' }),
    spot: word(SPOTS, 'What may stand on it: nothing, furniture for a wall, or any other', { stage: 'paving' }),
    ...readOnly({
      role: word(['room', 'corridor'], 'What it is the floor of'),
      space: word(BUILT_SPACES, 'What kind of place that is'),
      purpose: word(PURPOSES, 'Its room’s'),
      wall: metres('From its middle to the nearest wall'),
      axis: metres('From its middle to the line down the length of its room'),
      lane: metres('From its middle to the nearest line that the player walks between doors'),
      storey: number('0 is the ground floor'),
      ...PLACED,
    }),
  },
);

export const BUILT_KINDS = [FLOOR_PLATE, STACK, ROOM, PASSAGE, OUTLOOK, PARTY_WALL, BUILDING_LOT, CELL];
