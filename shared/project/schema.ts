import { z } from 'zod';
import { GROUND_BIOMES, LINK_KINDS, ROUTE_FORMS, ROUTE_STYLES, THEMES } from './vocabulary';

export const FORMAT_VERSION = 1;

export const LIMITS = {
  bubbles: 2000,
  routes: 6000,
  coordinateM: 20_000,
  radiusM: { least: 6, most: 120 },
  heightM: { least: 1, most: 200 },
  routeWidthM: { least: 4, most: 30 },
  seed: 0xffff_ffff,
} as const;

export const DEFAULT_RADIUS_M = 20;

const id = z.string().min(1);
const itemId = z.string().regex(/^[A-Za-z_][\w.-]*$/);
const text = z.string().default('');
const seed = z.int().min(0).max(LIMITS.seed);
const coordinateM = z.number().min(-LIMITS.coordinateM).max(LIMITS.coordinateM);
const within = ({ least, most }: { least: number; most: number }): z.ZodNumber => z.number().min(least).max(most);

/** Fields that this version does not know are kept, so that they survive a save, but are left out of the type. */
const openObject = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.looseObject(shape) as z.ZodObject<Shape>;

export const zoneSchema = openObject({
  id,
  label: text,
  parent: id.optional(),
  /** Without one, the zone takes its parent's theme, and then the project's. */
  theme: z.enum(THEMES).optional(),
  /** The bubbles of an open zone share one ground. */
  open: z.boolean().default(false),
});

export const itemSchema = openObject({ id: itemId, label: text, consumable: z.boolean().default(false) });

export const bubbleSchema = openObject({
  id,
  label: text,
  kind: z.string().min(1).default('place'),
  x: coordinateM.optional(),
  y: coordinateM.optional(),
  radius: within(LIMITS.radiusM).default(DEFAULT_RADIUS_M),
  zone: id.optional(),
  /** Metres above the sea. Without one, the height is solved. */
  height: within(LIMITS.heightM).optional(),
  biome: z.enum(GROUND_BIOMES).optional(),
  grants: z.array(itemId).default([]),
  requires: text,
});

export const routeSchema = openObject({
  id,
  from: id,
  to: id,
  oneWay: z.boolean().default(false),
  label: text,
  labelBack: text,
  style: z.enum(ROUTE_STYLES).default('plain'),
  /** Defaults to `style`. */
  styleBack: z.enum(ROUTE_STYLES).optional(),
  requires: text,
  /** Defaults to `requires`; the empty text is free. */
  requiresBack: z.string().optional(),
  width: within(LIMITS.routeWidthM).optional(),
  form: z.enum(ROUTE_FORMS).optional(),
  /** A link is not walked: it has two marked ends and no corridor. */
  link: z.enum(LINK_KINDS).optional(),
  waypoints: z.array(z.tuple([coordinateM, coordinateM])).default([]),
});

export const sightlineSchema = openObject({ id, from: id, to: id, hidden: z.boolean().default(false) });

/** A decision about something that the recipe derives: a reroll, a pin, or attributes set by hand. */
export const overrideSchema = openObject({
  target: id,
  /** The stage after which `attributes` are set. */
  stage: id.optional(),
  seed: seed.optional(),
  attributes: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  /** The element whose pin this override belongs to. */
  pin: id.optional(),
});

/** The most agile player that the land must hold in. */
export const playerSchema = openObject({
  slopeDeg: z.number().min(30).max(60).default(50),
  jumpUpM: z.number().min(0).max(3).default(1.25),
  jumpAcrossM: z.number().min(1).max(8).default(4),
  wadeM: z.number().min(0).max(3).default(1),
});

export const projectSchema = openObject({
  format: z.literal('craton'),
  version: z.literal(FORMAT_VERSION),
  seed: seed.default(1),
  theme: z.enum(THEMES).default('temperate'),
  player: playerSchema.prefault({}),
  zones: z.array(zoneSchema).default([]),
  items: z.array(itemSchema).default([]),
  bubbles: z.array(bubbleSchema).max(LIMITS.bubbles).default([]),
  routes: z.array(routeSchema).max(LIMITS.routes).default([]),
  sightlines: z.array(sightlineSchema).default([]),
  /** Ids of the recipe's rules that are switched off. */
  rulesOff: z.array(id).default([]),
  overrides: z.array(overrideSchema).default([]),
});

export type Zone = z.infer<typeof zoneSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Bubble = z.infer<typeof bubbleSchema>;
export type Route = z.infer<typeof routeSchema>;
export type Sightline = z.infer<typeof sightlineSchema>;
export type Override = z.infer<typeof overrideSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Project = z.infer<typeof projectSchema>;

/** A project as it may be written by hand: whatever has a default can be left out. */
export type ProjectInput = Omit<z.input<typeof projectSchema>, 'format' | 'version'>;

export function createProject(input: ProjectInput = {}): Project {
  return projectSchema.parse({ format: 'craton', version: FORMAT_VERSION, ...input });
}
