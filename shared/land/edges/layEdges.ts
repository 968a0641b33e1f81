import { fingerprint } from '../../cache/fingerprint';
import { boxOf, distance, moved, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { grouped } from '../../graph/grouped';
import { GRAPH, optional, projectFields } from '../../pipeline/inputs';
import type { LayerValues } from '../../pipeline/layers';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { chosenAttribute } from '../../project/edits/overrides';
import type { Edge } from '../../project/presets/edges';
import { Presets, type Preset } from '../../project/presets/presets';
import type { Terrain } from '../../project/presets/terrains';
import { counted } from '../../text/wording';
import { STRETCH } from '../../vocabulary/landKinds';
import { isUnderView } from '../districts/levelDistricts';
import { notBuilt } from '../features/floorRegions';
import { RAYS } from '../features/groundOutline';
import { withLevels } from '../features/lakeLevels';
import { Shores } from '../features/shores';
import { PLAN } from '../layout/plan';
import {
  CORRIDORS,
  EDGE_POSTS,
  GROUNDS,
  keysOf,
  RIVERS,
  VIEWS,
  WILDERNESS,
  type Corridor,
  type EdgePost,
  type Landform,
} from '../shapes/features';
import { landform } from '../shapes/landform';
import { PointLists } from '../shapes/pointLists';
import type { Stretch } from './stretches';
import { stretchesOf } from './surveyStretches';

/** From water or a sightline, a screen could be got round or would be in the way. */
const UNSCREENED_M = { water: 9, view: 9 };
/** Stations to each side of a deck, a roof or a drop, where the land has to hold them. */
const STRUCTURE_STATIONS = 3;
const POOL = { spacingM: 7, overlapM: 4, raggedM: 1.5, clearM: 3 };
/** Beyond its water, an overlook keeps low land before it. */
const VISTA = { fromM: 36, toM: 75, radiusM: 26, leastFallM: 4 };

const LAND = {
  plan: PLAN,
  grounds: GROUNDS,
  corridors: CORRIDORS,
  wilderness: WILDERNESS,
  rivers: RIVERS,
  views: VIEWS,
};
type Land = LayerValues<typeof LAND>;

/** Where the land itself has to stand by a corridor. */
function worksAlong({ stations, structures, drop }: Corridor): Point[] {
  const spans = [...structures, ...(drop === undefined ? [] : [{ first: drop, last: drop + 1 }])];
  return spans.flatMap(({ first, last }) =>
    stations.slice(Math.max(0, first - STRUCTURE_STATIONS), last + STRUCTURE_STATIONS + 1),
  );
}

/** Deep water along a stretch, wherever no other floor and no river is near. */
function poolsAlong(
  { posts, floor }: Stretch,
  { waterM }: Edge,
  isTaken: (centre: Point, reachM: number, floor: string) => boolean,
  lake: Terrain,
): Landform[] {
  const radiusM = (waterM + POOL.overlapM) / 2;
  const pools: Landform[] = [];
  for (const post of posts) {
    const centre = moved(post, post.outward, radiusM - POOL.overlapM);
    if (
      pools.some(({ from }) => distance(from, centre) < POOL.spacingM) ||
      isTaken(centre, radiusM + POOL.clearM, floor)
    )
      continue;
    pools.push(landform(centre, centre, radiusM, POOL.raggedM, lake));
  }
  return pools;
}

function watersOf(
  chosen: readonly [Stretch, Edge][],
  land: Land,
  shores: Shores,
  terrains: Presets<Terrain>,
): { landforms: Landform[]; watered: Set<string> } {
  const { grounds, corridors, rivers, wilderness, plan } = land;
  const watered = new Set<string>();
  const wet = chosen.filter(([, { waterM }]) => waterM > 0);
  if (wet.length === 0) return { landforms: wilderness.landforms, watered };
  const floors = new SpatialIndex([...grounds, ...corridors], ({ box }) => box);
  const others = new PointLists<Point>([
    ...rivers.map(({ channel }) => channel),
    ...plan.keepOuts.map((disc) => [disc]),
  ]);
  const isTaken = (centre: Point, reachM: number, floor: string): boolean =>
    floors
      .around(centre, reachM)
      .some(({ key, posts }) => key !== floor && posts.some((post) => distance(post, centre) < reachM)) ||
    others.within(boxOf([centre], reachM + UNSCREENED_M.water)).length > 0;
  const highestM = new Map<Landform, number>();
  const added = wet.flatMap(([stretch, edge]) => {
    const pools = poolsAlong(stretch, edge, isTaken, terrains.get('lake'));
    if (pools.length > 0) watered.add(stretch.id);
    const { heightM, outward, ...middle } = stretch.posts[stretch.posts.length >> 1];
    for (const pool of pools) {
      const rim = RAYS.filter((_, ray) => ray % 8 === 0).map((ray) =>
        moved(pool.from, ray, pool.radiusM + UNSCREENED_M.water),
      );
      const meetsSea = rim.some((place) => shores.at(place) > -2 && shores.coverAt(place).levelM === 0);
      highestM.set(pool, meetsSea ? 0 : heightM - edge.fallM);
    }
    const [near, far] = [VISTA.fromM, VISTA.toM].map((outM) => moved(middle, outward, outM));
    const hasVista = pools.length > 0 && edge.fallM > VISTA.leastFallM && shores.at(near) < 0 && shores.at(far) < 0;
    return [...(hasVista ? [landform(near, far, VISTA.radiusM, 4, terrains.get('lowland'))] : []), ...pools];
  });
  const isDry = ({ terrain }: Landform): boolean => !terrain.water;
  const all = [...added.filter(isDry), ...wilderness.landforms, ...added.filter((each) => !isDry(each))];
  const brinks = new PointLists(floors.items.map(({ posts }) => posts));
  return { landforms: withLevels(all, brinks, (water) => highestM.get(water) ?? water.levelM), watered };
}

/** Lays the water that edges ask for, and gives each post of each floor the edge that can be built there. */
export const layEdges = defineOperator({
  id: 'lay-edges',
  reads: {
    graph: GRAPH,
    project: projectFields('overrides'),
    edges: projectPresets('edges'),
    setPieces: projectPresets('setPieces', ['edge']),
    terrains: projectPresets('terrains'),
    land: optional(LAND),
  },
  writes: { wilderness: WILDERNESS, posts: EDGE_POSTS },
  *run({ graph, project, edges, setPieces, terrains, land, memo, report }) {
    if (!land) return;
    const { plan, grounds, corridors, rivers, views } = land;
    const edgeOfPiece = ({ piece }: Stretch['posts'][number]): string | undefined =>
      (piece && setPieces.get(piece).edge) ?? undefined;
    const chosen = stretchesOf(grounds, corridors).flatMap((stretch) =>
      [...grouped(stretch.posts.map((post) => [edgeOfPiece(post), post] as const))].map(
        ([own, posts]): [Stretch, Preset<Edge>] => [
          { ...stretch, id: own ? `${stretch.id}.${own}` : stretch.id, posts },
          edges.get(own, STRETCH.edge(graph.node(stretch.id))),
        ],
      ),
    );
    const { landforms, watered } = watersOf(chosen, land, new Shores(land.wilderness, memo), terrains);
    const wilderness = { ...land.wilderness, landforms };
    const shores = new Shores(wilderness, memo);
    const held = new SpatialIndex(
      [
        ...[...rivers, ...corridors]
          .flatMap(({ channel }) => channel)
          .map(({ x, y, halfWidthM }) => ({ x, y, radiusM: halfWidthM + UNSCREENED_M.water })),
        ...corridors.flatMap(worksAlong).map(({ x, y }) => ({ x, y, radiusM: UNSCREENED_M.water })),
        ...plan.keepOuts.map(({ x, y, radiusM }) => ({ x, y, radiusM: radiusM + UNSCREENED_M.water })),
      ],
      (disc) => boxOf([disc], disc.radiusM),
    );
    const clear = new SpatialIndex(
      views.filter(({ screen }) => !screen),
      ({ box }) => box,
      256,
    );
    const posts = chosen.map(([stretch, { id, screen }]) => {
      const box = boxOf(stretch.posts, UNSCREENED_M.water);
      const near = screen && ([held.within(box), clear.within(box)] as const);
      const key = fingerprint(
        stretch.floor,
        stretch.id,
        stretch.posts.length,
        edges.ids.indexOf(id),
        near && [near[0], keysOf(near[1]), shores.keysWithin(box)],
      );
      const mayScreen = (post: Stretch['posts'][number]): boolean =>
        near !== null &&
        near[0].every((disc) => distance(disc, post) > disc.radiusM) &&
        !isUnderView(near[1], post.x, post.y, UNSCREENED_M.view) &&
        [0, UNSCREENED_M.water / 2].every(
          (outM) => shores.at(moved(post, post.outward, outM)) < -UNSCREENED_M.water / 2,
        );
      return memo.recall('edge posts', key, () =>
        stretch.posts.map((post): EdgePost => ({
          x: post.x,
          y: post.y,
          heightM: post.heightM,
          edge: edges.ids.indexOf(id),
          isScreened: mayScreen(post),
        })),
      );
    });
    const problems = chosen.flatMap(([{ id }, edge], at) => {
      const isBuilt =
        edge.waterM > 0
          ? watered.has(id)
          : !edge.screen || 2 * posts[at].filter((post) => post.isScreened).length >= posts[at].length;
      const [node, slot] = [graph.node(id), { target: id, stage: 'edges', attribute: 'edge' }];
      if (isBuilt || !node || chosenAttribute(project, slot) === undefined) return [];
      return notBuilt(
        node,
        `has too little room for its ${edge.id}, which is too near water, a view or another floor. Choose another edge, or make room.`,
      );
    });
    problems.forEach(report);
    yield {
      name: 'Lay the edges',
      detail: counted(posts.length, 'stretch', 'stretches'),
      layers: { wilderness, posts },
    };
  },
});
