import { z } from 'zod';
import { ART_LIMITS, modelPath } from './artSchema';
import { openObject } from './fields';
import { isPackedMesh } from './packedMesh';

export const KIT_LIMITS = {
  kits: 8,
  pieces: 100,
  triangles: 100_000,
  trianglesInPiece: 20_000,
  weight: { least: 0, most: 1000 },
  cellM: { least: 3, most: 16 },
} as const;

export const DEFAULT_CELL_M = 5;
export const FIT_RULES = ['edges', 'shape', 'example'] as const;

const id = z.string().min(1);
const weight = z.number().min(KIT_LIMITS.weight.least).max(KIT_LIMITS.weight.most);
const index = z.int().min(0);

/** An imported kit. */
export const kitSchema = openObject({
  id,
  sides: z.literal([4, 6]).default(4),
  /** From side to side, as it was modelled. */
  size: z.number().positive().default(1),
  /** `edges` compares shape and colour. */
  fitBy: z.enum(FIT_RULES).default('edges'),
  /** The sides that met in the file's example: a piece and its side, and another and its. */
  example: z.array(z.tuple([index, index, index, index])).default([]),
  /** Its pieces are in these, or else in the project itself. */
  files: z.array(modelPath).max(ART_LIMITS.models).default([]),
  pieces: z
    .array(openObject({ name: id, weight: weight.default(1), mesh: z.string().refine(isPackedMesh) }))
    .max(KIT_LIMITS.pieces)
    .default([]),
}).refine(({ files, pieces }) => files.length + pieces.length > 0, {
  path: ['files'],
  params: { remedy: 'A kit needs at least one file.' },
});

export const COUNT_RANGE = { least: 0, most: 10_000 };
const count = z.int().min(COUNT_RANGE.least).max(COUNT_RANGE.most).optional();

/** How many of something a collapse must give. */
export const countFields = { least: count, most: count };

const kitDemandsSchema = openObject({
  /** Its paths must join each other and the routes. */
  connected: z.boolean().optional(),
  /** By piece: how many each zone that has the kit must have. */
  counts: z.record(z.string(), openObject(countFields)).optional(),
});

export const kitFields = {
  kits: z.array(kitSchema).max(KIT_LIMITS.kits).default([]),
  /** By kit and then by piece, where the designer has changed them. */
  kitWeights: z.record(z.string(), z.record(z.string(), weight)).optional(),
  /** By kit. */
  kitDemands: z.record(z.string(), kitDemandsSchema).optional(),
};

/** The fields that hold what the designer has set for each kit. */
export const KIT_SETTINGS = ['kitWeights', 'kitDemands'] as const;

/** Ids of kits, built in or imported. */
export const kitChoice = z.array(id).optional();
export const cellSize = z.number().min(KIT_LIMITS.cellM.least).max(KIT_LIMITS.cellM.most).optional();

export type SavedKit = z.infer<typeof kitSchema>;
export type KitDemands = z.infer<typeof kitDemandsSchema>;
export type Bounds = NonNullable<KitDemands['counts']>[string];
