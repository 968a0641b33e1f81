import { clamp, smoothstep } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import type { PackedTriangles } from '../../scene/meshes/packed';
import { TriangleList } from '../../scene/meshes/triangleList';
import { pointIn, raised } from '../../scene/meshes/triangles';
import type { FloorField } from '../shapes/floorField';
import type { Corner } from './corners';
import { surfaceColor, surfaceIndex, type Swatches } from './paint';

/** Each side of a triangle is cut in this many, which gives the edge of a road about a metre's detail. */
const CUTS = 3;
const LIFT_M = 0.02;
/** A triangle that a road touches has a corner within this distance of it. */
const NEAR_M = 2.2;
/** How far the edge of a road is frayed, to either side. */
const FRAY_M = 1.25;
const ROAD = surfaceIndex('road');

/** The points of a cut triangle, row by row from its first corner, as shares of the way to the other two. */
const POINTS = Array.from({ length: CUTS + 1 }, (_, row) =>
  Array.from({ length: row + 1 }, (_, place) => ({ toB: (row - place) / CUTS, toC: place / CUTS })),
).flat();
const pointAt = (row: number, place: number): number => (row * (row + 1)) / 2 + place;
const PIECES = Array.from({ length: CUTS }, (_, row) =>
  Array.from({ length: row + 1 }, (_, place) => [
    [pointAt(row, place), pointAt(row + 1, place), pointAt(row + 1, place + 1)],
    ...(place < row ? [[pointAt(row, place), pointAt(row + 1, place + 1), pointAt(row, place + 1)]] : []),
  ]),
).flat(2);
const WHOLE = [[0, pointAt(CUTS, 0), pointAt(CUTS, CUTS)]];

export type RoadCorner = Pick<Corner, 'x' | 'y' | 'z' | 'normal' | 'wornM'>;

/** Trodden earth, as triangles that lie exactly over the ground's own. */
export class Roads {
  private readonly decal = new TriangleList('road');
  private readonly alphas: number[] = [];
  /** For each point of the triangle in hand. */
  private readonly wears = new Float64Array(POINTS.length);
  private readonly indices = new Int32Array(POINTS.length);

  constructor(private readonly floors: Pick<FloorField, 'wornM'>) {}

  add(a: RoadCorner, b: RoadCorner, c: RoadCorner, swatches: Swatches): void {
    if (!this.isNear(a) && !this.isNear(b) && !this.isNear(c)) return;
    const { wears, indices } = this;
    let isAllWorn = true;
    for (let at = 0; at < POINTS.length; at++) {
      const { x, z } = pointIn(a, b, c, POINTS[at].toB, POINTS[at].toC);
      wears[at] = this.wearAt(x, z);
      indices[at] = -1;
      isAllWorn &&= wears[at] === 1;
    }
    for (const piece of isAllWorn ? WHOLE : PIECES) {
      if (wears[piece[0]] + wears[piece[1]] + wears[piece[2]] === 0) continue;
      for (const at of piece) {
        if (indices[at] >= 0) continue;
        const { toB, toC } = POINTS[at];
        const point = raised(pointIn(a, b, c, toB, toC), LIFT_M);
        this.alphas.push(wears[at]);
        const { normal } = toB > 0.5 ? b : toC > 0.5 ? c : a;
        indices[at] = this.decal.addVertex(point, normal, surfaceColor(swatches, ROAD, 3 * point.x, 3 * point.z));
      }
      this.decal.addTriangle(indices[piece[0]], indices[piece[1]], indices[piece[2]]);
    }
  }

  finish(): PackedTriangles | undefined {
    const triangles = this.decal.finishPacked();
    return triangles && { alphas: new Float32Array(this.alphas), ...triangles };
  }

  private isNear(corner: RoadCorner): boolean {
    return (corner.wornM ??= this.floors.wornM(corner.x, corner.z)) > -NEAR_M;
  }

  /** From 0 on grass to 1 on bare earth. */
  private wearAt(x: number, z: number): number {
    const wornM = this.floors.wornM(x, z);
    if (Math.abs(wornM) > FRAY_M) return Number(wornM > 0);
    const frayM = clamp(0.55 * noise(13, x / 2.9, z / 2.9) + 0.4 * noise(17, x / 9, z / 9), -0.7, 0.7);
    return smoothstep(-0.55, 0.45, wornM + frayM);
  }
}
