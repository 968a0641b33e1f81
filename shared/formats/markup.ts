/** What the diagram's SVG and the map's share. */
import { escapeUTF8 } from 'entities/escape';
import type { Point } from '../geometry/plane';

export const FONT = 'font-family="Inter, Helvetica, Arial, sans-serif"';
export const INK = {
  text: '#1e2126',
  plain: '#666d78',
  challenge: '#d93f35',
  shortcut: '#1d9a55',
  lock: '#a86a00',
  zone: '#8aa4c8',
};

/** XML has no way to write a control character. */
export const plain = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
export const tenths = (value: number): number => Math.round(value * 10) / 10;
export const pointsOf = (line: readonly Point[]): string =>
  line.map(({ x, y }) => `${tenths(x)},${tenths(y)}`).join(' ');
