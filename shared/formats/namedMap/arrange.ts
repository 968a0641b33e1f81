/** Finds room for the marks, then for the words that go with them, and last for the names of areas. */
import { between, boxAround, boxOf, distance, grown, middleOf, type Box, type Point } from '../../geometry/plane';
import { choicesBeside, choicesOver, markChoices, type TextChoice } from './choices';
import { blockOf, drawBlock, paled, type Block } from './lettering';
import { nearestIn, Room } from './room';
import type { Area, LinkLine, Mark, MarkKind, Sheet, Station } from './sheet';
import { casedDot, casedLine, drawMark, radiusPxOf } from './symbols';

export interface Drawing {
  layer: MarkKind | Area['kind'] | 'place';
  svg: string;
}

interface Placed {
  mark: Mark;
  box: Box;
}

const [EAST, NORTH, SOUTH] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const TOWN_DOT_PX = 5;
const MARK_GAP_PX = 1;
const AREA_LOOKS = {
  zone: { color: '#ffe9b0', steps: 7, stepCost: 0.4 },
  land: { color: '#fff', steps: 2, stepCost: 1 },
};

function pointsAlong({ from, to }: LinkLine, apartPx: number): Point[] {
  const count = Math.ceil(distance(from, to) / apartPx);
  return Array.from({ length: count }, (_, at) => between(from, to, at / count));
}

/** A start or a goal takes the place of a town's dot, and any other mark stands beside it. */
const keepsDot = ({ isTown = false, marks }: Station): boolean =>
  isTown && !marks.some(({ kind }) => kind === 'start' || kind === 'goal');

/** A place's marks stand in a column if they are many, so that each has a side free for its caption. */
const isList = ({ name, marks }: Station): boolean => name !== undefined && marks.length > 2;

export function arrange({ width, height, emPx, stations, areas, links, roads }: Sheet): Drawing[] {
  const bounds = grown({ minX: 0, minY: 0, maxX: width, maxY: height }, -emPx / 4);
  const room = new Room(bounds, [...roads, ...links.flatMap((link) => pointsAlong(link, emPx / 4))]);
  const drawings: Drawing[] = [];
  const pointer = (from: Point, to: Point): string => casedLine([from, to], '#fff', emPx / 14);

  /** `held` is what the mark is to stand beside, if the station's point is taken. */
  function placeMark(station: Station, mark: Mark, held: Box | undefined): Placed {
    const radiusPx = radiusPxOf(mark, emPx);
    const stepPx = radiusPx + MARK_GAP_PX + (held ? (held.maxX - held.minX) / 2 : radiusPx);
    const origin = held ? middleOf(held) : station;
    const { box } = room.best(
      markChoices(origin, station.way ?? (isList(station) ? SOUTH : EAST), radiusPx, stepPx),
      false,
    );
    room.take(box);
    const at = middleOf(box);
    const isAstray = distance(at, origin) > (held ? 1.5 * stepPx : radiusPx);
    const tip = held ? nearestIn(held, at) : station;
    const lead = isAstray ? pointer(at, tip) + casedDot(tip, '#fff', emPx / 8) : '';
    drawings.push({ layer: mark.kind, svg: lead + drawMark(mark, at, emPx) });
    return { mark, box };
  }

  function write(layer: Drawing['layer'], block: Block, color: string, choices: TextChoice[]): void {
    // An area's name stands clear of other words, or it would be read as their heading.
    const clearPx = layer === 'zone' || layer === 'land' ? block.sizePx / 3 : 0;
    const roomy = choices.map((choice) => ({ ...choice, box: grown(choice.box, clearPx) }));
    const { anchor, pointerFrom, isFree, box: cleared } = room.best(roomy, true);
    const box = grown(cleared, -clearPx);
    // A land's name gives way. The designer's own words are always written, and can be moved later.
    if (!isFree && layer === 'land') return;
    room.take(grown(box, block.sizePx / 20));
    if (pointerFrom) drawings.push({ layer, svg: pointer(pointerFrom, nearestIn(box, pointerFrom)) });
    drawings.push({ layer, svg: drawBlock(block, box, anchor, color) });
  }

  const dots = stations.map((station) => (keepsDot(station) ? boxOf([station], TOWN_DOT_PX) : undefined));
  const ends = links.flatMap(({ from, to }) => [from, to].map((end) => boxOf([end], emPx / 4)));
  for (const dot of dots) if (dot) room.take(dot);
  // Every station has its first mark on its point before any has a second beside it.
  const placed = stations.map((station, at) =>
    station.marks.slice(0, 1).map((mark) => placeMark(station, mark, dots[at])),
  );
  for (const end of ends) room.take(end);
  stations.forEach((station, at) => {
    for (const mark of station.marks.slice(1)) {
      const held = isList(station) ? placed[at][placed[at].length - 1].box : (dots[at] ?? placed[at][0].box);
      placed[at].push(placeMark(station, mark, held));
    }
  });

  // A caption must touch its own mark, and so has fewer choices than a name.
  stations.forEach(({ name }, at) => {
    for (const { mark, box } of placed[at]) {
      if (!mark.caption) continue;
      const block = blockOf(mark.caption, 'caption', emPx);
      const side = name !== undefined && placed[at].length === 1 && !dots[at] ? SOUTH : EAST;
      write(mark.kind, block, paled(mark.color), choicesBeside(block, box, side));
    }
  });
  stations.forEach((station, at) => {
    if (station.name === undefined) return;
    const block = blockOf(station.name, 'place', emPx);
    const own = [dots[at] ?? [], placed[at].map(({ box }) => box)].flat();
    const target = own.at(0) ?? boxOf([station]);
    const beside = [target, boxAround([target, ...own])].flatMap((box) => choicesBeside(block, box, NORTH));
    const choices =
      own.length > 0
        ? beside
        : [...choicesOver(block, station, 2, 1.1), ...beside.filter(({ pointerFrom }) => pointerFrom)];
    write('place', block, '#fff', choices);
  });
  for (const area of areas) {
    const [block, { color, steps, stepCost }] = [blockOf(area.name, area.kind, emPx), AREA_LOOKS[area.kind]];
    write(area.kind, block, color, choicesOver(block, area, steps, stepCost));
  }
  return drawings;
}
