/** The whole drawing as one SVG, for an export or a thumbnail. The canvas draws the same parts one by one. */
import type { IconNode } from 'lucide';
import { boxOfDiscs, type Disc } from '../geometry/discs';
import { boxAround, boxOf, grown, middleOf, moved, ORIGIN, type Box, type Point } from '../geometry/plane';
import { elementId } from '../graph/elementId';
import { colorOfBubble, colorOfZone, SWATCH_COLORS } from '../project/colors';
import { nameOfRecord } from '../project/names';
import type { Bubble } from '../project/schema';
import { discOf, iconBoxOf, iconOfKind, idOfBubble, innerRadiusOf, SHOWN_FROM_PX } from './bubbles';
import { opacitiesOfZone, shapesOfZones } from './hulls';
import { boxAtSpot, LABEL_SIDES, leaderAt, type LabelSpot } from './labels';
import { TEXT_PX } from './lettering';
import {
  ARROWHEAD,
  curveOf,
  ghostsOf,
  isRouteSpan,
  lanesOf,
  lineSpansOf,
  SECRET_OPACITY,
  type LineSpan,
} from './lines';
import { INK, pathThrough, pointsAttribute, tenths, textIn, type SvgAttributes, type SvgNode } from './markup';
import { INSIDE_PX, wrapInside } from './nameWraps';
import { BADGE_PX, placeBadges, type DrawingView, type PlacedBadge } from './placeBadges';
import { placeNames, type PlacedNames } from './placeNames';
import type { SketchStorey } from './storeys';

export type Ink = Record<keyof typeof INK, string> & { mix: (from: string, to: string, share: number) => string };

/** The SVG's unit is a pixel, and the drawing's a metre. */
interface Pen extends DrawingView {
  ink: Ink;
}

const MARGIN_PX = 14;
/** The side of the square that an icon is drawn in. */
const ICON_UNITS = 24;
const SMALL_PX = { text: 10, icon: 10, indent: 18 };

const pxOf = (point: Point, { zoom }: Pen): Point => moved(ORIGIN, point, zoom);
const pathPxOf = (line: readonly Point[], pen: Pen): string => pathThrough(line.map((point) => pxOf(point, pen)));
const boxPxOf = ({ minX, minY, maxX, maxY }: Box, pen: Pen): Box =>
  boxOf([pxOf({ x: minX, y: minY }, pen), pxOf({ x: maxX, y: maxY }, pen)]);

function drawIcon(icon: IconNode, { minX, minY, maxX }: Box, color: string, strokeWidth: number): SvgNode {
  const transform = `translate(${pointsAttribute([{ x: minX, y: minY }])}) scale(${((maxX - minX) / ICON_UNITS).toFixed(3)})`;
  return ['g', { transform, color, stroke: color, strokeWidth, strokeLinecap: 'round' }, ...icon];
}

function drawSpan(span: LineSpan, pen: Pen): SvgNode {
  const route = isRouteSpan(span) ? span.element : undefined;
  const lanes = lanesOf(span).flatMap(({ line, style, widthPx, dashesPx, arrowDeg }): SvgNode[] => {
    const color = route?.color ? SWATCH_COLORS[route.color] : pen.ink[style];
    const dashes = { strokeDasharray: dashesPx?.join(' '), strokeLinecap: dashesPx?.[0] === 0 ? 'round' : undefined };
    const stroke: SvgNode = ['path', { d: pathPxOf(line, pen), stroke: color, strokeWidth: widthPx, ...dashes }];
    if (arrowDeg === undefined) return [stroke];
    const transform = `translate(${pointsAttribute([pxOf(line[line.length - 1], pen)])}) rotate(${tenths(arrowDeg)})`;
    return [stroke, ['path', { d: ARROWHEAD, transform, fill: color }]];
  });
  return ['g', { opacity: route?.secret ? SECRET_OPACITY : undefined }, ...lanes];
}

function drawRim(disc: Disc, look: SvgAttributes, pen: Pen): SvgNode {
  if (disc.outline) return ['path', { d: `${pathPxOf(disc.outline, pen)}Z`, ...look }];
  const { x, y } = pxOf(disc, pen);
  return ['circle', { cx: x, cy: y, r: disc.radius * pen.zoom, ...look }];
}

function drawBubble(bubble: Bubble, isNamedInside: boolean, pen: Pen): SvgNode {
  const { ink, zoom } = pen;
  const [disc, color] = [discOf(bubble), colorOfBubble(bubble)];
  const [{ x, y }, radius] = [pxOf(disc, pen), innerRadiusOf(bubble)];
  const parts: SvgNode[] = [
    ['title', {}, nameOfRecord(bubble)],
    drawRim(disc, { fill: ink.mix(ink.paper, color, 0.2), stroke: color, strokeWidth: 1.4 }, pen),
  ];
  const lines = isNamedInside ? wrapInside(bubble, zoom)?.lines : undefined;
  const iconBox = boxPxOf(iconBoxOf({ ...disc, radius }, lines !== undefined), pen);
  if (radius * zoom >= SHOWN_FROM_PX.icon)
    parts.push(drawIcon(iconOfKind(bubble.kind), iconBox, ink.mix(color, ink.text, 0.15), 1.8));
  if (lines) {
    const box = {
      minX: x,
      maxX: x,
      minY: y + INSIDE_PX.top,
      maxY: y + INSIDE_PX.top + lines.length * INSIDE_PX.lineHigh,
    };
    parts.push(textIn(box, lines, INSIDE_PX.size, 'middle', { fill: ink.text, fontWeight: 500 }));
  }
  return ['g', {}, ...parts];
}

function drawBadge({ badge: { icon, figure, color }, lines, box: boxM }: PlacedBadge, pen: Pen): SvgNode {
  const [box, { ink }, half] = [boxPxOf(boxM, pen), pen, BADGE_PX.side / 2];
  const outline = { x: box.minX, y: box.minY, width: box.maxX - box.minX, height: box.maxY - box.minY, rx: half };
  const parts: SvgNode[] = [['rect', { ...outline, fill: color ?? ink.paper, stroke: color ? ink.paper : ink.border }]];
  const fill = color ? INK.text : ink.plain;
  if (icon)
    parts.push(drawIcon(icon, boxOf([{ x: box.minX + half, y: middleOf(box).y }], SMALL_PX.icon / 2), fill, 2.4));
  if (figure) parts.push(textIn(box, [figure], SMALL_PX.text, 'middle', { fill, fontWeight: 600 }));
  if (lines.length > 0) {
    const inner = {
      ...grown(box, -BADGE_PX.gap),
      ...(icon && { minX: box.minX + SMALL_PX.indent - 2 * BADGE_PX.gap }),
    };
    parts.push(textIn(inner, lines, SMALL_PX.text, 'middle', { fill, fontWeight: 500 }));
  }
  return ['g', {}, ...parts];
}

function drawName(spot: LabelSpot | undefined, color: string, look: SvgAttributes, pen: Pen): SvgNode[] {
  if (!spot?.wrap) return [];
  const [box, leader] = [boxPxOf(boxAtSpot(spot, 0, pen.zoom), pen), leaderAt(spot, pen.zoom)];
  const padded = { ...box, minX: box.minX + TEXT_PX.padding, maxX: box.maxX - TEXT_PX.padding };
  const anchor = (['end', 'middle', 'start'] as const)[Math.sign(LABEL_SIDES[spot.side].x) + 1];
  const halo = { stroke: pen.ink.paper, strokeOpacity: 0.7, strokeWidth: 3, paintOrder: 'stroke' };
  const text = textIn(padded, spot.wrap.lines, TEXT_PX.size, anchor, { ...halo, ...look });
  return leader ? [['path', { d: pathPxOf(leader, pen), stroke: color }], text] : [text];
}

function drawGhosts(plan: SketchStorey, pen: Pen): SvgNode[] {
  const { discs, lines } = ghostsOf(plan);
  if (discs.length === 0) return [];
  const rings = discs.map((disc) => drawRim(disc, {}, pen));
  const paths = lines.map((line): SvgNode => ['path', { d: pathPxOf(line, pen) }]);
  return [['g', { stroke: pen.ink.border, strokeDasharray: '3 3' }, ...rings, ...paths]];
}

/** Every bubble must have a position, and a built one its storey. The box is around all that is drawn, in pixels. */
export function pictureOf(
  project: SketchStorey,
  zoom: number,
  words: DrawingView['words'],
  ink: Ink,
): { box: Box; node: SvgNode } {
  const pen = { zoom, closestZoom: zoom, words, ink };
  const { bubbles, zones, ghosts = [] } = project;
  const [spans, shapes, { badges }] = [lineSpansOf(project), shapesOfZones(project), placeBadges(project, pen)];
  const marks = badges.map(({ box }) => box);
  const { spots, inside }: PlacedNames =
    words === 'none' ? { spots: new Map(), inside: new Map() } : placeNames(project, pen, marks);
  const nodes = [
    ...shapes.map(({ zone, hull }): SvgNode => {
      const [color, strokeDasharray] = [colorOfZone({ zones }, zone.id), zone.open ? 6 : undefined];
      return [
        'path',
        { d: `${pathPxOf(hull, pen)}Z`, fill: color, stroke: color, strokeDasharray, ...opacitiesOfZone(zone) },
      ];
    }),
    ...drawGhosts(project, pen),
    ...spans.map((span) => drawSpan(span, pen)),
    ...bubbles.map((bubble) => drawBubble(bubble, inside.has(idOfBubble(bubble)), pen)),
    ...badges.map((badge) => drawBadge(badge, pen)),
    ...zones.flatMap(({ id }) => {
      const fill = ink.mix(colorOfZone({ zones }, id), ink.text, 0.35);
      const look = { fill, fontSize: SMALL_PX.text, fontWeight: 600, letterSpacing: 0.6 };
      return drawName(spots.get(elementId('zone', id)), fill, look, pen);
    }),
    ...bubbles.flatMap((bubble) => {
      const leaderColor = ink.mix(colorOfBubble(bubble), ink.text, 0.45);
      return drawName(spots.get(idOfBubble(bubble)), leaderColor, { fill: ink.text, fontWeight: 500 }, pen);
    }),
  ];
  const all = boxAround([
    bubbles.length > 0 ? boxOfDiscs([...bubbles, ...ghosts].map(discOf)) : boxOf([ORIGIN]),
    ...shapes.map(({ box }) => box),
    ...spans.map((span) => boxOf(curveOf(span))),
    ...marks,
    ...[...spots.values()].map((spot) => boxAtSpot(spot, 0, zoom)),
  ]);
  return { box: grown(boxPxOf(all, pen), MARGIN_PX), node: ['g', { fill: 'none', strokeLinejoin: 'round' }, ...nodes] };
}
