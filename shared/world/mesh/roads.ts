import { clamp, smoothstep } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import type { MeshPart } from '../picture';
import type { FloorField } from '../tiles/floorField';
import type { Corner } from './corners';
import { surfaceColor, surfaceIndex } from './paint';
import { TriangleList } from './triangleList';

/** Each side of a triangle is cut in this many, which gives the edge of a road about a metre's detail. */
const CUTS = 3;
const LIFT_M = 0.02;
/** No corner of a triangle that a road touches is further from it than this. */
const NEAR_M = 3;
const ROAD = surfaceIndex('road');

/** Trodden earth, as triangles that lie exactly over the ground's own. */
export class Roads {
  private readonly decal = new TriangleList();
  private readonly alphas: number[] = [];

  constructor(private readonly floors: FloorField) {}

  /** From 0 on grass to 1 on bare earth. */
  wearAt(x: number, z: number): number {
    const { wornM } = this.floors.at(x, z);
    if (wornM < -1.5) return 0;
    return smoothstep(
      -0.55,
      0.45,
      wornM + clamp(0.55 * noise(13, x / 2.9, z / 2.9) + 0.4 * noise(17, x / 9, z / 9), -0.7, 0.7),
    );
  }

  add(a: Corner, b: Corner, c: Corner, theme: number): void {
    if ([a, b, c].every(({ x, z }) => this.floors.at(x, z).wornM < -NEAR_M)) return;
    const rows = Array.from({ length: CUTS + 1 }, (_, row) =>
      Array.from({ length: row + 1 }, (_, place) => {
        const [toB, toC] = [(row - place) / CUTS, place / CUTS];
        const [x, y, z] = (['x', 'y', 'z'] as const).map(
          (axis) => a[axis] + (b[axis] - a[axis]) * toB + (c[axis] - a[axis]) * toC,
        );
        return {
          x,
          y: y + LIFT_M,
          z,
          alpha: this.wearAt(x, z),
          normal: [a, b, c][toB > 0.5 ? 1 : toC > 0.5 ? 2 : 0].normal,
          index: -1,
        };
      }),
    );
    const addTriangle = (...points: (typeof rows)[number]): void => {
      if (points.every(({ alpha }) => alpha === 0)) return;
      for (const point of points.filter(({ index }) => index < 0)) {
        point.index = this.decal.addVertex(point, point.normal, surfaceColor(theme, ROAD, 3 * point.x, 3 * point.z));
        this.alphas.push(point.alpha);
      }
      this.decal.addTriangle(points[0].index, points[1].index, points[2].index);
    };
    for (let row = 0; row < CUTS; row++) {
      for (let place = 0; place <= row; place++) {
        addTriangle(rows[row][place], rows[row + 1][place], rows[row + 1][place + 1]);
        if (place < row) addTriangle(rows[row][place], rows[row + 1][place + 1], rows[row][place + 1]);
      }
    }
  }

  finish(): MeshPart['decal'] {
    const triangles = this.decal.finish();
    return triangles && { ...triangles, alphas: new Float32Array(this.alphas) };
  }
}
