import type { Vector } from '../scene/meshes/triangles';

/** A way that only some abilities open, or an obstacle that is passed without its own. The items are given by name. */
export type SequenceBreak = { with: string[] } | { without: string; way: string };

export type Fault = { at: Vector } & (
  | { kind: 'leak'; bubble: string; into?: string; takeOff: Vector; trail: Vector[]; breaks?: SequenceBreak }
  | { kind: 'trap'; bubble: string; takeOff: Vector }
  | { kind: 'no-ground'; bubble: string }
  | { kind: 'blocked'; way: string }
  | { kind: 'wrong-way'; way: string; bubble: string; into?: string }
  | { kind: 'view-blocked'; sightline: string; stoppedAt: Vector }
  | { kind: 'view-open'; sightline: string }
);
