/** Linear red, green and blue. */
export type Rgb = readonly [number, number, number];

/** The channels of a colour written as `#rrggbb`. */
export const bytesOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** Between two colours written as `#rrggbb`. */
export function mixedHex(from: string, to: string, share: number): string {
  const bytes = bytesOf(from).map((byte, at) => Math.round(byte + (bytesOf(to)[at] - byte) * share));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** By a cubic that follows the sRGB curve to within a byte, since the engine has no `pow`. */
export function linearOf(hex: string): Rgb {
  const [red, green, blue] = bytesOf(hex)
    .map((byte) => byte / 255)
    .map((srgb) => Math.min(1, srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125)));
  return [red, green, blue];
}

export const blend = (from: Rgb, to: Rgb, share: number): Rgb => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];

export const shade = (color: Rgb, by: number): Rgb => [color[0] * by, color[1] * by, color[2] * by];

/** What each byte of sRGB is in linear light. */
export const LINEAR_BYTES = Array.from(
  { length: 256 },
  (_, byte) => linearOf(`#${byte.toString(16).padStart(2, '0')}`)[0],
);

/** The inverse of `linearOf`, for one channel. */
export function srgbByteOf(linear: number): number {
  let byte = 0;
  for (let bit = 128; bit > 0; bit >>= 1) if (LINEAR_BYTES[byte + bit] <= linear + 1e-6) byte += bit;
  return byte;
}

export const hexOf = (color: Rgb): string =>
  `#${color.map((linear) => srgbByteOf(linear).toString(16).padStart(2, '0')).join('')}`;
