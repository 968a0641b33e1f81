import { lerp } from '../../geometry/maths';
import type { Box, Point } from '../../geometry/plane';
import { INK, plain, tenths } from '../markup';

const STYLES = {
  place: { sizeEm: 1, spacingEm: 0, look: 'font-weight="600"' },
  caption: { sizeEm: 0.8, spacingEm: 0, look: 'font-weight="600"' },
  zone: { sizeEm: 1.3, spacingEm: 0.16, look: 'font-weight="700"' },
  land: { sizeEm: 0.82, spacingEm: 0.2, look: 'font-style="italic"' },
};
export type TextStyle = keyof typeof STYLES;
export type Anchor = 'start' | 'middle' | 'end';

export const LINE_HEIGHT = 1.15;
export const BASELINE = 0.92;
const PALENESS = 0.45;
const LETTERS_A_LINE = 20;
/** After a space, and before a letter of the scripts that are written without any. */
const BREAKS = /(?<= )|(?=[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/u;

/** Text that has been broken into lines and measured. */
export interface Block {
  lines: string[];
  style: TextStyle;
  sizePx: number;
  widthPx: number;
  heightPx: number;
}

/** No font is at hand, so these shares of the size are for the widest of the usual ones. */
function widthOfLetter(letter: string): number {
  if (/[ijlI.,:;'’!|\s]/.test(letter)) return 0.36;
  if (/[frt()-]/.test(letter)) return 0.48;
  if (/[mwMW@%]/.test(letter) || letter >= '\u2000') return 1.03;
  return letter === letter.toLowerCase() ? 0.68 : 0.77;
}

export const widthPxOf = (text: string, sizePx: number, spacingEm = 0): number =>
  sizePx * [...text].reduce((sum, letter) => sum + widthOfLetter(letter) + spacingEm, 0);

/** Each line keeps the space that ends it, so that the lines together are the text. */
export function linesOf(text: string): string[] {
  const evenLength = text.length / Math.ceil(text.length / LETTERS_A_LINE);
  const lines = [''];
  for (const word of text.split(BREAKS)) {
    const line = lines[lines.length - 1];
    if (line && line.length + word.length / 2 > evenLength) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines;
}

export function blockOf(text: string, style: TextStyle, emPx: number): Block {
  const [lines, sizePx] = [linesOf(text), Math.round(STYLES[style].sizeEm * emPx)];
  const widths = lines.map((line) => widthPxOf(line.trim(), sizePx, STYLES[style].spacingEm));
  const widthPx = widths.reduce((most, each) => Math.max(most, each));
  return { lines, style, sizePx, widthPx, heightPx: lines.length * LINE_HEIGHT * sizePx };
}

/** Thin letters need more light than a mark does, to stand out from their halo. */
export const paled = (color: string): string =>
  color.replace(/[\da-f]{2}/g, (byte) => Math.round(lerp(parseInt(byte, 16), 255, PALENESS)).toString(16));

/** Words over the picture, with a dark halo. Anchored at the side nearest their mark, they stay by it in any font. */
export function drawBlock({ lines, style, sizePx }: Block, box: Box, anchor: Anchor, color: string): string {
  const { spacingEm, look } = STYLES[style];
  const x = tenths({ start: box.minX, middle: (box.minX + box.maxX) / 2, end: box.maxX }[anchor]);
  const at = (line: number): string => `x="${x}" y="${tenths(box.minY + (BASELINE + line * LINE_HEIGHT) * sizePx)}"`;
  const spans = lines.map((line, index) => (index === 0 ? plain(line) : `<tspan ${at(index)}>${plain(line)}</tspan>`));
  const spacing = spacingEm > 0 ? ` letter-spacing="${tenths(spacingEm * sizePx)}"` : '';
  const halo = `stroke="${INK.text}" stroke-width="${tenths(1.2 + sizePx / 7)}" paint-order="stroke"`;
  return `<text ${at(0)} font-size="${sizePx}" text-anchor="${anchor}" ${look}${spacing} fill="${color}" ${halo}>${spans.join('')}</text>`;
}

/** One line on the paper, around the picture. The point is on its baseline. */
export const drawNote = ({ x, y }: Point, text: string, sizePx: number, anchor: Anchor, isBold = false): string =>
  `<text x="${tenths(x)}" y="${tenths(y)}" font-size="${tenths(sizePx)}" text-anchor="${anchor}" ${isBold ? `font-weight="700" fill="${INK.text}"` : `fill="${INK.plain}"`}>${plain(text)}</text>`;
