import { lerp } from './maths';

/** The slope of the lattice corner (column, row) toward the offset (x, y). */
function cornerSlope(seed: number, column: number, row: number, x: number, y: number): number {
  let bits = seed ^ Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits >> 16) * x + ((bits << 16) >> 16) * y) / 0x8000;
}

export const fade = (share: number): number => share * share * share * (share * (share * 6 - 15) + 10);

/** Gradient noise with features about one unit wide. Nearly always within ±1, and mostly within ±0.5. */
export function noise(seed: number, atX: number, atY: number): number {
  // Turning the lattice keeps its grain off the world's axes.
  const u = 0.8 * atX + 0.6 * atY + 17.3;
  const v = 0.8 * atY - 0.6 * atX - 41.9;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const x = u - column;
  const y = v - row;
  const across = fade(x);
  const near = lerp(cornerSlope(seed, column, row, x, y), cornerSlope(seed, column + 1, row, x - 1, y), across);
  const far = lerp(
    cornerSlope(seed, column, row + 1, x, y - 1),
    cornerSlope(seed, column + 1, row + 1, x - 1, y - 1),
    across,
  );
  return 1.6 * lerp(near, far, fade(y));
}

/** Noise with finer noise on it. */
export function roughNoise(seed: number, x: number, y: number): number {
  return 0.72 * noise(seed, x, y) + 0.36 * noise(seed + 1, 2.3 * y, 2.3 * x);
}

/** Sharp crests that branch into spurs, from 0 in the valleys to about 1 on the crests. */
export function ridgedNoise(seed: number, x: number, y: number): number {
  const crest = Math.max(0, 1 - 1.5 * Math.abs(noise(seed, x, y)));
  const spur = Math.max(0, 1 - 1.6 * Math.abs(noise(seed + 1, 2.4 * y, 2.4 * x)));
  return crest * (0.4 + 0.3 * crest + 0.3 * spur);
}
