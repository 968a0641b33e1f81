import { z } from 'zod';
import { BIOME_TABLE, TREES } from '../../vocabulary/planet/biomeTable';
import { PROFILE_NAMES, PROFILES, type ProfileName } from '../../vocabulary/planet/profiles';
import { numberIn, openObject } from './fields';
import { kitChoice } from './kitSchema';
import { LIMITS } from './limits';

/** Kilometres and metres. */
const profileSchema = z.array(z.tuple([numberIn(LIMITS.profileKm), numberIn(LIMITS.profileM)])).min(2);
const profileSchemas = Object.fromEntries(
  PROFILE_NAMES.map((name) => [name, profileSchema.default(PROFILES[name].points)]),
) as Record<ProfileName, z.ZodDefault<typeof profileSchema>>;

export const biomeSchema = openObject({
  name: z.string().min(1),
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
