import { nameOf } from '../../../shared/project/names';
import type { Bubble } from '../../../shared/project/schema';
import { oncePer } from '../../elements/names';
import type { Size } from '../labels';
import { TEXT_PX, widthOfLine, widthOfLines, wrapsOf } from '../lettering';

/** Inside, a name is in larger type and hangs from the centre, under the icon. */
const INSIDE = { leastRadiusPx: 40, scale: 12 / TEXT_PX.size, topPx: 3, lineHighPx: 14 };

export interface NameWrap extends Size {
  lineCount: number;
  /** With its line breaks. */
  text: string;
  /** The least radius on the screen that holds it. */
  holderRadiusPx: number;
}

const radiusAround = (lines: readonly string[]): number =>
  Math.max(
    INSIDE.leastRadiusPx,
    ...lines.map((line, at) =>
      Math.hypot((widthOfLine(line) * INSIDE.scale) / 2, INSIDE.topPx + (at + 1) * INSIDE.lineHighPx),
    ),
  );

/** The ways to set a bubble's name, on the fewest lines first. */
export const nameWrapsOf = oncePer((bubble: Bubble): NameWrap[] =>
  wrapsOf(nameOf(bubble)).map((lines) => ({
    lineCount: lines.length,
    text: lines.join('\n'),
    widthPx: widthOfLines(lines),
    heightPx: lines.length * TEXT_PX.lineHigh,
    holderRadiusPx: radiusAround(lines),
  })),
);

/** There is none while the name would cross the rim. */
export const wrapInside = (bubble: Bubble, zoom: number): NameWrap | undefined =>
  nameWrapsOf(bubble).find(({ holderRadiusPx }) => holderRadiusPx <= bubble.radius * zoom);
