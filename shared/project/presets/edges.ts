import { z } from 'zod';
import { GROUND_BIOMES } from '../../vocabulary/words';
import { measure, openObject } from '../records/fields';
import { definePresets } from './presets';

export const SCREENS = ['thicket', 'palisade', 'masonry', 'balustrade'] as const;

const edgeSchema = openObject({
  face: z.enum(['rock', 'bank']).describe('How the land rises from the floor, wherever nothing else seals it'),
  screen: z.enum(SCREENS).nullable().describe('What stands along it, with the land behind as low as the floor'),
  lowerM: measure(0, 0.85, 'How much lower than a rim its screen is', 'm', 'Lower by'),
  fallM: measure(0, 20, 'How far the land or the water beyond lies under the floor', 'm', 'Fall'),
  waterM: measure(0, 40, 'The width of the deep water along it', 'm', 'Water'),
  biome: z.enum(GROUND_BIOMES).nullable().describe('What covers the land just behind it'),
});

export type Edge = z.infer<typeof edgeSchema>;

/** What keeps the player in, where a floor ends. */
export const EDGES = definePresets({ noun: 'edge', attribute: 'edge', schema: edgeSchema }, [
  { id: 'cliff', face: 'rock', screen: null, lowerM: 0, fallM: 0, waterM: 0, biome: null },
  { id: 'slope', face: 'bank' },
  { id: 'thicket', face: 'bank', screen: 'thicket', biome: 'forest' },
  { id: 'fence', face: 'bank', screen: 'palisade' },
  { id: 'wall', face: 'bank', screen: 'masonry' },
  { id: 'parapet', screen: 'balustrade', lowerM: 0.8, fallM: 9, biome: 'heath' },
  { id: 'overlook', fallM: 8, waterM: 24 },
  { id: 'marsh', face: 'bank', fallM: 1.7, waterM: 16, biome: 'marsh' },
]);
