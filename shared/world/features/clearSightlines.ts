import { fingerprint } from '../../geometry/fingerprint';
import { lerp } from '../../geometry/maths';
import {
  between,
  boxOf,
  direction,
  distance,
  distanceToSegment,
  moved,
  perpendicular,
  type Point,
} from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { flagOf } from '../../graph/read';
import { TERRAINS } from '../../library/terrains';
import { counted } from '../../text/wording';
import type { Clearances } from '../layout/clearances';
import { defineOperator } from '../recipe/stage';
import { FloorField } from '../tiles/floorField';
import { TUNNEL_HEIGHT_M } from './carveCorridors';
import { keyed, type Corridor, type Ground, type Position, type Post, type View } from './features';
import { landform } from './placeLandforms';

const EYE_HEIGHT_M = 1.8;
const TARGET_HEIGHTS_M = [2, 5, 9, 14, 18.5];
const PROBE_SPACING_M = 1.5;
const SCREEN = { radiusM: 8, overM: 4 };

interface Scene {
  from: Ground;
  to: Ground;
  floors: FloorField;
  /** What the line must clear: the edges of floors, and the tops of walls and roofs. */
  posts: Post[];
  tops: Post[];
  clearances: Clearances;
}

function topsOf({ stations, structures }: Corridor, { parapetM }: Clearances): Post[] {
  return structures.flatMap(({ first, last, kind }) =>
    stations.slice(first, last + 1).map(({ x, y, heightM }) => ({
      x,
      y,
      heightM: heightM + (kind === 'tunnel' ? TUNNEL_HEIGHT_M + 2 : kind === 'overpass' ? parapetM + 1.6 : 1.2),
    })),
  );
}

/** Places to stand: the centre, and others toward the far end and to either side. */
function standpoints(ground: Ground, toward: Point, floors: FloorField): Position[] {
  const ahead = direction(ground, toward);
  const reachM = Math.min(...ground.radiiM);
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

/** Floors and structures cannot be moved out of a line's way, and a rim can only by flooding it. */
function costOf(eye: Position, target: Position, { floors, posts, tops, clearances }: Scene): number {
  const [from, to] = [
    { x: eye[0], y: eye[2] },
    { x: target[0], y: target[2] },
  ];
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
  return 100 * blocked + flooded;
}

function clearView(scene: Scene): Pick<View, 'eye' | 'target'> {
  const { from, to, floors } = scene;
  const options = standpoints(from, to, floors).flatMap(([x, floorM, z], eyeAt) =>
    standpoints(to, from, floors).flatMap(([targetX, targetFloorM, targetZ], targetAt) =>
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
  const { eye, target } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
  return { eye, target };
}

/** The screen stands where the line between the centres is furthest from any floor. */
function hiddenView({ from, to, floors, posts }: Scene): Pick<View, 'eye' | 'target' | 'screen'> {
  const [eye, target] = [from, to].map(({ x, y }): Position => [x, floors.at(x, y).heightM + EYE_HEIGHT_M, y]);
  const steps = Math.ceil(distance(from, to) / PROBE_SPACING_M);
  const roomM = (point: Point): number =>
    floors.at(point.x, point.y).cover ? -1 : posts.reduce((least, post) => Math.min(least, distance(post, point)), 20);
  const places = Array.from({ length: steps }, (_, step) => between(from, to, (step + 0.5) / steps));
  const merits = places.map((place, step) => roomM(place) - Math.abs(step / steps - 0.5));
  const place = places[merits.indexOf(Math.max(...merits))];
  return { eye, target, screen: { ...place, heightM: Math.max(eye[1], target[1]) + SCREEN.overM } };
}

/** Chooses the two ends of each sightline. The wilderness then keeps out of its way, or rises across it. */
export const clearSightlines = defineOperator({
  reads: ['plan', 'grounds', 'corridors', 'wilderness'],
  writes: ['views', 'wilderness'],
  *run({ graph, memo }, { plan: { clearances }, grounds, corridors, wilderness }) {
    const groundOf = new Map(grounds.map((ground) => [ground.bubble, ground]));
    const groundIndex = new SpatialIndex(grounds, ({ box }) => box);
    const corridorIndex = new SpatialIndex(corridors, ({ box }) => box);
    const views = graph.edgesOfType('sightline').flatMap((sightline): View[] => {
      const [from, to] = [groundOf.get(sightline.from), groundOf.get(sightline.to)];
      if (!from || !to || from === to) return [];
      const box = boxOf([...from.outline, ...to.outline], 2);
      const [nearGrounds, nearCorridors] = [groundIndex.within(box), corridorIndex.within(box)];
      const near = [...nearGrounds, ...nearCorridors];
      const isHidden = flagOf(sightline, 'hidden');
      const line = memo.recall(
        'view',
        fingerprint(
          from.key,
          to.key,
          isHidden,
          clearances,
          near.map(({ key }) => key),
        ),
        () => {
          const floors = new FloorField(box, nearGrounds, nearCorridors);
          const posts = near
            .flatMap((floor) => floor.posts)
            .filter(({ x, y }) => distanceToSegment(from, to, x, y) < 40);
          const tops = nearCorridors.flatMap((corridor) => topsOf(corridor, clearances));
          return (isHidden ? hiddenView : clearView)({ from, to, floors, posts, tops, clearances });
        },
      );
      const ends = [line.eye, line.target].map(([x, , y]) => ({ x, y }));
      return [keyed({ sightline: sightline.id, from: from.bubble, to: to.bubble, box: boxOf(ends), ...line })];
    });
    const screens = views.flatMap(({ screen, eye, target }) => {
      if (!screen) return [];
      const across = perpendicular(direction({ x: eye[0], y: eye[2] }, { x: target[0], y: target[2] }));
      return [landform(moved(screen, across, -12), moved(screen, across, 12), SCREEN.radiusM, 2, TERRAINS.mountain)];
    });
    yield {
      name: 'Clear sightlines',
      detail: `${counted(views.length - screens.length, 'view')}, ${counted(screens.length, 'screen')}`,
      matched: views.map(({ sightline }) => sightline),
      layers: { views, wilderness: { ...wilderness, landforms: [...wilderness.landforms, ...screens] } },
    };
  },
});
