import { atan2, cos, length2, length3, radians, sin, TAU } from '../maths';
import type { Point } from '../plane';
import { cross3, dot3, moved3, scaled3, unit3, type Vec3 } from '../vec3';

/** North is +y, longitude 0 is +z, and 90° east is +x. A place on a planet is a vector of length 1. */

export const PLANET_RADIUS_KM = 6371;
export const KM_PER_DEG = (PLANET_RADIUS_KM * TAU) / 360;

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
