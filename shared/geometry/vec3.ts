import { length3, lerp } from './maths';

export type Vec3 = readonly [x: number, y: number, z: number];

export const UP3: Vec3 = [0, 1, 0];

export const dot3 = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scaled3 = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const moved3 = (a: Vec3, way: Vec3, by = 1): Vec3 => [
  a[0] + way[0] * by,
  a[1] + way[1] * by,
  a[2] + way[2] * by,
];
export const minus3 = (a: Vec3, b: Vec3): Vec3 => moved3(a, b, -1);
export const between3 = (a: Vec3, b: Vec3, share: number): Vec3 => [
  lerp(a[0], b[0], share),
  lerp(a[1], b[1], share),
  lerp(a[2], b[2], share),
];
export const cross3 = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Straight up, for a vector without a direction. */
export function unit3(a: Vec3): Vec3 {
  const length = length3(a[0], a[1], a[2]);
  return length > 0 ? scaled3(a, 1 / length) : UP3;
}

export const vectorAt = (vectors: ArrayLike<number>, index: number): Vec3 => [
  vectors[3 * index],
  vectors[3 * index + 1],
  vectors[3 * index + 2],
];
