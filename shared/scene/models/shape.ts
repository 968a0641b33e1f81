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

/** It is given a corner of its own to write to. */
type Change = (corner: ShapeCorner) => void;

interface Piece {
  faces: readonly Face[];
  changes: readonly Change[];
}

const WHITE: Vec3 = [1, 1, 1];

function changed({ at, normal, color, tinted, isSoft }: ShapeCorner, changes: readonly Change[]): ShapeCorner {
  const corner = { at, normal, color, tinted, isSoft };
  for (let step = 0; step < changes.length; step++) changes[step](corner);
  return corner;
}

function flatShaded(face: Face): Face {
  const normal = unit3(areaNormalOf(face));
  return [
    { ...face[0], normal },
    { ...face[1], normal },
    { ...face[2], normal },
  ];
}

/** Triangles to model with. Every method gives a new shape. Angles are in degrees. */
export class Shape {
  private known?: readonly Face[];

  /** A model is changed many times over, so the changes are only listed, and made in one pass when its faces are asked for. */
  private constructor(private readonly pieces: readonly Piece[]) {}

  static ofFaces(faces: readonly Face[]): Shape {
    return new Shape([{ faces, changes: [] }]);
  }

  /** From convex polygons, white and flat-shaded. Triangles without area, as at the tip of a cone, are left out. */
  static of(polygons: readonly (readonly Vec3[])[]): Shape {
    const faces: Face[] = [];
    for (const points of polygons)
      for (let last = 2; last < points.length; last++) {
        const area = cross3(minus3(points[last - 1], points[0]), minus3(points[last], points[0]));
        if (!area.some((part) => Math.abs(part) > 1e-9)) continue;
        const normal = unit3(area);
        const cornerAt = (at: Vec3): ShapeCorner => ({ at, normal, color: WHITE, tinted: 0, isSoft: false });
        faces.push([cornerAt(points[0]), cornerAt(points[last - 1]), cornerAt(points[last])]);
      }
    return Shape.ofFaces(faces);
  }

  static joined(shapes: readonly Shape[]): Shape {
    return new Shape(shapes.flatMap(({ pieces }) => pieces));
  }

  get faces(): readonly Face[] {
    return (this.known ??= this.pieces.flatMap(({ faces, changes }) =>
      faces.map((face): Face => [changed(face[0], changes), changed(face[1], changes), changed(face[2], changes)]),
    ));
  }

  move(x: number, y: number, z: number): Shape {
    const by: Vec3 = [x, y, z];
    return this.change((corner) => (corner.at = moved3(corner.at, by)));
  }

  scale(x: number, y = x, z = x): Shape {
    return this.change((corner) => {
      const { at, normal } = corner;
      corner.at = [at[0] * x, at[1] * y, at[2] * z];
      corner.normal = unit3([normal[0] / x, normal[1] / y, normal[2] / z]);
    });
  }

  /** About Y: the front turns toward +X. */
  turn(degrees: number): Shape {
    return this.rotate(degrees, (v, c, s) => [v[0] * c + v[2] * s, v[1], v[2] * c - v[0] * s]);
  }

  /** About X: the top leans to the front. */
  pitch(degrees: number): Shape {
    return this.rotate(degrees, (v, c, s) => [v[0], v[1] * c - v[2] * s, v[2] * c + v[1] * s]);
  }

  /** About Z: the top leans toward +X. */
  roll(degrees: number): Shape {
    return this.rotate(degrees, (v, c, s) => [v[0] * c + v[1] * s, v[1] * c - v[0] * s, v[2]]);
  }

  /** Nudges each point by up to `metres` along each axis. Faces that met still meet. */
  roughen(metres: number, seed = 0): Shape {
    const nudge = (at: Vec3, axis: number): number => (keyedUnit(seed, nameOfPoint(at), axis) * 2 - 1) * metres;
    const nudged = (at: Vec3): Vec3 => moved3(at, [nudge(at, 0), nudge(at, 1), nudge(at, 2)]);
    return Shape.ofFaces(this.change((corner) => (corner.at = nudged(corner.at))).faces.map(flatShaded));
  }

  /** Blends each normal toward the mean of the faces that meet at its point. */
  soften(share = 1): Shape {
    const sums = new Map<string, Vec3>();
    const sumAt = (at: Vec3): Vec3 => sums.get(nameOfPoint(at)) ?? [0, 0, 0];
    for (const face of this.faces) {
      for (const { at } of face) sums.set(nameOfPoint(at), moved3(sumAt(at), areaNormalOf(face)));
    }
    return Shape.ofFaces(this.faces).bend(sumAt, share);
  }

  /** Bends the normals to point away from a centre, so that many pieces catch the light as one mass. */
  lightAsOne(centre: Vec3, share: number): Shape {
    return this.bend((at) => minus3(at, centre), share);
  }

  /** Lit as the ground is, from whichever side it is seen: for grass and flames. */
  lightFromAbove(): Shape {
    return this.change((corner) => (corner.normal = UP3));
  }

  paint(color: Vec3): Shape {
    return this.change((corner) => (corner.color = color));
  }

  recolor(colorOf: (color: Vec3, at: Vec3) => Vec3): Shape {
    return this.change((corner) => (corner.color = colorOf(corner.color, corner.at)));
  }

  /** Fades to a colour between two heights. */
  fade(color: Vec3, fromY: number, toY: number): Shape {
    return this.recolor((own, at) => between3(own, color, smoothstep(fromY, toY, at[1])));
  }

  darken(brightness: number): Shape {
    return this.recolor((color) => scaled3(color, brightness));
  }

  /** Baked occlusion: `brightness` at the height `darkY`, and unchanged from `lightY` on. */
  shade(darkY: number, lightY: number, brightness = 0.55): Shape {
    return this.recolor((color, at) => scaled3(color, lerp(brightness, 1, smoothstep(darkY, lightY, at[1]))));
  }

  /** Takes the colour of each instance's tint. */
  tint(): Shape {
    return this.change((corner) => (corner.tinted = 1));
  }

  /** Nobody expects to be stopped by it: leaves, twigs, cloth, rope and flames. All else is solid. */
  yielding(): Shape {
    return this.change((corner) => (corner.isSoft = true));
  }

  private bend(toward: (at: Vec3) => Vec3, share: number): Shape {
    return this.change((corner) => (corner.normal = unit3(between3(corner.normal, unit3(toward(corner.at)), share))));
  }

  private rotate(degrees: number, rotation: (vector: Vec3, cosine: number, sine: number) => Vec3): Shape {
    const [c, s] = [cos(radians(degrees)), sin(radians(degrees))];
    return this.change((corner) => {
      corner.at = rotation(corner.at, c, s);
      corner.normal = rotation(corner.normal, c, s);
    });
  }

  private change(change: Change): Shape {
    return new Shape(this.pieces.map(({ faces, changes }) => ({ faces, changes: [...changes, change] })));
  }
}

export const join = (...shapes: Shape[]): Shape => Shape.joined(shapes);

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
