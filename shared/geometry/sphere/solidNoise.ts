import { lerp } from '../maths';
import { fade } from '../noise';

/** The slope of a lattice corner, given as its mixed coordinates, toward an offset. */
function cornerSlope(corner: number, x: number, y: number, z: number): number {
  const bits = Math.imul(corner ^ (corner >>> 15), 0x2c1b3c6d);
  return (bits >> 24) * x + ((bits << 8) >> 24) * y + ((bits << 16) >> 24) * z;
}

/** Gradient noise in space, so that a sphere has no seam. Features are about one unit wide, and mostly within ±0.5. */
function solidNoise(seed: number, atX: number, atY: number, atZ: number): number {
  const column = Math.floor(atX);
  const row = Math.floor(atY);
  const layer = Math.floor(atZ);
  const x = atX - column;
  const y = atY - row;
  const z = atZ - layer;
  const left = Math.imul(column, 0x27d4eb2d) ^ seed;
  const right = Math.imul(column + 1, 0x27d4eb2d) ^ seed;
  const low = Math.imul(row, 0x165667b1);
  const high = Math.imul(row + 1, 0x165667b1);
  const near = Math.imul(layer, 0x3c6ef35f);
  const far = Math.imul(layer + 1, 0x3c6ef35f);
  const u = fade(x);
  const v = fade(y);
  const a = lerp(cornerSlope(left ^ low ^ near, x, y, z), cornerSlope(right ^ low ^ near, x - 1, y, z), u);
  const b = lerp(cornerSlope(left ^ high ^ near, x, y - 1, z), cornerSlope(right ^ high ^ near, x - 1, y - 1, z), u);
  const c = lerp(cornerSlope(left ^ low ^ far, x, y, z - 1), cornerSlope(right ^ low ^ far, x - 1, y, z - 1), u);
  const d = lerp(
    cornerSlope(left ^ high ^ far, x, y - 1, z - 1),
    cornerSlope(right ^ high ^ far, x - 1, y - 1, z - 1),
    u,
  );
  return lerp(lerp(a, b, v), lerp(c, d, v), fade(z)) / 80;
}

export interface Octaves {
  seed: number;
  /** Of the first octave, in features to a unit of length. Each further one has a little over twice as many. */
  frequency: number;
  count: number;
  /** Each octave's height, as a share of the last one's. */
  gain: number;
}

const LACUNARITY = 2.07;

/** About as large as one octave: mostly within ±0.6. */
export function fractalNoise({ seed, frequency, count, gain }: Octaves, x: number, y: number, z: number): number {
  let sum = 0;
  for (let octave = 0, scale = frequency, height = 1; octave < count; octave++, scale *= LACUNARITY, height *= gain) {
    sum += height * solidNoise(seed + 7919 * octave, x * scale + 0.37, y * scale + 0.71, z * scale + 0.13);
  }
  return sum;
}

/** The noise at each of some places, which are x, y and z in turn. */
export function noiseField(octaves: Octaves, places: Float32Array): Float64Array {
  const values = new Float64Array(places.length / 3);
  for (let at = 0; at < values.length; at++)
    values[at] = fractalNoise(octaves, places[3 * at], places[3 * at + 1], places[3 * at + 2]);
  return values;
}

/** Sharp crests with spurs, from 0 in the valleys to about 1. */
export function crestNoise({ seed, frequency, count, gain }: Octaves, x: number, y: number, z: number): number {
  let sum = 0;
  for (let octave = 0, scale = frequency, height = 1 - gain; octave < count; octave++, scale *= LACUNARITY) {
    const crest = Math.max(0, 1 - 1.7 * Math.abs(solidNoise(seed + octave, x * scale, y * scale, z * scale)));
    sum += height * crest * crest;
    height *= gain * (0.6 + 0.6 * crest);
  }
  return sum;
}
