import { z } from 'zod';
import { isModelPath } from '../../host/artPaths';
import { MODEL, numberIn, openObject } from './fields';

/** A team's own models, and what they are used for. */

export const ART_LIMITS = {
  models: 500,
  trianglesInModel: 100_000,
  scale: { least: 0.001, most: 1000 },
  size: { least: 0.1, most: 10 },
  weight: { least: 0, most: 1000 },
} as const;

export const COLLISIONS = ['trunk', 'box', 'mesh', 'none'] as const;
export const PIECE_ROLES = ['wall', 'window', 'doorway', 'corner', 'pillar', 'floor', 'stairs'] as const;

const id = z.string().min(1);
const weight = numberIn(ART_LIMITS.weight).default(1);

export const modelPath = z.string().refine(isModelPath, {
  params: { remedy: 'Give the path of a .glb or .gltf file inside the project\'s folder, such as "art/tree.glb".' },
});

export const modelSchema = openObject({
  id,
  file: modelPath,
  /** The name of one object of the file. Without it, the model is all of them. */
  object: id.optional(),
  /** Metres for each of the file's units. */
  scale: numberIn(ART_LIMITS.scale).default(1),
  /** Without it, that is as the model that it replaces has it, or as its shape suggests. */
  collision: z.enum(COLLISIONS).optional(),
});

/** One of the team's models takes the place of a built-in one, or shares it with others by weight. */
export const swapSchema = openObject({
  replace: MODEL,
  with: id,
  weight,
  /** At 1, it is as large as the built-in model. */
  size: numberIn(ART_LIMITS.size).default(1),
});

export const roomKitSchema = openObject({
  id,
  /** The room style that it dresses. Without one, it dresses all that no other kit does. */
  style: id.optional(),
  /** A piece without a role is not used. */
  pieces: z.array(openObject({ model: id, role: z.enum(PIECE_ROLES).optional(), weight })).default([]),
});

export const artFields = {
  models: z.array(modelSchema).max(ART_LIMITS.models).default([]),
  swaps: z.array(swapSchema).default([]),
  roomKits: z.array(roomKitSchema).default([]),
};

export type SavedModel = z.infer<typeof modelSchema>;
export type Swap = z.infer<typeof swapSchema>;
export type RoomKit = z.infer<typeof roomKitSchema>;
export type Collision = (typeof COLLISIONS)[number];
export type PieceRole = (typeof PIECE_ROLES)[number];
