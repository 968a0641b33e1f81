import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { lazy } from '../../cache/remembered';
import { square } from '../../geometry/maths';
import { cross, grown, moved, offsetOf, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Post } from '../../scene/post';
import { leapM, type Clearances } from '../layout/clearances';
import { inSpan } from '../layout/course';
import type { Site } from '../layout/plan';
import { leftAt, type Corridor, type Ground } from '../shapes/features';

/** A place at the edge of a floor, on one side of the level's thresholds. */
export interface Brink extends Post {
  /** The territory that it is reached from. */
  side: string;
  /** Where it is on a corridor. */
  station?: number;
  /** Nobody can jump from it. */
  isWalled?: boolean;
}

export interface BrinkedFloor {
  /** Changes with its brinks. */
  key: string;
  box: Box;
  brinks: () => Brink[];
  door?: { a: Point; b: Point; heightM: number };
}

/** A threshold stops a jump that crosses it this near to the floor, and that starts or ends this near to its height. */
const DOOR = { besideM: 1.2, heightM: 2 };

export const territoryFinder = (sites: readonly Site[]): ((bubble: string) => string) => {
  const territories = new Map(sites.map(({ id, territory }) => [id, territory]));
  return (bubble) => territories.get(bubble) ?? bubble;
};

/** `perches` are the tops of what can be climbed on it. */
export const floorOfGround = (
  { key, box, posts }: Ground,
  side: string,
  perches: readonly Post[] = [],
): BrinkedFloor => ({
  key: fingerprint(key, side, perches),
  box,
  brinks: lazy(() =>
    [...posts, ...perches].map(({ x, y, heightM }) => ({ x, y, heightM, side, station: undefined, isWalled: false })),
  ),
});

export function floorOfCorridor(corridor: Corridor, sides: readonly string[]): BrinkedFloor {
  const { key, box, posts, stations, structures, threshold } = corridor;
  const brinks = (): Brink[] =>
    posts.slice(0, 2 * stations.length).map(({ x, y, heightM }, at) => {
      const station = at >> 1;
      const isWalled = structures.some((span) => span.kind !== 'bridge' && inSpan(span, station));
      const side = sides[Number(station > (threshold ?? Infinity))];
      return { x, y, heightM: isWalled ? stations[station].heightM : heightM, side, station, isWalled };
    });
  const floor = { key: fingerprint(key, sides), box, brinks: lazy(brinks) };
  if (threshold === undefined) return floor;
  const { leftM, rightM, heightM } = stations[threshold];
  const [a, b] = [leftM + DOOR.besideM, -rightM - DOOR.besideM].map((outM) =>
    moved(stations[threshold], leftAt(stations, threshold), outM),
  );
  return { door: { a, b, heightM }, ...floor };
}

const isBetween = (a: Point, b: Point, one: Point, other: Point): boolean =>
  cross(offsetOf(a, b), offsetOf(a, one)) * cross(offsetOf(a, b), offsetOf(a, other)) <= 1e-6;

function isStopped(from: Brink, to: Brink, { door }: BrinkedFloor): boolean {
  if (!door || [from, to].every(({ heightM }) => Math.abs(heightM - door.heightM) > DOOR.heightM)) return false;
  return isBetween(door.a, door.b, from, to) && isBetween(from, to, door.a, door.b);
}

function exposedOf(floor: BrinkedFloor, near: readonly BrinkedFloor[], clearances: Clearances): Brink[] {
  if (clearances.swims) return floor.brinks().filter(({ isWalled }) => !isWalled);
  const all = near.flatMap((each) => each.brinks());
  const bySide = new Map<string, SpatialIndex<Brink>>();
  /** Most floors nearby are on one's own side. */
  const beyond = (side: string): SpatialIndex<Brink> => {
    const index = bySide.get(side) ?? SpatialIndex.ofPoints(all.filter((to) => to.side !== side));
    bySide.set(side, index);
    return index;
  };
  return floor.brinks().filter((from) => {
    const mostM = leapM(clearances, from.heightM);
    const isInReach = (to: Brink): boolean => {
      const squared = square(to.x - from.x) + square(to.y - from.y);
      return (
        squared < square(mostM) &&
        to.heightM < from.heightM + clearances.jump.upM &&
        squared < square(leapM(clearances, from.heightM - to.heightM)) &&
        !near.some((each) => isStopped(from, to, each))
      );
    };
    return !from.isWalled && beyond(from.side).around(from, mostM).some(isInReach);
  });
}

/** Finds a floor's overlooks: the places from which, with only water between, a jump would reach a floor on another side. For a swimmer, that is everywhere. */
export function overlookFinder(
  floors: readonly BrinkedFloor[],
  clearances: Clearances,
  memo: Memo,
): (floor: BrinkedFloor) => Brink[] {
  const index = new SpatialIndex(floors, ({ box }) => box);
  return (floor) => {
    const topM = memo.recall('floor-top', floor.key, () => Math.max(...floor.brinks().map(({ heightM }) => heightM)));
    const near = index.within(grown(floor.box, leapM(clearances, topM)));
    const key = fingerprint(
      floor.key,
      clearances,
      near.map((each) => each.key),
    );
    return memo.recall('overlooks', key, () => exposedOf(floor, near, clearances));
  };
}
