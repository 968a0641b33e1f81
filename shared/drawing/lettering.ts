/** Of a name on the canvas. Its lines have padding on both sides. */
export const TEXT_PX = { size: 11, lineHigh: 13, padding: 3, mostWide: 150 };
const MOST_LINES = 4;
/** After a space, and before a letter of the scripts that are written without any. */
const BREAKS = /(?<= )|(?=[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/u;

export interface Size {
  widthPx: number;
  heightPx: number;
}

/** A text that has been broken into lines. */
export interface WrappedText extends Size {
  lines: readonly string[];
}

/** Rough widths in the editor's font. Names are placed before they are drawn, so they cannot be measured. */
const LETTERS_PX: [RegExp, number][] = [
  [/[ ijlI.,:;'’!|]/, 3],
  [/[frt1()[\]/-]/, 4.4],
  [/[mwMW@%…—←-↓]/, 10],
  [/[\p{Lu}&<>+=#]/u, 7.6],
  [/[\u2e80-\u{10ffff}]/u, 12],
];
const USUAL_LETTER_PX = 6.5;
const letterWidthsPx = new Map<string, number>();

function widthOfLetter(letter: string): number {
  const known = letterWidthsPx.get(letter);
  if (known !== undefined) return known;
  const widthPx = LETTERS_PX.find(([pattern]) => pattern.test(letter))?.[1] ?? USUAL_LETTER_PX;
  letterWidthsPx.set(letter, widthPx);
  return widthPx;
}

export function widthOfLine(line: string): number {
  let widthPx = 2 * TEXT_PX.padding;
  for (const letter of line.trimEnd()) widthPx += widthOfLetter(letter);
  return widthPx;
}

/** Of text on one line, which the style sheet cuts short. */
export const widthOfText = (text: string): number => Math.min(TEXT_PX.mostWide, widthOfLine(text));

export const widthOfLines = (lines: readonly string[]): number => Math.max(...lines.map(widthOfLine));

export const wrapOf = (lines: readonly string[]): WrappedText => ({
  lines,
  widthPx: widthOfLines(lines),
  heightPx: lines.length * TEXT_PX.lineHigh,
});

/** Joins pieces into lines, each as full as it can be. */
function filled(pieces: readonly string[], widthPx: number): string[] {
  const lines = pieces.slice(0, 1);
  for (const piece of pieces.slice(1)) {
    const longer = lines[lines.length - 1] + piece;
    if (widthOfLine(longer) <= widthPx) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/**
 * The ways to set a text within a width, from the fewest lines to the most, each as narrow as its number of lines
 * allows. There is always one: a text that is too long for `mostLines` ends in an ellipsis. Each line keeps the
 * space that ends it, so that the lines together are the text.
 */
export function wrapsOf(text: string, mostWidePx = TEXT_PX.mostWide, mostLines = MOST_LINES): string[][] {
  const words = text
    .trim()
    .replace(/[^\S\u00a0]+/g, ' ')
    .split(BREAKS)
    .flatMap((word) => (widthOfLine(word) > mostWidePx ? filled([...word], mostWidePx) : [word]));
  let lines = filled(words, mostWidePx);
  if (lines.length > mostLines) {
    const [last] = filled([...lines[mostLines - 1]], mostWidePx - widthOfLetter('…'));
    return [[...lines.slice(0, mostLines - 1), `${last.trimEnd()}…`]];
  }
  const byCount = new Map<number, string[]>();
  while (lines.length <= mostLines) {
    byCount.set(lines.length, lines);
    const narrower = filled(words, widthOfLines(lines) - 1);
    if (widthOfLines(narrower) >= widthOfLines(lines)) break;
    lines = narrower;
  }
  return [...byCount.values()];
}
