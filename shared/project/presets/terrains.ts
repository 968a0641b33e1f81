import { z } from 'zod';
import { measure, openObject } from '../records/fields';
import { definePresets } from './presets';

const terrainSchema = openObject({
  reliefM: measure(0, 120, 'How far it rises over the floors near it', 'm', 'Height'),
  terracing: measure(0, 1, 'How far it breaks into flat steps'),
  water: z.enum(['sea', 'lake']).nullable().describe('The water that it is, if it is not land'),
});

export type Terrain = z.infer<typeof terrainSchema>;

/** What a wild region can be. */
export const TERRAINS = definePresets({ noun: 'terrain', attribute: 'terrain', schema: terrainSchema }, [
  { id: 'hills', reliefM: 7, terracing: 0, water: null },
  { id: 'lowland', reliefM: 1.5 },
  { id: 'mesa', reliefM: 12, terracing: 1 },
  { id: 'mountain', reliefM: 30 },
  { id: 'peak', reliefM: 62 },
  { id: 'sea', reliefM: 4, water: 'sea' },
  { id: 'lake', reliefM: 3, water: 'lake' },
]);
