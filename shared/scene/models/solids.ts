import { atan2, cos, length2, length3, sin, TAU } from '../../geometry/maths';
import { minus3, type Vec3 } from '../../geometry/vec3';
import { Shape } from './shape';

/** How far a base reaches below the ground, so that it sits on a slope. */
export const FOOTING_M = 0.5;

type Pair = readonly [number, number];

const degreesOf = (angle: number): number => (angle * 360) / TAU;

/** The walls between rings of points, which run from the bottom up and anticlockwise from above. */
const wallsOf = (rings: readonly Vec3[][]): Vec3[][] =>
  rings.slice(1).flatMap((upper, level) =>
    upper.map((_, side) => {
      const next = (side + 1) % upper.length;
      return [rings[level][side], rings[level][next], upper[next], upper[side]];
    }),
  );

/** A solid through rings of points, with a cap at each end. */
export const closed = (rings: readonly Vec3[][]): Shape =>
  Shape.of([rings[0].toReversed(), ...wallsOf(rings), rings[rings.length - 1]]);

/** A flat side faces the front. `twist` turns each ring by that share of a side more than the last. */
const ringsOf = (sides: number, profile: readonly Pair[], twist: number): Vec3[][] =>
  profile.map(([radius, y], level) =>
    Array.from({ length: sides }, (_, side): Vec3 => {
      const angle = (TAU * (side + 0.5 - level * twist)) / sides;
      return [radius * sin(angle), y, radius * cos(angle)];
    }),
  );

/** Spins a profile of radius and height, from the bottom up, about Y. The ends are open unless their radius is 0. */
export const lathe = (sides: number, ...profile: Pair[]): Shape => Shape.of(wallsOf(ringsOf(sides, profile, 0)));

/** A lathe with its rings staggered, which gives the even facets of a rock or a crown. */
export const facets = (sides: number, ...profile: Pair[]): Shape => Shape.of(wallsOf(ringsOf(sides, profile, 0.5)));

export const drum = (sides: number, radius: number, fromY: number, toY: number): Shape =>
  closed(
    ringsOf(
      sides,
      [
        [radius, fromY],
        [radius, toY],
      ],
      0,
    ),
  );

/** An icosahedron about the origin. */
export const pebble = (radius: number): Shape => facets(5, [0, -1], [0.89, -0.45], [0.89, 0.45], [0, 1]).scale(radius);

/** Rounder than a pebble, at six triangles a side. */
export const ball = (radius: number, sides = 7): Shape =>
  facets(sides, [0, -0.95], [0.76, -0.62], [1.03, 0], [0.76, 0.64], [0, 0.98]).scale(radius);

/** A box on the Y axis, whose top is `taper` times the size of its bottom. */
export function box(width: number, depth: number, fromY: number, toY: number, taper = 1): Shape {
  const half = Math.SQRT1_2;
  return closed(
    ringsOf(
      4,
      [
        [half, fromY],
        [half * taper, toY],
      ],
      0,
    ),
  ).scale(width, 1, depth);
}

/** A box whose top edges are worn off: dressed stone. */
export function block(width: number, depth: number, fromY: number, toY: number, bevel = 0.08): Shape {
  const ring = (inset: number, y: number): Vec3[] => {
    const [x, z] = [width / 2 - inset, depth / 2 - inset];
    return [
      [x, y, z],
      [x, y, -z],
      [-x, y, -z],
      [-x, y, z],
    ];
  };
  return closed([ring(0, fromY), ring(0, toY - bevel), ring(bevel, toY)]);
}

/** A convex outline, anticlockwise as seen from the front, given a thickness along Z. */
export const slab = (thickness: number, ...outline: Pair[]): Shape =>
  closed([-thickness / 2, thickness / 2].map((z) => outline.map(([x, y]): Vec3 => [x, y, z])));

/** A polygon that shows from both sides: a leaf or a blade. */
export const sheet = (...points: Vec3[]): Shape => Shape.of([points, [points[0], ...points.slice(1).toReversed()]]);

/** An open tube from one point to another: a branch, a rope or a strut. */
export function limb(from: Vec3, to: Vec3, radius: number, endRadius = radius, sides = 4): Shape {
  const [x, y, z] = minus3(to, from);
  return lathe(sides, [radius, 0], [endRadius, length3(x, y, z)])
    .pitch(degreesOf(atan2(length2(x, z), y)))
    .turn(degreesOf(atan2(x, z)))
    .move(...from);
}

/** A ring about the origin that faces the front. */
export const hoop = (sides: number, radius: number, thickness: number): Shape =>
  lathe(
    sides,
    [radius, -thickness],
    [radius + thickness, 0],
    [radius, thickness],
    [radius - thickness, 0],
    [radius, -thickness],
  ).pitch(90);
