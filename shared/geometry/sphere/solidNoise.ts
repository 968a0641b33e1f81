import { lerp } from '../maths';
import { fade } from '../noise';

export interface Octaves {
  seed: number;
  /** Of the first octave, in features to a unit of length. Each further one has a little over twice as many. */
  frequency: number;
  count: number;
  /** Each octave's height, as a share of the last one's. */
  gain: number;
}

/** Its value at one of some sites, which are x, y and z in turn. It is quickest where each is near the last. */
export type SolidNoise = (sites: Float32Array, site: number) => number;

const LACUNARITY = 2.07;

/** One octave, with the cell of its lattice that it was last read in. */
class Octave {
  /** Mostly within ±0.6. */
  value = NaN;
  column = NaN;
  row = NaN;
  layer = NaN;
  /** The x, y and z at each corner: from left to right, then upward, then from front to back. */
  readonly slopes = new Float64Array(24);

  constructor(
    private readonly seed: number,
    readonly scale: number,
  ) {}

  enter(column: number, row: number, layer: number): void {
    const { seed, slopes } = this;
    this.column = column;
    this.row = row;
    this.layer = layer;
    const left = Math.imul(column, 0x27d4eb2d) ^ seed;
    const right = Math.imul(column + 1, 0x27d4eb2d) ^ seed;
    for (let edge = 0; edge < 4; edge++) {
      const line = Math.imul(row + (edge & 1), 0x165667b1) ^ Math.imul(layer + (edge >> 1), 0x3c6ef35f);
      writeSlope(slopes, 6 * edge, left ^ line);
      writeSlope(slopes, 6 * edge + 3, right ^ line);
    }
  }
}

/** Of a corner that is given as its mixed coordinates. */
function writeSlope(slopes: Float64Array, first: number, corner: number): void {
  const bits = Math.imul(corner ^ (corner >>> 15), 0x2c1b3c6d);
  slopes[first] = bits >> 24;
  slopes[first + 1] = (bits << 8) >> 24;
  slopes[first + 2] = (bits << 16) >> 24;
}

/** Gives each its value: gradient noise in space, so that a sphere has no seam. It is all one function, since V8 boxes the numbers that it hands to another. */
function readAt(octaves: readonly Octave[], sites: Float32Array, site: number): void {
  for (let at = 0; at < octaves.length; at++) {
    const octave = octaves[at];
    const { scale, slopes } = octave;
    let x = sites[3 * site] * scale + 0.37;
    let y = sites[3 * site + 1] * scale + 0.71;
    let z = sites[3 * site + 2] * scale + 0.13;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const layer = Math.floor(z);
    if (column !== octave.column || row !== octave.row || layer !== octave.layer)
      octave.enter(column | 0, row | 0, layer | 0);
    x -= column;
    y -= row;
    z -= layer;
    const across = fade(x);
    const up = fade(y);
    const lowFront = lerp(
      slopes[0] * x + slopes[1] * y + slopes[2] * z,
      slopes[3] * (x - 1) + slopes[4] * y + slopes[5] * z,
      across,
    );
    const highFront = lerp(
      slopes[6] * x + slopes[7] * (y - 1) + slopes[8] * z,
      slopes[9] * (x - 1) + slopes[10] * (y - 1) + slopes[11] * z,
      across,
    );
    const lowBack = lerp(
      slopes[12] * x + slopes[13] * y + slopes[14] * (z - 1),
      slopes[15] * (x - 1) + slopes[16] * y + slopes[17] * (z - 1),
      across,
    );
    const highBack = lerp(
      slopes[18] * x + slopes[19] * (y - 1) + slopes[20] * (z - 1),
      slopes[21] * (x - 1) + slopes[22] * (y - 1) + slopes[23] * (z - 1),
      across,
    );
    octave.value = lerp(lerp(lowFront, highFront, up), lerp(lowBack, highBack, up), fade(z)) / 80;
  }
}

function octavesOf({ seed, frequency, count }: Octaves, seedStep: number): Octave[] {
  const octaves: Octave[] = [];
  for (let scale = frequency; octaves.length < count; scale *= LACUNARITY)
    octaves.push(new Octave((seed + seedStep * octaves.length) | 0, scale));
  return octaves;
}

/** It is about as large as one octave: mostly within ±0.6. */
export function fractalNoise(shape: Octaves): SolidNoise {
  const [octaves, { gain }] = [octavesOf(shape, 7919), shape];
  return (sites, site) => {
    readAt(octaves, sites, site);
    let sum = 0;
    for (let at = octaves.length - 1; at >= 0; at--) sum = octaves[at].value + gain * sum;
    return sum;
  };
}

/** Sharp crests with spurs, from 0 in the valleys to about 1. */
export function crestNoise(shape: Octaves): SolidNoise {
  const [octaves, { gain }] = [octavesOf(shape, 1), shape];
  return (sites, site) => {
    readAt(octaves, sites, site);
    let sum = 0;
    for (let at = 0, height = 1 - gain; at < octaves.length; at++) {
      const crest = Math.max(0, 1 - 1.7 * Math.abs(octaves[at].value));
      sum += height * crest * crest;
      height *= gain * (0.6 + 0.6 * crest);
    }
    return sum;
  };
}

/** Fractal noise at every site. */
export function noiseField(shape: Octaves, sites: Float32Array): Float64Array {
  const [noise, values] = [fractalNoise(shape), new Float64Array(sites.length / 3)];
  for (let site = 0; site < values.length; site++) values[site] = noise(sites, site);
  return values;
}
