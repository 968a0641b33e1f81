import { z } from 'zod';
import { COLOR, openObject } from './fields';
import { countFields } from './kitSchema';

export const TYPE_LIMITS = { types: 180, children: 24 } as const;
export const TREE_MODELS = ['none', 'oak', 'birch', 'pine', 'fir', 'palm', 'willow', 'deadTree', 'cactus'] as const;

const id = z.string().min(1);

/** A node of the tree of tile types. One without a parent stands for the biome of the same name. */
export const tileTypeSchema = openObject({
  id,
  label: z.string().default(''),
  /** Another type, or a biome. */
  parent: id.optional(),
  /** Against its siblings. A small type's is against 1 for leaving the place as it is. */
  weight: z.number().min(0).max(1000).default(1),
  /** It appears in small patches, well inside its parent. */
  small: z.boolean().optional(),
  /** How many patches of it chance must give. Unless they are connected, each then lies apart from the others. */
  ...countFields,
  /** Its patches make one stretch. */
  connected: z.boolean().optional(),
  /** Types that may not lie beside it, and nor may what they become. */
  apart: z.array(id).default([]),
  /** Without them, it suits every theme. It suits one whose climate is among them too. A planet counts as temperate. */
  themes: z.array(id).optional(),
  /** What an attribute of the tile must be or, for a biome, one of the region. */
  when: openObject({
    attribute: id,
    is: id.optional(),
    above: z.number().optional(),
    below: z.number().optional(),
  }).optional(),
  /** What it leaves unset, it takes from its parent. */
  color: COLOR.optional(),
  trees: z.enum(TREE_MODELS).optional(),
  foliage: COLOR.optional(),
});

export type TileType = z.infer<typeof tileTypeSchema>;
