import { z } from 'zod';
import { CEILING_M, ROOM_SHAPES, SPACES, STOREYS } from '../../vocabulary/builtWords';
import { DEFAULT_RADIUS_M } from '../../vocabulary/flowKinds';
import {
  GROUND_BIOMES,
  LINK_KINDS,
  OBSTACLE_CHOICES,
  ROUTE_FORMS,
  ROUTE_STYLES,
  SWATCHES,
  SYMMETRY_KINDS,
} from '../../vocabulary/words';
import { numberIn, openObject } from './fields';
import { cellSize, kitChoice } from './kitSchema';
import { LIMITS } from './limits';

/** What is drawn on the canvas, and the items that its locks name. */

const id = z.string().min(1);
const itemId = z.string().regex(/^[A-Za-z_][\w.-]*$/);
const text = z.string().default('');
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
