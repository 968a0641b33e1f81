import type { Point } from '../geometry/plane';
import { elementId } from '../graph/elementId';
import { append } from '../graph/grouped';
import type { Project, Route, Sightline, Symmetry } from './schema';

/** The fields that say which elements are twins. */
export const SYMMETRY_FIELDS = ['symmetry', 'bubbles', 'routes', 'sightlines'] as const;
export type SymmetricSketch = Pick<Project, (typeof SYMMETRY_FIELDS)[number]>;

/** Where a point's twin stands. */
export const imageOf = ({ kind, x, y }: Symmetry, point: Point): Point => ({
  x: kind === 'top-bottom' ? point.x : 2 * x - point.x,
  y: kind === 'left-right' ? point.y : 2 * y - point.y,
});

/** What the symmetry multiplies a direction's x and y by. */
export const flipOf = (symmetry: Symmetry | undefined): Point => ({
  x: symmetry && symmetry.kind !== 'top-bottom' ? -1 : 1,
  y: symmetry && symmetry.kind !== 'left-right' ? -1 : 1,
});

export const twinTeam = ({ teams: [one, other] }: Symmetry, team: string | undefined): string | undefined =>
  team === one ? other : team === other ? one : team;

/** The file keeps a tenth of a metre. */
const keyOf = ({ x, y }: Point): string => `${Math.round(x * 10)} ${Math.round(y * 10)}`;

/** Gives each element the first free one that has the key of its image. That may be itself. */
export function pairTwins<Element extends { id: string }>(
  elements: readonly Element[],
  keysOf: (element: Element) => [own: string, image: string] | undefined,
): Map<string, string> {
  const waiting = new Map<string, string[]>();
  const twins = new Map<string, string>();
  for (const element of elements) {
    const [own, image] = keysOf(element) ?? [];
    if (own === undefined || image === undefined) continue;
    const twin = waiting.get(image)?.shift();
    if (twin !== undefined) twins.set(element.id, twin).set(twin, element.id);
    else append(waiting, own, element.id);
    if (twin === undefined && own === image) twins.set(element.id, element.id);
  }
  return twins;
}

/**
 * The twin of each bubble, route and sightline that has one, by element id. Twins are known by where they are, so the
 * file needs no record of them. Whatever lies on the mirror, or crosses it evenly, is its own twin. A two-way route may
 * run the other way from its twin.
 */
export function twinsOf({ symmetry, bubbles, routes, sightlines }: SymmetricSketch): Map<string, string> {
  if (!symmetry) return new Map();
  const bubbleTwins = pairTwins(bubbles, ({ x, y, storey }) =>
    x === undefined || y === undefined
      ? undefined
      : [`${keyOf({ x, y })} ${storey}`, `${keyOf(imageOf(symmetry, { x, y }))} ${storey}`],
  );

  function keysOfLine(line: Pick<Sightline, 'from' | 'to'> & Partial<Route>): [string, string] | undefined {
    const [from, to] = [bubbleTwins.get(line.from), bubbleTwins.get(line.to)];
    if (!symmetry || from === undefined || to === undefined) return undefined;
    const bends = (line.waypoints ?? []).map(([x, y]) => ({ x, y }));
    const keyFor = (stops: string[], team: string | undefined): string =>
      [stops, line.oneWay ? stops : stops.toReversed()]
        .map((order) => JSON.stringify([order, line.oneWay, team]))
        .sort()[0];
    return [
      keyFor([line.from, ...bends.map(keyOf), line.to], line.team),
      keyFor([from, ...bends.map((bend) => keyOf(imageOf(symmetry, bend))), to], twinTeam(symmetry, line.team)),
    ];
  }

  const byKind = [
    ['bubble', bubbleTwins],
    ['route', pairTwins(routes, keysOfLine)],
    ['sightline', pairTwins(sightlines, keysOfLine)],
  ] as const;
  return new Map(
    byKind.flatMap(([kind, twins]) => [...twins].map(([id, twin]) => [elementId(kind, id), elementId(kind, twin)])),
  );
}
