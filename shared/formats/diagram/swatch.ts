import { SWATCHES, type Swatch } from '../../project/vocabulary';

/** The hue, in degrees, at which each swatch gives way to the next. */
const HUES: readonly [Swatch, number][] = [
  ['red', 16],
  ['orange', 40],
  ['yellow', 70],
  ['green', 160],
  ['teal', 195],
  ['blue', 250],
  ['purple', 300],
  ['pink', 345],
];
const LEAST_CHROMA = 12;

/** The swatch nearest in hue to a hex colour, or the one that its name holds. Black, white and the greys are no colour. */
export function swatchOf(color = ''): Swatch | undefined {
  const digits = /#([\da-f]{6}|[\da-f]{3}\b)/i.exec(color)?.[1];
  if (!digits) return SWATCHES.find((swatch) => swatch !== 'grey' && color.toLowerCase().includes(swatch));
  const width = digits.length / 3;
  const [red, green, blue] = [0, 1, 2].map((at) =>
    parseInt(digits.slice(at * width, (at + 1) * width).repeat(2 / width), 16),
  );
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return undefined;
  const sixths =
    most === red
      ? 6 + (green - blue) / chroma
      : most === green
        ? 2 + (blue - red) / chroma
        : 4 + (red - green) / chroma;
  return HUES.find(([, end]) => (60 * sixths) % 360 < end)?.[0] ?? 'red';
}
