import { alike, flag, number, point, points, readOnly, text, texts, vector, word } from './attribute';
import { BOUNDARY_KINDS } from './boundaryKind';
import { LINEAGE, NAMED, ROLE, SEEDED } from './commonAttributes';
import { defineKind } from './kind';
import { LANDFORMS } from './planet/profiles';
import { CRUSTS } from './words';

/** On the map of longitude and latitude that the graph is drawn on. */
const MAPPED = readOnly({ x: number('Eastward, on the map'), y: number('Southward, on the map') });
const opening = number('How fast the plates part, or minus how fast they close', { unit: 'mm a year' });
const length = number('From end to end', { unit: 'km' });

export const WHOLE_PLANET = defineKind(
  { type: 'planet', tier: 'plates', stage: 'plates', meaning: 'The one node that keeps count for the whole' },
  {
    landToCome: number('How much of the globe is still to become land', { unit: '%' }),
    cratonsToCome: number('How many continents are still to be founded'),
    ...NAMED,
  },
);

export const PLANET_PLATE = defineKind(
  { type: 'plate', tier: 'plates', stage: 'plates', meaning: 'A piece of the crust that moves as one' },
  {
    crust: word([...CRUSTS, 'mixed'], 'Mixed, once unlike plates are welded', {
      stage: 'crust',
      // A choice for a finished plate holds for all that was welded into it.
      choose: ({ attributes }) => (attributes.isSettled ? 'weld' : 'crust'),
      pinnedAfter: 'motion',
    }),
    area: number('Its share of the globe', { unit: '%' }),
    bubbles: number('How many stand on it'),
    terranes: texts('The plates that have been welded into it, and itself'),
    cratons: texts('Those of them that are cratons, if it is mixed', { stage: 'weld' }),
    continents: texts('Those of them that are continental, if it is mixed', { stage: 'weld' }),
    site: vector('Where it was scattered, on the unit sphere', { pinnedAfter: 'plates' }),
    ...alike(
      { stage: 'motion', pinnedAfter: 'motion' },
      {
        pole: vector('The axis that it turns about, as long as its top speed', { unit: 'mm a year' }),
        isHeld: flag('Whether it is welded only as chosen'),
        weldTo: text('The plate that it is chosen to join'),
      },
    ),
    ...alike(
      { stage: 'stress', isReadOnly: true },
      {
        centre: vector('The middle of all that it has welded to itself'),
        heading: point('The way that it moves, on the map', { unit: 'mm a year' }),
        isSettled: flag('Whether all welding is done'),
      },
    ),
    ...NAMED,
    ...MAPPED,
    ...SEEDED,
  },
);

export const PLANET_BOUNDARY = defineKind(
  { type: 'boundary', isEdge: true, tier: 'plates', stage: 'stress', meaning: 'A stretch where two plates meet' },
  {
    kind: word(BOUNDARY_KINDS, 'Which landforms it gets', { stage: 'boundaries', choose: true }),
    motion: word(BOUNDARY_KINDS, 'How the plates really move'),
    opening,
    isRift: flag('Whether it lies on a long rift, and is never welded', { stage: 'motion' }),
    ...readOnly({
      speed: number('Of one plate against the other', { unit: 'mm a year' }),
      length,
      sides: texts('The two terranes beside it'),
      course: points('Its line on the map'),
    }),
  },
);

const A_REGION = { type: 'region', tier: 'regions', stage: 'regions' } as const;
const EVERY_REGION = {
  ...readOnly({ terrane: text('The plate that its crust began as') }),
  ...NAMED,
  ...MAPPED,
  ...ROLE,
  ...LINEAGE,
};

export const TERRANE = defineKind(
  { ...A_REGION, role: 'terrane', meaning: 'What began as one plate' },
  {
    crust: word(CRUSTS, 'Oceanic crust lies under the sea', { choose: true }),
    age: number('The older of two ocean floors sinks', { unit: 'million years' }),
    centre: vector('Its middle, on the unit sphere, where a hotspot starts'),
    ...EVERY_REGION,
  },
);

const TOWN = defineKind({ ...A_REGION, role: 'town', meaning: 'Where a bubble stands' }, EVERY_REGION);

export const LANDFORM = defineKind(
  { ...A_REGION, role: 'landform', stage: 'landforms', meaning: 'A shape that is added to a terrane' },
  {
    landform: word(LANDFORMS, 'Which profile it has', { choose: true }),
    strength: number('Its height, against its profile’s', { usual: 1 }),
    facing: text('The terrane whose edge it follows. Without one, it is a chain of peaks'),
    ...EVERY_REGION,
  },
);

const PLANET_BORDER = defineKind(
  { ...A_REGION, type: 'border', isEdge: true, meaning: 'Where two regions meet' },
  { boundary: word(BOUNDARY_KINDS, 'The kind of plate boundary that it lies on, if any'), opening, length, ...MAPPED },
);

export const PLANET_KINDS = [PLANET_PLATE, PLANET_BOUNDARY, WHOLE_PLANET, TERRANE, TOWN, LANDFORM, PLANET_BORDER];
