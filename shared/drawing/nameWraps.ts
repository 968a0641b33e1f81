import { remembered } from '../cache/remembered';
import { length2 } from '../geometry/maths';
import { nameOfRecord } from '../project/names';
import type { Bubble } from '../project/schema';
import { innerRadiusOf } from './bubbles';
import { TEXT_PX, widthOfLine, wrapOf, wrapsOf, type WrappedText } from './lettering';

/** Inside a bubble, a name is in larger type and hangs from the centre, under the icon. */
export const INSIDE_PX = { leastRadius: 40, size: 12, top: 3, lineHigh: 14 };

/** With the least radius on the screen that holds it. */
type NameWrap = WrappedText & { holderRadiusPx: number };

function radiusAround(lines: readonly string[]): number {
  const { leastRadius, size, top, lineHigh } = INSIDE_PX;
  const corners = lines.map((line, at) =>
    length2((widthOfLine(line) * size) / TEXT_PX.size / 2, top + (at + 1) * lineHigh),
  );
  return Math.max(leastRadius, ...corners);
}

/** The ways to set a bubble's name, on the fewest lines first. */
export const nameWrapsOf = remembered((bubble: Bubble): NameWrap[] =>
  wrapsOf(nameOfRecord(bubble)).map((lines) => ({ holderRadiusPx: radiusAround(lines), ...wrapOf(lines) })),
);

/** There is none while the name would cross the rim. */
export const wrapInside = (bubble: Bubble, zoom: number): WrappedText | undefined =>
  nameWrapsOf(bubble).find(({ holderRadiusPx }) => holderRadiusPx <= innerRadiusOf(bubble) * zoom);
