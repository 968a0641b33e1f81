import { kindOf } from '../graph/elementId';
import type { Recipe } from '../pipeline/recipe';
import type { Surface, Tier } from '../rewrite/scope';
import { FLAT } from './flat';
import { PLANET } from './planet';
import type { SurfaceRecord } from './surfaceRecord';

export const SURFACE_RECORDS: Readonly<Record<Surface, SurfaceRecord>> = { flat: FLAT, planet: PLANET };

export const BUILT_IN_RECIPES: readonly Recipe[] = Object.values(SURFACE_RECORDS).map(({ recipe }) => recipe);

const TIER_BY_TYPE = new Map(
  BUILT_IN_RECIPES.flatMap(({ vocabulary }) => vocabulary.map(({ type, tier }) => [type, tier])),
);

/** The tier of the rules that are about an element, by its id. */
export const tierOf = (element: string): Tier | undefined => TIER_BY_TYPE.get(kindOf(element));
