import { alike, computed, flag, metres, number, point, points, readOnly, rows, text, texts, word } from './attribute';
import { BIOMES } from './biomes';
import { BOUNDARY_KINDS } from './boundaryKind';
import { LINEAGE, NAMED, PLACED, ROLE, SEEDED, UNDECIDED } from './commonAttributes';
import { LAND_RANGES } from './flowKinds';
import { defineKind, readersOf } from './kind';
import { BORDER_FORMS, BUBBLE_KINDS, CLIMATES, CRUSTS, LAND_FORMS, ROUTE_STYLES, SURROUNDINGS } from './words';

const ORIGIN = { x: 0, y: 0 };

export const PLATE = defineKind(
  { type: 'plate', tier: 'plates', stage: 'plates', meaning: 'The crust under a zone, or under a block of the map' },
  {
    crust: word(CRUSTS, 'Oceanic crust lies under the sea', { stage: 'crust', choose: true, pinnedAfter: 'crust' }),
    mayRise: flag('Whether the collapse may make it continental', { stage: 'cratons' }),
    bubbles: number('How many stand on it'),
    cells: number('How many cells of the map it has'),
    terranes: texts('The plates that have been welded into it, and itself'),
    heading: point('The way that it drifts', { usual: ORIGIN }),
    ...NAMED,
    ...PLACED,
    ...readOnly({ parent: text('Its zone') }),
    ...SEEDED,
    ...UNDECIDED,
  },
);

export const BOUNDARY = defineKind(
  { type: 'boundary', isEdge: true, tier: 'plates', stage: 'plates', meaning: 'Where two plates meet' },
  {
    kind: word(BOUNDARY_KINDS, 'How they move', { stage: 'boundaries', choose: true, pinnedAfter: 'boundaries' }),
    needs: texts('What the routes across it have', { words: [...LAND_FORMS, 'drop', 'lock'] }),
    closing: number('How fast they drift together, or minus how fast apart'),
  },
);

export const THEMED = { theme: text('Its colours and species', { wordsFrom: 'themes' }) };
export const IN_A_CLIMATE = computed({ climate: word(CLIMATES, 'That of its theme') });
const BIOME = { biome: word(BIOMES, 'What covers it', { choose: true }) };
const ON_BOUNDARY = { boundary: word(BOUNDARY_KINDS, 'The kind of plate boundary that it lies on, if any') };
const EVERY_REGION = { ...IN_A_CLIMATE, ...NAMED, ...ROLE, ...LINEAGE };
const A_REGION = { type: 'region', tier: 'regions', stage: 'regions' } as const;

/** For code that takes regions of every kind. */
export const COVER = readersOf({ ...THEMED, ...BIOME });

export const GROUND = defineKind(
  { ...A_REGION, role: 'ground', meaning: 'The floor of the bubble that is its parent' },
  {
    kind: text('Its bubble’s', { words: BUBBLE_KINDS, isOpen: true }),
    ...alike(
      { stage: 'places', choose: true },
      {
        shape: text('Its outline', { wordsFrom: 'groundShapes', usual: 'lobed' }),
        dressing: text('What stands on it', { wordsFrom: 'dressings', usual: 'bare', pinnedAfter: 'places' }),
        ...BIOME,
        radius: metres('How far it spreads, where there is room', { range: LAND_RANGES.radiusM }),
        worn: number('Its trodden middle, as a share of its radius, if not its dressing’s', {
          range: { least: 0, most: 1 },
        }),
        mound: flag('Whether it has a raised spot, whatever its dressing'),
        signposts: flag('Whether each way out has a signpost with a name'),
      },
    ),
    ...THEMED,
    ...PLACED,
    village: number('The most lots that its village may have', { usual: 0 }),
    ...alike(
      { stage: 'terrain', pinnedAfter: 'terrain' },
      {
        beach: flag('Whether it runs down to water, in a beach'),
        beachX: metres('Where that water is', { usual: 0 }),
        beachY: metres('Where that water is', { usual: 0 }),
      },
    ),
    ...readOnly({
      elevation: metres('Its bubble’s height'),
      exits: number('How many routes leave it, secret ones aside'),
    }),
    well: point('Where its village’s well can stand', { unit: 'm', stage: 'survey' }),
    ...alike(
      { stage: 'survey' },
      {
        lotsLeft: number('Its village’s budget of lots. A well is dug only while this is unset'),
        lanesLeft: number('Its village’s budget of side lanes'),
        hasHall: flag('Whether its village needs no more halls'),
      },
    ),
    outline: points('The edge of its village', { stage: 'survey' }),
    obstacles: rows('What its village keeps clear of: each is two ends and a radius', { stage: 'survey' }),
    reserved: rows('The sightlines and ends of links that its village gives way to, likewise', { stage: 'survey' }),
    ...EVERY_REGION,
  },
);

export const FRAMES = ['lantern', 'banner', 'obelisk', 'totem', 'brazier', 'standingStone'] as const;

export const CORRIDOR = defineKind(
  { ...A_REGION, role: 'corridor', meaning: 'The floor of the route that is its parent' },
  {
    style: word(ROUTE_STYLES, 'Its route’s'),
    ...alike(
      { stage: 'places', choose: true },
      {
        biome: word(BIOMES, 'What covers it. Without one, each half is as the ground at its end'),
        theme: text('Its first bubble’s. Any other holds for its whole length', { wordsFrom: 'themes' }),
        width: metres('Of its floor, in place of its route’s', { range: LAND_RANGES.routeWidthM }),
        road: metres('The width of the road worn into it, if not its style’s', { range: { least: 0, most: 6 } }),
        winding: metres('How far it strays from its line', { range: { least: 0, most: 100 }, usual: 7.5 }),
        swell: metres('How far each side widens, here and there', { range: { least: 0, most: 100 }, usual: 4.5 }),
        pockets: flag('Whether it twists, and opens into pockets'),
        frame: text('The model that stands on both sides of each of its mouths', {
          words: FRAMES,
          isOpen: true,
          pinnedAfter: 'places',
        }),
        overgrown: flag('Whether bushes hide its mouths'),
        jumps: flag('Whether a challenge may ask for jumps, with no line to walk', { stage: 'regions' }),
      },
    ),
    setPieces: texts('What there is to do along it. Those that find no room are left out', {
      wordsFrom: 'setPieces',
      stage: 'places',
    }),
    ...readOnly({
      open: flag('Whether it lies within an open zone'),
      secret: flag('Its route’s'),
      intensity: number('Its route’s, if that was given'),
      ...PLACED,
    }),
    ...EVERY_REGION,
  },
);

const relief = number('Its height, against its terrain’s', { range: { least: 0, most: 3 }, usual: 1, choose: true });

export const BARRIER = defineKind(
  { ...A_REGION, role: 'barrier', stage: 'barriers', meaning: 'What parts two grounds that face each other' },
  {
    form: word(BORDER_FORMS, 'What it is', { choose: true, pinnedAfter: 'terrain' }),
    ...alike({ stage: 'features', pinnedAfter: 'terrain' }, BIOME),
    relief,
    ...THEMED,
    ...readOnly(ON_BOUNDARY),
    room: metres('Between the two rims, of which it takes a share', { usual: 0 }),
    from: point('One end', { unit: 'm' }),
    to: point('The other end', { unit: 'm' }),
    ...readOnly(PLACED),
    ...EVERY_REGION,
  },
);

export const WILDLAND = defineKind(
  { ...A_REGION, role: 'wild', meaning: 'Land or water that the player cannot reach' },
  {
    ...alike(
      { stage: 'features', choose: true, pinnedAfter: 'terrain' },
      { terrain: text('How it rises, or what water it is', { wordsFrom: 'terrains' }), ...BIOME },
    ),
    ...THEMED,
    ...alike(
      { stage: 'features' },
      {
        relief,
        form: word(BORDER_FORMS, 'Stands in for its terrain, with that of a barrier'),
        cells: texts('The cells of the map that it covers. A cell with no region is water'),
        radius: metres('With this, it is a spot that lies over the cells'),
        stretch: point('From one end of a spot to the other', { unit: 'm', usual: ORIGIN }),
        spring: flag('Whether a river rises here'),
        canyon: number('Its place in a canyon, whose head is 1'),
        downstream: text('The next region of its canyon'),
      },
    ),
    holds: text('The peak, islet or pool in it. It gets no second', { stage: 'terrain' }),
    ...PLACED,
    ...readOnly({
      surroundings: word(SURROUNDINGS, 'The project’s, where that is inland'),
      clearance: metres('To the nearest bubble or route'),
      name: text('What its label is made from'),
    }),
    ...EVERY_REGION,
    ...UNDECIDED,
  },
);

export const BORDER = defineKind(
  { ...A_REGION, type: 'border', isEdge: true, meaning: 'Where two regions, or two pieces, meet' },
  {
    kind: word(['open', 'sealed', 'front', 'wild', 'meeting'], 'Rules raise a barrier on a front. No kind opens a way'),
    ...ON_BOUNDARY,
    ...readOnly({
      room: metres('Of a front: between the two rims'),
      from: point('One end of a front', { unit: 'm' }),
      to: point('Its other end', { unit: 'm' }),
    }),
    ...alike(
      { stage: 'strokes' },
      {
        meets: word(['across', 'end'], 'Whether a road goes across a wall, or ends at a house'),
        width: metres('How much of the wall the road needs'),
        beyond: metres('How far the road goes on'),
        ...PLACED,
      },
    ),
  },
);

/** In the order of their angles on the map, and then a corridor's. */
export const STRETCH_SIDES = ['east', 'south', 'west', 'north', 'left', 'right'] as const;

export const STRETCH = defineKind(
  {
    type: 'stretch',
    tier: 'regions',
    stage: 'stretches',
    meaning: 'One side of a ground or a corridor, where its floor ends',
  },
  {
    edge: text('What keeps the player in there', {
      wordsFrom: 'edges',
      stage: 'edges',
      choose: true,
      pinnedAfter: 'edges',
    }),
    ...readOnly({
      side: word(STRETCH_SIDES, 'A ground has four, and a corridor a left and a right'),
      kind: text('Its bubble’s, or `route`', { words: BUBBLE_KINDS, isOpen: true }),
      biome: word(BIOMES, 'What covers its floor'),
      beyond: text('The terrain behind it', { wordsFrom: 'terrains' }),
      eminence: metres('How far it stands over the floors on that side'),
      towardGoal: number('From -1, where it faces away from the nearest goal, to 1'),
      room: metres('How far other floors keep from the land before it'),
      jump: metres('The highest that the player jumps'),
      ...THEMED,
      ...PLACED,
    }),
    ...IN_A_CLIMATE,
    ...NAMED,
    ...LINEAGE,
  },
);

export const LAND_KINDS = [PLATE, BOUNDARY, GROUND, CORRIDOR, BARRIER, WILDLAND, BORDER, STRETCH];

export const FORECOURT = defineKind(
  {
    type: 'forecourt',
    tier: 'plates',
    stage: 'room',
    meaning: 'The ground before a door between the land and a built space',
  },
  readOnly({
    ...NAMED,
    ...PLACED,
    elevation: metres('The height of the door', { stage: 'heights' }),
    parent: text('Its route'),
  }),
);
