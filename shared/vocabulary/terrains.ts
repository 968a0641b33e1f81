import type { BorderForm } from './words';

export interface Terrain {
  water?: 'sea' | 'lake';
  /** How far it rises over the floors near it. */
  reliefM: number;
  /** From 0 to 1: how far it breaks into flat steps. */
  terracing: number;
}

/** What a wild region can be. */
export const TERRAINS = {
  sea: { water: 'sea', reliefM: 4, terracing: 0 },
  lake: { water: 'lake', reliefM: 3, terracing: 0 },
  lowland: { reliefM: 1.5, terracing: 0 },
  hills: { reliefM: 7, terracing: 0 },
  mesa: { reliefM: 12, terracing: 1 },
  mountain: { reliefM: 30, terracing: 0 },
  peak: { reliefM: 62, terracing: 0 },
} as const satisfies Record<string, Terrain>;

export type TerrainName = keyof typeof TERRAINS;
export const TERRAIN_NAMES = Object.keys(TERRAINS) as TerrainName[];

/** A river runs through low land. Its water is laid later, once it has a course. */
export const TERRAIN_OF_BORDER: Record<BorderForm, TerrainName> = {
  ridge: 'mountain',
  cliff: 'mesa',
  river: 'lowland',
  strait: 'sea',
};
