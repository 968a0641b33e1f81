import { lerp } from '../maths';
import { fade } from '../noise';

/** The slope of a lattice corner, given as its mixed coordinates, toward an offset. */
function cornerSlope(corner: number, x: number, y: number, z: number): number {
  const bits = Math.imul(corner ^ (corner >>> 15), 0x2c1b3c6d);
  return (bits >> 24) * x + ((bits << 8) >> 24) * y + ((bits << 16) >> 24) * z;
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

/**
 * Gradient noise in space, so that a sphere has no seam. It is about as large as one octave: mostly within ±0.6. It is
 * all one function, since V8 boxes the numbers that it hands to another.
 */
export function fractalNoise({ seed, frequency, count, gain }: Octaves, atX: number, atY: number, atZ: number): number {
  let sum = 0;
  for (let octave = 0, scale = frequency, height = 1; octave < count; octave++, scale *= LACUNARITY, height *= gain) {
    const column = Math.floor(atX * scale + 0.37);
    const row = Math.floor(atY * scale + 0.71);
    const layer = Math.floor(atZ * scale + 0.13);
    const x = atX * scale + 0.37 - column;
    const y = atY * scale + 0.71 - row;
    const z = atZ * scale + 0.13 - layer;
    const left = Math.imul(column, 0x27d4eb2d) ^ (seed + 7919 * octave);
    const right = Math.imul(column + 1, 0x27d4eb2d) ^ (seed + 7919 * octave);
    const u = fade(x);
    const v = fade(y);
    const w = fade(z);
    // Along each of the four edges of the cell that run from left to right.
    for (let edge = 0; edge < 4; edge++) {
      const up = edge & 1;
      const back = edge >> 1;
      const line = Math.imul(row + up, 0x165667b1) ^ Math.imul(layer + back, 0x3c6ef35f);
      const slope = lerp(
        cornerSlope(left ^ line, x, y - up, z - back),
        cornerSlope(right ^ line, x - 1, y - up, z - back),
        u,
      );
      sum += height * (up ? v : 1 - v) * (back ? w : 1 - w) * slope;
    }
  }
  return sum / 80;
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
    const noise = fractalNoise({ seed: seed + octave, frequency: scale, count: 1, gain }, x, y, z);
    const crest = Math.max(0, 1 - 1.7 * Math.abs(noise));
    sum += height * crest * crest;
    height *= gain * (0.6 + 0.6 * crest);
  }
  return sum;
}
