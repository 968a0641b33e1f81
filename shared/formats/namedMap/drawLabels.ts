/** Finds room for the marks, then for the words that go with them, and last for the names of areas. */
import { INK } from '../../drawing/markup';
import { placeLabels, type Label } from '../../drawing/placeLabels';
import {
  between,
  boxAround,
  boxOf,
  distance,
  grown,
  inBox,
  middleOf,
  type Box,
  type Point,
  type Segment,
} from '../../geometry/plane';
import { mixedHex } from '../../geometry/rgb';
import type { AreaName, LinkLine, MapContent, Mark, MarkGroup, MarkKind, Paper } from './content';
import { ENTITY_RADIUS_EM } from './entityMarks';
import { boxesAround, boxesBeside, boxesOutside, boxesOver, keptWithin, nearestIn, type MapBox } from './labelBoxes';
import { casedDot, casedLine, drawMark, radiusPxOf } from './symbols';
import { drawMapText, mapTextOf, type MapText } from './words';

export interface LayerPart {
  layer: MarkKind | AreaName['kind'] | 'place';
  svg: string;
}

/** Something that wants room, and how it is drawn once it has some. */
interface Wanted extends Label<MapBox> {
  draw: (taken: MapBox) => void;
  paper?: Paper;
}

const [EAST, NORTH, SOUTH] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const TOWN_DOT_PX = 5;
const MARK_GAP_PX = 1;
/** A sign this wide fits beside a stairwell. */
const SIGN_EM = 9.5;
/** For each of a road's points that words would hide. */
const ROAD_COST = 0.8;
/** Thin letters need more light than a mark does, to stand out from their halo. */
const CAPTION_PALENESS = 0.45;
const AREA_LOOKS = {
  zone: { color: '#ffe9b0', steps: 7, stepCost: 0.4 },
  land: { color: '#fff', steps: 2, stepCost: 1 },
};

function pointsAlong({ from, to }: LinkLine, apartPx: number): Point[] {
  const count = Math.ceil(distance(from, to) / apartPx);
  return Array.from({ length: count }, (_, at) => between(from, to, at / count));
}

/** A start or a goal takes the place of a town's dot, and any other mark stands beside it. */
const keepsDot = ({ isTown = false, marks }: MarkGroup): boolean =>
  isTown && !marks.some(({ kind }) => kind === 'start' || kind === 'goal');

/** A place's marks stand in a column if they are many, so that each has a side free for its caption. */
const isList = ({ name, marks }: MarkGroup): boolean => name !== undefined && marks.length > 2;

function widthOfFloorAt({ x, y, paper }: MarkGroup): number {
  const under = paper?.floors.filter((floor) => inBox(floor, x, y)) ?? [];
  return under.length > 0 ? boxAround(under).maxX - boxAround(under).minX : Infinity;
}

export function drawLabels({
  width,
  height,
  picture,
  emPx,
  groups,
  entities = [],
  areas,
  links,
  roads,
}: MapContent): LayerPart[] {
  const bounds = grown({ minX: 0, minY: 0, maxX: picture?.width ?? width, maxY: picture?.height ?? height }, -emPx / 4);
  const lines = [...roads, ...links.flatMap((link) => pointsAlong(link, emPx / 4))].map((point): Segment => [
    point,
    point,
  ]);
  const dots = groups.map((group) => (keepsDot(group) ? boxOf([group], TOWN_DOT_PX) : undefined));
  const marks = dots.filter((dot) => dot !== undefined);
  const placed = groups.map((): Box[] => []);
  const parts: LayerPart[] = [];
  const pointer = (line: Segment, paper?: Paper): string =>
    casedLine(line, paper ? INK.text : '#fff', emPx / (paper ? 32 : 14));

  function place(wanted: readonly Wanted[]): void {
    const labels = wanted.map((each) => ({
      ...each,
      boxes: each.boxes.map((box) => keptWithin(each.paper?.frame ?? bounds, box)),
    }));
    placeLabels(labels, { lines, marks }).forEach((taken, at) => {
      if (!taken) return;
      marks.push(taken.box);
      wanted[at].draw(taken);
    });
  }

  function markOf(group: MarkGroup, mark: Mark, at: number): Wanted {
    // What the mark is to stand beside, if the group's point is taken.
    const held = (isList(group) ? placed[at].at(-1) : undefined) ?? dots[at] ?? placed[at].at(0);
    const radiusPx = radiusPxOf(mark, emPx);
    const stepPx = radiusPx + MARK_GAP_PX + (held ? (held.maxX - held.minX) / 2 : radiusPx);
    const origin = held ? middleOf(held) : group;
    const draw = ({ box }: MapBox): void => {
      const middle = middleOf(box);
      const isAstray = distance(middle, origin) > (held ? 1.5 * stepPx : radiusPx);
      const tip = held ? nearestIn(held, middle) : group;
      const lead = isAstray ? pointer([middle, tip]) + casedDot(tip, '#fff', emPx / 8) : '';
      parts.push({ layer: mark.kind, svg: lead + drawMark(mark, middle, emPx) });
      placed[at].push(box);
    };
    const boxes = boxesAround(origin, group.way ?? (isList(group) ? SOUTH : EAST), radiusPx, stepPx);
    return { boxes, lineCost: 0, isRequired: true, draw, paper: group.paper };
  }

  function wordsOf(layer: LayerPart['layer'], text: MapText, color: string, boxes: MapBox[], paper?: Paper): Wanted {
    const [fill, halo] = paper ? [INK.text, INK.paper] : [color, INK.text];
    // An area's name stands clear of other words, or it would be read as their heading, and two signs as one.
    const clearPx = ['zone', 'land', 'sign'].includes(text.style) ? text.sizePx / 3 : 0;
    const draw = ({ box, leader, anchor = 'middle' }: MapBox): void => {
      parts.push({
        layer,
        svg: (leader ? pointer(leader, paper) : '') + drawMapText(text, grown(box, -clearPx), anchor, fill, halo),
      });
    };
    const roomy = boxes.map((each) => ({ ...each, box: grown(each.box, clearPx) }));
    // A land's name gives way. The designer's own words are always written, and can be moved later.
    return { boxes: roomy, lineCost: ROAD_COST, isRequired: layer !== 'land', draw, paper };
  }

  // Every group has its first mark on its point before any has a second beside it.
  for (let rank = 0; rank === 0 || groups.some((group) => rank < group.marks.length); rank++) {
    place(groups.flatMap((group, at) => (rank < group.marks.length ? markOf(group, group.marks[rank], at) : [])));
    if (rank === 0) marks.push(...links.flatMap(({ from, to }) => [from, to].map((end) => boxOf([end], emPx / 4))));
  }
  marks.push(...entities.map((entity) => boxOf([entity], ENTITY_RADIUS_EM * emPx)));
  // A caption must touch its own mark, and so has fewer places than a name.
  const captions = groups.flatMap((group, at) =>
    group.marks.flatMap(({ kind, color, caption }, rank) => {
      if (!caption) return [];
      const text = mapTextOf(caption, 'caption', emPx);
      const side = group.name !== undefined && placed[at].length === 1 && !dots[at] ? SOUTH : EAST;
      return wordsOf(
        kind,
        text,
        mixedHex(color, INK.paper, CAPTION_PALENESS),
        boxesBeside(text, placed[at][rank], side),
        group.paper,
      );
    }),
  );
  const names = groups.flatMap((group, at) => {
    if (group.name === undefined) return [];
    const text = mapTextOf(group.name, 'place', emPx, widthOfFloorAt(group));
    const own = [dots[at] ?? [], placed[at]].flat();
    const target = own.at(0) ?? boxOf([group]);
    const beside = [target, boxAround([target, ...own])].flatMap((box) => boxesBeside(text, box, NORTH));
    const boxes =
      own.length > 0 ? beside : [...boxesOver(text, group, 2, 1.1), ...beside.filter(({ pointerFrom }) => pointerFrom)];
    return wordsOf('place', text, '#fff', boxes, group.paper);
  });
  const signs = groups.flatMap(({ sign, paper, ...group }, at) => {
    if (!sign || !paper) return [];
    const toEdgePx = Math.min(sign.beside.minX - paper.frame.minX, paper.frame.maxX - sign.beside.maxX);
    const text = mapTextOf(sign.words, 'sign', emPx, Math.min(SIGN_EM * emPx, toEdgePx));
    const boxes = boxesOutside(text, sign.beside, placed[at].at(0) ?? boxOf([group]), paper);
    return wordsOf(group.marks.at(0)?.kind ?? 'place', text, INK.text, boxes, paper);
  });
  place([...captions, ...names, ...signs]);
  place(
    areas.map((area) => {
      const [text, { color, steps, stepCost }] = [mapTextOf(area.name, area.kind, emPx), AREA_LOOKS[area.kind]];
      return wordsOf(area.kind, text, color, boxesOver(text, area, steps, stepCost));
    }),
  );
  return parts;
}
