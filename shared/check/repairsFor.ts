import { ownersOf } from '../built/plan/cellOwners';
import type { FloorPlan } from '../built/plan/floorPlan';
import { inCells, SIDES, STEP_X, STEP_Y, storeyAt } from '../built/plan/grid';
import type { RoomRepair } from '../built/repairs';
import { distance, moved, type Point } from '../geometry/plane';
import type { Course } from '../land/layout/course';
import type { Plan } from '../land/layout/plan';
import { timesRepaired, type Repair } from '../land/repairs';
import type { Fixture } from '../land/shapes/features';
import { markersOf } from '../scene/markers';
import type { Scene } from '../scene/scene';
import type { Fault } from './fault';

/** A way this near to a fault may be its cause. */
const BLAME_REACH_M = 16;
/** A repair this near to a fault was made for it. */
const REACH_M = { raise: 16, clear: 6 };
/** How often each repair is tried in one place. Rerouting stops well short of what would make the way a cave. */
const MOST = { ease: 2, reroute: 3, raise: 2, lift: 4 };

/** The next things to try for a fault, mildest first. There are none once all have been tried. */
export function repairsFor(
  fault: Fault,
  { plan, courses, fixtures, scene }: { plan: Plan; courses: Course[]; fixtures: Fixture[]; scene: Scene },
  tried: readonly Repair[],
): Repair[] {
  const ifUntried = (kind: 'ease' | 'reroute' | 'lift', target: string): Repair[] =>
    timesRepaired(tried, kind, target) < MOST[kind] ? [{ kind, target }] : [];
  if ('sightline' in fault) {
    const view = markersOf(scene, 'sightline').find(({ id }) => id === fault.sightline);
    const ends = plan.sites.filter(
      ({ id, heightM }) => (id === view?.from || id === view?.to) && heightM === undefined,
    );
    return fault.kind === 'view-blocked' ? ends.flatMap(({ id }) => ifUntried('lift', id)) : [];
  }
  const place = { x: fault.at.x, y: fault.at.z };
  const onWays = courses
    .filter(({ way, line }) => ('way' in fault ? way.id === fault.way : line.nearest(place).distance < BLAME_REACH_M))
    .flatMap(({ way }) => [...ifUntried('ease', way.id), ...ifUntried('reroute', way.id)].slice(0, 1));
  const step = fault.kind === 'leak' ? { x: fault.takeOff.x, y: fault.takeOff.z } : place;
  const timesAt = (kind: 'raise' | 'clear', { x, y }: Point): number =>
    tried.filter((each) => each.kind === kind && Math.abs(each.x - x) + Math.abs(each.y - y) < REACH_M[kind]).length;
  const clearing: Repair[] = timesAt('clear', step) === 0 ? [{ kind: 'clear', ...step }] : [];
  const isOnFixture = fault.kind === 'leak' && fixtures.some((each) => distance(each, step) < each.footM + 1);
  if (isOnFixture && clearing.length > 0) return clearing;
  const mayRaise = (fault.kind === 'leak' || fault.kind === 'trap') && timesAt('raise', place) < MOST.raise;
  const raising: Repair[] = mayRaise
    ? [{ kind: 'raise', ...place, heightM: fault.at.y + 1.5 * (timesAt('raise', place) + 1) }]
    : [];
  return [...onWays, ...clearing, ...raising];
}

/** A built space is sealed by its walls, so what can be at fault there is its furniture. */
export function roomRepairsFor(fault: Fault, plan: FloorPlan, tried: readonly { compartment: string }[]): RoomRepair[] {
  const { grid } = plan;
  const spots = 'takeOff' in fault ? [fault.at, fault.takeOff] : [fault.at];
  const owners = spots.flatMap(({ x, y, z }) =>
    [{ x: 0, y: 0 }, ...SIDES.map((side) => ({ x: STEP_X[side], y: STEP_Y[side] }))].flatMap(
      (aside) => ownersOf(plan).under(inCells(grid, moved({ x, y: z }, aside, 1.5)), storeyAt(grid, y + 0.1)) ?? [],
    ),
  );
  return owners
    .filter(({ id, kind }) => kind === 'room' && !tried.some(({ compartment }) => compartment === id))
    .map(({ id }) => ({ kind: 'unfurnish', compartment: id }));
}
