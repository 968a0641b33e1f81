import { INK, tenths } from '../../drawing/markup';
import type { Point } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { capitalised, spaced } from '../../rewrite/authoring/wording';
import { PLAN_INKS, type PlanInk } from '../floorPlans/storeyPlan';
import { PLANET_INK } from '../raster/planetMap';
import { MARK_KINDS, type MapContent, type Painted } from './content';
import { drawEntityMark } from './entityMarks';
import { casedDot, casedLine, drawMark, SYMBOLS } from './symbols';
import { drawNote, widthPxOf } from './words';

interface Entry {
  title: string;
  meaning: string;
  draw: (at: Point) => string;
}

const ROW_EM = 2.9;
const WORDS_FROM_EM = 2.7;
const [TITLE_EM, MEANING_EM] = [0.9, 0.75];

function entriesOf({ groups, entities = [], painted, emPx }: MapContent): Entry[] {
  const used = groups.flatMap(({ marks }) => marks);
  const keyColor = used.find(({ kind }) => kind === 'key')?.color;
  const marks = MARK_KINDS.toReversed().flatMap((kind): Entry[] => {
    const own = used.filter((mark) => mark.kind === kind);
    if (own.length === 0) return [];
    // A gate wears the colour of the key beside it, to show that they go together.
    const { color } = (kind === 'gate' && own.find((gate) => gate.color === keyColor)) || own[0];
    const entry = { ...SYMBOLS[kind], draw: (at: Point) => drawMark({ kind, color }, at, emPx) };
    const signed = { ...entry, title: `${entry.title} →`, meaning: 'Locked going that way' };
    return [
      ...(own.some(({ isSigned }) => !isSigned) ? [entry] : []),
      ...(own.some(({ isSigned }) => isSigned) ? [signed] : []),
    ];
  });
  const line = ({ x, y }: Point, dashes?: string): string =>
    casedLine(
      [-emPx, emPx].map((shift) => ({ x: x + shift, y })),
      PLANET_INK.road,
      2,
      dashes,
    );
  const swatch = (ink: PlanInk, title: string, meaning: string, heightEm = 0.35): Entry => ({
    title,
    meaning,
    draw: ({ x, y }) =>
      `<rect x="${tenths(x - 0.8 * emPx)}" y="${tenths(y - (heightEm * emPx) / 2)}" width="${tenths(1.6 * emPx)}" height="${tenths(heightEm * emPx)}" fill="${PLAN_INKS[ink]}" stroke="${INK.border}"/>`,
  });
  const inPicture: Record<Painted, Entry> = {
    town: { title: 'Town', meaning: 'A place to visit', draw: (at) => casedDot(at, PLANET_INK.town, 4.5) },
    road: { title: 'Road', meaning: 'A route by land', draw: (at) => line(at) },
    seaLane: { title: 'Sea lane', meaning: 'A route by water', draw: (at) => line(at, '6 8') },
    lock: swatch('lock', 'Locked door', 'Opens with its key'),
    door: swatch('door', 'Door', 'Opens from one side'),
    falseWall: swatch('falseWall', 'False wall', 'Is walked through'),
    yard: swatch('yard', 'Open air', 'Has no roof', 1.2),
    block: swatch('block', 'Houses', 'Cannot be entered', 1.2),
    ghost: swatch('ghost', 'Other storeys', 'Above or below', 1.2),
  };
  const types = [...grouped(entities.map((mark) => [mark.type, mark] as const))].map(([type, alike]): Entry => ({
    title: capitalised(spaced(type)),
    meaning: `${alike.length} on the map`,
    draw: (at) => drawEntityMark({ ...alike[0], ...at, line: [] }, 1.4 * emPx),
  }));
  return [...marks, ...types, ...painted.map((each) => inPicture[each])];
}

/** The marks that the map uses, in as many columns as fit, down from a top left corner. */
export function drawLegend(content: MapContent, corner: Point, widthPx: number): { svgs: string[]; heightPx: number } {
  const [entries, { emPx }] = [entriesOf(content), content];
  if (entries.length === 0) return { svgs: [], heightPx: 0 };
  const wordsPx = Math.max(
    ...entries.flatMap(({ title, meaning }) => [
      widthPxOf(title, TITLE_EM * emPx),
      widthPxOf(meaning, MEANING_EM * emPx),
    ]),
  );
  const columnPx = wordsPx + WORDS_FROM_EM * emPx;
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor(widthPx / columnPx)));
  const columns = Math.ceil(entries.length / rows);
  const svgs = entries.map(({ title, meaning, draw }, at) => {
    const left = corner.x + (at % columns) * columnPx;
    const [x, y] = [left + WORDS_FROM_EM * emPx, corner.y + (Math.floor(at / columns) + 0.5) * ROW_EM * emPx];
    return [
      draw({ x: left + 1.1 * emPx, y }),
      drawNote({ x, y: y - 0.15 * emPx }, title, TITLE_EM * emPx, 'start', true),
      drawNote({ x, y: y + 0.85 * emPx }, meaning, MEANING_EM * emPx, 'start'),
    ].join('');
  });
  return { svgs, heightPx: rows * ROW_EM * emPx };
}
