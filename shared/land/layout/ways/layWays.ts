import { roomRepairs } from '../../../built/repairs';
import type { Twins } from '../../../flow/twins';
import { titleOf } from '../../../flow/ways';
import { distance } from '../../../geometry/plane';
import { defineOperator } from '../../../pipeline/operator';
import type { Problem } from '../../../project/problem';
import { counted } from '../../../text/wording';
import { LAYOUT_REPAIRS, timesRepaired, type Repair } from '../../repairs';
import { rampNeededM } from '../climbs';
import { COURSES, spanOnTwin, type Course } from '../course';
import { doorsToTryElsewhere } from '../doorMoves';
import { needsSpan, PLAN, type Way } from '../plan';
import { retreatFrom, roomFor } from '../spread';
import { isTooSteep } from './drafts';
import { WayNetwork } from './network';

/** Once this many ways have found no line, what they lack is room, and little more is spent on the rest until they have it. */
const MOST_STRUGGLES = 3;
/** Once this many have, each of the rest gets one try, even if no more room can be made. */
const HOPELESS = 12;

/** Whatever has the least freedom goes first. A way that is being rerouted alternates between first and last. */
function precedence(way: Way, tries: number): number {
  const turn = tries === 0 ? 0 : tries % 2 ? -1 : 1;
  const isBound = way.waypoints.length > 0 || isTooSteep(way);
  const rank = !way.route ? 3 : isBound ? -2 : way.style === 'shortcut' ? -0.001 : 0;
  return (10 * turn + rank) * 1e5 + distance(way.from, way.to);
}

/** Where a survey had two places to choose from, twins may have chosen differently. */
function likeLeader(course: Course, all: readonly Course[], twins: Twins): Course {
  const twin = twins.of(course.way.id);
  const leader = twin && !twin.leads ? all.find(({ way }) => way.id === twin.id) : undefined;
  if (!twin || leader?.threshold === undefined || leader.crossings.length !== course.crossings.length) return course;
  const end = course.line.points.length - 1;
  const threshold = spanOnTwin(twin, { first: leader.threshold, last: leader.threshold }, end).first;
  return { ...course, threshold, ramps: spanOnTwin(twin, leader.ramps, end) };
}

/** The commons of an open zone are only there to join its grounds where they can. */
const isPromised = ({ route }: Way): boolean => route !== undefined;

const becameCave = (way: Way): Problem => ({
  kind: 'cave',
  severity: 'error',
  message: `${titleOf(way)} was not built: there is no room for it, and two cave mouths stand in its place. Move "${way.from.name}", "${way.to.name}" and their neighbours apart, take out a route that it must cross, or make it a link.`,
  elements: [way.route ?? way.from.id],
});

/** Gives each way a line, and then folds those that are too steep into the room that is left. */
export const layWays = defineOperator({
  id: 'lay-ways',
  reads: { repairs: LAYOUT_REPAIRS, doorMoves: roomRepairs('move-door'), plan: PLAN },
  writes: { plan: PLAN, courses: COURSES },
  effort: 2,
  *run({ repairs, doorMoves, mayRepair, askFor, report, memo, plan }) {
    const { twins } = plan;
    const triesOf = ({ id }: Way): number =>
      Math.max(...[id, twins.of(id)?.id ?? id].map((each) => timesRepaired(repairs, 'reroute', each)));
    const queue = plan.ways
      .filter((way) => !way.link && twins.leaderOf(way.id) === way.id)
      .map((way) => ({ way, turn: precedence(way, triesOf(way)) }))
      .sort((one, other) => one.turn - other.turn);
    const network = new WayNetwork(plan, triesOf, memo);
    const failed: Way[] = [];
    const roomForAll = (ways: readonly Way[]): Repair[] =>
      mayRepair ? roomFor('route', ways.filter(isPromised), plan, repairs) : [];
    for (const [at, { way }] of queue.entries()) {
      const isLaid =
        failed.length < MOST_STRUGGLES
          ? network.layOrRipUp(way)
          : network.lay(way, { drafts: failed.length >= HOPELESS || roomForAll([way]).length > 0 ? 1 : undefined });
      if (!isLaid) failed.push(way);
      yield at / queue.length;
    }
    const moves = mayRepair ? doorsToTryElsewhere(failed, plan.clearances, repairs, doorMoves) : [];
    if (moves.length > 0) return moves.forEach(askFor);
    const room = roomForAll(failed);
    const wanted = room.length > 0 || !mayRepair ? room : retreatFrom(failed.filter(isPromised).length, repairs);
    if (wanted.length > 0) return wanted.forEach(askFor);
    for (const way of failed.filter(needsSpan)) network.lay(way, { isWithoutSpan: true });
    for (const way of plan.ways.toSorted((one, other) => rampNeededM(other) - rampNeededM(one))) {
      if (way.climbM === 0) break;
      network.wind(way);
      yield 1;
    }

    const own = network.courses().sort((one, other) => (one.way.id < other.way.id ? -1 : 1));
    const courses = own.map((course) => likeLeader(course, own, twins));
    const laid = new Set(courses.map(({ way }) => way));
    const ways = plan.ways.map((way): Way => {
      if (way.link || laid.has(way)) return way;
      if (isPromised(way)) report(becameCave(way));
      return { ...way, link: 'cave' };
    });
    const crossings = courses.reduce((count, course) => count + course.crossings.length, 0) / 2;
    yield {
      name: 'Lay the routes',
      detail: `${counted(courses.length, 'way')}, ${counted(crossings, 'crossing')}`,
      layers: { plan: { ...plan, ways }, courses },
    };
  },
});
