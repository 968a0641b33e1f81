import { z } from 'zod';
import { elementId } from '../../graph/elementId';
import { ROOF_NAMES, WALL_NAMES } from '../../scene/models/village/styles';
import { NAME_JOINT } from '../../scene/things';
import { STOREYS } from '../../vocabulary/builtWords';
import { COLOR, numberIn, openObject } from './fields';

/** What the designer puts in the level by hand. An id with a `/` is that of the generated thing whose place it takes. */

export const PLACED_LIMITS = {
  objects: 20_000,
  entities: 20_000,
  pathPoints: 200,
  scale: { least: 0.1, most: 10 },
  sizeM: { least: 0.1, most: 100 },
  liftM: { least: -100, most: 100 },
  turnDeg: { least: -360, most: 360 },
} as const;

const id = z.string().min(1);
const coordinateM = z.number().min(-20_000).max(20_000);
const sizeM = numberIn(PLACED_LIMITS.sizeM);

const standing = {
  /** Metres on the map, whether or not it belongs to a bubble. */
  x: coordinateM,
  y: coordinateM,
  /** Degrees, anticlockwise from above. At 0 it faces south, down the sketch. */
  turn: z.number().default(0),
  /** It moves with this bubble. Without one, it is fixed to the world. */
  bubble: id.optional(),
  /** Indoors. Without one, it is on its bubble's, or else on the lowest floor over the ground. */
  storey: numberIn(STOREYS).int().optional(),
  /** Metres over the ground or the floor. */
  lift: numberIn(PLACED_LIMITS.liftM).default(0),
  /** Width, height and depth: of a blockout piece, a house or a volume. */
  size: z.tuple([sizeM, sizeM, sizeM]).optional(),
};

export const objectSchema = openObject({
  id,
  model: id,
  ...standing,
  scale: numberIn(PLACED_LIMITS.scale).default(1),
  /** Of whatever in its model takes a tint. Without one, the theme chooses. */
  color: COLOR.optional(),
  look: openObject({
    walls: z.enum(WALL_NAMES).optional(),
    roof: z.enum(ROOF_NAMES).optional(),
    hasBelfry: z.boolean().optional(),
    seed: z.int().min(0).optional(),
    wings: z.int().min(0).optional(),
  }).optional(),
  /** Of a route's gate: the x, y and turn that it was generated with. When those change, it goes along. */
  anchor: z.tuple([coordinateM, coordinateM, z.number()]).optional(),
});

export const entitySchema = openObject({
  id,
  type: id,
  label: z.string().default(''),
  ...standing,
  /** The points of a path after its first, in metres from that. */
  points: z
    .array(z.tuple([coordinateM, coordinateM]))
    .max(PLACED_LIMITS.pathPoints)
    .default([]),
  /** Those that differ from the defaults of its type. */
  fields: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
});

export type PlacedObject = z.infer<typeof objectSchema>;
export type Entity = z.infer<typeof entitySchema>;
export type Placed = PlacedObject | Entity;

/** By the kind of element that each holds. */
export const PLACED_LISTS = { object: 'objects', entity: 'entities' } as const;
export type PlacedKind = keyof typeof PLACED_LISTS;
export const PLACED_KINDS = Object.keys(PLACED_LISTS) as PlacedKind[];

export const isPlacedKind = (kind: string): kind is PlacedKind => Object.hasOwn(PLACED_LISTS, kind);

export const elementOfPlaced = (placed: Placed): string =>
  elementId('model' in placed && 'scale' in placed ? 'object' : 'entity', placed.id);

/** Ends the id of a record that was made as the image of another. */
export const TWIN_SUFFIX = '-twin';

/** The id of the record that a twin was made from. That of any other is its own. */
export const untwinned = (own: string): string => own.replace(new RegExp(`(${TWIN_SUFFIX})+$`), '');

export const takesGeneratedPlace = ({ id: own }: Pick<Placed, 'id'>): boolean => own.includes(NAME_JOINT);

/** Whether it takes the place of a route's gate or door. */
export const isGateRecord = ({ id: own }: Pick<Placed, 'id'>): boolean => untwinned(own).endsWith(`${NAME_JOINT}gate`);
