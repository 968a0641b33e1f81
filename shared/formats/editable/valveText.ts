import { cross3, moved3, type Vec3 } from '../../geometry/vec3';
import type { Position } from '../../scene/markers';
import type { MapBrush } from './brushes';
import type { EntityProperties } from './contents';

/** The text of a Valve 220 map. Its Z is up and its Y is north, and every corner lies on a whole unit. */

export const UNITS_PER_M = 32;

export interface MapEntity {
  keys: EntityProperties;
  brushes?: readonly MapBrush[];
}

const unitsOf = (metres: number): number => Math.round(metres * UNITS_PER_M + 1e-6) + 0;
const inUnits = ([x, y, z]: Position): Vec3 => [unitsOf(x), unitsOf(-z), unitsOf(y)];

export const originText = (position: Position): string => inUnits(position).join(' ');

const turnAt = (a: Vec3, b: Vec3, c: Vec3): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Anticlockwise from above. Rounding may have put a corner in line with its neighbours, or behind them. */
function hullOf(corners: readonly Vec3[]): Vec3[] {
  const sorted = corners.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return [sorted, sorted.toReversed()].flatMap((half) => {
    const chain: Vec3[] = [];
    for (const corner of half) {
      while (chain.length > 1 && turnAt(chain[chain.length - 2], chain[chain.length - 1], corner) <= 0) chain.pop();
      chain.push(corner);
    }
    return chain.slice(0, -1);
  });
}

/** Its points run clockwise from outside. Its texture is laid along the two axes that it is most nearly parallel to. */
function faceThrough(points: readonly Vec3[], texture: string): string {
  const [x, y, z] = cross3(moved3(points[0], points[1], -1), moved3(points[2], points[1], -1)).map(Math.abs);
  const axes = z >= x && z >= y ? '[ 1 0 0 0 ] [ 0 -1 0 0 ]' : `[ ${x >= y ? '0 1' : '1 0'} 0 0 ] [ 0 0 -1 0 ]`;
  return `${points.map((point) => `( ${point.join(' ')} )`).join(' ')} ${texture} ${axes} 0 1 1`;
}

/** One that has no volume has no faces. */
function facesOf({ outline, bottomM, topM, texture }: MapBrush): string[] {
  const bottom = unitsOf(bottomM);
  const tops = hullOf(outline.map(({ x, y }, at) => inUnits([x, Array.isArray(topM) ? topM[at] : topM, y])));
  if (tops.length < 3 || tops.every(([, , top]) => top <= bottom)) return [];
  const feet = tops.map(([x, y]): Vec3 => [x, y, bottom]);
  const sides = feet.flatMap((foot, at): Vec3[][] => {
    const next = (at + 1) % feet.length;
    // A wedge ends in an edge.
    return Math.max(tops[at][2], tops[next][2]) > bottom
      ? [[foot, [foot[0], foot[1], bottom + UNITS_PER_M], feet[next]]]
      : [];
  });
  return [tops.slice(0, 3).reverse(), feet.slice(0, 3), ...sides].map((points) => faceThrough(points, texture));
}

/** The format has no escapes that all of its readers agree on, and the oldest keep a value in 1,024 bytes. */
const quoted = (value: EntityProperties[string]): string =>
  `"${[...String(typeof value === 'boolean' ? Number(value) : value)]
    .slice(0, 250)
    .join('')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replaceAll('"', "'")
    .replaceAll('\\', '/')}"`;

export function textOfMap(entities: readonly MapEntity[]): string {
  const lines = entities.flatMap(({ keys, brushes = [] }) => [
    '{',
    ...Object.entries(keys).map(([key, value]) => `${quoted(key)} ${quoted(value)}`),
    ...brushes.map(facesOf).flatMap((faces) => (faces.length > 0 ? ['{', ...faces, '}'] : [])),
    '}',
  ]);
  return `// Game: Generic\n// Format: Valve\n${lines.join('\n')}\n`;
}
