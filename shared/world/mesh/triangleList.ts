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
  const [ux, uy, uz, vx, vy, vz] = [b.x - a.x, b.y - a.y, b.z - a.z, c.x - a.x, c.y - a.y, c.z - a.z];
  return { x: uy * vz - uz * vy, y: uz * vx - ux * vz, z: ux * vy - uy * vx };
}

export function normalised({ x, y, z }: Vector): Vector {
  const length = length3(x, y, z);
  return length > 1e-9 ? { x: x / length, y: y / length, z: z / length } : UP;
}

/** Triangles as they are gathered. */
export class TriangleList {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colors: number[] = [];
  private readonly indices: number[] = [];

  addVertex({ x, y, z }: Vector, normal: Vector, color: Rgb): number {
    this.normals.push(normal.x, normal.y, normal.z);
    this.colors.push(Math.min(1, color[0]), Math.min(1, color[1]), Math.min(1, color[2]));
    return this.positions.push(x, y, z) / 3 - 1;
  }

  addTriangle(a: number, b: number, c: number): void {
    this.indices.push(a, b, c);
  }

  /** A triangle with corners of its own, so that it is shaded flat. */
  addFacet(a: Vertex, b: Vertex, c: Vertex, brightness = 1): void {
    const area = areaVector(a, b, c);
    if (length3(area.x, area.y, area.z) < 1e-7) return;
    const normal = normalised(area);
    const first = this.addVertex(a, normal, shade(a.color, brightness));
    this.addVertex(b, normal, shade(b.color, brightness));
    this.addVertex(c, normal, shade(c.color, brightness));
    this.addTriangle(first, first + 1, first + 2);
  }

  addQuad(a: Vertex, b: Vertex, c: Vertex, d: Vertex, brightness = 1): void {
    this.addFacet(a, b, c, brightness);
    this.addFacet(a, c, d, brightness);
  }

  finish(): Triangles | undefined {
    if (this.indices.length === 0) return undefined;
    return {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      colors: new Float32Array(this.colors),
      indices: new Uint32Array(this.indices),
    };
  }
}
