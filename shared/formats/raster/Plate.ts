import { clamp, cos, lerp, sin } from '../../geometry/maths';
import { cross3, dot3, moved3, scaled3, unit3, type Vec3 } from '../../geometry/vec3';
import { UNTINTED } from '../../scene/instances';
import type { Triangles } from '../../scene/meshes/triangles';
import type { Placement } from '../../scene/scene';

/** A small renderer, for pictures that must be made without a GPU. It has no perspective, so nothing needs clipping. */

/** What a picture shows: `spanM` from its left edge to its right, around `middle`, seen from the direction `toEye`. */
export interface Lens {
  middle: Vec3;
  toEye: Vec3;
  spanM: number;
  width: number;
  height: number;
}

/** Triangles, and how they are drawn. */
export interface Subject extends Triangles {
  /** Of a model: where its copy stands, and how far each vertex takes that copy's tint. */
  placement?: Placement;
  tinted?: Float32Array;
  /** With these it lies over what is behind it, and casts no shadow. */
  alphas?: Float32Array;
  /** It is cut off above this height, and what that lays open is dark. */
  cutM?: number;
}

const UNMOVED: Placement = { x: 0, y: 0, z: 0, turn: 0, scale: 1, tint: UNTINTED };
/** Its colour, and that it faces neither the sun nor the sky. */
const CUT = [0.05, 0.055, 0.07, 0, 0];
/** What each vertex has: its pixel and nearness, its height, its colour, how it faces the sun and the sky, and its opacity. */
const [X, Y, NEAR, HEIGHT, RED, SUN, SKY, ALPHA, STRIDE] = [0, 1, 2, 3, 4, 7, 8, 9, 10];
/** A pixel keeps those from red to sky. */
export const KEPT = ALPHA - RED;
/** A road lies in the ground's own surface. */
const DECAL_M = 0.15;

/** The first pixel of a row where a share that grows along it is not under 0. The slack closes seams. */
const firstWith = (share: number, perPixel: number): number => (perPixel > 0 ? -share / perPixel - 1e-3 : -Infinity);

export class Plate {
  /** How far toward the eye each pixel is, in metres. */
  readonly nears: Float32Array;
  readonly surfaces: Float32Array;
  readonly pxPerM: number;
  private readonly right: Vec3;
  private readonly down: Vec3;
  private vertices = new Float32Array(0);

  /** Without a sun it keeps only how near things are, as a map of shadows does. */
  constructor(
    readonly lens: Lens,
    private readonly toSun?: Vec3,
  ) {
    const { width, height, toEye, spanM } = lens;
    this.nears = new Float32Array(width * height).fill(-Infinity);
    this.surfaces = new Float32Array(toSun ? KEPT * width * height : 0);
    this.pxPerM = width / spanM;
    this.right = unit3(cross3([0, 1, 0], toEye));
    this.down = cross3(this.right, toEye);
  }

  /** Its pixel, and how near it is. */
  project(place: Vec3): Vec3 {
    const { middle, toEye, width, height } = this.lens;
    const offset = moved3(place, middle, -1);
    return [
      width / 2 + this.pxPerM * dot3(offset, this.right),
      height / 2 + this.pxPerM * dot3(offset, this.down),
      dot3(offset, toEye),
    ];
  }

  unproject(x: number, y: number, nearM: number): Vec3 {
    const { middle, toEye, width, height } = this.lens;
    const across = moved3(middle, this.right, (x - width / 2) / this.pxPerM);
    return moved3(moved3(across, this.down, (y - height / 2) / this.pxPerM), toEye, nearM);
  }

  /** Whether any of a ball is in the picture. */
  shows(middle: Vec3, radiusM: number): boolean {
    const [[x, y], { width, height }, radius] = [this.project(middle), this.lens, radiusM * this.pxPerM];
    return x > -radius && y > -radius && x < width + radius && y < height + radius;
  }

  draw(subject: Subject): void {
    if (subject.alphas && !this.toSun) return;
    this.place(subject);
    const { indices, alphas, cutM = Infinity } = subject;
    for (let at = 0; at < indices.length; at += 3)
      this.fill(STRIDE * indices[at], STRIDE * indices[at + 1], STRIDE * indices[at + 2], alphas !== undefined, cutM);
  }

  private place({ positions, normals, colors, tinted, alphas, placement = UNMOVED }: Subject): void {
    const count = positions.length / 3;
    if (this.vertices.length < STRIDE * count) this.vertices = new Float32Array(2 * STRIDE * count);
    const [{ vertices, pxPerM }, { x, y, z, turn, scale, tint }] = [this, placement];
    const [sine, cosine, foot] = [sin(turn), cos(turn), this.project([x, y, z])];
    const inModel = ([east, up, south]: Vec3, by: number): Vec3 =>
      scaled3([east * cosine - south * sine, up, east * sine + south * cosine], by);
    const axes = [
      inModel(this.right, scale * pxPerM),
      inModel(this.down, scale * pxPerM),
      inModel(this.lens.toEye, scale),
    ];
    const toSun = inModel(this.toSun ?? [0, 1, 0], 1);
    for (let vertex = 0; vertex < count; vertex++) {
      const from = 3 * vertex;
      const to = STRIDE * vertex;
      for (let axis = 0; axis < 3; axis++) {
        const along = axes[axis];
        vertices[to + axis] =
          foot[axis] + along[0] * positions[from] + along[1] * positions[from + 1] + along[2] * positions[from + 2];
        vertices[to + RED + axis] = colors[from + axis] * lerp(1, tint[axis], tinted?.[vertex] ?? 0);
      }
      vertices[to + HEIGHT] = y + scale * positions[from + 1];
      vertices[to + SUN] = toSun[0] * normals[from] + toSun[1] * normals[from + 1] + toSun[2] * normals[from + 2];
      vertices[to + SKY] = normals[from + 1];
      vertices[to + ALPHA] = alphas?.[vertex] ?? 1;
    }
  }

  /** Row by row. Along a row, the share that each corner has in a pixel changes evenly, and none may be under 0. */
  private fill(a: number, b: number, c: number, isDecal: boolean, cutM: number): void {
    const { vertices: all, nears, surfaces, toSun } = this;
    const { width, height } = this.lens;
    const area =
      (all[b + X] - all[a + X]) * (all[c + Y] - all[a + Y]) - (all[b + Y] - all[a + Y]) * (all[c + X] - all[a + X]);
    const isBack = area > 0;
    if (area === 0 || (isBack && cutM === Infinity)) return;
    const perA = (all[b + Y] - all[c + Y]) / area;
    const perB = (all[c + Y] - all[a + Y]) / area;
    const lastRow = Math.min(height - 1, Math.max(all[a + Y], all[b + Y], all[c + Y]));
    for (let y = Math.ceil(clamp(Math.min(all[a + Y], all[b + Y], all[c + Y]), 0, height)) | 0; y <= lastRow; y++) {
      const leftA = (all[b + X] * (all[c + Y] - y) - (all[b + Y] - y) * all[c + X]) / area;
      const leftB = (all[c + X] * (all[a + Y] - y) - (all[c + Y] - y) * all[a + X]) / area;
      const leftC = 1 - leftA - leftB;
      const from = Math.max(0, firstWith(leftA, perA), firstWith(leftB, perB), firstWith(leftC, -perA - perB));
      const to = Math.min(
        width - 1,
        -firstWith(leftA, -perA),
        -firstWith(leftB, -perB),
        -firstWith(leftC, perA + perB),
      );
      for (let x = Math.ceil(Math.min(from, width)) | 0; x <= to; x++) {
        const ofA = leftA + x * perA;
        const ofB = leftB + x * perB;
        const ofC = 1 - ofA - ofB;
        const pixel = y * width + x;
        const nearM = ofA * all[a + NEAR] + ofB * all[b + NEAR] + ofC * all[c + NEAR];
        const behindM = nears[pixel];
        if (nearM + (isDecal ? DECAL_M : 0) <= behindM) continue;
        if (ofA * all[a + HEIGHT] + ofB * all[b + HEIGHT] + ofC * all[c + HEIGHT] > cutM) continue;
        if (nearM > behindM) nears[pixel] = nearM;
        if (!toSun) continue;
        const alpha =
          isDecal && behindM > -Infinity ? ofA * all[a + ALPHA] + ofB * all[b + ALPHA] + ofC * all[c + ALPHA] : 1;
        for (let kept = 0; kept < KEPT; kept++) {
          const value = isBack
            ? CUT[kept]
            : ofA * all[a + RED + kept] + ofB * all[b + RED + kept] + ofC * all[c + RED + kept];
          surfaces[KEPT * pixel + kept] += alpha * (value - surfaces[KEPT * pixel + kept]);
        }
      }
    }
  }
}
