import { length3, lerp } from '../../geometry/maths';

export type Vector = readonly [x: number, y: number, z: number];

export const UP: Vector = [0, 1, 0];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];
export const unitOf = (vector: Vector): Vector => times(vector, 1 / (length3(...vector) || 1));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const between = (a: Vector, b: Vector, share: number): Vector => [
  lerp(a[0], b[0], share),
  lerp(a[1], b[1], share),
  lerp(a[2], b[2], share),
];
