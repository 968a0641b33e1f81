import { length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import type { Texturing } from './texturing';

/** Triangles in world space: metres, Y up, anticlockwise from outside. */
export interface Triangles {
  /** Three floats a vertex. */
  positions: Float32Array;
  normals: Float32Array;
  /** Linear red, green and blue. */
  colors: Float32Array;
  indices: Uint32Array;
  texturing?: Texturing;
}

/** Where triangles are, without their looks. */
export interface BareTriangles {
  positions: Float32Array;
  indices: Uint16Array | Uint32Array;
}

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Vertex extends Vector {
  color: Rgb;
}

export const UP: Vector = { x: 0, y: 1, z: 0 };

/** Twice a triangle's area, as a vector along its normal. */
export function areaVector(a: Vector, b: Vector, c: Vector): Vector {
  return {
    x: (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y),
    y: (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z),
    z: (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x),
  };
}

/** The point of a triangle that lies the given shares of the way from its first corner to the other two. */
export const pointIn = (a: Vector, b: Vector, c: Vector, toB: number, toC: number): Vector => ({
  x: a.x + (b.x - a.x) * toB + (c.x - a.x) * toC,
  y: a.y + (b.y - a.y) * toB + (c.y - a.y) * toC,
  z: a.z + (b.z - a.z) * toB + (c.z - a.z) * toC,
});

export const raised = ({ x, y, z }: Vector, byM: number): Vector => ({ x, y: y + byM, z });

export function normalised({ x, y, z }: Vector): Vector {
  const length = length3(x, y, z);
  return length > 1e-9 ? { x: x / length, y: y / length, z: z / length } : UP;
}

export const vectorFrom = ([x, y, z]: readonly number[]): Vector => ({ x, y, z });
