import { between, boxAround, boxOf, direction, grown, middleOf, moved, type Box, type Point } from '../geometry/plane';
import { colorOfBubble, SWATCH_COLORS } from '../project/colors';
import { nameOf, nameOfItem } from '../project/names';
import { replaceItemsIn } from '../project/requirement';
import type { Bubble, Project, Route } from '../project/schema';
import { FONT, INK, plain, pointsOf, tenths } from './markup';
import { BASELINE, LINE_HEIGHT, linesOf, widthPxOf } from './namedMap/lettering';

const MARGIN_M = 50;
const ZONE_MARGIN_M = 16;
const TEXT_MARGIN_M = 6;
const PX_PER_M = 2;

const centreOf = ({ x = 0, y = 0 }: Bubble): Point => ({ x, y });

/** Some lines of text, centred on a point. */
interface Caption {
  lines: string[];
  sizeM: number;
  color: string;
  box: Box;
}

/** `shareAbove` is how much of its height lies above the point: 1 stands it on the point, and 0 hangs it from there. */
function captionAt({ x, y }: Point, shareAbove: number, text: string, sizeM: number, color = INK.text): Caption {
  const lines = text ? linesOf(text) : [];
  const halfWidthM = lines.reduce((most, line) => Math.max(most, widthPxOf(line.trim(), sizeM) / 2), 0);
  const heightM = lines.length * LINE_HEIGHT * sizeM;
  const minY = y - shareAbove * heightM;
  return { lines, sizeM, color, box: { minX: x - halfWidthM, maxX: x + halfWidthM, minY, maxY: minY + heightM } };
}

const below = ({ box }: Caption): Point => ({ x: middleOf(box).x, y: box.maxY });

function drawCaption({ lines, sizeM, color, box }: Caption): string {
  const at = (line: number): string =>
    `x="${tenths(middleOf(box).x)}" y="${tenths(box.minY + (BASELINE + line * LINE_HEIGHT) * sizeM)}"`;
  const spans = lines.map((line, index) => (index === 0 ? plain(line) : `<tspan ${at(index)}>${plain(line)}</tspan>`));
  return `<text ${at(0)} font-size="${sizeM}" fill="${color}">${spans.join('')}</text>`;
}

/** The diagram as a picture for documents. Every bubble must have a position. */
export function writeSvg({ bubbles, routes, sightlines, zones, items }: Project): string {
  const byId = new Map(bubbles.map((bubble) => [bubble.id, bubble]));
  const itemName = (id: string): string => nameOfItem(items, id);

  function lineOf({ from, to, waypoints = [] }: Pick<Route, 'from' | 'to'> & Partial<Route>): Point[] {
    const [first, last] = [byId.get(from), byId.get(to)];
    if (!first || !last) return [];
    const bends = waypoints.map(([x, y]) => ({ x, y }));
    const rim = (bubble: Bubble, toward: Point): Point =>
      moved(centreOf(bubble), direction(centreOf(bubble), toward), bubble.radius);
    return [rim(first, bends[0] ?? centreOf(last)), ...bends, rim(last, bends.at(-1) ?? centreOf(first))];
  }

  const zoneShapes = zones.map(({ id, color }) => {
    const members = bubbles.filter(({ zone }) => zone === id);
    const discs = members.map(({ x, y, radius }) => `<circle cx="${x}" cy="${y}" r="${radius + ZONE_MARGIN_M}"/>`);
    const inside = routes.filter(({ from, to }) => [from, to].every((end) => byId.get(end)?.zone === id));
    const bands = inside.map(
      (route) => `<polyline points="${pointsOf(lineOf(route))}" fill="none" stroke-width="${3 * ZONE_MARGIN_M}"/>`,
    );
    const tint = color ? SWATCH_COLORS[color] : INK.zone;
    return `<g opacity="0.16" fill="${tint}" stroke="${tint}">${[...discs, ...bands].join('')}</g>`;
  });
  const lines = [
    ...sightlines.map(
      (line) =>
        `<polyline points="${pointsOf(lineOf(line))}" stroke="${INK.plain}" stroke-dasharray="0 3" stroke-linecap="round"/>`,
    ),
    ...routes.map((route) => {
      const dashes = route.style === 'shortcut' || route.link ? ' stroke-dasharray="5 2.5"' : '';
      const head = route.oneWay ? ` marker-end="url(#${route.style})"` : '';
      return `<polyline points="${pointsOf(lineOf(route))}" stroke="${INK[route.style]}" stroke-width="${route.style === 'challenge' ? 2 : 1.2}"${dashes}${head}/>`;
    }),
  ];
  const discs = bubbles.map(({ x, y, radius, kind, color }) => {
    const tint = colorOfBubble({ kind, color });
    return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${tint}" fill-opacity="0.3" stroke="${tint}" stroke-width="1.2"/>`;
  });
  const captions = [
    ...zones.flatMap(({ id, label }) => {
      const top = bubbles
        .filter(({ zone }) => zone === id)
        .sort((one, other) => centreOf(one).y - one.radius - centreOf(other).y + other.radius)
        .at(0);
      return top
        ? [
            captionAt(
              moved(centreOf(top), { x: 0, y: -1 }, top.radius + ZONE_MARGIN_M + 2),
              1,
              (label || id).toUpperCase(),
              7,
              INK.plain,
            ),
          ]
        : [];
    }),
    ...routes.flatMap((route) => {
      const line = lineOf(route);
      const middle = between(line[(line.length - 1) >> 1], line[line.length >> 1], 0.5);
      const lock = route.requires && `needs ${replaceItemsIn(route.requires, itemName)}`;
      const upper = captionAt(middle, route.label ? 1 : 0.5, lock, 5.5, INK.lock);
      return [upper, captionAt(middle, lock ? 0 : 0.5, route.label, 5.5, INK.plain)];
    }),
    ...bubbles.flatMap((bubble) => {
      const name = captionAt(centreOf(bubble), 0.5, nameOf(bubble), 7);
      return [name, captionAt(below(name), 0, bubble.grants.map(itemName).join(', '), 5.5, INK.lock)];
    }),
  ].filter((caption) => caption.lines.length > 0);
  const heads = (['plain', 'challenge', 'shortcut'] as const).map(
    (style) =>
      `<marker id="${style}" markerUnits="userSpaceOnUse" markerWidth="7" markerHeight="6" refX="6.5" refY="3" orient="auto"><path d="M0 0L7 3L0 6z" fill="${INK[style]}"/></marker>`,
  );

  const rims = bubbles.flatMap((bubble) =>
    [-1, 1].map((side) => moved(centreOf(bubble), { x: side, y: side }, bubble.radius)),
  );
  const { minX, minY, maxX, maxY } = boxAround([
    boxOf(rims.length > 0 ? [...rims, ...routes.flatMap(lineOf)] : [{ x: 0, y: 0 }], MARGIN_M),
    ...captions.map(({ box }) => grown(box, TEXT_MARGIN_M)),
  ]);
  const [x, y, width, height] = [minX, minY, maxX - minX, maxY - minY].map(Math.round);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" width="${PX_PER_M * width}" height="${PX_PER_M * height}">`,
    `<defs>${heads.join('')}</defs>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff"/>`,
    ...zoneShapes,
    '<g fill="none" stroke-linejoin="round">',
    ...lines,
    '</g>',
    ...discs,
    `<g ${FONT} text-anchor="middle" stroke="#fff" stroke-width="1.6" stroke-linejoin="round" paint-order="stroke">`,
    ...captions.map(drawCaption),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
