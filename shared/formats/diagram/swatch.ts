import { hsl, rgb } from 'd3-color';
import { SWATCHES, type Swatch } from '../../vocabulary/words';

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
const LONGEST_COLOR = 100;
/** Of a list, or of draw.io's `light-dark(…)`. Graphviz numbers the shades of a name, as in "gold2". */
const FIRST_COLOR = /#[\da-f]+|(?:rgb|hsl)a?\([^()]*\)|\b(?!light-dark|dark\()[a-z]+/i;

/** The swatch that a colour's name holds, or else the nearest in hue. Black, white and the greys are no colour. */
export function swatchOf(written = ''): Swatch | undefined {
  const [color = ''] = FIRST_COLOR.exec(written.slice(0, LONGEST_COLOR)) ?? [];
  const named = SWATCHES.find((swatch) => swatch !== 'grey' && color.toLowerCase().includes(swatch));
  const { r, g, b } = rgb(color);
  const isColoured = Math.max(r, g, b) - Math.min(r, g, b) >= LEAST_CHROMA;
  if (named || !isColoured) return named;
  return HUES.find(([, end]) => hsl(color).h < end)?.[0] ?? 'red';
}
