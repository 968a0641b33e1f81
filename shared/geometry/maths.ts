/**
 * JavaScript engines round `Math.sin` and its kin differently, which would grow other land in the editor than on the
 * command line. These use only operations that IEEE 754 fixes to the last bit.
 */

export const TAU = 2 * Math.PI;

export const square = (value: number): number => value * value;
export const length2 = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const length3 = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, least: number, most: number): number => {
  // Math.min and Math.max are several times slower, for the care that they take over -0.
  const capped = value > most ? most : value;
  return capped <= least ? least : capped;
};
export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Eases from 0 at `from` to 1 at `to`, whichever of the two is greater. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function sin(angle: number): number {
  let near = angle - TAU * Math.round(angle / TAU);
  if (Math.abs(near) > Math.PI / 2) near = Math.sign(near) * Math.PI - near;
  let sum = 1;
  for (let order = 18; order >= 2; order -= 2) sum = 1 - (sum * near * near) / (order * (order + 1));
  return near * sum;
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);
export const tan = (angle: number): number => sin(angle) / cos(angle);

function atanOfFraction(fraction: number): number {
  // Halving the angle twice brings it to where the series converges in a few terms.
  const half = fraction / (1 + Math.sqrt(1 + fraction * fraction));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let order = 19; order >= 1; order -= 2) sum = 1 / order - quarter * quarter * sum;
  return 4 * quarter * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const [along, across] = [Math.abs(x), Math.abs(y)];
  const acute = across <= along ? atanOfFraction(across / along) : Math.PI / 2 - atanOfFraction(along / across);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}
