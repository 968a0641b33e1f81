import { fingerprint } from '../../cache/fingerprint';
import { isOpen } from '../../flow/ways';
import { hashText, keyedUnit } from '../../geometry/hash';
import { clamp, length2, smoothstep } from '../../geometry/maths';
import { between, boxOf, direction, distance, dot, moved, offsetOf, type Point } from '../../geometry/plane';
import { depthIn, placeWithin, pointsAround, reachAlong } from '../../geometry/polygon';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphNode } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { defineLayer } from '../../pipeline/layers';
import { defineOperator, type Context } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { postAt, type Post } from '../../scene/post';
import { counted } from '../../text/wording';
import type { Biome } from '../../vocabulary/biomes';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { COVER, GROUND } from '../../vocabulary/landKinds';
import { corridorRegionOf, groundRegionOf, PLACE_STEP_M } from '../../vocabulary/regionIds';
import { extraGapM, leapM, type Clearances } from '../layout/clearances';
import { COURSES, type Course } from '../layout/course';
import { HEIGHTS, type Heights } from '../layout/heights/solveHeights';
import { obstacleSpanOf } from '../layout/obstacleSpans';
import { PLAN, type Site } from '../layout/plan';
import { GROUNDS, keyed, type Ground } from '../shapes/features';
import { furthestToward, LONGEST_NECK_M, seenFrom, withNeck } from './annexes';
import { COVER_READS, coverOf } from './coverOf';
import { floorProblems, groundRegionsByBubble, hasLostCorridor, isDivided, notBuilt } from './floorRegions';
import {
  flipped,
  flippedRays,
  groundRadiiM,
  RAYS,
  rimOf,
  towardExit,
  withTwins,
  type GroundSpec,
  type Surrounds,
} from './groundOutline';

/** No lobe reaches further than this share of the radius. */
const LONGEST_LOBE = 1.9;
const POST_SPACING_M = 2.5;
/** How far the rolling of a ground can lift it near its edge. */
export const ROLL_AT_EDGE_M = 0.25;
const FURTHEST_ANNEX_M = 150;
const MOUND_RADIUS_M = 7.5;
/** A ground that ends up further than this from its region's place is reported. */
const PLACE_TOLERANCE_M = 5;
/** The mesh is cut finer this far round a drawn outline, and every chunk that it is cut in must know of it. */
const REFINED_M = 5;
/** A flat ground ends this many stations before a ramp, so that none of its triangles slopes. */
const FLAT_LANDING = 2;

const PARAMETERS = {
  size: { label: 'Size of grounds', unit: '%', usual: 100, least: 50, most: 200 },
  openSize: { label: 'Size in an open zone, against that', unit: '%', usual: 150, least: 100, most: 300 },
  lobes: { label: 'How far grounds are from round', unit: '%', usual: 100, least: 0, most: 140 },
  roll: { label: 'How much grounds roll', unit: 'm', usual: 0.75, least: 0, most: 1.5 },
  mound: { label: 'Height of a raised spot', unit: 'm', usual: 1.9, least: 0.5, most: 2.5 },
};
type Settings = Record<keyof typeof PARAMETERS, number>;

/** A course's stations as they are met from one of its ends, with the last that is level and the threshold. */
function outFrom(
  site: Site,
  { way, line, ramps, threshold }: Course,
): { points: Point[]; mouth: number; door: number } {
  const end = line.points.length - 1;
  const landing = site.isFlat ? FLAT_LANDING : 0;
  const { first = threshold ?? Infinity, last = -Infinity } = obstacleSpanOf(way, threshold) ?? {};
  if (way.from === site) return { points: line.points, mouth: ramps.first - landing, door: first };
  const door = end - Math.max(last, threshold ?? -Infinity);
  return { points: line.points.toReversed(), mouth: end - ramps.last - landing, door };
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
    if (other.outline && other !== site) {
      const clearM = gapM + widerM(sitesM.get(other.id), -depthIn(other.outline, site) - gapM - site.coreM);
      for (const point of pointsAround(other.outline, POST_SPACING_M)) keepOut(point, clearM + 0.3);
    }
    if (other.outline || other.territory === site.territory) continue;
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

interface Order
  extends GroundSpec, Point, Pick<Ground, 'bubble' | 'region' | 'isAnnex' | 'cover' | 'heightM' | 'worn' | 'rollM'> {
  moundM: number | undefined;
  beach?: Point;
  /** As it was drawn, on the map. */
  outline?: Point[];
}

export const postsAround = (outline: readonly Point[], heightM: number): Post[] =>
  pointsAround(outline, POST_SPACING_M).map((point) => postAt(point, heightM));

/** A ground's shape, about its centre. */
type Shape = Pick<Ground, 'radiiM' | 'dips' | 'rolls' | 'mound'>;

function shapeOf(order: Order, surrounds: Surrounds): Shape {
  const { id, heightM, moundM, beach, seed, outline } = order;
  const radiiM = outline ? RAYS.map((ray) => reachAlong(outline, order, ray)) : groundRadiiM(order, surrounds);
  const awayFromExits = (ray: Point): number => smoothstep(0.86, 0.6, towardExit(surrounds.exits, ray));
  const dips = RAYS.map((ray, at) => {
    if (!beach) return 0;
    const hasRoom = smoothstep(2 * heightM + 3, 3.2 * heightM + 4, radiiM[at]);
    return smoothstep(0.35, 0.85, dot(ray, direction(order, beach))) * awayFromExits(ray) * hasRoom;
  });
  const merit = (ray: number): number => radiiM[ray] * awayFromExits(RAYS[ray]) * (1 + 0.2 * keyedUnit(seed, id, ray));
  const best = RAYS.reduce((most, _, ray) => (merit(ray) > merit(most) ? ray : most), 0);
  const top = moved({ x: 0, y: 0 }, RAYS[best], 0.52 * radiiM[best]);
  const roomM = outline ? depthIn(outline, moved(order, top, 1)) - 1 : Infinity;
  const radiusM = clamp(Math.min(roomM, 0.36 * radiiM[best]), 3, MOUND_RADIUS_M);
  const mound =
    moundM && roomM >= radiusM ? { ...top, radiusM, heightM: (moundM * radiusM) / MOUND_RADIUS_M } : undefined;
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

function groundOf(
  { bubble, region, isAnnex, x, y, cover, heightM, worn, rollM, outline: drawn }: Order,
  { radiiM, dips, rolls, mound: top }: Shape,
): Ground {
  const outline = drawn ?? rimOf({ x, y, radiiM });
  const mound = top && { x: x + top.x, y: y + top.y, heightM: top.heightM, radiusM: top.radiusM };
  const posts = postsAround(outline, heightM + ROLL_AT_EDGE_M);
  if (mound) posts.push(postAt(mound, heightM + mound.heightM + ROLL_AT_EDGE_M));
  return keyed({
    bubble,
    region,
    isAnnex,
    x,
    y,
    box: boxOf(outline, drawn ? REFINED_M : 0),
    cover,
    heightM,
    radiiM,
    outline,
    drawn: drawn && { depthM: depthIn(drawn, placeWithin(drawn, { x, y }, Math.max(...radiiM))) },
    dips,
    rolls,
    rollM,
    worn,
    mound,
    posts,
  });
}

/** A wood is cover, so a twin takes its leader's biome, unless the designer has set the two apart. */
function leadersBiomeOf({ graph, plan }: Context<typeof READS>, bubble: string): Biome | undefined {
  const pair = [bubble, plan.twins.leaderOf(bubble)];
  const [own, leader] = pair.map((id) => graph.node(groundRegionOf(id)));
  const isApart = pair.some((id) => BUBBLE.biome(graph.node(id))) || COVER.theme(own) !== COVER.theme(leader);
  return own === leader || isApart ? undefined : COVER.biome(leader);
}

/** The ground about a bubble's centre, and then its annexes. If no region is there, only its corridors meet. */
function ordersOf(context: Context<typeof READS>, settings: Settings, site: Site, regions: GraphNode[] = []): Order[] {
  const { graph, plan, heights } = context;
  const placeOf = (region: GraphNode): Point => ({ x: GROUND.x(region) ?? site.x, y: GROUND.y(region) ?? site.y });
  const centred = regions.filter((region) => distance(placeOf(region), site) < PLACE_STEP_M);
  const main = centred.find(({ id }) => id === groundRegionOf(site.id)) ?? centred.at(0);
  const annexes = regions.filter((region) => region !== main);
  const size = (settings.size / 100) * (site.territory === site.id || site.forecourtOf ? 1 : settings.openSize / 100);
  // A door stands on a forecourt.
  const isLevel = site.isFlat || site.forecourtOf !== undefined;

  const orderOf = (region: GraphNode | undefined, isAnnex: boolean): Order => {
    const wayIn = (): string | undefined =>
      plan.ways
        .filter(({ from, to }) => from === site || to === site)
        .map(({ id }) => corridorRegionOf(id))
        .find((id) => graph.node(id));
    const cover = coverOf(context, (region ?? annexes.at(0))?.id ?? wayIn() ?? groundRegionOf(site.id));
    const { x, y } = region && isAnnex ? placeOf(region) : site;
    // Twins are dressed as their leader is.
    const leader = isAnnex ? undefined : graph.node(groundRegionOf(plan.twins.leaderOf(site.id)));
    const dressing = context.dressings.get(GROUND.dressing(region && (leader ?? region)));
    // The sea does not keep to a symmetry, so twins have no beaches. A swimmer would leave by one.
    const hasBeach =
      GROUND.beach(region) && !plan.clearances.swims && !isLevel && !site.outline && !plan.twins.of(site.id);
    return {
      id: isAnnex ? cover.region : site.id,
      bubble: site.id,
      region: region?.id,
      isAnnex,
      x,
      y,
      radiusM: site.outline ? site.radiusM : (GROUND.radius(region) ?? site.radiusM) * size,
      outline: site.outline,
      shape: context.shapes.get(!region && isDivided(graph) ? 'fork' : GROUND.shape(region)),
      lobing: settings.lobes / 100,
      seed: cover.seed,
      cover: isAnnex ? cover : { ...cover, biome: leadersBiomeOf(context, site.id) ?? cover.biome },
      heightM: heights.sitesM.get(site.id) ?? 0,
      rollM: isLevel ? 0 : settings.roll,
      worn: GROUND.worn(region) ?? dressing.worn,
      moundM: (GROUND.mound(region) || dressing.hasMound) && !site.isFlat ? settings.mound : undefined,
      beach: hasBeach ? { x: GROUND.beachX(region), y: GROUND.beachY(region) } : undefined,
    };
  };
  if (site.outline) {
    for (const region of annexes)
      context.report(notBuilt(region, `is left out, since the outline of "${site.name}" is drawn.`));
    return [orderOf(main, false)];
  }
  return [orderOf(main, false), ...annexes.map((region) => orderOf(region, true))];
}

/** An annex stands as near to its place as it can while it is joined to the main ground. */
function annexOf(order: Order, main: Ground, surrounds: Surrounds): Ground {
  const place = furthestToward(
    offsetOf(main, order),
    Math.min(Math.min(...main.radiiM) + LONGEST_NECK_M, FURTHEST_ANNEX_M),
    surrounds,
  );
  const placed = { ...order, ...moved(main, place, 1) };
  const shape = shapeOf(placed, seenFrom(place, surrounds));
  return groundOf(placed, { ...shape, radiiM: withNeck(shape.radiiM, place) });
}

/** By bubble: what keeps its ground from growing further, and how far out that is known. A drawn one has none. */
export const LEEWAY = defineLayer<ReadonlyMap<string, { surrounds: Surrounds; mostM: number }>>('leeway of grounds');

const READS = {
  ...COVER_READS,
  shapes: projectPresets('groundShapes'),
  dressings: projectPresets('dressings', ['worn', 'hasMound']),
  plan: PLAN,
  courses: COURSES,
  heights: HEIGHTS,
};

/**
 * Spreads each ground from its centre, until only a barrier's width is left between it and whatever is near. It is the
 * first to build what the regions say, so it also gives up the ways whose corridors are gone.
 */
export const growGrounds = defineOperator({
  id: 'grow-grounds',
  reads: READS,
  writes: { grounds: GROUNDS, leeway: LEEWAY, plan: PLAN, courses: COURSES },
  parameters: PARAMETERS,
  *run(context, settings) {
    const { graph, memo, report, plan, heights } = context;
    const { sites, clearances, twins } = plan;
    floorProblems(graph, plan.ways).forEach(report);
    const ways = plan.ways.filter((way) => !hasLostCorridor(graph, way));
    const courses = context.courses.filter(({ way }) => !hasLostCorridor(graph, way));

    const regionsOf = groundRegionsByBubble(graph);
    const orders = new Map(sites.map((site) => [site, ordersOf(context, settings, site, regionsOf.get(site.id))]));
    const reachOf = (site: Site): number =>
      Math.max(
        ...(orders.get(site) ?? []).map(
          (order) => Math.min(distance(site, order), FURTHEST_ANNEX_M) + LONGEST_LOBE * order.radiusM,
        ),
      );
    const siteIndex = new SpatialIndex([...sites, ...plan.keepOuts], (site) =>
      boxOf([site], orders.has(site) ? reachOf(site) : site.radiusM),
    );
    const courseIndex = new SpatialIndex(courses, ({ box }) => box);
    const leapingM = leapM(clearances, Math.max(0, ...heights.sitesM.values()));
    const plots = new Map(
      [...orders].map(([site, [order, ...annexes]]) => {
        const reachM = reachOf(site);
        const [near, passing] = [
          siteIndex.around(site, reachM + leapingM),
          courseIndex.around(site, reachM + leapingM),
        ];
        return [site.id, { order, annexes, surrounds: surroundsOf(site, reachM, near, passing, heights, clearances) }];
      }),
    );
    const { flip } = twins;
    const grounds = [...plots].flatMap(([id, plot]) => {
      const twin = plots.get(twins.of(id)?.id ?? '');
      const mainShape = (): Shape => {
        if (!twin || !twin.order.outline !== !plot.order.outline) return shapeOf(plot.order, plot.surrounds);
        const [leader, follower] = twins.leaderOf(id) === id ? [plot, twin] : [twin, plot];
        const shape = shapeOf(leader.order, withTwins(leader.surrounds, follower.surrounds, flip));
        return twin === plot ? evened(shape, flip) : leader === plot ? shape : imageOf(shape, flip);
      };
      const built = memo.recall('ground', fingerprint(plot, twin, flip), () => {
        const main = groundOf(plot.order, mainShape());
        return [main, ...plot.annexes.map((order) => annexOf(order, main, plot.surrounds))];
      });
      plot.annexes.forEach((order, at) => {
        const [region, shortM] = [graph.node(order.id), distance(order, built[at + 1])];
        const cause = `stands ${Math.round(shortM)} m short of its place. Put it nearer to its bubble, and away from routes.`;
        if (region && shortM > PLACE_TOLERANCE_M) report(notBuilt(region, cause));
      });
      return built;
    });
    const leeway = new Map(
      [...plots]
        .filter(([, { order }]) => !order.outline)
        .map(([id, { order, surrounds }]) => [id, { surrounds, mostM: LONGEST_LOBE * order.radiusM }]),
    );
    const rest = ways.length < plan.ways.length && { plan: { ...plan, ways }, courses };
    const mirrored = sites.flatMap(({ id }) => {
      const [own, leader] = [id, twins.leaderOf(id)].map((bubble) => graph.node(groundRegionOf(bubble)));
      const [dressing, biome] = [GROUND.dressing(leader), leadersBiomeOf(context, id) ?? COVER.biome(own)];
      const differs = GROUND.dressing(own) !== dressing || COVER.biome(own) !== biome;
      return own && leader && differs ? { id: own.id, dressing, biome } : [];
    });
    const edit = (draft: Graph): void => mirrored.forEach(({ id, ...alike }) => draft.setAttributes(id, alike));
    yield {
      ...(mirrored.length > 0 && { edit }),
      name: 'Grow grounds',
      detail: counted(grounds.length, 'ground'),
      layers: { grounds, leeway, ...rest },
    };
  },
});
