import { TEXT_PX, widthOfLine, wrapsOf, type WrappedText } from '../../drawing/lettering';
import { INK, markupOf, textIn, type TextAnchor } from '../../drawing/markup';
import type { Box, Point } from '../../geometry/plane';

const STYLES = {
  place: { sizeEm: 1, spacingEm: 0, look: { fontWeight: 600 } },
  caption: { sizeEm: 0.8, spacingEm: 0, look: { fontWeight: 600 } },
  sign: { sizeEm: 0.85, spacingEm: 0, look: { fontWeight: 600, fontStyle: 'italic' } },
  zone: { sizeEm: 1.3, spacingEm: 0.16, look: { fontWeight: 700 } },
  land: { sizeEm: 0.82, spacingEm: 0.2, look: { fontStyle: 'italic' } },
};
const LINE_HEIGHT = 1.15;
/** The reader's font is not known, so there must be room for the widest of the usual ones. */
const WIDEST_FONT = 1.18;

export interface MapText extends WrappedText {
  style: keyof typeof STYLES;
  sizePx: number;
}

export const widthPxOf = (text: string, sizePx: number, spacingEm = 0): number =>
  sizePx * ((WIDEST_FONT * (widthOfLine(text) - 2 * TEXT_PX.padding)) / TEXT_PX.size + spacingEm * text.length);

/** On more lines if that brings it within `roomPx`, or nearer to it. */
export function mapTextOf(text: string, style: MapText['style'], emPx: number, roomPx = Infinity): MapText {
  const sizePx = Math.round(STYLES[style].sizeEm * emPx);
  const wraps = wrapsOf(text, TEXT_PX.mostWide, Infinity).map((lines): MapText => {
    const widthPx = Math.max(...lines.map((line) => widthPxOf(line, sizePx, STYLES[style].spacingEm)));
    return { lines, style, sizePx, widthPx, heightPx: lines.length * LINE_HEIGHT * sizePx };
  });
  return wraps.find(({ widthPx }) => widthPx <= roomPx) ?? wraps.at(1) ?? wraps[0];
}

/** Words over the picture, with a halo. */
export function drawMapText(
  { lines, style, sizePx }: MapText,
  box: Box,
  anchor: TextAnchor,
  fill: string,
  halo: string,
): string {
  const { spacingEm, look } = STYLES[style];
  const edge = { stroke: halo, strokeWidth: 1.2 + sizePx / 7, paintOrder: 'stroke' };
  return markupOf(
    textIn(box, lines, sizePx, anchor, { letterSpacing: spacingEm * sizePx || undefined, fill, ...look, ...edge }),
  );
}

/** One line on the paper, around the picture. The point is on its baseline. */
export const drawNote = (
  { x, y }: Point,
  text: string,
  fontSize: number,
  textAnchor: TextAnchor,
  isBold = false,
): string =>
  markupOf([
    'text',
    { x, y, fontSize, textAnchor, ...(isBold ? { fontWeight: 700, fill: INK.text } : { fill: INK.plain }) },
    text,
  ]);
