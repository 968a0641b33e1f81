import { roundTo, square, TAU } from '../../geometry/maths';
import { centreOf, direction, distance, dot, heading, moved, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphNode } from '../../graph/elements';
import { layered } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import { GRAPH, optional } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { GROUND, STRETCH_SIDES, WILDLAND } from '../../vocabulary/landKinds';
import { PLAN } from '../layout/plan';
import { CELL_SPACING_M } from '../plates/cells';
import { CORRIDORS, GROUNDS, WILDERNESS, type Corridor, type Ground } from '../shapes/features';
import { LIE } from '../shapes/lie';
import { stretchesOfCorridor, stretchesOfGround, type Stretch } from './stretches';

/** How far out from a stretch the land behind it, and the floors that it looks over, are asked about. */
const OUT_M = { beyond: 18, floors: 110 };
const MOST_ROOM_M = 30;

export const stretchesOf = (grounds: readonly Ground[], corridors: readonly Corridor[]): Stretch[] =>
  [...grounds.flatMap(stretchesOfGround), ...corridors.flatMap(stretchesOfCorridor)].filter(
    ({ posts }) => posts.length > 0,
  );

function roomAmongM(posts: readonly Point[], { x, y }: Point, mostM: number): number {
  let leastSquared = Infinity;
  for (const post of posts) {
    const squared = square(post.x - x) + square(post.y - y);
    if (squared < leastSquared) leastSquared = squared;
  }
  return Math.min(mostM, Math.sqrt(leastSquared));
}

/** Gives each side of each floor an element, with the measures that rules choose its edge by. */
export const surveyStretches = defineOperator({
  id: 'survey-stretches',
  reads: {
    graph: GRAPH,
    land: optional({ plan: PLAN, grounds: GROUNDS, corridors: CORRIDORS, wilderness: WILDERNESS, lie: LIE }),
  },
  *run({ graph, land }) {
    if (!land) return;
    const { plan, grounds, corridors, wilderness, lie } = land;
    // A ground that was moved leaves a part behind, which shares its edges.
    const stretches = layered(stretchesOf(grounds, corridors));
    const floors = new SpatialIndex([...grounds, ...corridors], ({ box }) => box);
    const cells = SpatialIndex.ofPoints(wilderness.cells);
    const goals = plan.sites.filter(({ id }) => BUBBLE.kind(graph.node(id)) === 'goal');
    const nearestTo = <Place extends Point>(place: Point, all: readonly Place[]): Place | undefined =>
      all.reduce<Place | undefined>(
        (best, each) => (best && distance(best, place) <= distance(each, place) ? best : each),
        undefined,
      );

    const nodes = stretches.map(({ id, side, region, floor, cover, posts }): GraphNode => {
      const isOfRoute = side === 'left' || side === 'right';
      const middle = isOfRoute ? posts[posts.length >> 1] : (nearestTo(centreOf(posts), posts) ?? posts[0]);
      const outward = isOfRoute ? middle.outward : heading((TAU * STRETCH_SIDES.indexOf(side)) / 4);
      const [before, goal, parent] = [
        moved(middle, outward, OUT_M.beyond),
        nearestTo(middle, goals),
        graph.node(region),
      ];
      const others = floors.around(before, MOST_ROOM_M).filter(({ key }) => key !== floor);
      const roomM = others.reduce((leastM, { posts }) => roomAmongM(posts, before, leastM), MOST_ROOM_M);
      const beyond = graph.node(nearestTo(before, cells.around(before, CELL_SPACING_M))?.cover.region ?? '');
      const attributes = {
        label: `${parent ? nameOf(parent) : 'Fork'}, ${side} edge`,
        parent: region,
        side,
        kind: isOfRoute ? 'route' : (GROUND.kind(parent) ?? 'junction'),
        biome: cover.biome,
        theme: cover.theme,
        beyond: WILDLAND.terrain(beyond) ?? 'sea',
        x: Math.round(middle.x),
        y: Math.round(middle.y),
        eminence: roundTo(middle.heightM - lie.floorsAt(moved(middle, outward, OUT_M.floors)).heightM, 1 / 2),
        towardGoal: goal ? roundTo(dot(outward, direction(middle, goal)), 1 / 8) : 0,
        room: Math.round(roomM),
        jump: plan.clearances.jump.upM,
      };
      return { id, type: 'stretch', attributes };
    });
    yield {
      name: 'Survey the edges',
      detail: counted(nodes.length, 'stretch', 'stretches'),
      edit: (draft) => nodes.forEach((node) => draft.addNode(node)),
    };
  },
});
