import { INK, tenths } from '../../drawing/markup';
import type { Point } from '../../geometry/plane';
import type { MapContent } from './content';
import { drawNote, widthPxOf } from './words';

const LONGEST_EM = 16;
const [BAR_EM, ROW_EM, NOTE_EM, TOP_EM] = [0.42, 1.1, 0.75, 0.7];
const M_PER_KM = 1000;
/** For each first figure of a length, how many divisions make each a round length too. */
const DIVISIONS = new Map([
  [1, 5],
  [2, 4],
  [3, 3],
  [4, 4],
  [5, 5],
]);

function roundLength(mostM: number): { lengthM: number; divisions: number } {
  let power = 1;
  while (10 * power <= mostM) power *= 10;
  const [figure, divisions] = [...DIVISIONS].findLast(([each]) => each * power <= mostM) ?? [1, 1];
  return { lengthM: figure * power, divisions };
}

/** A chequered bar for each of the map's scales, all for one round length, down from a top right corner. */
export function drawScale(
  { scales, scaleNote = '', emPx }: MapContent,
  corner: Point,
): { svgs: string[]; widthPx: number; heightPx: number } {
  const { lengthM, divisions } = roundLength((LONGEST_EM * emPx) / Math.max(...scales.map(({ pxPerM }) => pxPerM)));
  const length = lengthM >= M_PER_KM ? `${lengthM / M_PER_KM} km` : `${lengthM} m`;
  const [notePx, gapPx] = [NOTE_EM * emPx, emPx / 2];
  const bars = scales.map(({ pxPerM, where }) => ({
    barPx: lengthM * pxPerM,
    label: where ? `${length} ${where}` : length,
  }));
  const widthPx = Math.max(
    widthPxOf(scaleNote, notePx),
    ...bars.map(({ barPx, label }) => barPx + gapPx + widthPxOf(label, notePx)),
  );
  const left = corner.x - widthPx;
  const topOf = (row: number): number => corner.y + (TOP_EM + row * ROW_EM) * emPx;
  const baselineOf = (row: number): number => topOf(row) + 0.65 * notePx;

  const svgs = bars.map(({ barPx, label }, row) => {
    const rest = `y="${tenths(topOf(row))}" width="${tenths(barPx / divisions)}" height="${tenths(BAR_EM * emPx)}" stroke="${INK.text}"`;
    const chequers = Array.from(
      { length: divisions },
      (_, at) => `<rect x="${tenths(left + (at * barPx) / divisions)}" ${rest} fill="${at % 2 ? '#fff' : INK.text}"/>`,
    );
    return `<g>${chequers.join('')}${drawNote({ x: left + barPx + gapPx, y: baselineOf(row) }, label, notePx, 'start', true)}</g>`;
  });
  if (scaleNote) svgs.push(drawNote({ x: left, y: baselineOf(bars.length) }, scaleNote, notePx, 'start'));
  return { svgs, widthPx, heightPx: topOf(svgs.length) - corner.y };
}
