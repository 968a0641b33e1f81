import { atan2, cos, length2, length3, radians, sin, TAU } from '../maths';
import type { Point } from '../plane';

/** North is +y, longitude 0 is +z, and 90° east is +x. A place on a planet is a vector of length 1. */
export type Vec3 = readonly [number, number, number];

export const PLANET_RADIUS_KM = 6371;
export const KM_PER_DEG = (PLANET_RADIUS_KM * TAU) / 360;

export const dot3 = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scaled3 = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const moved3 = (a: Vec3, way: Vec3, by = 1): Vec3 => [
  a[0] + way[0] * by,
  a[1] + way[1] * by,
  a[2] + way[2] * by,
];
export const cross3 = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The north pole, for a vector without a direction. */
export function unit3(a: Vec3): Vec3 {
  const length = length3(a[0], a[1], a[2]);
  return length > 0 ? scaled3(a, 1 / length) : [0, 1, 0];
}

export const vectorAt = (vectors: ArrayLike<number>, index: number): Vec3 => [
  vectors[3 * index],
  vectors[3 * index + 1],
  vectors[3 * index + 2],
];

export const arcKm = (a: Vec3, b: Vec3): number => PLANET_RADIUS_KM * atan2(length3(...cross3(a, b)), dot3(a, b));

export function placeAt(longitudeDeg: number, latitudeDeg: number): Vec3 {
  const [longitude, latitude] = [radians(longitudeDeg), radians(latitudeDeg)];
  return [cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude)];
}

export const longitudeDegOf = (place: Vec3): number => (atan2(place[0], place[2]) * 360) / TAU;
export const latitudeDegOf = (place: Vec3): number => (atan2(place[1], length2(place[0], place[2])) * 360) / TAU;

/** Two draws from 0 to 1 as a place, any place being as likely as another. */
export function placeByChance(first: number, second: number): Vec3 {
  const y = 2 * first - 1;
  const ring = Math.sqrt(1 - y * y);
  return [ring * sin(TAU * second), y, ring * cos(TAU * second)];
}

export function tangentFrame(place: Vec3): { east: Vec3; north: Vec3 } {
  const east: Vec3 = place[0] === 0 && place[2] === 0 ? [1, 0, 0] : unit3([place[2], 0, -place[0]]);
  return { east, north: cross3(place, east) };
}

/** A vector as seen from above a place: x is east and y north. */
export function flattened(place: Vec3, vector: Vec3): Point {
  const { east, north } = tangentFrame(place);
  return { x: dot3(vector, east), y: dot3(vector, north) };
}

export function lifted(place: Vec3, { x, y }: Point): Vec3 {
  const { east, north } = tangentFrame(place);
  return moved3(scaled3(east, x), north, y);
}
