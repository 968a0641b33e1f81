import { fingerprint } from '../../cache/fingerprint';
import { hashText, keyedUnit } from '../../geometry/hash';
import { clamp, length2, smoothstep } from '../../geometry/maths';
import { between, boxOf, direction, distance, dot, moved, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Inputs } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { GROUND } from '../../vocabulary/landKinds';
import { groundRegionOf } from '../../vocabulary/regionIds';
import { extraGapM, leapM, type Clearances } from '../layout/clearances';
import { COURSES, type Course } from '../layout/course';
import { isOpen, PLAN, type Site } from '../layout/plan';
import { HEIGHTS, type Heights } from '../layout/solveHeights';
import { GROUNDS, keyed, postAt, type Cover, type Ground, type Post } from '../shapes/features';
import { COVER_READS, coverOf } from './coverOf';
import {
  flipped,
  flippedRays,
  groundRadiiM,
  RAYS,
  towardExit,
  withTwins,
  type GroundSpec,
  type Surrounds,
} from './groundOutline';

/** No lobe reaches further than this share of the radius. */
const LONGEST_LOBE = 1.9;
/** The grounds of an open zone swell until they meet. */
const OPEN_SWELL = 1.5;
const POST_SPACING_M = 2.5;
/** How far the rolling of a ground can lift it near its edge. */
const ROLL_AT_EDGE_M = 0.25;
const MOUND = { radiusM: 7.5, heightM: 1.9 };

/** A course's stations as they are met from one of its ends, with the last that is level and the threshold. */
function outFrom(
  site: Site,
  { way, line, ramps, threshold }: Course,
): { points: Point[]; mouth: number; door: number } {
  const end = line.points.length - 1;
  if (way.from === site) return { points: line.points, mouth: ramps.first, door: threshold ?? Infinity };
  return { points: line.points.toReversed(), mouth: end - ramps.last, door: end - (threshold ?? -Infinity) };
}

function surroundsOf(
  site: Site,
  reachM: number,
  sites: readonly Site[],
  courses: readonly Course[],
  { sitesM, profiles }: Heights,
  clearances: Clearances,
): Surrounds {
  const { gapM } = clearances;
  /** A barrier grows with the height between its sides, as far as the room outside a core allows. */
  const widerM = (heightM: number | undefined, spareM: number): number =>
    Math.min(Math.max(0, spareM), extraGapM(clearances, sitesM.get(site.id) ?? 0, heightM ?? 0));
  const surrounds: Surrounds = { discs: [], fences: [], exits: [] };
  const keepOut = (point: Point, radiusM: number): void => {
    if (length2(point.x - site.x, point.y - site.y) < reachM + radiusM)
      surrounds.discs.push({ x: point.x - site.x, y: point.y - site.y, radiusM });
  };
  for (const other of sites) {
    if (other.territory === site.territory) continue;
    const roomM = distance(site, other) - gapM - site.coreM - other.coreM;
    const spareM = roomM - widerM(sitesM.get(other.id), roomM);
    const awayM = site.coreM + (spareM * site.radiusM) / (site.radiusM + other.radiusM);
    if (awayM < reachM) surrounds.fences.push({ normal: direction(site, other), awayM });
  }
  for (const course of courses) {
    const { way, line, halfWidthM, switchbacks } = course;
    const clearM = halfWidthM + gapM + (switchbacks ? 2 : 0);
    const heightsM = profiles.get(way.id)?.heightsM ?? [];
    const barrierM = (point: Point, heightM: number): number =>
      clearM + widerM(heightM, distance(site, point) - site.coreM - clearM - 1);
    const isInside = isOpen(way) && way.from.territory === site.territory;
    if (way.from !== site && way.to !== site) {
      if (!isInside) line.points.forEach((point, at) => keepOut(point, barrierM(point, heightsM[at]) + 1));
      continue;
    }
    const { points, mouth, door } = outFrom(site, course);
    if (way.route) surrounds.exits.push(direction(site, points[Math.max(1, mouth)]));
    if (isInside) continue;
    // Beside its own ramp, the ground falls back gradually, which gives the way a flared mouth.
    points.forEach((point, station) => {
      const heightM = heightsM[way.from === site ? station : points.length - 1 - station];
      if (station > mouth)
        keepOut(
          point,
          station >= door ? barrierM(point, heightM) : Math.min(clearM, 0.75 * (station - mouth) * line.spacing),
        );
    });
  }
  return surrounds;
}

interface Order extends GroundSpec, Point {
  cover: Cover;
  heightM: number;
  worn: number;
  hasMound: boolean;
  beach?: Point;
}

function postsAround(outline: readonly Point[], heightM: number): Post[] {
  return outline.flatMap((corner, at) => {
    const next = outline[(at + 1) % outline.length];
    const count = Math.ceil(distance(corner, next) / POST_SPACING_M);
    return Array.from({ length: count }, (_, step) => postAt(between(corner, next, step / count), heightM));
  });
}

/** A ground's shape, about its centre. */
type Shape = Pick<Ground, 'radiiM' | 'dips' | 'rolls' | 'mound'>;

function shapeOf(order: Order, surrounds: Surrounds): Shape {
  const { id, heightM, beach, seed } = order;
  const radiiM = groundRadiiM(order, surrounds);
  const awayFromExits = (ray: Point): number => smoothstep(0.86, 0.6, towardExit(surrounds.exits, ray));
  const dips = RAYS.map((ray, at) => {
    if (!beach) return 0;
    const hasRoom = smoothstep(2 * heightM + 3, 3.2 * heightM + 4, radiiM[at]);
    return smoothstep(0.35, 0.85, dot(ray, direction(order, beach))) * awayFromExits(ray) * hasRoom;
  });
  const merit = (ray: number): number => radiiM[ray] * awayFromExits(RAYS[ray]) * (1 + 0.2 * keyedUnit(seed, id, ray));
  const best = RAYS.reduce((most, _, ray) => (merit(ray) > merit(most) ? ray : most), 0);
  const radiusM = clamp(0.36 * radiiM[best], 3, MOUND.radiusM);
  const top = moved({ x: 0, y: 0 }, RAYS[best], 0.52 * radiiM[best]);
  const mound = order.hasMound ? { ...top, radiusM, heightM: (MOUND.heightM * radiusM) / MOUND.radiusM } : undefined;
  return { radiiM, dips, mound, rolls: [{ seed: hashText(id, seed), flip: { x: 1, y: 1 } }] };
}

const imageOf = ({ radiiM, dips, rolls, mound }: Shape, flip: Point): Shape => ({
  radiiM: flippedRays(radiiM, flip),
  dips: flippedRays(dips, flip),
  rolls: rolls.map(({ seed }) => ({ seed, flip })),
  mound: mound && { ...mound, ...flipped(mound, flip) },
});

/** What a shape has in common with its image. */
function evened(shape: Shape, flip: Point): Shape {
  const image = imageOf(shape, flip);
  return {
    radiiM: shape.radiiM.map((radiusM, ray) => Math.min(radiusM, image.radiiM[ray])),
    dips: shape.dips.map((dip, ray) => Math.min(dip, image.dips[ray])),
    rolls: [...shape.rolls, ...image.rolls],
    mound: shape.mound && image.mound && { ...shape.mound, ...between(shape.mound, image.mound, 0.5) },
  };
}

function groundOf({ id, x, y, cover, heightM, worn }: Order, { radiiM, dips, rolls, mound: top }: Shape): Ground {
  const outline = RAYS.map((ray, at) => moved({ x, y }, ray, radiiM[at]));
  const mound = top && { x: x + top.x, y: y + top.y, heightM: top.heightM, radiusM: top.radiusM };
  const posts = postsAround(outline, heightM + ROLL_AT_EDGE_M);
  if (mound) posts.push(postAt(mound, heightM + mound.heightM + ROLL_AT_EDGE_M));
  return keyed({
    bubble: id,
    x,
    y,
    box: boxOf(outline),
    cover,
    heightM,
    radiiM,
    outline,
    dips,
    rolls,
    worn,
    mound,
    posts,
  });
}

const wishedRadiusM = (site: Site): number => site.radiusM * (site.territory === site.id ? 1 : OPEN_SWELL);
const reachOf = (site: Site): number => LONGEST_LOBE * wishedRadiusM(site);

function orderOf(context: Inputs<typeof COVER_READS>, site: Site, heightM: number, hasTwin: boolean): Order {
  const cover = coverOf(context, groundRegionOf(site.id));
  const region = context.graph.node(cover.region);
  // The sea does not keep to a symmetry, so twins have no beaches.
  const hasBeach = GROUND.beach(region) && !hasTwin;
  return {
    id: site.id,
    x: site.x,
    y: site.y,
    radiusM: wishedRadiusM(site),
    shape: GROUND.shape(region),
    seed: cover.seed,
    cover,
    heightM,
    worn: GROUND.worn(region),
    hasMound: GROUND.mound(region),
    beach: hasBeach ? { x: GROUND.beachX(region), y: GROUND.beachY(region) } : undefined,
  };
}

/** Spreads each bubble's ground from its centre, until only a barrier's width is left between it and whatever is near. */
export const growGrounds = defineOperator({
  id: 'grow-grounds',
  reads: { ...COVER_READS, plan: PLAN, courses: COURSES, heights: HEIGHTS },
  writes: { grounds: GROUNDS },
  *run(context) {
    const {
      plan: { sites, clearances, twins },
      courses,
      heights,
    } = context;
    const siteIndex = new SpatialIndex(sites, (site) => boxOf([site], reachOf(site)));
    const courseIndex = new SpatialIndex(courses, ({ box }) => box);
    const highestM = Math.max(0, ...heights.sitesM.values());
    const plots = new Map(
      sites.map((site) => {
        const reachM = reachOf(site);
        const order = orderOf(context, site, heights.sitesM.get(site.id) ?? 0, twins.of(site.id) !== undefined);
        const surrounds = surroundsOf(
          site,
          reachM,
          siteIndex.around(site, reachM + leapM(clearances, highestM)),
          courseIndex.around(site, reachM + leapM(clearances, highestM)),
          heights,
          clearances,
        );
        return [site.id, { order, surrounds }];
      }),
    );
    const { flip } = twins;
    const grounds = [...plots].map(([id, plot]) => {
      const twin = plots.get(twins.of(id)?.id ?? '');
      return context.memo.recall('ground', fingerprint(plot, twin, flip), () => {
        if (!twin) return groundOf(plot.order, shapeOf(plot.order, plot.surrounds));
        const [leader, follower] = twins.leaderOf(id) === id ? [plot, twin] : [twin, plot];
        const shape = shapeOf(leader.order, withTwins(leader.surrounds, follower.surrounds, flip));
        return groundOf(
          plot.order,
          twin === plot ? evened(shape, flip) : leader === plot ? shape : imageOf(shape, flip),
        );
      });
    });
    yield { name: 'Grow grounds', detail: counted(grounds.length, 'ground'), layers: { grounds } };
  },
});
