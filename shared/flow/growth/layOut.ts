import type { Memo } from '../../cache/memo';
import { moved, ORIGIN } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { atLandScale } from '../../project/layout/web';
import type { Project } from '../../project/schema';
import { scaleOf, scaleOfZone, spaceOfZone, widestSpaceOf } from '../../project/spaces';
import { BUBBLE, ROUTE } from '../../vocabulary/flowKinds';
import { placedBubbleOf } from '../footprint';
import { storeysOfSketch } from '../storeys';
import { placeholdersAround, type Growth } from './grow';
import { groundSeenBy, type Cluster, type Occupancy, type OccupyingBubble } from './occupancy';
import { withOpening } from './opening';
import { arranged, asPlotted, ownShape, type Places } from './ownShape';
import { withBestPose } from './poses';

export interface Layout {
  readonly places: Places;
  /** The placeholders for which the sketch was pushed apart. */
  readonly cramped: readonly string[];
}

const MOST_ROUNDS = 4;

/** Leaves out what the recipe's own programs add, which is laid out last. */
function groundOf({ graph, within }: Growth, sketch: Project): Occupancy {
  const storeys = storeysOfSketch(sketch);
  const discs = graph.nodesOfType('bubble').flatMap((bubble) => placedBubbleOf(bubble) ?? []);
  const drawn: Places = new Map(discs.map(({ id, x, y }) => [id, { x, y }]));
  const bubbles = new Map<string, OccupyingBubble>();
  for (const bubble of graph.nodesOfType('bubble')) {
    const { id } = bubble;
    const anchor = drawn.has(id) ? id : (placeholdersAround(id, within).at(-1) ?? id);
    const [scale, storey] = [scaleOfZone(sketch, BUBBLE.zone(bubble)).gap, storeys.get(localIdOf(anchor)) ?? 0];
    if (drawn.has(anchor)) bubbles.set(id, { id, radiusM: BUBBLE.radius(bubble), anchor, scale, storey });
  }
  const routes = graph.edgesOfType('route').flatMap((route) => {
    const [from, to] = [bubbles.get(route.from), bubbles.get(route.to)];
    return from && to && !ROUTE.link(route) ? [{ from, to, bends: ROUTE.waypoints(route) }] : [];
  });
  return { drawn, bubbles: [...bubbles.values()], routes };
}

/**
 * A round that has pushed the sketch apart is followed by a fresh one on the result. So once the room that was made is
 * written into the sketch, the same layout comes of it.
 */
function settled(ground: Occupancy, clusters: readonly Cluster[]): Layout {
  const views = clusters.map((cluster) => ({ cluster, sides: groundSeenBy(ground, cluster) }));
  const cramped = new Set<string>();
  let places = ground.drawn;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    places = new Map([...places].filter(([id]) => ground.drawn.has(id)));
    // The first to choose could not see the rooms of the others, so each chooses again.
    for (const { cluster, sides } of views.length > 1 ? [...views, ...views] : views) {
      places = withBestPose(cluster, sides, places);
    }
    const posed = places;
    for (const { cluster, sides } of views) {
      const before = places === posed ? places : withBestPose(cluster, sides, places);
      const after = withOpening(cluster, sides, before);
      if (after !== before) cramped.add(cluster.entrance);
      places = after;
    }
    if (places === posed) break;
  }
  return { places, cramped: [...cramped] };
}

/** Where every bubble of the grown flow stands. Those of the sketch move only for a placeholder that fits no other way. */
export function layOut(growth: Growth, sketch: Project, memo: Memo): Layout {
  const { graph } = growth;
  const ground = groundOf(growth, sketch);
  const rooms = ground.bubbles.filter(({ id, anchor }) => id !== anchor);
  const clusters = [...new Set(rooms.map(({ anchor }) => anchor))].sort().map((entrance): Cluster => {
    const own = rooms.filter(({ anchor }) => anchor === entrance).map(({ id }) => id);
    const space = spaceOfZone(sketch, BUBBLE.zone(graph.node(entrance)));
    return { entrance, space, shape: ownShape(entrance, own, graph, space, memo) };
  });
  const key = JSON.stringify([ground, clusters], (_, value: unknown) => (value instanceof Map ? [...value] : value));
  const { places, cramped } = memo.recall('grown poses', key, () => settled(ground, clusters));

  const bubbles = graph.nodesOfType('bubble');
  if (places.size === bubbles.length) return { places, cramped };
  const plotted = bubbles.map((bubble) => ({ id: bubble.id, radius: BUBBLE.radius(bubble), ...places.get(bubble.id) }));
  const routes = graph.edgesOfType('route').flatMap(asPlotted);
  const scale = scaleOf(widestSpaceOf(sketch));
  const enlarged = arranged(atLandScale({ bubbles: plotted, routes }, scale), memo);
  const all = [...enlarged].map(([id, place]) => [id, places.get(id) ?? moved(ORIGIN, place, scale.spacing)] as const);
  return { places: new Map(all), cramped };
}
