import type { ModelName } from '../scene/models/catalogue';
import type { Theme } from './words';

/** Some kinds of place would sooner stand higher, or lower, than the land around them. */
export const LIFT_BY_KIND_M: ReadonlyMap<string, number> = new Map([
  ['landmark', 6],
  ['goal', 4],
  ['shrine', 2],
  ['start', -2],
  ['camp', -1],
]);

export const GROUND_SHAPES = ['lobed', 'bowl', 'star', 'nook', 'fork'] as const;
export type GroundShape = (typeof GROUND_SHAPES)[number];

export interface Furnishing {
  model: ModelName;
  /** With `exits`, there is one beside each way out. */
  count: number | 'exits';
  /** From the centre, as a share of the distance to the ground's edge. */
  out: number;
  /** The radius that it needs clear. */
  footM: number;
  /** `back` is as far from the ways in as can be, `ring` is evenly spaced, and `loose` is anywhere. */
  layout: 'back' | 'ring' | 'loose';
  isBuilding?: true;
  scale?: number;
}

/** What stands on a ground, by its region's `dressing`. Earlier entries have first choice of the room. */
export const DRESSINGS = {
  bare: [],
  landing: [
    { model: 'tent', count: 1, out: 0.5, footM: 2.6, layout: 'back' },
    { model: 'lantern', count: 'exits', out: 0.6, footM: 0.5, layout: 'ring' },
    { model: 'crate', count: 3, out: 0.5, footM: 0.9, layout: 'back' },
  ],
  temple: [
    { model: 'temple', count: 1, out: 0.48, footM: 5.4, layout: 'back', isBuilding: true, scale: 1.15 },
    { model: 'statue', count: 2, out: 0.55, footM: 1.3, layout: 'back' },
    { model: 'brazier', count: 'exits', out: 0.45, footM: 0.8, layout: 'ring' },
    { model: 'pillar', count: 6, out: 0.78, footM: 0.9, layout: 'ring' },
  ],
  arena: [
    { model: 'wall', count: 7, out: 0.46, footM: 2.2, layout: 'ring', isBuilding: true, scale: 1.15 },
    { model: 'pillar', count: 18, out: 0.8, footM: 0.9, layout: 'ring', scale: 1.35 },
    { model: 'brazier', count: 4, out: 0.66, footM: 0.8, layout: 'ring' },
    { model: 'banner', count: 'exits', out: 0.8, footM: 0.5, layout: 'ring' },
  ],
  lair: [
    { model: 'statue', count: 1, out: 0.72, footM: 1.3, layout: 'back', scale: 2 },
    { model: 'wall', count: 4, out: 0.45, footM: 2.2, layout: 'ring', isBuilding: true },
    { model: 'crag', count: 11, out: 0.78, footM: 1.3, layout: 'ring', scale: 1.15 },
    { model: 'brazier', count: 5, out: 0.62, footM: 0.8, layout: 'ring' },
  ],
  crossroads: [
    { model: 'signpost', count: 'exits', out: 0.4, footM: 0.6, layout: 'ring', scale: 1.25 },
    { model: 'well', count: 1, out: 0.25, footM: 1.5, layout: 'back' },
    { model: 'hut', count: 5, out: 0.66, footM: 3.2, layout: 'ring', isBuilding: true },
    { model: 'lantern', count: 'exits', out: 0.8, footM: 0.5, layout: 'ring' },
  ],
  cache: [
    { model: 'chest', count: 1, out: 0.62, footM: 0.9, layout: 'back', scale: 1.3 },
    { model: 'crystal', count: 3, out: 0.8, footM: 1, layout: 'back' },
    { model: 'boulder', count: 3, out: 0.7, footM: 1.3, layout: 'loose' },
  ],
  homestead: [
    { model: 'hut', count: 1, out: 0.55, footM: 3.2, layout: 'back', isBuilding: true },
    { model: 'figure', count: 1, out: 0.25, footM: 0.5, layout: 'back' },
    { model: 'lantern', count: 1, out: 0.4, footM: 0.5, layout: 'loose' },
    { model: 'crate', count: 2, out: 0.6, footM: 0.9, layout: 'back' },
  ],
  camp: [
    { model: 'campfire', count: 1, out: 0.25, footM: 1.1, layout: 'back' },
    { model: 'tent', count: 4, out: 0.58, footM: 2.4, layout: 'ring' },
    { model: 'crate', count: 3, out: 0.6, footM: 0.9, layout: 'loose' },
  ],
  shrine: [
    { model: 'shrine', count: 1, out: 0.42, footM: 3.4, layout: 'back', isBuilding: true },
    { model: 'standingStone', count: 8, out: 0.74, footM: 1, layout: 'ring' },
  ],
  tower: [
    { model: 'tower', count: 1, out: 0.45, footM: 3.8, layout: 'back', isBuilding: true },
    { model: 'banner', count: 2, out: 0.55, footM: 0.5, layout: 'loose' },
  ],
  ruin: [
    { model: 'pillar', count: 10, out: 0.45, footM: 0.9, layout: 'ring', scale: 1.2 },
    { model: 'statue', count: 1, out: 0.7, footM: 1.3, layout: 'back' },
    { model: 'wall', count: 3, out: 0.72, footM: 2.2, layout: 'loose', isBuilding: true },
  ],
  outpost: [
    { model: 'banner', count: 1, out: 0.35, footM: 0.5, layout: 'back' },
    { model: 'crate', count: 4, out: 0.55, footM: 0.9, layout: 'back' },
    { model: 'boulder', count: 2, out: 0.5, footM: 1.3, layout: 'loose', isBuilding: true },
  ],
  lamps: [{ model: 'lantern', count: 'exits', out: 0.14, footM: 0.5, layout: 'ring' }],
  fork: [{ model: 'signpost', count: 1, out: 0.7, footM: 0.4, layout: 'back' }],
} as const satisfies Record<string, readonly Furnishing[]>;

/** What stands in for a model in a land where it would be out of place. */
export const STAND_INS: Partial<Record<Theme, Partial<Record<ModelName, Partial<Furnishing>>>>> = {
  desert: { hut: { model: 'tent', footM: 2.4, scale: 1.3, isBuilding: undefined } },
};

export const DRESSING_NAMES = Object.keys(DRESSINGS) as (keyof typeof DRESSINGS)[];
