import { length3 } from '../../geometry/maths';
import type { Rgb } from '../../library/rgb';
import type { Triangles } from '../picture';

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Vertex extends Vector {
  color: Rgb;
}

export const UP: Vector = { x: 0, y: 1, z: 0 };

export const blend = (from: Rgb, to: Rgb, share: number): Rgb => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

export const shade = (color: Rgb, by: number): Rgb => [color[0] * by, color[1] * by, color[2] * by];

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

export function normalised({ x, y, z }: Vector): Vector {
  const length = length3(x, y, z);
  return length > 1e-9 ? { x: x / length, y: y / length, z: z / length } : UP;
}

function doubled<Values extends Float32Array | Uint32Array>(values: Values, larger: Values): Values {
  larger.set(values);
  return larger;
}

/** Triangles as they are gathered. */
export class TriangleList {
  private positions = new Float32Array(768);
  private normals = new Float32Array(768);
  private colors = new Float32Array(768);
  private indices = new Uint32Array(1536);
  private floatCount = 0;
  private indexCount = 0;

  addVertex({ x, y, z }: Vector, normal: Vector, color: Rgb, brightness = 1): number {
    const at = this.floatCount;
    if (at === this.positions.length) {
      this.positions = doubled(this.positions, new Float32Array(2 * at));
      this.normals = doubled(this.normals, new Float32Array(2 * at));
      this.colors = doubled(this.colors, new Float32Array(2 * at));
    }
    const { positions, normals, colors } = this;
    positions[at] = x;
    positions[at + 1] = y;
    positions[at + 2] = z;
    normals[at] = normal.x;
    normals[at + 1] = normal.y;
    normals[at + 2] = normal.z;
    for (let channel = 0; channel < 3; channel++) colors[at + channel] = Math.min(1, color[channel] * brightness);
    this.floatCount += 3;
    return at / 3;
  }

  addTriangle(a: number, b: number, c: number): void {
    if (this.indexCount === this.indices.length)
      this.indices = doubled(this.indices, new Uint32Array(2 * this.indexCount));
    this.indices[this.indexCount++] = a;
    this.indices[this.indexCount++] = b;
    this.indices[this.indexCount++] = c;
  }

  /** A triangle with corners of its own, so that it is shaded flat. */
  addFacet(a: Vertex, b: Vertex, c: Vertex, brightness = 1): void {
    const area = areaVector(a, b, c);
    if (length3(area.x, area.y, area.z) < 1e-7) return;
    const normal = normalised(area);
    const first = this.addVertex(a, normal, a.color, brightness);
    this.addVertex(b, normal, b.color, brightness);
    this.addVertex(c, normal, c.color, brightness);
    this.addTriangle(first, first + 1, first + 2);
  }

  addQuad(a: Vertex, b: Vertex, c: Vertex, d: Vertex): void {
    this.addFacet(a, b, c);
    this.addFacet(a, c, d);
  }

  finish(): Triangles | undefined {
    if (this.indexCount === 0) return undefined;
    return {
      positions: this.positions.slice(0, this.floatCount),
      normals: this.normals.slice(0, this.floatCount),
      colors: this.colors.slice(0, this.floatCount),
      indices: this.indices.slice(0, this.indexCount),
    };
  }
}
