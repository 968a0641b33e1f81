import type { Spot } from '../scene/meshes/triangleGrid';

/** A way that only some abilities open, or an obstacle that is passed without its own. The items are given by name. */
export type SequenceBreak = { with: string[] } | { without: string; way: string };

export type Fault = { at: Spot } & (
  | { kind: 'leak'; bubble: string; into?: string; takeOff: Spot; trail: Spot[]; breaks?: SequenceBreak }
  | { kind: 'trap'; bubble: string; takeOff: Spot }
  | { kind: 'no-ground'; bubble: string }
  | { kind: 'blocked'; way: string }
  | { kind: 'wrong-way'; way: string; bubble: string; into?: string }
  | { kind: 'view-blocked' | 'view-open'; sightline: string }
);
