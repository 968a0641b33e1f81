import { dangerAlong, type Danger, type EntitySpot } from '../../analysis/danger';
import { secondsIn, type Beat } from '../../analysis/pacing';
import { INK, markupOf, pointsAttribute, tenths, type SvgNode } from '../../drawing/markup';
import { lerp } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { elementId, localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { colorOfBubble } from '../../project/colors';
import { LIMITS } from '../../project/records/limits';
import type { Project } from '../../project/schema';
import { upTo } from '../../scene/kitCell';
import { clock } from '../../text/wording';
import { Markup, markup, type Content } from './markup';
import { dotOf, listOf, Names, tableOf } from './phrases';

/** The critical path, as a chart of its pacing and a table of its beats. */

const PLOT = { minX: 28, minY: 22, maxX: 752, maxY: 192 };
const TICKS_S = [15, 30, 60, 120, 300, 600, 1800, 3600, 36_000];
const MOST_TICKS = 12;
const TEXT_PX = 10.5;
const MOST = LIMITS.intensity.most;

const isStay = ({ element, bubble }: Beat): boolean => element === bubble;

/** Each stay has the number of its row in the table. */
function chartOf(beats: readonly Beat[], { stretches }: Danger, names: Names): Markup {
  const spanS = Math.max(1, secondsIn(beats));
  const xOf = (seconds: number): number => lerp(PLOT.minX, PLOT.maxX, seconds / spanS);
  const yOf = (intensity: number): number => lerp(PLOT.maxY, PLOT.minY, intensity / MOST);
  const topOf = ({ startS, durationS, intensity }: Beat): Point => ({
    x: xOf(startS + durationS / 2),
    y: yOf(intensity),
  });
  const note = (x: number, y: number, text: string, textAnchor = 'middle'): SvgNode => [
    'text',
    { x, y, textAnchor, fill: INK.plain },
    text,
  ];
  const tickS = TICKS_S.find((seconds) => spanS / seconds <= MOST_TICKS) ?? spanS;
  const stays = beats.filter(isStay).flatMap((stay, at): SvgNode[] => {
    const [{ x, y }, width] = [topOf(stay), xOf(stay.durationS) - PLOT.minX];
    const fill = colorOfBubble(names.bubble(localIdOf(stay.bubble)) ?? { kind: 'place' });
    return [
      ['rect', { x: x - width / 2, y, width, height: PLOT.maxY - y, fill, opacity: 0.3 }],
      ['circle', { cx: x, cy: y, r: 8, fill, stroke: INK.paper, strokeWidth: 1.5 }],
      ['text', { x, y: y + 3.4, textAnchor: 'middle', fontSize: 9.5, fontWeight: 600, fill: INK.text }, String(at + 1)],
    ];
  });
  const svg: SvgNode = [
    'svg',
    { viewBox: '0 0 770 216', role: 'img', ariaLabel: 'Intensity against time', fontSize: TEXT_PX },
    ...[0, MOST / 2, MOST].flatMap((level): SvgNode[] => [
      [
        'path',
        { d: `M${PLOT.minX} ${yOf(level)}H${PLOT.maxX}`, stroke: INK.border, strokeWidth: level === 0 ? 1 : 0.5 },
      ],
      note(PLOT.minX - 10, yOf(level) + 3.5, String(level), 'end'),
    ]),
    ...upTo(Math.floor(spanS / tickS) + 1).map((tick) => note(xOf(tick * tickS), PLOT.maxY + 20, clock(tick * tickS))),
    ...stretches.slice(1).map(({ startS }): SvgNode => [
      'path',
      {
        d: `M${tenths(xOf(startS))} ${PLOT.maxY}V6l9 4l-9 4`,
        stroke: INK.shortcut,
        fill: INK.shortcut,
        strokeWidth: 0.8,
      },
    ]),
    [
      'polyline',
      {
        points: pointsAttribute(beats.map(topOf)),
        fill: 'none',
        stroke: INK.text,
        strokeWidth: 1.3,
        strokeLinejoin: 'round',
      },
    ],
    ...stays,
  ];
  return markup`<figure>${new Markup(markupOf(svg))}</figure>`;
}

/** A row for each first visit, with the way there, which may lead back through other places. */
function beatRowsOf(
  { routes }: Project,
  beats: readonly Beat[],
  stations: readonly EntitySpot[],
  names: Names,
): Content[][] {
  const routeOf = new Map(routes.map((route) => [elementId('route', route.id), route]));
  const enemiesAt = grouped(
    stations.filter(({ isEnemy }) => isEnemy).map((station) => [station.element, station] as const),
  );
  const rows: Content[][] = [];
  let way: Beat[] = [];
  for (const [at, beat] of beats.entries()) {
    const bubble = names.bubble(localIdOf(beat.bubble));
    if (!isStay(beat)) way.push(beat);
    // A play may end in a place that it has been to.
    if (!bubble || (!isStay(beat) && at < beats.length - 1)) continue;
    const through = way.slice(0, -1).map((each) => names.place(localIdOf(each.bubble)));
    const passings = way.flatMap(({ element = '', isBack, isRepeat }) => {
      const route = routeOf.get(element);
      return (route && !isRepeat && names.passing(route, isBack)) || [];
    });
    const met = [...way, ...(isStay(beat) ? [beat] : [])].filter(({ isRepeat }) => !isRepeat);
    const enemies = met.flatMap(({ element = '' }) => enemiesAt.get(element) ?? []).length;
    rows.push([
      rows.length + 1,
      clock(beat.startS + (isStay(beat) ? 0 : beat.durationS)),
      markup`${dotOf(colorOfBubble(bubble))}<b>${names.place(bubble.id)}</b>`,
      listOf([
        ...(through.length > 0 ? [markup`<span class="again">back through ${listOf(through)}</span>`] : []),
        ...passings,
      ]),
      isStay(beat) && names.items(bubble.grants),
      enemies > 0 && enemies,
      isStay(beat) && clock(beat.durationS),
      isStay(beat) &&
        markup`<span class="bar" style="width:${(0.4 * beat.intensity).toFixed(1)}em"></span>${beat.intensity}`,
    ]);
    way = [];
  }
  return rows;
}

export function pathOf(
  project: Project,
  beats: readonly Beat[],
  stations: readonly EntitySpot[],
  names: Names,
): Content {
  const danger = dangerAlong(beats, stations);
  const longestS = Math.max(...danger.stretches.map(({ durationS }) => durationS));
  const checkpoints =
    danger.stretches.length > 1 && ` Flags are checkpoints, which are at most ${clock(longestS)} apart.`;
  const againS = secondsIn(beats.filter(({ isRepeat }) => isRepeat));
  return [
    markup`<p class="lead">The shortest win takes about ${clock(secondsIn(beats))}${againS > 0 && `, with ${clock(againS)} over old ground`}. The chart shows its intensity, from 0 to ${MOST}, against minutes.${checkpoints}</p>`,
    chartOf(beats, danger, names),
    tableOf(
      ['Beat', 'At', 'Place', 'The way there', 'Gains', 'Enemies', 'Stay', 'Intensity'],
      beatRowsOf(project, beats, stations, names),
    ),
  ];
}
