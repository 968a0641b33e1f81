import { keyedUnit } from '../../geometry/hash';
import { cos, lerp, radians, sin, smoothstep } from '../../geometry/maths';
import { between3, cross3, minus3, moved3, scaled3, unit3, UP3, type Vec3 } from '../../geometry/vec3';
import type { MaterialName } from '../meshes/materials';
import type { PackedTriangles } from '../meshes/packed';
import { TriangleList } from '../meshes/triangleList';

export interface ShapeCorner {
  at: Vec3;
  normal: Vec3;
  color: Vec3;
  tinted: number;
  isSoft: boolean;
}

/** Anticlockwise from outside. */
export type Face = readonly [ShapeCorner, ShapeCorner, ShapeCorner];

/** Points that differ by less than a millimetre have one name. */
const nameOfPoint = (at: Vec3): string =>
  `${Math.round(at[0] * 1000)},${Math.round(at[1] * 1000)},${Math.round(at[2] * 1000)}`;

/** As long as twice the triangle's area. */
const areaNormalOf = ([a, b, c]: Face): Vec3 => cross3(minus3(b.at, a.at), minus3(c.at, a.at));

const eachOf = ([a, b, c]: Face, change: (corner: ShapeCorner) => ShapeCorner): Face => [
  change(a),
  change(b),
  change(c),
];

function flatShaded(face: Face): Face {
  const normal = unit3(areaNormalOf(face));
  return eachOf(face, (corner) => ({ ...corner, normal }));
}

/** Triangles to model with. Every method gives a new shape. Angles are in degrees. */
export class Shape {
  constructor(readonly faces: readonly Face[]) {}

  /** From convex polygons, white and flat-shaded. Triangles without area, as at the tip of a cone, are left out. */
  static of(polygons: readonly (readonly Vec3[])[]): Shape {
    const cornerAt = (at: Vec3): ShapeCorner => ({ at, normal: UP3, color: [1, 1, 1], tinted: 0, isSoft: false });
    const faces = polygons.flatMap((points) =>
      points.slice(2).map((last, at): Face => [cornerAt(points[0]), cornerAt(points[at + 1]), cornerAt(last)]),
    );
    return new Shape(faces.filter((face) => areaNormalOf(face).some((part) => Math.abs(part) > 1e-9)).map(flatShaded));
  }

  move(x: number, y: number, z: number): Shape {
    return this.change(({ at }) => ({ at: moved3(at, [x, y, z]) }));
  }

  scale(x: number, y = x, z = x): Shape {
    return this.change(({ at, normal }) => ({
      at: [at[0] * x, at[1] * y, at[2] * z],
      normal: unit3([normal[0] / x, normal[1] / y, normal[2] / z]),
    }));
  }

  /** About Y: the front turns toward +X. */
  turn(degrees: number): Shape {
    return this.rotate(degrees, ([x, y, z], c, s) => [x * c + z * s, y, z * c - x * s]);
  }

  /** About X: the top leans to the front. */
  pitch(degrees: number): Shape {
    return this.rotate(degrees, ([x, y, z], c, s) => [x, y * c - z * s, z * c + y * s]);
  }

  /** About Z: the top leans toward +X. */
  roll(degrees: number): Shape {
    return this.rotate(degrees, ([x, y, z], c, s) => [x * c + y * s, y * c - x * s, z]);
  }

  /** Nudges each point by up to `metres` along each axis. Faces that met still meet. */
  roughen(metres: number, seed = 0): Shape {
    const nudge = (at: Vec3, axis: number): number => (keyedUnit(seed, nameOfPoint(at), axis) * 2 - 1) * metres;
    const nudged = this.change(({ at }) => ({ at: moved3(at, [nudge(at, 0), nudge(at, 1), nudge(at, 2)]) }));
    return new Shape(nudged.faces.map(flatShaded));
  }

  /** Blends each normal toward the mean of the faces that meet at its point. */
  soften(share = 1): Shape {
    const sums = new Map<string, Vec3>();
    const sumAt = (at: Vec3): Vec3 => sums.get(nameOfPoint(at)) ?? [0, 0, 0];
    for (const face of this.faces) {
      for (const { at } of face) sums.set(nameOfPoint(at), moved3(sumAt(at), areaNormalOf(face)));
    }
    return this.change(({ at, normal }) => ({ normal: unit3(between3(normal, unit3(sumAt(at)), share)) }));
  }

  /** Bends the normals to point away from a centre, so that many pieces catch the light as one mass. */
  lightAsOne(centre: Vec3, share: number): Shape {
    return this.change(({ at, normal }) => ({ normal: unit3(between3(normal, unit3(minus3(at, centre)), share)) }));
  }

  /** Lit as the ground is, from whichever side it is seen: for grass and flames. */
  lightFromAbove(): Shape {
    return this.change(() => ({ normal: UP3 }));
  }

  paint(color: Vec3): Shape {
    return this.change(() => ({ color }));
  }

  /** Fades to a colour between two heights. */
  fade(color: Vec3, fromY: number, toY: number): Shape {
    return this.change((corner) => ({ color: between3(corner.color, color, smoothstep(fromY, toY, corner.at[1])) }));
  }

  recolor(colorOf: (color: Vec3, at: Vec3) => Vec3): Shape {
    return this.change(({ color, at }) => ({ color: colorOf(color, at) }));
  }

  darken(brightness: number): Shape {
    return this.change(({ color }) => ({ color: scaled3(color, brightness) }));
  }

  /** Baked occlusion: `brightness` at the height `darkY`, and unchanged from `lightY` on. */
  shade(darkY: number, lightY: number, brightness = 0.55): Shape {
    return this.change(({ at, color }) => ({
      color: scaled3(color, lerp(brightness, 1, smoothstep(darkY, lightY, at[1]))),
    }));
  }

  /** Takes the colour of each instance's tint. */
  tint(): Shape {
    return this.change(() => ({ tinted: 1 }));
  }

  /** Nobody expects to be stopped by it: leaves, twigs, cloth, rope and flames. All else is solid. */
  yielding(): Shape {
    return this.change(() => ({ isSoft: true }));
  }

  private rotate(degrees: number, rotation: (vector: Vec3, cosine: number, sine: number) => Vec3): Shape {
    const [c, s] = [cos(radians(degrees)), sin(radians(degrees))];
    return this.change(({ at, normal }) => ({ at: rotation(at, c, s), normal: rotation(normal, c, s) }));
  }

  private change(changeOf: (corner: ShapeCorner) => Partial<ShapeCorner>): Shape {
    return new Shape(this.faces.map((face) => eachOf(face, (corner) => ({ ...corner, ...changeOf(corner) }))));
  }
}

export const join = (...shapes: Shape[]): Shape => new Shape(shapes.flatMap((shape) => shape.faces));

export const repeat = (count: number, shapeAt: (index: number) => Shape): Shape =>
  join(...Array.from({ length: count }, (_, index) => shapeAt(index)));

/** Copies at even turns about Y. */
export const around = (count: number, shapeAt: (index: number) => Shape): Shape =>
  repeat(count, (index) => shapeAt(index).turn((360 * index) / count));

/** One on the left (-1) and one on the right (1). */
export const pair = (shapeAt: (side: number) => Shape): Shape => join(shapeAt(-1), shapeAt(1));

/** A number between two others that is always the same for the same keys. */
export const vary = (least: number, most: number, ...keys: number[]): number =>
  lerp(least, most, keyedUnit(7, ...keys));

export function trianglesOf({ faces }: Shape, material: MaterialName): PackedTriangles | undefined {
  const list = new TriangleList(material);
  for (const face of faces) {
    const [a, b, c] = face.map(({ at: [x, y, z], normal, color }) =>
      list.addVertex({ x, y, z }, { x: normal[0], y: normal[1], z: normal[2] }, color),
    );
    list.addTriangle(a, b, c);
  }
  return list.finishPacked();
}
