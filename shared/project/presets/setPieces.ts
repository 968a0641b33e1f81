import { z } from 'zod';
import { measure, openObject } from '../records/fields';
import { standingFields } from './dressings';
import { definePresets } from './presets';

const placeFields = {
  along: measure(0, 1, 'From one end of the set piece to the other').default(0.5),
  asideM: measure(-12, 14, 'From the road, toward its open side', 'm', 'Aside').default(4),
};

const furnishingSchema = openObject({ ...standingFields, ...placeFields });
const entitySchema = openObject({ type: z.string().default('enemy').describe('An entity type'), ...placeFields });

const setPieceSchema = openObject({
  intensity: measure(0, 5, 'What it adds to the intensity of its route'),
  lengthM: measure(10, 60, 'Of road that it takes, where there is that much', 'm', 'Length'),
  openM: measure(
    2.6,
    16,
    'From the road to the edge of its open side. With less room, it is left out',
    'm',
    'Open side',
  ),
  closedM: measure(2.6, 16, 'From the road to the edge of its other side', 'm', 'Other side'),
  riseM: measure(0, 4, 'How far the road rises in its middle', 'm', 'Rise'),
  waterM: measure(0, 24, 'The length of the deep water across its middle', 'm', 'Water'),
  isWalked: z
    .boolean()
    .meta({ title: 'Boardwalk', description: 'Planks cross its water. Without them, the player has to jump' }),
  edge: z.string().nullable().describe('The edge of its open side, in place of its stretch’s'),
  entities: z.array(entitySchema).max(8).describe('Who waits in it, facing the road'),
  furnishings: z
    .array(furnishingSchema)
    .max(16)
    .describe('What stands in it. On dry land, one that would block the road is left out'),
});

export type SetPiece = z.infer<typeof setPieceSchema>;

const stonesAt = (...asidesM: number[]): z.input<typeof furnishingSchema>[] =>
  asidesM.map((asideM, at) => ({ model: 'steppingStone', along: 0.5 + 0.15 * (at - 1.5), asideM, footM: 1 }));

/** Something to do along a route. */
export const SET_PIECES = definePresets({ noun: 'set piece', attribute: 'setPieces', schema: setPieceSchema }, [
  {
    id: 'climb',
    ...{
      intensity: 1,
      lengthM: 24,
      openM: 4,
      closedM: 2.6,
      riseM: 2.6,
      waterM: 0,
      isWalked: true,
      edge: null,
      entities: [],
    },
    furnishings: [{ model: 'cairn', asideM: 2.9, footM: 0.6 }],
  },
  {
    id: 'fork',
    ...{ lengthM: 26, openM: 10.5, closedM: 3, riseM: 0 },
    furnishings: [
      { model: 'crag', along: 0.44, asideM: 4.2, footM: 1.5, scale: 1.25 },
      { model: 'crag', along: 0.58, asideM: 4, footM: 1.5, scale: 0.9 },
    ],
  },
  {
    id: 'ledge',
    ...{ intensity: 2, lengthM: 20, openM: 2.6, riseM: 0, edge: 'overlook' },
    furnishings: [0.2, 0.35, 0.5, 0.65, 0.8].map((along) => ({
      ...{ model: 'crag' as const, along, asideM: -2.7 },
      ...{ footM: 1.2, scale: 0.85 },
    })),
  },
  {
    id: 'ambush',
    ...{ intensity: 3, lengthM: 26, openM: 12.5, closedM: 4, riseM: 0 },
    entities: [
      { along: 0.33, asideM: 5.2 },
      { along: 0.7, asideM: 5.2 },
    ],
    furnishings: [
      { model: 'terrace', asideM: 9, footM: 4, scale: 0.7 },
      { model: 'wall', along: 0.36, asideM: 3.4, footM: 1.6, scale: 0.8 },
      { model: 'wall', along: 0.66, asideM: 3.6, footM: 1.6, scale: 0.8 },
      { model: 'crate', along: 0.5, asideM: -2.6, footM: 0.8 },
    ],
  },
  {
    id: 'stones',
    ...{ intensity: 2, lengthM: 20, openM: 5.5, closedM: 3, riseM: 0, waterM: 12 },
    furnishings: stonesAt(3.2, 4, 3.3, 4),
  },
  {
    id: 'leaps',
    ...{ intensity: 4, lengthM: 20, openM: 4, closedM: 4, riseM: 0, waterM: 12, isWalked: false },
    furnishings: stonesAt(0.7, -0.7, 0.7, -0.7),
  },
]);
