import { clamp, lerp } from '../../geometry/maths';

/** Values in rising order, each with its sRGB colour. */
export type Tints = readonly (readonly [value: number, color: string])[];

// prettier-ignore
export const SEA_TINTS: Tints = [[-8000, '#102e5c'], [-4600, '#1a4a82'], [-2200, '#22639f'], [-300, '#3490bd'], [0, '#5cbccb']];
// prettier-ignore
export const LAND_TINTS: Tints = [[0, '#5c9a5a'], [400, '#a3b86c'], [1100, '#d8c485'], [2400, '#a8764f'], [4000, '#8a7a78'], [6000, '#ffffff']];

const STEPS = 2048;

/** A quick way from a value to its colour, whose channels are as `channelsOf` gives them. */
export function rampOf(
  tints: Tints,
  channelsOf: (hex: string) => readonly number[],
): (value: number) => readonly number[] {
  const [least, most] = [tints[0][0], tints[tints.length - 1][0]];
  const colors = tints.map(([, hex]) => channelsOf(hex));
  const table = Array.from<readonly number[] | undefined>({ length: STEPS + 1 });
  function colorAt(value: number): readonly number[] {
    let next = 1;
    while (next < tints.length - 1 && tints[next][0] < value) next++;
    const share = (value - tints[next - 1][0]) / (tints[next][0] - tints[next - 1][0]);
    return colors[next].map((channel, at) => lerp(colors[next - 1][at], channel, share));
  }
  return (value) => {
    const step = Math.round(STEPS * clamp((value - least) / (most - least), 0, 1));
    return (table[step] ??= colorAt(lerp(least, most, step / STEPS)));
  };
}
