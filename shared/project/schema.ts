import type { Draft } from 'immer';
import { z } from 'zod';
import { SURFACES } from '../rewrite/scope';
import { CEILING_M, ROOM_SHAPES, SPACES, STOREYS } from '../vocabulary/builtWords';
import { DEFAULT_RADIUS_M, FLOW_RANGES } from '../vocabulary/flowKinds';
import { BIOME_TABLE, TREES } from '../vocabulary/planet/biomeTable';
import { PROFILE_NAMES, PROFILES, type ProfileName } from '../vocabulary/planet/profiles';
import {
  COASTS,
  GROUND_BIOMES,
  LINK_KINDS,
  OBSTACLE_CHOICES,
  ROUTE_FORMS,
  ROUTE_STYLES,
  SURROUNDINGS,
  SWATCHES,
  SYMMETRY_KINDS,
  TILINGS,
} from '../vocabulary/words';
import { presetFields } from './presets/presetKinds';
import { artFields } from './records/artSchema';
import { numberIn, openObject } from './records/fields';
import { grammarFields, keptFields } from './records/grammarSchema';
import { cellSize, kitChoice, kitFields } from './records/kitSchema';
import { metricsSchema } from './records/metricsSchema';
import { entitySchema, objectSchema, PLACED_LIMITS } from './records/placedSchema';
import { STROKE_LIMITS, strokeSchema } from './records/strokeSchema';
import { tileTypeSchema, TYPE_LIMITS } from './records/tileTypeSchema';
import { voxelsSchema } from './records/voxelSchema';

export const FORMAT_VERSION = 2;

export const LIMITS = {
  ...FLOW_RANGES,
  bubbles: 2000,
  routes: 6000,
  coordinateM: 20_000,
  referenceWidthM: { least: 1, most: 40_000 },
  seed: 0xffff_ffff,
  tiles: { least: 1000, most: 1_000_000 },
  profileKm: { least: -3000, most: 3000 },
  profileM: { least: -11_000, most: 11_000 },
  biomes: 64,
  placeholderDepth: 4,
  levels: 200,
  reliefPercent: { least: 0, most: 200 },
  gridSide: 1024,
} as const;

const id = z.string().min(1);
const itemId = z.string().regex(/^[A-Za-z_][\w.-]*$/);
const text = z.string().default('');
const seed = z.int().min(0).max(LIMITS.seed);
const coordinateM = z.number().min(-LIMITS.coordinateM).max(LIMITS.coordinateM);

/** Metres from a bubble's centre. */
const offset = z.tuple([numberIn(LIMITS.offsetM), numberIn(LIMITS.offsetM)]);

/** What the designer writes on an element for people and engines. Craton builds nothing from it. */
const annotations = {
  color: z.enum(SWATCHES).optional(),
  tags: z.array(z.string().min(1)).optional(),
  notes: z.string().optional(),
  properties: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
};

export const ANNOTATIONS = Object.keys(annotations) as (keyof typeof annotations)[];

/** Without them, pacing goes by the kind of a bubble, and by the style and length of a route. */
const intensity = numberIn(LIMITS.intensity).optional();
const durationS = numberIn(LIMITS.durationS).optional();

export const zoneSchema = openObject({
  id,
  label: text,
  parent: id.optional(),
  /** Without one, the zone takes its parent's theme, and then the project's. */
  theme: id.optional(),
  /** These two are inherited as the theme is. Without a style anywhere, rules choose one. */
  space: z.enum(SPACES).optional(),
  style: id.optional(),
  /** The bubbles of an open zone share one ground. */
  open: z.boolean().default(false),
  /** Without any, the zone is part of its parent's. */
  kits: kitChoice,
  /** Metres, from side to side of a kit's cell. */
  cellSize,
  ...annotations,
});

/** What the holder of an item can do. */
export const abilitySchema = openObject({
  jumpUpM: numberIn(LIMITS.jumpUpM).optional(),
  jumpAcrossM: numberIn(LIMITS.jumpAcrossM).optional(),
  swims: z.boolean().optional(),
  grapples: z.boolean().optional(),
});

export const itemSchema = openObject({
  id: itemId,
  label: text,
  consumable: z.boolean().default(false),
  ability: abilitySchema.optional(),
});

export const bubbleSchema = openObject({
  id,
  label: text,
  kind: z.string().min(1).default('place'),
  x: coordinateM.optional(),
  y: coordinateM.optional(),
  radius: numberIn(LIMITS.radiusM).default(DEFAULT_RADIUS_M),
  /** The exact edge of its floor, in place of what its radius and its shape would give. */
  outline: z.array(offset).min(LIMITS.outlineCorners.least).max(LIMITS.outlineCorners.most).optional(),
  zone: id.optional(),
  /** Metres above the sea. Without one, the height is solved. */
  height: numberIn(LIMITS.heightM).optional(),
  /** Its ground has no roll, mound or beach. */
  flat: z.boolean().optional(),
  biome: z.enum(GROUND_BIOMES).optional(),
  /** In rooms, caves and streets. 0 is the ground floor. Without one, it is solved. */
  storey: numberIn(STOREYS).int().optional(),
  /** Without it, rooms and caves have a roof, and streets have none. */
  roofed: z.boolean().optional(),
  /** Metres from its floor. Without these two, rules choose. */
  ceiling: numberIn(CEILING_M).optional(),
  shape: z.enum(ROOM_SHAPES).optional(),
  /** Grows a village on its ground, with at most this many lots. */
  village: numberIn(LIMITS.villageLots).int().optional(),
  grants: z.array(itemId).default([]),
  requires: text,
  /** Of a start: it is a goal too, so a visit wins once its requirement holds. */
  wins: z.boolean().optional(),
  /** A start or a goal with a team serves only that team. */
  team: id.optional(),
  /** Makes it a placeholder, which this flow program grows into a level of its own. */
  program: id.optional(),
  /** About how many bubbles a placeholder grows into. Without it, the program runs to its end. */
  rooms: numberIn(LIMITS.rooms).optional(),
  /** With it, a program that grows the whole sketch makes the placeholder a level of this space. */
  levelSpace: z.enum(SPACES).optional(),
  /** The level that it opens into. What it grants, and its win, then come at that level's goal. */
  level: id.optional(),
  intensity,
  duration: durationS,
  ...annotations,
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
  /** Where its lock is one item with an ability. Without one, it is the first that the ability passes. */
  obstacle: z.enum(OBSTACLE_CHOICES).optional(),
  width: numberIn(LIMITS.routeWidthM).optional(),
  form: z.enum(ROUTE_FORMS).optional(),
  /** A link is not walked: it has two marked ends and no corridor. */
  link: z.enum(LINK_KINDS).optional(),
  waypoints: z.array(z.tuple([coordinateM, coordinateM])).default([]),
  /** It meets the outline or the room at each end as near to these as it can. */
  fromDoor: offset.optional(),
  toDoor: offset.optional(),
  /** On land: how far along it its threshold stands, in per cent. */
  gate: numberIn(LIMITS.gatePercent).optional(),
  team: id.optional(),
  /** The critical path avoids it. */
  secret: z.boolean().optional(),
  intensity,
  intensityBack: intensity,
  duration: durationS,
  durationBack: durationS,
  ...annotations,
});

export const sightlineSchema = openObject({ id, from: id, to: id, hidden: z.boolean().default(false) });

export const stickyNoteSchema = openObject({ id, text, x: coordinateM, y: coordinateM, color: annotations.color });

/** A picture under the canvas. It must be held in the file itself, so that opening a project fetches nothing. */
export const referenceSchema = openObject({
  x: coordinateM.default(0),
  y: coordinateM.default(0),
  width: numberIn(LIMITS.referenceWidthM).default(400),
  opacity: z.number().min(0.05).max(1).default(0.5),
  image: z.string().refine((address) => /^data:image\/(png|jpeg|webp);base64,/.test(address)),
});

export const symmetrySchema = openObject({
  kind: z.enum(SYMMETRY_KINDS),
  /** A point on the mirror, or the centre of the turn. */
  x: coordinateM.default(0),
  y: coordinateM.default(0),
  /** The twin of something that serves one of these serves the other. */
  teams: z.tuple([id, id]).default(['red', 'blue']),
});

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

/** Kilometres and metres. */
const profileSchema = z.array(z.tuple([numberIn(LIMITS.profileKm), numberIn(LIMITS.profileM)])).min(2);
const profileSchemas = Object.fromEntries(
  PROFILE_NAMES.map((name) => [name, profileSchema.default(PROFILES[name].points)]),
) as Record<ProfileName, z.ZodDefault<typeof profileSchema>>;

export const biomeSchema = openObject({
  name: id,
  color: z.string().regex(/^#[0-9a-fA-F]{6}$/),
  belowC: z.number().min(-100).max(100).optional(),
  belowMm: z.number().min(0).max(20_000).optional(),
  aboveM: z.number().min(0).max(20_000).optional(),
  trees: z.enum(TREES).default('none'),
  travel: z.number().min(1).max(100).default(1),
});

export const planetSchema = openObject({
  tiles: z.int().min(LIMITS.tiles.least).max(LIMITS.tiles.most).default(100_000),
  /** Per cent of the globe. */
  ocean: z.number().min(20).max(95).default(71),
  /** Per cent of the plates' motion that is solved from long rifts. The rest is chance. */
  rifting: z.number().min(0).max(100).default(40),
  /** °C over Earth's. */
  warmth: z.number().min(-30).max(30).default(0),
  /** Per cent of Earth's rain. */
  wetness: z.number().min(0).max(300).default(100),
  profiles: openObject(profileSchemas).prefault({}),
  biomes: z.array(biomeSchema).min(1).max(LIMITS.biomes).prefault(BIOME_TABLE),
  kits: kitChoice,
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
export type Annotations = Pick<Bubble, keyof typeof annotations>;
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
