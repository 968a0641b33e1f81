import type { Memo } from '../../cache/memo';
import { offsetOf, ORIGIN, type Point } from '../../geometry/plane';
import type { GraphEdge } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { arrange } from '../../project/layout/arrange';
import { spreadByChance } from '../../project/layout/spreadByChance';
import { ROUTE_LENGTH_M } from '../../project/layout/strain';
import { tightPlaces } from '../../project/layout/tighten';
import { discsOf, webOf, type LayoutSketch, type Web } from '../../project/layout/web';
import { SPACE_SIZES, type Space } from '../../vocabulary/builtWords';
import { BUBBLE, DEFAULT_RADIUS_M } from '../../vocabulary/flowKinds';

/** By element id. */
export type Places = ReadonlyMap<string, Point>;

const STRIDE_M = ROUTE_LENGTH_M + 2 * DEFAULT_RADIUS_M;

export function arranged(plot: LayoutSketch, memo: Memo, spread = spreadByChance): Places {
  return memo.recall('grown layout', JSON.stringify(plot), () => {
    const web = webOf(discsOf(plot));
    arrange(web, (start) => spread(web, start));
    return new Map(web.discs.map(({ id, x, y }) => [id, { x, y }]));
  });
}

export const asPlotted = ({ from, to, attributes }: GraphEdge): LayoutSketch['routes'] =>
  attributes.link ? [] : [{ from, to }];

/** No layout gets rooms back over the wall, so they start before it. */
function spreadBeforeWall(web: Web, start: number): void {
  spreadByChance(web, start);
  for (const disc of web.discs) if (!disc.fixed) disc.x = STRIDE_M / 2 + Math.abs(disc.x);
}

/**
 * A placeholder's rooms, with its entrance at the origin. A wall of stand-ins along y keeps them toward +x, and draws
 * the far end back beside the entrance, toward +y. So they can lie off to one side of the route that they replace.
 * Nothing of the sketch counts, so that the shape is the same wherever the placeholder is moved.
 */
export function ownShape(entrance: string, rooms: readonly string[], graph: Graph, space: Space, memo: Memo): Places {
  const inside = new Set([entrance, ...rooms]);
  const routes = [...new Set(rooms.flatMap((id) => graph.edgesAt(id, 'route')))];
  const exits = routes.flatMap(({ from, to }) => (!inside.has(to) ? [from] : !inside.has(from) ? [to] : []));
  const postsEachSide = Math.ceil(Math.sqrt(rooms.length));
  const posts = Array.from({ length: 2 * postsEachSide + 1 }, (_, at) => at - postsEachSide);
  const postId = (post: number): string => (post === 0 ? entrance : `wall ${post}`);
  const standIn = (id: string, x: number, y: number): LayoutSketch['bubbles'][number] => ({
    id,
    x,
    y,
    radius: DEFAULT_RADIUS_M,
  });
  const plot: LayoutSketch = {
    bubbles: [
      ...[...inside]
        .flatMap((id) => graph.node(id) ?? [])
        .map((bubble) => ({
          id: bubble.id,
          radius: BUBBLE.radius(bubble),
          ...(bubble.id === entrance && { x: 0, y: 0 }),
        })),
      ...posts.filter((post) => post !== 0).map((post) => standIn(postId(post), 0, post * STRIDE_M)),
      ...[-1, 0, 1].map((post) => standIn(`behind ${post}`, -STRIDE_M, post * STRIDE_M)),
    ],
    routes: [
      ...routes.filter(({ from, to }) => inside.has(from) && inside.has(to)).flatMap(asPlotted),
      ...posts.slice(1).map((post) => ({ from: postId(post - 1), to: postId(post) })),
      ...exits.slice(0, 1).map((from) => ({ from, to: postId(1) })),
    ],
  };
  const rough = arranged(plot, memo, spreadBeforeWall);
  const places = space === 'land' ? rough : tightBeside([entrance, postId(1)], inside, plot, rough, space, memo);
  return new Map([...places].filter(([id]) => id !== entrance && inside.has(id)));
}

/** The rooms on the lattice of a built space, with the first post of the wall at the origin. */
function tightBeside(
  wall: string[],
  rooms: ReadonlySet<string>,
  plot: LayoutSketch,
  rough: Places,
  space: Space,
  memo: Memo,
): Places {
  return memo.recall('grown lattice', JSON.stringify([plot, space]), () => {
    const bubbles = plot.bubbles
      .filter(({ id }) => rooms.has(id) || wall.includes(id))
      .map(({ id, radius }) => ({ id, radius: rooms.has(id) ? radius : SPACE_SIZES[space].radiusM, ...rough.get(id) }));
    const places = tightPlaces({ ...plot, bubbles }, space, wall);
    const origin = places.get(wall[0]) ?? ORIGIN;
    return new Map([...places].map(([id, place]) => [id, offsetOf(origin, place)]));
  });
}
