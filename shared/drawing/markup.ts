/** What the diagram's SVG and the map's share. */
import { escapeUTF8 } from 'entities/escape';
import { lerp } from '../geometry/maths';
import { middleOf, type Box, type Point } from '../geometry/plane';

export const FONT = 'Inter, Helvetica, Arial, sans-serif';
/** For paper. They are those of the editor's light theme. */
export const INK = {
  text: '#1e2126',
  plain: '#666d78',
  challenge: '#d93f35',
  shortcut: '#1d9a55',
  sightline: '#696f79',
  border: '#c3c6cc',
  paper: '#ffffff',
};

/** An element of an SVG. Its attributes are spelt as React spells them, so that it can be shown as well as written. */
export type SvgNode = readonly [tag: string, attributes: SvgAttributes, ...children: (SvgNode | string)[]];
export type SvgAttributes = Record<string, string | number | undefined>;
export type TextAnchor = 'start' | 'middle' | 'end';

/** From the middle of a line of text to its baseline, as a share of the letters' size. */
const BASELINE = 0.35;

/** XML has no way to write a control character. */
const plain = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
export const tenths = (value: number): number => Math.round(value * 10) / 10;
export const pointsAttribute = (line: readonly Point[]): string =>
  line.map(({ x, y }) => `${tenths(x)},${tenths(y)}`).join(' ');

export const pathThrough = (line: readonly Point[]): string =>
  `M${line.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

/** Lines of text that share a box's height. Anchored at the side nearest what they name, they stay by it in any font. */
export function textIn(
  box: Box,
  lines: readonly string[],
  fontSize: number,
  textAnchor: TextAnchor,
  look: SvgAttributes,
): SvgNode {
  const x = { start: box.minX, middle: middleOf(box).x, end: box.maxX }[textAnchor];
  const yOf = (line: number): number => lerp(box.minY, box.maxY, (line + 0.5) / lines.length) + BASELINE * fontSize;
  const later = lines.slice(1).map((line, at): SvgNode => ['tspan', { x, y: yOf(at + 1) }, line]);
  return ['text', { x, y: yOf(0), fontSize, textAnchor, ...look }, lines[0], ...later];
}

export function markupOf(node: SvgNode | string): string {
  if (typeof node === 'string') return plain(node);
  const [tag, attributes, ...children] = node;
  const written = Object.entries(attributes).flatMap(([name, value]) => {
    const spelt = name === 'viewBox' ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return value === undefined
      ? []
      : ` ${spelt}="${typeof value === 'number' ? Math.round(value * 100) / 100 : plain(value)}"`;
  });
  return `<${tag}${written.join('')}>${children.map(markupOf).join(tag === 'text' ? '' : '\n')}</${tag}>`;
}
