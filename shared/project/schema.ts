import type { Draft } from 'immer';
import { z } from 'zod';
import { SURFACES } from '../rewrite/scope';
import { SPACES } from '../vocabulary/builtWords';
import { COASTS, SURROUNDINGS, TILINGS } from '../vocabulary/words';
import { presetFields } from './presets/presetKinds';
import { artFields } from './records/artSchema';
import { numberIn, openObject } from './records/fields';
import { grammarFields, keptFields } from './records/grammarSchema';
import { kitFields } from './records/kitSchema';
import { LIMITS } from './records/limits';
import { metricsSchema } from './records/metricsSchema';
import { entitySchema, objectSchema, PLACED_LIMITS } from './records/placedSchema';
import { planetSchema } from './records/planetSchema';
import {
  abilitySchema,
  ANNOTATIONS,
  bubbleSchema,
  itemSchema,
  referenceSchema,
  routeSchema,
  sightlineSchema,
  stickyNoteSchema,
  symmetrySchema,
  zoneSchema,
} from './records/sketchSchema';
import { STROKE_LIMITS, strokeSchema } from './records/strokeSchema';
import { tileTypeSchema, TYPE_LIMITS } from './records/tileTypeSchema';
import { voxelsSchema } from './records/voxelSchema';

export const FORMAT_VERSION = 2;

const id = z.string().min(1);
const text = z.string().default('');
const seed = z.int().min(0).max(LIMITS.seed);

/** A decision about something that the recipe derives: a reroll, a pin, attributes, a match chosen by hand, or a deletion. */
export const overrideSchema = openObject({
  target: id,
  /** The stage after which `attributes` are set, or in which `match` is taken. */
  stage: id.optional(),
  seed: seed.optional(),
  attributes: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  match: openObject({ rule: id, bound: z.record(z.string(), id), among: z.array(id), turn: z.int().min(0) }).optional(),
  /** The element whose pin this override belongs to. */
  pin: id.optional(),
  /** Its target, a generated object or entity, is left out. */
  removed: z.boolean().optional(),
});

/** The most agile player that the land must hold in, before any item's ability. */
export const playerSchema = openObject({
  slopeDeg: z.number().min(30).max(60).default(50),
  jumpUpM: z.number().min(0).max(3).default(1.25),
  jumpAcrossM: z.number().min(1).max(8).default(4),
  wadeM: z.number().min(0).max(3).default(1),
  swims: z.boolean().optional(),
  walkMPerS: z.number().min(0.5).max(30).default(4.5),
});

/** What a level takes from its place, unless it says otherwise. */
const settingSchema = z.object({
  theme: id,
  surroundings: z.enum(SURROUNDINGS),
  /** Per cent of the usual height of the wilderness. */
  relief: numberIn(LIMITS.reliefPercent),
  /** The side on which a valley or a plain meets the sea. */
  coast: z.enum(COASTS),
  river: z.boolean(),
});

/** What each level has of its own, besides its seed and its setting. */
const levelFields = {
  /** The program that the sketch was grown from, on which the seed browser opens. */
  grownBy: id.optional(),
  /** The shared recipe's flow stages whose work is done in this level, and which still run in others. */
  bakedStages: z.array(id).optional(),
  surface: z.enum(SURFACES).default('flat'),
  tiling: z.enum(TILINGS).default('organic'),
  space: z.enum(SPACES).default('land'),
  style: id.optional(),
  planet: planetSchema.prefault({}),
  symmetry: symmetrySchema.optional(),
  zones: z.array(zoneSchema).default([]),
  bubbles: z.array(bubbleSchema).max(LIMITS.bubbles).default([]),
  routes: z.array(routeSchema).max(LIMITS.routes).default([]),
  sightlines: z.array(sightlineSchema).default([]),
  stickyNotes: z.array(stickyNoteSchema).default([]),
  objects: z.array(objectSchema).max(PLACED_LIMITS.objects).default([]),
  entities: z.array(entitySchema).max(PLACED_LIMITS.entities).default([]),
  overrides: z.array(overrideSchema).default([]),
  strokes: z.array(strokeSchema).max(STROKE_LIMITS.strokes).default([]),
  /** Without it, no voxels are built. */
  voxels: voxelsSchema.optional(),
  reference: referenceSchema.optional(),
};

export const levelSchema = openObject({
  id,
  label: text,
  /** Without one, it follows from the project's. */
  seed: seed.optional(),
  ...settingSchema.partial().shape,
  ...levelFields,
});

/** Its own fields are those of its first level, and all that its levels share. Their order is the file's. */
export const projectSchema = openObject({
  format: z.literal('craton'),
  version: z.literal(FORMAT_VERSION),
  /** The version of the generator that it was last saved with. */
  generator: z.int().min(1).optional(),
  seed: seed.default(1),
  grownBy: levelFields.grownBy,
  bakedStages: levelFields.bakedStages,
  surface: levelFields.surface,
  tiling: levelFields.tiling,
  theme: settingSchema.shape.theme.default('temperate'),
  surroundings: settingSchema.shape.surroundings.default('island'),
  relief: settingSchema.shape.relief.default(100),
  coast: settingSchema.shape.coast.default('none'),
  river: settingSchema.shape.river.default(true),
  space: levelFields.space,
  style: levelFields.style,
  metrics: metricsSchema.prefault({}),
  player: playerSchema.prefault({}),
  planet: levelFields.planet,
  symmetry: levelFields.symmetry,
  zones: levelFields.zones,
  items: z.array(itemSchema).default([]),
  bubbles: levelFields.bubbles,
  routes: levelFields.routes,
  sightlines: levelFields.sightlines,
  stickyNotes: levelFields.stickyNotes,
  objects: levelFields.objects,
  entities: levelFields.entities,
  ...grammarFields,
  /** Ids of the rules that are switched off. */
  rulesOff: z.array(id).default([]),
  overrides: levelFields.overrides,
  /** Without them, the built-in tree of types holds. */
  tileTypes: z.array(tileTypeSchema).max(TYPE_LIMITS.types).optional(),
  strokes: levelFields.strokes,
  voxels: levelFields.voxels,
  ...presetFields,
  ...kitFields,
  ...artFields,
  ...keptFields,
  /** Every level but the one whose fields are the project's own. */
  levels: z.array(levelSchema).max(LIMITS.levels).default([]),
  reference: levelFields.reference,
});

export const SETTING_FIELDS = settingSchema.keyof().options;
export const LEVEL_FIELDS = ['seed', ...SETTING_FIELDS, ...z.object(levelFields).keyof().options] as const;

/** A way out of a level, to the place that opens into it. */
export interface LevelExit {
  level: string;
  bubble: string;
  /** The route of that level which it faces, and where that leads. */
  route?: string;
  label: string;
  /** Clockwise from north. */
  bearingDeg?: number;
}

/** What a level that is taken as a project of its own knows of the rest. It is never saved. */
export interface Nesting {
  id: string;
  label: string;
  exits: LevelExit[];
  /** The levels that its bubbles open into. */
  inner: (Pick<Level, 'id' | 'label' | 'theme'> & { starts: Pick<Bubble, 'id' | 'label'>[] })[];
}

export type Zone = z.infer<typeof zoneSchema>;
export type Ability = z.infer<typeof abilitySchema>;
export type Item = z.infer<typeof itemSchema>;
export type Bubble = z.infer<typeof bubbleSchema>;
export type Route = z.infer<typeof routeSchema>;
export type Sightline = z.infer<typeof sightlineSchema>;
export type StickyNote = z.infer<typeof stickyNoteSchema>;
export type Reference = z.infer<typeof referenceSchema>;
export type Symmetry = z.infer<typeof symmetrySchema>;
export type Annotations = Pick<Bubble, (typeof ANNOTATIONS)[number]>;
export type Override = z.infer<typeof overrideSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Planet = z.infer<typeof planetSchema>;
export type LevelSetting = z.infer<typeof settingSchema>;
export type Level = z.infer<typeof levelSchema>;
export type Project = z.infer<typeof projectSchema> & { nesting?: Nesting };

/** A project as it may be written by hand: whatever has a default can be left out. */
export type ProjectInput = Omit<z.input<typeof projectSchema>, 'format' | 'version'>;

export function createProject(input: ProjectInput = {}): Project {
  return projectSchema.parse({ format: 'craton', version: FORMAT_VERSION, ...input });
}

/** A change to a project. It writes only to the draft, and the history records its patches. */
export type Edit = (draft: Draft<Project>) => void;
