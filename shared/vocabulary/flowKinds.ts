import type { GraphElement } from '../graph/elements';
import {
  alike,
  computed,
  flag,
  metres,
  number,
  numberPair,
  optionalFlag,
  points,
  readOnly,
  rows,
  text,
  texts,
  word,
} from './attribute';
import { CEILING_M, ROOM_SHAPES, SPACE_SIZES, SPACES, STOREYS } from './builtWords';
import { NAMED, PLACED } from './commonAttributes';
import { defineKind } from './kind';
import {
  BUBBLE_KINDS,
  GROUND_BIOMES,
  LINK_KINDS,
  OBSTACLE_CHOICES,
  ROUTE_FORMS,
  ROUTE_STYLES,
  SWATCHES,
} from './words';

/** The project's schema holds the sketch to these. */
export const FLOW_RANGES = {
  radiusM: { least: 2, most: 120 },
  heightM: { least: 1, most: 200 },
  routeWidthM: { least: 2, most: 30 },
  intensity: { least: 0, most: 10 },
  durationS: { least: 0, most: 36_000 },
  rooms: { least: 3, most: 100 },
  villageLots: { least: 1, most: 60 },
  outlineCorners: { least: 3, most: 128 },
  /** Of a corner or a door, along each axis from its bubble's centre. */
  offsetM: { least: -240, most: 240 },
  gatePercent: { least: 0, most: 100 },
  /** Of an ability. */
  jumpUpM: { least: 0, most: 4 },
  jumpAcrossM: { least: 1, most: 12 },
} as const;

/** Tiles are too coarse for anything smaller. */
export const LAND_RANGES = {
  radiusM: { ...FLOW_RANGES.radiusM, least: 6 },
  routeWidthM: { ...FLOW_RANGES.routeWidthM, least: 4 },
} as const;

export const DEFAULT_RADIUS_M = SPACE_SIZES.land.radiusM;

const NOTES = alike(
  { section: 'Notes' },
  {
    color: word(SWATCHES, 'Its colour in the sketch'),
    tags: texts('Words for your game'),
    notes: text('Free text'),
    properties: rows('Names and values for your game, as pairs'),
  },
);
const intensity = number('How tense it is', { range: FLOW_RANGES.intensity, section: 'Pacing' });
const duration = number('How long it takes', { unit: 's', range: FLOW_RANGES.durationS, section: 'Pacing' });
const team = text('The only team that it serves', { wordsFrom: 'teams', isOpen: true });

export const BUBBLE = defineKind(
  { type: 'bubble', tier: 'flow', meaning: 'A place' },
  {
    kind: text('What it is for', { words: BUBBLE_KINDS, isOpen: true }),
    ...NAMED,
    grants: texts('The items that the player gets here', { wordsFrom: 'items', isOpen: true }),
    requires: text('The items that it takes to win what is here', { usual: '' }),
    wins: flag('Of a start: whether it is a goal too, for a player who comes back with what it requires'),
    team,
    ...computed({
      depth: number('The fewest routes from a start, were every lock open'),
      area: text('Shared by bubbles with no lock, one-way route, boss or goal between them'),
      areasPassed: texts('The areas that every way to it passes, its own included'),
      locks: texts('The locked routes that every way to it passes'),
      near: texts('The eight nearest bubbles'),
      inView: texts('Near bubbles that a straight route could reach'),
      freeToGoal: flag('Whether a goal can be won from it with no item'),
      ground: text('Its outermost open zone, or else itself'),
      builtAs: word(SPACES, 'The space of its zone, or else the project’s'),
    }),
    ...alike(
      { section: 'On the land' },
      {
        radius: metres('Of a disc as large as its ground', { range: FLOW_RANGES.radiusM, usual: DEFAULT_RADIUS_M }),
        height: metres('Above the sea. Without it, the height is solved', { range: FLOW_RANGES.heightM }),
        outline: points('The exact edge of its floor in any space, from its centre', { unit: 'm' }),
        flat: flag('Whether its ground is dead level'),
        biome: word(GROUND_BIOMES, 'What covers its ground'),
        village: number('The most lots that its village may have', { range: FLOW_RANGES.villageLots }),
        zone: text('The zone that it lies in', { wordsFrom: 'zones', isOpen: true }),
        ...readOnly({ parent: text('Its zone again, by element id') }),
        ...PLACED,
        elevation: metres('Its height, once that is solved', { stage: 'heights', isReadOnly: true }),
        pinnedHeight: metres('Stands in for a height', { stage: 'ways', pinnedAfter: 'ways' }),
      },
    ),
    ...alike(
      { section: 'Indoors' },
      {
        storey: number('0 is the ground floor. Without one, it is solved', { range: STOREYS }),
        roofed: optionalFlag('Whether it has a roof, if not as its space has'),
        ceiling: metres('The height of its room, if rules are not to choose', { range: CEILING_M }),
        shape: word(ROOM_SHAPES, 'The plan of its room, if rules are not to choose'),
      },
    ),
    program: text('The program that grows it', { wordsFrom: 'programs', section: 'As a placeholder' }),
    rooms: number('About how many bubbles it grows into', { range: FLOW_RANGES.rooms, section: 'As a placeholder' }),
    levelSpace: word(SPACES, 'Makes it a level of this space, when a whole sketch is grown', {
      section: 'As a placeholder',
    }),
    ...readOnly({ level: text('The level that it opens into') }),
    intensity,
    duration,
    ...NOTES,
  },
);

export const isWinningStart = (bubble: GraphElement | undefined): boolean =>
  BUBBLE.kind(bubble) === 'start' && BUBBLE.wins(bubble);

/** Whether a visit can win the level. */
export const isGoalBubble = (bubble: GraphElement): boolean => BUBBLE.kind(bubble) === 'goal' || isWinningStart(bubble);

/** The items that lie in a bubble. Those of one that opens into a level are had at that level's goal. */
export const itemsLyingIn = (bubble: GraphElement | undefined): string[] =>
  BUBBLE.level(bubble) ? [] : BUBBLE.grants(bubble);

export const ROUTE = defineKind(
  { type: 'route', isEdge: true, tier: 'flow', meaning: 'A way between two bubbles' },
  {
    requires: text('Its lock: the items that it takes to pass', { usual: '' }),
    requiresBack: text('Its lock on the way back, if that differs'),
    obstacle: word(OBSTACLE_CHOICES, 'What it is built as, if its lock is one item that has an ability'),
    oneWay: flag('Whether it cannot be taken back'),
    ...computed({ onlyWay: flag('Whether there is no way round it') }),
    style: word(ROUTE_STYLES, 'How it plays', { usual: 'plain' }),
    styleBack: word(ROUTE_STYLES, 'How it plays on the way back, if that differs'),
    secret: flag('Whether it shows no road, and the critical path avoids it'),
    ...NAMED,
    labelBack: text('Its name on the way back'),
    team,
    ...alike(
      { section: 'On the land' },
      {
        form: word(ROUTE_FORMS, 'What lies beside it, under it or over it'),
        link: word(LINK_KINDS, 'What carries the player, if it is not walked'),
        width: metres('Of its floor', { range: FLOW_RANGES.routeWidthM }),
        waypoints: points('The points that it bends through'),
        gate: number('How far along it its threshold stands', { unit: '%', range: FLOW_RANGES.gatePercent }),
      },
    ),
    ...alike(
      { section: 'Doors' },
      {
        fromDoor: numberPair('Where it leaves an outline or a room, from its first bubble’s centre', { unit: 'm' }),
        toDoor: numberPair('Where it enters an outline or a room, from its second bubble’s centre', { unit: 'm' }),
      },
    ),
    intensity,
    duration,
    intensityBack: intensity,
    durationBack: duration,
    ...NOTES,
  },
);

export const SIGHTLINE = defineKind(
  { type: 'sightline', isEdge: true, tier: 'flow', meaning: 'A view from one bubble to another' },
  { hidden: flag('Whether the view must be blocked') },
);

export const ITEM = defineKind(
  { type: 'item', tier: 'flow', meaning: 'Something that opens a lock' },
  {
    ...NAMED,
    consumable: flag('Whether a lock uses it up'),
    ...alike(
      { section: 'Ability' },
      {
        jumpUpM: metres('How high its holder jumps', { range: FLOW_RANGES.jumpUpM }),
        jumpAcrossM: metres('How far its holder leaps', { range: FLOW_RANGES.jumpAcrossM }),
        swims: flag('Whether its holder swims'),
        grapples: flag('Whether its holder swings from anchors'),
      },
    ),
  },
);

export const ZONE = defineKind(
  { type: 'zone', tier: 'flow', meaning: 'A group of bubbles' },
  {
    ...NAMED,
    theme: text('Its colours and species, if not those of the zone or the project around it', { wordsFrom: 'themes' }),
    space: word(SPACES, 'What its bubbles are built as, if not as those around it'),
    style: text('What its rooms and streets are built of', { wordsFrom: 'roomStyles' }),
    open: flag('Whether its bubbles share one ground'),
    parent: text('The zone that it lies in, by element id'),
    kits: texts('The kits that it is built of', { wordsFrom: 'kits' }),
    cellSize: metres('From side to side of a kit’s cell'),
    ...NOTES,
  },
);

export const FLOW_KINDS = [BUBBLE, ROUTE, SIGHTLINE, ITEM, ZONE];
