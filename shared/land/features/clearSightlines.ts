import { fingerprint } from '../../cache/fingerprint';
import { nearPlace } from '../../flow/drawnFloor';
import { lerp } from '../../geometry/maths';
import {
  between,
  boxesMeet,
  boxOf,
  direction,
  distance,
  distanceToSegment,
  dot,
  grown,
  moved,
  perpendicular,
  type Point,
} from '../../geometry/plane';
import { depthIn } from '../../geometry/polygon';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphEdge } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { postOn } from '../../obstacles/sideView';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { Problem } from '../../project/problem';
import { pointUnder, type Position } from '../../scene/markers';
import { postAt, type Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { SIGHTLINE } from '../../vocabulary/flowKinds';
import type { Clearances } from '../layout/clearances';
import { PLAN } from '../layout/plan';
import {
  CORRIDORS,
  GROUNDS,
  keyed,
  keysOf,
  mainGroundsOf,
  RIVERS,
  VIEWS,
  WILDERNESS,
  type ChannelPoint,
  type Corridor,
  type Ground,
  type View,
} from '../shapes/features';
import { FloorField } from '../shapes/floorField';
import { landform } from '../shapes/landform';
import { VIEW_HALF_WIDTH_M } from '../shapes/wildField';
import { TUNNEL_HEIGHT_M } from './carveCorridors';
import { CREST_M, emplacementOn } from './emplacements';
import { RAYS } from './groundOutline';
import { AMPLE_M, screenBetween, type PostPair, type Screen } from './screens';

const EYE_HEIGHT_M = 1.8;
const TARGET_HEIGHTS_M = [2, 5, 9, 14, 18.5];
/** How far inside a ground's edge a view may end. */
const BRINK_M = 2.5;
const BLOCKED_COST = 100;
const PROBE_SPACING_M = 1.5;
/** Of the rock around each post of a screen. */
const ROCK = { radiusM: 8, halfLengthM: 3 };

const isHidden = (sightline: GraphEdge): boolean => SIGHTLINE.hidden(sightline);
interface Scene {
  from: Ground;
  to: Ground;
  floors: FloorField;
  /** What the line must clear: the edges of floors, and the tops of walls and roofs. */
  posts: Post[];
  tops: Post[];
  clearances: Clearances;
}

function topsOf(corridor: Corridor, clearances: Clearances): Post[] {
  const [{ stations, structures }, { parapetM }] = [corridor, clearances];
  const built = structures.flatMap(({ first, last, kind }) =>
    stations.slice(first, last + 1).map(({ x, y, heightM }) => ({
      x,
      y,
      heightM: heightM + (kind === 'tunnel' ? TUNNEL_HEIGHT_M + 2 : kind === 'overpass' ? parapetM + 1.6 : 1.2),
    })),
  );
  const place = emplacementOn(corridor, clearances);
  if (!place) return built;
  const flanks = [-1, 1].flatMap((side) =>
    [0, 0.25, 0.5, 0.75, 1].map((share) =>
      postOn(place, share * place.lengthM, side * place.halfWidthM, place.overheadM + CREST_M),
    ),
  );
  return [...built, ...flanks];
}

/** Places to stand: the centre, and others toward the far end and to either side. */
function standpoints(ground: Ground, toward: Point, floors: FloorField): Position[] {
  const ahead = direction(ground, toward);
  const reachM = ground.drawn ? depthIn(ground.outline, ground) : Math.min(...ground.radiiM);
  return [
    [0, 0],
    [-0.5, 0],
    [0, 0.6],
    [0, -0.6],
  ].map(([along, across]) => {
    const { x, y } = moved(moved(ground, ahead, along * reachM), perpendicular(ahead), across * reachM);
    return [x, floors.at(x, y).heightM, y];
  });
}

/** Floors and structures cannot be moved out of a line's way, and a rim can only by flooding it, which would let a swimmer out. */
function costOf(eye: Position, target: Position, { floors, posts, tops, clearances }: Scene): number {
  const [from, to] = [eye, target].map(pointUnder);
  const lengthM = distance(from, to);
  const lineM = (point: Point): number => lerp(eye[1], target[1], Math.min(1, distance(from, point) / lengthM));
  const isNear = (post: Post, reachM: number): boolean => distanceToSegment(from, to, post.x, post.y) < reachM;
  let blocked = tops.filter((top) => isNear(top, 5) && top.heightM > lineM(top)).length;
  for (let alongM = 0; alongM < lengthM; alongM += PROBE_SPACING_M) {
    const point = between(from, to, alongM / lengthM);
    const floor = floors.at(point.x, point.y);
    if (floor.cover && floor.heightM + 0.6 > lineM(point)) blocked++;
  }
  const flooded = posts.filter((post) => isNear(post, 4) && post.heightM + clearances.rimM + 0.6 > lineM(post)).length;
  return BLOCKED_COST * blocked + (clearances.swims ? BLOCKED_COST : 1) * flooded;
}

/** Places near the edge of a ground, on the side toward a point. Between heights, only these may see each other. */
function brinks(ground: Ground, toward: Point, floors: FloorField): Position[] {
  return RAYS.flatMap((ray, at): Position[] => {
    if (at % 4 !== 0 || dot(ray, direction(ground, toward)) < -0.1) return [];
    const { x, y } = moved(ground, ray, ground.radiiM[at] - BRINK_M);
    return [[x, floors.at(x, y).heightM, y]];
  });
}

function clearView(scene: Scene): Pick<View, 'eye' | 'target'> {
  const usual = bestView(scene, standpoints);
  const { eye, target } =
    usual.cost < BLOCKED_COST ? usual : bestView(scene, (...where) => [...standpoints(...where), ...brinks(...where)]);
  return { eye, target };
}

function bestView(scene: Scene, placesOn: typeof standpoints): Pick<View, 'eye' | 'target'> & { cost: number } {
  const { from, to, floors } = scene;
  const options = placesOn(from, to, floors).flatMap(([x, floorM, z], eyeAt) =>
    placesOn(to, from, floors).flatMap(([targetX, targetFloorM, targetZ], targetAt) =>
      TARGET_HEIGHTS_M.map((overM) => {
        const eye: Position = [x, floorM + EYE_HEIGHT_M, z];
        const target: Position = [targetX, targetFloorM + overM, targetZ];
        return {
          eye,
          target,
          cost: costOf(eye, target, scene) + 0.8 * overM + Math.sign(eyeAt) + 3 * Math.sign(targetAt),
        };
      }),
    ),
  );
  return options.reduce((best, option) => (option.cost < best.cost ? option : best));
}

/** How far a point is from the floors, and from the water and the clear views, none of which a screen may stand in. */
function roomFinder(
  { floors, posts }: Scene,
  channels: readonly ChannelPoint[],
  views: readonly View[],
): (point: Point) => number {
  const discs = [...posts.map(({ x, y }) => ({ x, y, halfWidthM: 0 })), ...channels];
  const index = new SpatialIndex(discs, (disc) => boxOf([disc], disc.halfWidthM + AMPLE_M));
  return (point) => {
    if (floors.at(point.x, point.y).cover) return -1;
    return Math.min(
      AMPLE_M,
      ...index.around(point, 0).map((disc) => distance(disc, point) - disc.halfWidthM),
      ...views.map(
        ({ eye, target }) =>
          distanceToSegment(pointUnder(eye), pointUnder(target), point.x, point.y) - VIEW_HALF_WIDTH_M,
      ),
    );
  };
}

type HiddenView = Pick<View, 'eye' | 'target' | 'screen' | 'screened'> & Pick<Screen, 'open'>;

function hiddenView(scene: Scene, channels: readonly ChannelPoint[], views: readonly View[]): HiddenView {
  const { from, to, floors } = scene;
  const eyeAt = (point: Point): Post => postAt(point, floors.at(point.x, point.y).heightM + EYE_HEIGHT_M);
  const { posts, crossed, open } = screenBetween(from, to, eyeAt, roomFinder(scene, channels, views));
  const [eye, target] = [from, to].map(eyeAt).map(({ x, y, heightM }): Position => [x, heightM, y]);
  return { eye, target, screen: posts, screened: crossed, open };
}

function leftOpen(sightline: GraphEdge, graph: Graph, [[eye, target]]: readonly PostPair[]): Problem {
  const [from, to] = [sightline.from, sightline.to].flatMap((id) => graph.node(id) ?? []).map(nameOf);
  return {
    kind: 'partly-hidden',
    severity: 'warning',
    message:
      `Part of "${to}", ${nearPlace(target)}, may be seen from "${from}", ${nearPlace(eye)}, along a route, a river or a clear view. ` +
      'Bend what lies between them, or move them apart.',
    elements: [sightline.id],
    at: { x: eye.x, y: eye.heightM - EYE_HEIGHT_M, z: eye.y },
  };
}

/** Chooses the two ends of each sightline. The wilderness then keeps out of its way, or rises across it. */
export const clearSightlines = defineOperator({
  id: 'clear-sightlines',
  reads: {
    graph: GRAPH,
    plan: PLAN,
    grounds: GROUNDS,
    corridors: CORRIDORS,
    rivers: RIVERS,
    wilderness: WILDERNESS,
    terrains: projectPresets('terrains'),
  },
  writes: { views: VIEWS, wilderness: WILDERNESS },
  *run({ graph, memo, report, plan: { clearances }, grounds, corridors, rivers, wilderness, terrains }) {
    const groundOf = new Map(mainGroundsOf(grounds).map((ground) => [ground.bubble, ground]));
    const groundIndex = new SpatialIndex(grounds, ({ box }) => box);
    const corridorIndex = new SpatialIndex(corridors, ({ box }) => box);
    const sightlines = graph.edgesOfType('sightline');
    const viewOf = new Map<GraphEdge, View>();
    // The clear ones come first, since screens keep out of their way.
    for (const sightline of sightlines.toSorted((one, other) => Number(isHidden(one)) - Number(isHidden(other)))) {
      const [from, to] = [groundOf.get(sightline.from), groundOf.get(sightline.to)];
      if (!from || !to || from === to) continue;
      const box = boxOf([...from.outline, ...to.outline], isHidden(sightline) ? AMPLE_M : 2);
      const [nearGrounds, nearCorridors] = [groundIndex.within(box), corridorIndex.within(box)];
      const near = [...nearGrounds, ...nearCorridors];
      const key = fingerprint(from.key, to.key, clearances, keysOf(near));
      const sceneOf = (posts: Post[]): Scene => {
        const tops = nearCorridors.flatMap((corridor) => topsOf(corridor, clearances));
        return { from, to, floors: new FloorField(box, nearGrounds, nearCorridors), posts, tops, clearances };
      };
      const posts = near.flatMap((floor) => floor.posts);
      const ends = { sightline: sightline.id, from: from.bubble, to: to.bubble };
      if (isHidden(sightline)) {
        const views = [...viewOf.values()].filter(
          (view) => !view.screen && boxesMeet(grown(view.box, VIEW_HALF_WIDTH_M), box),
        );
        const waters = [...rivers.filter((river) => boxesMeet(river.box, box)), ...nearCorridors];
        const { open, ...line } = memo.recall('screen', fingerprint(key, keysOf(views, waters)), () =>
          hiddenView(
            sceneOf(posts),
            waters.flatMap(({ channel }) => channel),
            views,
          ),
        );
        if (open.length > 0) report(leftOpen(sightline, graph, open));
        viewOf.set(sightline, keyed({ box, ...ends, ...line }));
      } else {
        const line = memo.recall('view', key, () =>
          clearView(sceneOf(posts.filter(({ x, y }) => distanceToSegment(from, to, x, y) < 40))),
        );
        viewOf.set(sightline, keyed({ box: boxOf([line.eye, line.target].map(pointUnder)), ...ends, ...line }));
      }
    }
    const views = sightlines.flatMap((sightline) => viewOf.get(sightline) ?? []);
    const rocks = views.flatMap(({ screen = [], eye, target }) => {
      const across = perpendicular(direction(pointUnder(eye), pointUnder(target)));
      return screen.map((post) =>
        landform(
          moved(post, across, -ROCK.halfLengthM),
          moved(post, across, ROCK.halfLengthM),
          ROCK.radiusM,
          2,
          terrains.get('mountain'),
        ),
      );
    });
    const screenCount = views.filter(({ screen }) => screen).length;
    yield {
      name: 'Clear sightlines',
      detail: `${counted(views.length - screenCount, 'view')}, ${counted(screenCount, 'screen')}`,
      matched: views.map(({ sightline }) => sightline),
      layers: { views, wilderness: { ...wilderness, landforms: [...wilderness.landforms, ...rocks] } },
    };
  },
});
