import { fingerprint } from '../../cache/fingerprint';
import { isOpen } from '../../flow/ways';
import { hashText } from '../../geometry/hash';
import { clamp } from '../../geometry/maths';
import { boxOf, inBox, moved, perpendicular, type Box, type Point } from '../../geometry/plane';
import { depthIn } from '../../geometry/polygon';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Graph } from '../../graph/graph';
import { picked } from '../../graph/values';
import { riseOfObstacleM } from '../../obstacles/sideView';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { Presets } from '../../project/presets/presets';
import type { SetPiece } from '../../project/presets/setPieces';
import { postAt, type Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { CORRIDOR } from '../../vocabulary/landKinds';
import { corridorRegionOf } from '../../vocabulary/regionIds';
import { LEAST_HALF_WIDTH_M, OBSTACLE_HALF_WIDTH_M, type Clearances } from '../layout/clearances';
import { COURSES, inSpan, STATIONS_TO_RUNOUT, type Course, type StationSpan } from '../layout/course';
import type { NearFloors } from '../layout/elbowRoom';
import { HEIGHTS, type WayProfile } from '../layout/heights/solveHeights';
import { levelSpanOf } from '../layout/obstacleSpans';
import { isApproach, PLAN } from '../layout/plan';
import { shareGround } from '../layout/ways/encounters';
import { repairsOfKind, timesRepaired, type Repair } from '../repairs';
import {
  CORRIDORS,
  GROUNDS,
  keyed,
  leftAt,
  mainGroundsOf,
  RIVERS,
  WILDERNESS,
  type ChannelPoint,
  type Corridor,
  type Cover,
  type Ground,
  type Station,
  type Structure,
} from '../shapes/features';
import { PointLists } from '../shapes/pointLists';
import { shapeCorridor, type CorridorSpec, type Section } from './corridorShape';
import { COVER_READS, coverOf } from './coverOf';
import { floorOfCorridor, floorOfGround, overlookFinder, territoryFinder, type Brink } from './overlooks';
import { Shores } from './shores';
import { shortfallsOf } from './shortfalls';
import { poolsAlong } from './staging';
import { worksOf, type Works } from './structures';
import { shapeTwinCorridor, type Draught } from './twinCorridors';

/** No river further from a way than this can narrow it. */
const WATER_REACH_M = 30;
const ROAD_HALF_WIDTH_M = { plain: 1.45, challenge: 1.05, shortcut: 0.85 };
export const RAIL_HEIGHT_M = 0.85;
export const TUNNEL_HEIGHT_M = 6.2;
/** How far over its floor the player can stand on a structure, or the rock must stand beside it. */
const LIFT_M: Record<Structure['kind'], number> = {
  overpass: 0,
  bridge: RAIL_HEIGHT_M + 0.1,
  tunnel: TUNNEL_HEIGHT_M - 1.5,
};

const PARAMETERS = {
  winding: { label: 'How much routes wind', unit: '%', usual: 100, least: 0, most: 130 },
  bends: { label: 'Length of their bends', unit: '%', usual: 100, least: 60, most: 300 },
  swell: { label: 'How much they widen', unit: '%', usual: 100, least: 0, most: 300 },
  pockets: { label: 'Depth of a challenge’s pockets', unit: 'm', usual: 7, least: 0, most: 14 },
  roads: { label: 'Width of worn roads', unit: '%', usual: 100, least: 30, most: 200 },
};

interface Surroundings {
  courses: readonly Course[];
  grounds: readonly (Pick<Ground, 'posts' | 'drawn'> & { territory: string })[];
  water: readonly (Point & { halfWidthM: number })[];
  gapM: number;
}

function neighborsOf(course: Course, reach: Box, { courses, grounds, water, gapM }: Surroundings): NearFloors {
  const { way, line, threshold = 0, halfWidthM } = course;
  const end = line.points.length;
  const neighbors: NearFloors = { rivals: [], fixed: [] };
  for (const other of courses) {
    if (other === course || shareGround(course, other)) continue;
    const apartM = gapM + 0.5 + other.halfWidthM - halfWidthM;
    for (const { x, y } of other.line.points) if (inBox(reach, x, y)) neighbors.rivals.push({ x, y, gapM: apartM });
  }
  for (const { territory, posts, drawn } of grounds) {
    const [isFrom, isTo] = [way.from, way.to].map((site) => !drawn && territory === site.territory);
    if (isFrom && isTo) continue;
    // A way's own ground only matters beyond the threshold, unless it was drawn.
    const [first, last] = [isFrom ? threshold : 0, isTo ? threshold : end];
    for (const { x, y } of posts) if (inBox(reach, x, y)) neighbors.fixed.push({ x, y, gapM: gapM + 0.5, first, last });
  }
  for (const { x, y, halfWidthM: riverM } of water) {
    if (inBox(reach, x, y)) neighbors.fixed.push({ x, y, gapM: riverM + 1, first: 0, last: end });
  }
  return neighbors;
}

/** For each station, the most half-width that keeps a way within a drawn ground until it is at the door. */
function widestWithin({ way, line, outdoors, halfWidthM }: Course): number[] {
  return line.points.map((point, station) => {
    if (inSpan(outdoors, station)) return Infinity;
    const { outline = [] } = station < outdoors.first ? way.from : way.to;
    const isAtDoor = station === outdoors.first - 1 || station === outdoors.last + 1;
    return isAtDoor ? halfWidthM : clamp(depthIn(outline, point), 0.1, halfWidthM);
  });
}

function specOf(
  { graph, repairs, setPieces }: { graph: Graph; repairs: readonly Repair[]; setPieces: Presets<SetPiece> },
  course: Course,
  cover: Cover,
  { heightsM, drop }: WayProfile,
  works: Works,
  { winding, bends, swell, pockets }: Record<keyof typeof PARAMETERS, number>,
  { overreachM, swims }: Clearances,
): CorridorSpec {
  const { way, line, halfWidthM, ramps, threshold, switchbacks, crossings } = course;
  const region = graph.node(cover.region);
  const isEased = timesRepaired(repairs, 'ease', way.id) > 0;
  const rigid: StationSpan[] = [...crossings.map(({ near }) => near), ...works.structures].map(({ first, last }) => ({
    first: first - 1,
    last: last + 1,
  }));
  if (drop !== undefined) rigid.push({ first: drop - 3, last: drop + STATIONS_TO_RUNOUT - 2 });
  if (works.obstacle) rigid.push({ first: works.obstacle.first - 1, last: works.obstacle.last + 1 });
  const isDrawn = way.waypoints.length > 0;
  const [ownM, wayM] = [CORRIDOR.width(region), way.widthM].map(
    (wantedM) => wantedM && Math.max(wantedM, way.obstacle ? 2 * OBSTACLE_HALF_WIDTH_M : 0),
  );
  const widthM = ownM ?? wayM;
  return {
    line,
    heightsM,
    seed: hashText(way.id, cover.seed),
    leastM: ownM === undefined || switchbacks ? halfWidthM : clamp(ownM / 2, LEAST_HALF_WIDTH_M, halfWidthM),
    drawnM: widthM && widthM / 2,
    windingM: isEased ? 0 : Math.min(isDrawn ? 2 : Infinity, (CORRIDOR.winding(region) * winding) / 100),
    swellM: isEased
      ? 0.8
      : way.form === 'ledge' || way.form === 'causeway'
        ? 1.6
        : CORRIDOR.swell(region) * (swell / 100),
    bendShare: bends / 100,
    pocketM: pockets,
    hasPockets: !isEased && CORRIDOR.pockets(region),
    isOpen: isOpen(way) && !isApproach(way) && ownM === undefined,
    ramps,
    threshold,
    overreachM,
    switchbacks,
    rigid,
    widestM: way.doorways && widestWithin(course),
    setPieces: isEased
      ? []
      : CORRIDOR.setPieces(region)
          .filter((id) => setPieces.ids.includes(id))
          .map((id) => setPieces.get(id))
          // Water is nothing to a swimmer.
          .filter(({ waterM }) => waterM === 0 || !swims),
    isFree: line.points.map(
      (_, at) =>
        [ramps, course.outdoors].every((span) => inSpan(span, at)) &&
        ![switchbacks, levelSpanOf(way, threshold)].some((span) => span && inSpan(span, at)),
    ),
  };
}

function postsOf(
  stations: readonly Station[],
  { structures, obstacle }: Pick<Corridor, 'structures' | 'obstacle'>,
): Post[] {
  const edgeAt = (at: number, side: number): Post => {
    const station = stations[at];
    const structure = structures.find(({ first, last }) => inSpan({ first: first - 1, last: last + 1 }, at));
    const edge = moved(station, leftAt(stations, at), side > 0 ? station.leftM : -station.rightM);
    const ledgeM = obstacle && inSpan(obstacle, at) ? riseOfObstacleM(obstacle) : 0;
    return postAt(edge, station.heightM + ledgeM + (structure ? LIFT_M[structure.kind] : 0));
  };
  const caps = [0, stations.length - 1].flatMap((at) => {
    const { leftM, rightM, heightM } = stations[at];
    const [left, steps] = [leftAt(stations, at), Math.ceil(Math.max(leftM, rightM) / 1.5)];
    const outward = at === 0 ? perpendicular(left) : perpendicular({ x: -left.x, y: -left.y });
    return Array.from({ length: 2 * steps - 1 }, (_, step) => {
      const across = (step + 1) / steps - 1;
      const radiusM = across > 0 ? leftM : rightM;
      return postAt(
        moved(moved(stations[at], left, across * radiusM), outward, Math.sqrt(1 - across * across) * radiusM),
        heightM,
      );
    });
  });
  return [...stations.flatMap((_, at) => [edgeAt(at, 1), edgeAt(at, -1)]), ...caps];
}

/** All that one corridor is made from. */
interface Order extends Draught {
  way: string;
  ends: string[];
  /** Unless its region says otherwise, each half of a corridor is covered as the ground that it leads to. */
  covers: Cover[];
  profile: Pick<WayProfile, 'heightsM' | 'drop'>;
  works: Works;
  roadHalfWidthM: number;
  isTrodden: boolean;
}

function corridorOf(
  { way, ends, covers, profile, works, spec: { threshold }, roadHalfWidthM, isTrodden }: Order,
  sections: readonly Section[],
): Corridor {
  const { structures, obstacle, channel, under } = works;
  const stations = sections.map(({ x, y, leftM, rightM, part }, at): Station => {
    const cover = covers[at <= (threshold ?? sections.length / 2) ? 0 : 1];
    const [heightM, staging] = [
      profile.heightsM[at] + (part?.riseM ?? 0),
      part && picked(part, ['piece', 'along', 'side']),
    ];
    return { x, y, leftM, rightM, heightM, cover, under: part?.isWet ? 'water' : under[at], staging };
  });
  const posts = postsOf(stations, works);
  const box = boxOf(posts, 2);
  return keyed({
    way,
    ends,
    box,
    stations,
    threshold,
    drop: profile.drop,
    roadHalfWidthM,
    isTrodden,
    structures,
    obstacle,
    channel: [...channel, ...poolsAlong(stations)],
    posts,
  });
}

/** A bridge from which a jump would land where it should not gets walls in place of its rails. */
function walledAt(corridor: Corridor, overlooks: readonly Brink[]): Corridor {
  const isExposed = ({ kind, first, last }: Structure): boolean =>
    kind === 'bridge' && overlooks.some(({ station = -1 }) => inSpan({ first, last }, station));
  if (!corridor.structures.some(isExposed)) return corridor;
  const structures = corridor.structures.map((each): Structure =>
    isExposed(each) ? { ...each, kind: 'overpass' } : each,
  );
  const { key, ...rest } = corridor;
  return keyed({ ...rest, structures, posts: postsOf(corridor.stations, { ...rest, structures }) });
}

/** Gives each way its floor: wound, widened, and bridged where it must be. */
export const carveCorridors = defineOperator({
  id: 'carve-corridors',
  reads: {
    ...COVER_READS,
    repairs: repairsOfKind('ease'),
    setPieces: projectPresets('setPieces'),
    plan: PLAN,
    courses: COURSES,
    heights: HEIGHTS,
    grounds: GROUNDS,
    rivers: RIVERS,
    wilderness: WILDERNESS,
  },
  writes: { corridors: CORRIDORS },
  parameters: PARAMETERS,
  *run(context, parameters) {
    const {
      plan: { sites, clearances, twins },
      courses,
      heights,
      grounds,
      rivers,
    } = context;
    const shores = new Shores(context.wilderness, context.memo);
    const courseIndex = new SpatialIndex(courses, ({ box }) => box);
    const sideOf = territoryFinder(sites);
    const placed = grounds.map(({ bubble, box, posts, drawn }) => ({ box, posts, drawn, territory: sideOf(bubble) }));
    const groundIndex = new SpatialIndex(placed, ({ box }) => box);
    const channelIndex = new PointLists(rivers.map(({ channel }) => channel));
    const groundCovers = new Map(mainGroundsOf(grounds).map(({ bubble, cover }) => [bubble, cover]));
    const orderOf = (course: Course): Order => {
      const { way, line } = course;
      const profile = heights.profiles.get(way.id) ?? { heightsM: [], overpasses: [] };
      const reach = boxOf(line.points, isOpen(way) ? 64 : 38);
      const waterBy = (points: readonly Point[]): ChannelPoint[] => channelIndex.within(boxOf(points, WATER_REACH_M));
      // A twin has a bridge wherever the other needs one.
      const twinWater = twins.of(way.id) ? waterBy(line.points.map((point) => twins.image(point))) : [];
      const water = [...waterBy(line.points), ...twinWater.map((point) => ({ ...point, ...twins.image(point) }))];
      const works = worksOf(
        course,
        profile,
        water,
        way.form === 'bridge' ? shores.coverAt(line.at(line.length / 2)).levelM : 0,
      );
      const own = coverOf(context, corridorRegionOf(way.id));
      const region = context.graph.node(own.region);
      const ends = [way.from.id, way.to.id];
      // It starts with its first bubble's theme, for rules to read.
      const hasOwnTheme = context.themes.get(CORRIDOR.theme(region), way.from.theme).id !== way.from.theme;
      const roadM = CORRIDOR.road(region);
      const usualRoadM = ROAD_HALF_WIDTH_M[way.style] * (parameters.roads / 100);
      return {
        way: way.id,
        ends,
        covers: ends.map((id) => {
          const { biome, theme } = groundCovers.get(id) ?? own;
          return { ...own, biome: CORRIDOR.biome(region) ?? biome, theme: hasOwnTheme ? own.theme : theme };
        }),
        profile,
        works,
        spec: specOf(context, course, own, profile, works, parameters, clearances),
        neighbors: neighborsOf(course, reach, {
          courses: courseIndex.within(reach),
          grounds: groundIndex.within(reach),
          water,
          gapM: clearances.gapM,
        }),
        roadHalfWidthM: roadM ? roadM / 2 : way.route ? usualRoadM : 0,
        isTrodden: roadM === undefined ? way.route !== undefined && !way.isSecret : roadM > 0,
      };
    };

    const byWay = new Map(courses.map((course) => [course.way.id, course]));
    const carved: Corridor[] = [];
    for (const course of courses) {
      const twin = twins.of(course.way.id);
      const [order, twinCourse] = [orderOf(course), byWay.get(twin?.id ?? '')];
      const other = twinCourse && orderOf(twinCourse);
      const corridor = context.memo.recall('corridor', fingerprint(order, other, twin, twins.flip), () =>
        corridorOf(
          order,
          twin && other
            ? shapeTwinCorridor(order, other, twin, twins, twinCourse === course)
            : shapeCorridor(order.spec, order.neighbors),
        ),
      );
      shortfallsOf(course, corridor, order.spec.drawnM, timesRepaired(context.repairs, 'ease', order.way) > 0).forEach(
        context.report,
      );
      yield carved.push(corridor) / courses.length;
    }
    const floors = carved.map((corridor) => floorOfCorridor(corridor, corridor.ends.map(sideOf)));
    const yards = grounds.map((ground) => floorOfGround(ground, sideOf(ground.bubble)));
    const overlooksOf = overlookFinder([...yards, ...floors], clearances, context.memo);
    const corridors = carved.map((corridor, at) =>
      corridor.structures.length > 0 ? walledAt(corridor, overlooksOf(floors[at])) : corridor,
    );
    const built = corridors.flatMap(({ structures }) => structures).length;
    yield {
      name: 'Carve corridors',
      detail: `${counted(corridors.length, 'corridor')}, ${counted(built, 'structure')}`,
      layers: { corridors },
    };
  },
});
