import { between, boxOf, direction, moved, type Point } from '../geometry/plane';
import { colorOfBubble, SWATCH_COLORS } from '../library/colors';
import { nameOf, nameOfItem } from '../project/names';
import { replaceItemsIn } from '../project/requirement';
import type { Bubble, Project, Route } from '../project/schema';
import { FONT, INK, plain, pointsOf, tenths } from './markup';

const MARGIN_M = 50;
const ZONE_MARGIN_M = 16;
const PX_PER_M = 2;

const centreOf = ({ x = 0, y = 0 }: Bubble): Point => ({ x, y });

const words = ({ x, y }: Point, text: string, sizeM: number, color = INK.text): string =>
  text && `<text x="${tenths(x)}" y="${tenths(y)}" font-size="${sizeM}" fill="${color}">${plain(text)}</text>`;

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
  const texts = [
    ...zones.flatMap(({ id, label }) => {
      const top = bubbles
        .filter(({ zone }) => zone === id)
        .sort((one, other) => centreOf(one).y - one.radius - centreOf(other).y + other.radius)
        .at(0);
      return top
        ? [
            words(
              moved(centreOf(top), { x: 0, y: -1 }, top.radius + ZONE_MARGIN_M + 4),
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
      return [
        words(middle, lock, 5.5, INK.lock),
        words({ ...middle, y: middle.y + (lock ? 7 : 0) }, route.label, 5.5, INK.plain),
      ];
    }),
    ...bubbles.flatMap((bubble) => {
      const { x, y } = centreOf(bubble);
      return [
        words({ x, y: y + 2.5 }, nameOf(bubble), 7),
        words({ x, y: y + 10 }, bubble.grants.map(itemName).join(', '), 5.5, INK.lock),
      ];
    }),
  ];
  const heads = (['plain', 'challenge', 'shortcut'] as const).map(
    (style) =>
      `<marker id="${style}" markerUnits="userSpaceOnUse" markerWidth="7" markerHeight="6" refX="6.5" refY="3" orient="auto"><path d="M0 0L7 3L0 6z" fill="${INK[style]}"/></marker>`,
  );

  const rims = bubbles.flatMap((bubble) =>
    [-1, 1].map((side) => moved(centreOf(bubble), { x: side, y: side }, bubble.radius)),
  );
  const { minX, minY, maxX, maxY } = boxOf(
    rims.length > 0 ? [...rims, ...routes.flatMap(lineOf)] : [{ x: 0, y: 0 }],
    MARGIN_M,
  );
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
    ...texts.filter(Boolean),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
