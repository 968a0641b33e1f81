import { pointsAttribute } from '../../drawing/markup';
import type { MapContent } from './content';
import { drawNote } from './words';

const STEP_DEG = 30;
/** It is darker than ice and lighter than sea. */
const LINE = '#a9bfd4';

const degreesWithin = (limitDeg: number): number[] =>
  Array.from({ length: (2 * limitDeg) / STEP_DEG - 1 }, (_, at) => (at + 1) * STEP_DEG - limitDeg);

const figureOf = (degrees: number, less: string, more: string): string =>
  degrees === 0 ? '0°' : `${Math.abs(degrees)}°${degrees < 0 ? less : more}`;

/** A planet's meridians and parallels, with their figures in the margin. */
export function drawGraticule({ width, height, emPx }: MapContent): string[] {
  const notePx = 0.7 * emPx;
  const line = (x: number, y: number, toX: number, toY: number, isEquator = false): string =>
    `<polyline points="${pointsAttribute([
      { x, y },
      { x: toX, y: toY },
    ])}" stroke="${LINE}" stroke-opacity="${isEquator ? 0.8 : 0.45}"/>`;
  const meridians = degreesWithin(180).map((eastDeg) => {
    const x = width * (0.5 + eastDeg / 360);
    return line(x, 0, x, height) + drawNote({ x, y: -0.7 * notePx }, figureOf(eastDeg, 'W', 'E'), notePx, 'middle');
  });
  const parallels = degreesWithin(90).map((northDeg) => {
    const [y, figure] = [height * (0.5 - northDeg / 180), figureOf(northDeg, 'S', 'N')];
    return (
      line(0, y, width, y, northDeg === 0) + drawNote({ x: -notePx / 2, y: y + notePx / 3 }, figure, notePx, 'end')
    );
  });
  return [...meridians, ...parallels];
}
