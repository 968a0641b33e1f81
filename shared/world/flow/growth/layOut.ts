import { direction, dot, cross, moved, offsetOf, type Point } from '../../../geometry/plane';
import type { GraphEdge } from '../../../graph/elements';
import type { Graph } from '../../../graph/graph';
import { arrange } from '../../../project/layout/arrange';
import { spreadByChance } from '../../../project/layout/spreadByChance';
import { BUBBLE_GAP_M, ROUTE_LENGTH_M } from '../../../project/layout/strain';
import { centreOf, discsOf, webOf, type Plot } from '../../../project/layout/web';
import { DEFAULT_RADIUS_M } from '../../../project/schema';
import type { Memo } from '../../recipe/memo';
import { discOf, radiusOf } from '../footprint';
import { placeholdersAround, type Growth } from './grow';

export type Places = Map<string, Point>;

const STRIDE_M = ROUTE_LENGTH_M + 2 * DEFAULT_RADIUS_M;
/** Less than a layout leaves, so that once room has been made, rounding does not ask for more. */
const SLACK_M = 10;

function arranged(plot: Plot, memo: Memo): Places {
  return memo.recall('grown layout', JSON.stringify(plot), () => {
    const web = webOf(discsOf(plot));
    arrange(web, (start) => spreadByChance(web, start));
    return new Map(web.discs.map(({ id, x, y }) => [id, { x, y }]));
  });
}

const asPlotted = ({ from, to, attributes }: GraphEdge): Plot['routes'] => (attributes.link ? [] : [{ from, to }]);

/**
 * A placeholder's bubbles, with its entrance at the origin. Stand-ins, before and beyond it along x, keep its ways in
 * and out clear. Nothing around it counts, so that it keeps its shape wherever it is moved.
 */
function ownLayout(entrance: string, members: readonly string[], graph: Graph, memo: Memo): Places {
  const routes = [...new Set(members.flatMap((id) => graph.edgesAt(id, 'route')))];
  const isInside = (id: string): boolean => id === entrance || members.includes(id);
  const exit = routes.flatMap(({ from, to }) => (isInside(from) === isInside(to) ? [] : [isInside(from) ? from : to]));
  const standIn = (id: string, x: number): Plot['bubbles'][number] => ({ id, x, y: 0, radius: DEFAULT_RADIUS_M });
  const bubbles = [entrance, ...members].flatMap((id) => graph.node(id) ?? []);
  const places = arranged(
    {
      bubbles: [
        ...bubbles.map((bubble) => ({
          id: bubble.id,
          radius: radiusOf(bubble),
          ...(bubble.id === entrance && { x: 0, y: 0 }),
        })),
        standIn('before', -STRIDE_M),
        ...[-2, -1, 1, 2].map((place) => ({ ...standIn(`wall ${place}`, -STRIDE_M), y: place * STRIDE_M })),
        ...(exit.length > 0 ? [standIn('beyond', STRIDE_M * (1 + 1.1 * Math.sqrt(members.length)))] : []),
      ],
      routes: [
        ...routes.filter(({ from, to }) => isInside(from) && isInside(to)).flatMap(asPlotted),
        { from: 'before', to: entrance },
        ...exit.slice(0, 1).map((from) => ({ from, to: 'beyond' })),
      ],
    },
    memo,
  );
  return new Map([...places].filter(([id]) => members.includes(id)));
}

/** Toward where the placeholder's routes lead on, or else away from where they come from. */
function headingOf(entrance: string, members: readonly string[], graph: Graph, places: Places): Point {
  const neighboursOf = (ids: readonly string[]): Point[] =>
    ids
      .flatMap((id) => graph.edgesAt(id, 'route').flatMap(({ from, to }) => [from, to]))
      .flatMap((id) => (id === entrance ? [] : (places.get(id) ?? [])));
  const [here = { x: 0, y: 0 }, onward, behind] = [
    places.get(entrance),
    neighboursOf(members),
    neighboursOf([entrance]),
  ];
  if (onward.length > 0) return direction(here, centreOf(onward));
  return direction(behind.length > 0 ? centreOf(behind) : here, here);
}

/** Moves all that lies to one side of the entrance further that way, by as little as clears what grew. */
function makeRoom(
  entrance: Point,
  ahead: Point,
  grown: Places,
  graph: Graph,
  places: Places,
  anchorOf: (id: string) => string,
): void {
  const radiusM = (id: string): number => {
    const bubble = graph.node(id);
    return bubble ? radiusOf(bubble) : 0;
  };
  const movable = [...places].filter(
    ([id]) => dot(offsetOf(entrance, places.get(anchorOf(id)) ?? entrance), ahead) > 0,
  );
  let shiftM = 0;
  for (const [id, place] of movable) {
    for (const [member, memberPlace] of grown) {
      const offset = offsetOf(memberPlace, place);
      const clearM = radiusM(id) + radiusM(member) + BUBBLE_GAP_M;
      const asideM = Math.abs(cross(ahead, offset));
      if (asideM < clearM) shiftM = Math.max(shiftM, Math.sqrt(clearM * clearM - asideM * asideM) - dot(offset, ahead));
      if (graph.edgesBetween(id, member, 'route').length > 0) shiftM = Math.max(shiftM, clearM - dot(offset, ahead));
    }
  }
  if (shiftM > SLACK_M) for (const [id, place] of movable) places.set(id, moved(place, ahead, shiftM));
}

/** Where every bubble of the grown flow stands. Those of the sketch move only to make room for a placeholder. */
export function layOut({ graph, within }: Growth, memo: Memo): Places {
  const bubbles = graph.nodesOfType('bubble');
  const places: Places = new Map(
    bubbles.flatMap((bubble) => {
      const disc = discOf(bubble);
      return disc ? [[bubble.id, { x: disc.x, y: disc.y }]] : [];
    }),
  );
  const anchorOf = (id: string): string => placeholdersAround(id, within).at(-1) ?? id;
  const loose = bubbles.map(({ id }) => id).filter((id) => !places.has(id));

  for (const entrance of new Set(loose.map(anchorOf))) {
    const origin = places.get(entrance);
    if (!origin) continue;
    const members = loose.filter((id) => anchorOf(id) === entrance);
    const ahead = headingOf(entrance, members, graph, places);
    const turned = ({ x, y }: Point): Point => moved(moved(origin, ahead, x), { x: -ahead.y, y: ahead.x }, y);
    const grown: Places = new Map([...ownLayout(entrance, members, graph, memo)].map(([id, at]) => [id, turned(at)]));
    for (const side of [ahead, { x: -ahead.x, y: -ahead.y }]) makeRoom(origin, side, grown, graph, places, anchorOf);
    for (const [id, place] of grown) places.set(id, place);
  }
  if (places.size === bubbles.length) return places;
  const plotted = bubbles.map((bubble) => ({ id: bubble.id, radius: radiusOf(bubble), ...places.get(bubble.id) }));
  return arranged({ bubbles: plotted, routes: graph.edgesOfType('route').flatMap(asPlotted) }, memo);
}
