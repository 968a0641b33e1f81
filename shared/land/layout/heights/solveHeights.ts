import { isOpen } from '../../../flow/ways';
import { keyedUnit, mix } from '../../../geometry/hash';
import { clamp, lerp, roundTo, smoothstep } from '../../../geometry/maths';
import { noise } from '../../../geometry/noise';
import type { Graph } from '../../../graph/graph';
import { GRAPH, SEEDS, type SeedOf } from '../../../pipeline/inputs';
import { defineLayer } from '../../../pipeline/layers';
import { defineOperator } from '../../../pipeline/operator';
import type { Problem } from '../../../project/problem';
import { BUBBLE } from '../../../vocabulary/flowKinds';
import { LIFT_BY_KIND_M } from '../../../vocabulary/places';
import { LAYOUT_REPAIRS, timesRepaired, type Repair } from '../../repairs';
import { LOWEST_FLOOR_M, type Clearances } from '../clearances';
import { COURSES, STATIONS_TO_DROP, STATIONS_TO_RUNOUT, type Course, type Crossing, type StationSpan } from '../course';
import { levelSpanOf } from '../obstacleSpans';
import { PLAN, type Site, type Way } from '../plan';
import { chainAbove, solveDifferences, type Difference, type Unknown } from './differences';
import { repairsForClimbs, repairsForTangles } from './heightRepairs';

export interface WayProfile {
  /** At each station. At a drop, it is the height of the edge. */
  heightsM: number[];
  /** The station after which a one-way route falls. */
  drop?: number;
  /** The crossings at which this way is the upper one. */
  overpasses: Crossing[];
}

export interface Heights {
  sitesM: Map<string, number>;
  profiles: Map<string, WayProfile>;
}

/** A level stretch of a way, whose height is one unknown. */
interface Landing extends StationSpan {
  unknown: number;
  /** How far it lies under the landing before it, with no ramp between. */
  fallM?: number;
}

const OPEN_GRADE = 0.14;
/** More than any heights: a bridge goes over whatever it crosses, and a tunnel under it. */
const FORM_RANK = 1000;
const HEIGHT_TOLERANCE_M = 1;
/** What each repair of a blocked sightline adds to the height of its ends. */
const LOOKOUT_M = 6;
/** Binary fractions survive a trip through a project file and a 32-bit float. */
const HEIGHT_STEP_M = 1 / 64;

type Hills = Record<'hillHeight' | 'hillWidth' | 'unevenness', number>;

function naturalHeightM(
  { graph, seedOf, repairs }: { graph: Graph; seedOf: SeedOf; repairs: readonly Repair[] },
  site: Site,
  { hillHeight, hillWidth, unevenness }: Hills,
): number {
  const seed = seedOf(site.id);
  const swell = clamp(0.42 + noise(mix(seed, 1), site.x / hillWidth, site.y / hillWidth), 0, 1);
  const liftM = LIFT_BY_KIND_M.get(BUBBLE.kind(graph.node(site.id)) ?? '') ?? 0;
  return (
    Math.max(2, 1.5 + hillHeight * swell * swell + unevenness * keyedUnit(seed, site.id, 'height') + liftM) +
    LOOKOUT_M * timesRepaired(repairs, 'lift', site.id)
  );
}

/** The heights of sites and landings, and the limits between them, each with the way that sets it. */
class HeightProblem {
  readonly unknowns: Unknown[] = [];
  readonly differences: (Difference & { course: Course })[] = [];

  add(preferred: number, fixed?: number): number {
    return this.unknowns.push({ preferred, least: fixed ?? LOWEST_FLOOR_M, most: fixed ?? Infinity }) - 1;
  }

  limit(course: Course, upper: number, lower: number, least: number, most: number): void {
    this.differences.push({ course, upper: lower, lower: upper, most: -least });
    if (most < Infinity) this.differences.push({ course, upper, lower, most });
  }
}

function profileOf(course: Course, landings: readonly Landing[], valuesM: readonly number[], grade: number): number[] {
  return course.line.points.map((_, station) => {
    const next = landings.findIndex(({ last }) => station <= last);
    const [before, after] = [landings[Math.max(0, next - 1)], landings[next]];
    if (station >= after.first) return valuesM[after.unknown];
    const riseM = valuesM[after.unknown] - valuesM[before.unknown];
    const share = (station - before.last) / (after.first - before.last);
    // An eased ramp is half as steep again in the middle, so a ramp is eased only as far as it has grade to spare.
    const spare = (grade * (after.first - before.last) * course.line.spacing) / Math.max(1e-6, Math.abs(riseM)) - 1;
    return valuesM[before.unknown] + riseM * lerp(share, smoothstep(0, 1, share), clamp(2 * spare, 0, 1));
  });
}

const missedHeight = (site: Site, actualM: number): Problem => ({
  kind: 'height',
  severity: 'warning',
  message: `"${site.name}" stands at ${actualM.toFixed(1)} m, not at ${site.heightM} m, because its routes have no room to climb. Move its neighbours further away, or bring their heights nearer.`,
  elements: [site.id],
});

function landingsOf(course: Course, ends: [number, number], problem: HeightProblem, { dropM }: Clearances): Landing[] {
  const { way, line, ramps, threshold, crossings } = course;
  const end = line.points.length - 1;
  const [fromM, toM] = ends.map((unknown) => problem.unknowns[unknown].preferred);
  const between = (span: StationSpan, offsetM: number): Landing => ({
    first: span.first,
    last: span.last,
    unknown: problem.add(lerp(fromM, toM, (span.first + span.last) / 2 / end) + offsetM),
  });
  const landings = crossings.map(({ over }) => between(over, 0));
  const level = levelSpanOf(way, threshold);
  if (level && !way.oneWay) landings.push(between(level, 0));
  if (way.oneWay && threshold !== undefined) {
    const edge = threshold + STATIONS_TO_DROP;
    const below = between({ first: edge + 1, last: threshold + STATIONS_TO_RUNOUT }, -dropM / 2);
    landings.push(between({ first: level?.first ?? threshold - 1, last: edge }, dropM / 2), { fallM: dropM, ...below });
  }
  landings.sort((one, other) => one.first - other.first);
  return [
    { first: 0, last: ramps.first, unknown: ends[0] },
    ...landings,
    { first: ramps.last, last: end, unknown: ends[1] },
  ];
}

export const HEIGHTS = defineLayer<Heights>('heights');

/** Gives each site a height and each way a profile, as near to the lie of the land as ramps, drops and bridges allow. */
export const solveHeights = defineOperator({
  id: 'solve-heights',
  reads: { graph: GRAPH, seedOf: SEEDS, repairs: LAYOUT_REPAIRS, plan: PLAN, courses: COURSES },
  writes: { heights: HEIGHTS },
  parameters: {
    hillHeight: { label: 'Height of the hills under bubbles', unit: 'm', usual: 9, least: 0, most: 40 },
    hillWidth: { label: 'Width of those hills', unit: 'm', usual: 190, least: 60, most: 1000 },
    unevenness: { label: 'Most that chance lifts a bubble', unit: 'm', usual: 3, least: 0, most: 20 },
  },
  *run(context, hills) {
    const { plan, courses } = context;
    const { graph, repairs, mayRepair, askFor, report } = context;
    const problem = new HeightProblem();
    const sites = new Map(plan.sites.map((site) => [site.id, site]));
    const unknownOf = new Map(
      plan.sites.map((site) => {
        const fixedM = site.heightM ?? BUBBLE.pinnedHeight(graph.node(site.id));
        return [
          site.id,
          problem.add(
            fixedM ?? naturalHeightM(context, sites.get(plan.twins.leaderOf(site.id)) ?? site, hills),
            fixedM,
          ),
        ];
      }),
    );
    const plans = new Map(
      courses.map((course) => {
        const { way } = course;
        const ends: [number, number] = [unknownOf.get(way.from.id) ?? 0, unknownOf.get(way.to.id) ?? 0];
        const landings = landingsOf(course, ends, problem, plan.clearances);
        const isFree = way.from.heightM === undefined || way.to.heightM === undefined;
        const grade = isOpen(way) && isFree ? OPEN_GRADE : way.grade;
        const form = course.isWithoutSpan ? undefined : way.form;
        // One order of ways, from low to high, settles every crossing, so that they cannot weave.
        const rank =
          problem.unknowns[ends[0]].preferred +
          problem.unknowns[ends[1]].preferred +
          (form === 'bridge' ? FORM_RANK : form === 'tunnel' ? -FORM_RANK : isOpen(way) ? -50 : 0) +
          [0, 0, 25, -25][timesRepaired(repairs, 'reroute', way.id) % 4];
        return [way.id, { course, landings, grade, rank, overpasses: [] as Crossing[] }];
      }),
    );

    for (const [id, { course, landings, grade, rank, overpasses }] of plans) {
      landings.slice(1).forEach(({ unknown, first, fallM }, at) => {
        const before = landings[at];
        const climbM = grade * Math.max(0, first - before.last) * course.line.spacing;
        problem.limit(course, before.unknown, unknown, fallM ?? -climbM, fallM ?? climbM);
      });
      for (const crossing of course.crossings) {
        const other = plans.get(crossing.other);
        if (!other || rank < other.rank || (rank === other.rank && id < crossing.other)) continue;
        const landingAt = (list: Landing[], station: number): number =>
          list.reduce((best, each) =>
            Math.abs(each.first + each.last - 2 * station) < Math.abs(best.first + best.last - 2 * station)
              ? each
              : best,
          ).unknown;
        const [upper, lower] = [
          landingAt(landings, crossing.station),
          landingAt(other.landings, crossing.otherStation),
        ];
        problem.limit(course, upper, lower, plan.clearances.overpassM, Infinity);
        overpasses.push(crossing);
      }
    }

    const tangled = new Set<Way>();
    let { differences } = problem;
    let valuesM = solveDifferences(problem.unknowns, differences);
    while (!Array.isArray(valuesM)) {
      const { cycle } = valuesM;
      const demands = differences.filter((each) => each.most < 0 && cycle.includes(each));
      for (const { course } of demands) tangled.add(course.way);
      // Without these, the rest can be solved, and the check of the land names whatever comes of it.
      differences = differences.filter((each) => !demands.includes(each));
      valuesM = solveDifferences(problem.unknowns, differences);
    }
    const solvedM = valuesM.map((value) => roundTo(value, HEIGHT_STEP_M));

    const sitesM = new Map([...unknownOf].map(([id, unknown]) => [id, solvedM[unknown]]));
    const profiles = new Map<string, WayProfile>();
    for (const [id, { course, landings, grade, overpasses }] of plans) {
      const drop = landings.find(({ fallM }) => fallM !== undefined);
      profiles.set(id, {
        heightsM: profileOf(course, landings, solvedM, grade),
        drop: drop && drop.first - 1,
        overpasses,
      });
    }
    const missOf = (site: Site): number => (sitesM.get(site.id) ?? 0) - (site.heightM ?? sitesM.get(site.id) ?? 0);
    const missed = plan.sites.filter((site) => Math.abs(missOf(site)) > HEIGHT_TOLERANCE_M);
    for (const site of missed) report(missedHeight(site, sitesM.get(site.id) ?? 0));

    if (mayRepair) {
      const shortfalls = missed.map((site) => ({
        lackM: missOf(site),
        ways: chainAbove(unknownOf.get(site.id) ?? 0, problem.unknowns, differences, valuesM).map(
          ({ course }) => course.way,
        ),
      }));
      const untangling = repairsForTangles([...tangled], plan, repairs);
      (untangling.length > 0 ? untangling : repairsForClimbs(shortfalls, sitesM, plan, repairs)).forEach(askFor);
    }
    const all = [...sitesM.values()];
    yield {
      name: 'Solve heights',
      detail:
        all.length > 0 ? `from ${Math.round(Math.min(...all))} to ${Math.round(Math.max(...all))} m` : 'no bubbles',
      layers: { heights: { sitesM, profiles } },
      edit: (draft) => sitesM.forEach((elevation, id) => draft.setAttributes(id, { elevation })),
    };
  },
});
