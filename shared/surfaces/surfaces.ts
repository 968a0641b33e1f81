import type { Recipe } from '../pipeline/recipe';
import type { Surface } from '../rewrite/scope';
import { FLAT } from './flat';
import { PLANET } from './planet';
import type { SurfaceRecord } from './surfaceRecord';

export const SURFACE_RECORDS: Readonly<Record<Surface, SurfaceRecord>> = { flat: FLAT, planet: PLANET };

export const BUILT_IN_RECIPES: readonly Recipe[] = Object.values(SURFACE_RECORDS).map(({ recipe }) => recipe);
