import { misplaced } from '../../../flow/drawnFloor';
import { Twins } from '../../../flow/twins';
import { clamp } from '../../../geometry/maths';
import { between, direction, distance, dot, moved, offsetOf, type Point } from '../../../geometry/plane';
import {
  crossingsOf,
  depthIn,
  lineWithin,
  nearestOnOutline,
  outwardsOf,
  segmentsOf,
  type Polygon,
} from '../../../geometry/polygon';
import { Polyline, smoothed } from '../../../geometry/polyline';
import { Graph } from '../../../graph/graph';
import { append } from '../../../graph/grouped';
import { positionOf } from '../../../graph/read';
import { otherEndOf, ROUTE_ENDS, type RouteEnd } from '../../../project/outlines';
import type { Problem } from '../../../project/problem';
import { LEAST_HALF_WIDTH_M, type Clearances } from '../clearances';
import type { Doorway, Site, Way } from '../plan';

/** Where ways leave the grounds that were drawn, and how they get there. */

const PITCH_M = 1;
/** A way goes straight through its door from this far inside. */
const INSIDE_M = 3;
/** Of the way to the other end, the most that is gone straight out. */
const MOST_STEP_SHARE = 0.35;
/** The least rock between a way and the ground that it has left. */
export const OWN_WALL_M = 3.5;
/** In metres of way: for each metre inside, for going round the ground, and for each metre that a door lacks room by. */
const COST = { inside: 0.9, round: 60, cramped: 200, besideDoor: 6, besideCorner: 2 };
/** A door that is left to Craton keeps this far from a corner, if that costs little. */
const CORNER_M = 9;
const DOOR_TOLERANCE_M = 2;

interface Door extends Point {
  outward: Point;
  /** How much nearer to a corner it is than it need be, and would like to be. */
  corneredM: number;
}

/** Places along each side, its middle among them, that leave a door's jambs on that side if it is long enough. */
function doorsOn(outline: Polygon, halfWidthM: number, wanted: Point | undefined): Door[] {
  const outwards = outwardsOf(outline);
  return segmentsOf(outline).flatMap(([a, b], side) => {
    const [middle, along] = [between(a, b, 0.5), direction(a, b)];
    const reachM = Math.max(0, distance(a, b) / 2 - halfWidthM - 0.5);
    const count = Math.floor(reachM / PITCH_M);
    const offsetsM = Array.from({ length: 2 * count + 1 }, (_, at) => (at - count) * PITCH_M);
    if (wanted) offsetsM.push(clamp(dot(offsetOf(middle, wanted), along), -reachM, reachM));
    return offsetsM.map((offsetM) => ({
      outward: outwards[side],
      corneredM: Math.max(0, Math.abs(offsetM) - Math.max(0, distance(a, b) / 2 - CORNER_M)),
      ...moved(middle, along, offsetM),
    }));
  });
}

interface DoorwayRequest {
  site: Site;
  outline: Polygon;
  toward: Point;
  wanted: Point | undefined;
  halfWidthM: number;
  /** The doors that the ground has already. */
  taken: readonly Point[];
}

function doorFor({ site, outline, toward, wanted, halfWidthM, taken }: DoorwayRequest, gapM: number): Door {
  const costOf = (door: Door): number => {
    const step = moved(door, door.outward, halfWidthM + gapM);
    const lackM =
      Math.max(0, halfWidthM + OWN_WALL_M + 0.5 + depthIn(outline, step)) +
      Math.max(0, 0.6 * INSIDE_M - depthIn(outline, moved(door, door.outward, -INSIDE_M)));
    if (wanted) return COST.cramped * lackM + distance(door, wanted);
    const nearestM = Math.min(...taken.map((other) => distance(other, door)));
    return (
      COST.cramped * lackM +
      COST.besideCorner * door.corneredM +
      COST.inside * distance(site, door) +
      distance(step, toward) +
      (crossingsOf(outline, step, toward).length > 0 ? COST.round : 0) +
      COST.besideDoor * Math.max(0, 2 * halfWidthM + gapM + 3 - nearestM)
    );
  };
  const doors = doorsOn(outline, halfWidthM, wanted);
  const costs = doors.map(costOf);
  return doors[costs.reduce((best, cost, at) => (cost < costs[best] ? at : best), 0)];
}

function doorwayAt(site: Site, outline: Polygon, door: Door, stepM: number): Doorway {
  const [place, inside] = [{ x: door.x, y: door.y }, moved(door, door.outward, -INSIDE_M)];
  const from = { x: site.x, y: site.y };
  const road = [...lineWithin(outline, from, inside, INSIDE_M), place];
  return { road: smoothed(new Polyline(road, 1).points, 3), step: moved(place, door.outward, stepM) };
}

const imageOfDoorway = (twins: Twins, { road, step }: Doorway): Doorway => ({
  road: road.map((point) => twins.image(point)),
  step: twins.image(step),
});

/** Gives the ways their doorways: first those that the designer has placed, and then the rest, clear of them. */
export function chooseDoorways(
  ways: readonly Way[],
  { graph, twins, report }: { graph: Graph; twins: Twins; report: (problem: Problem) => void },
  { gapM }: Clearances,
): void {
  const byId = new Map(ways.map((way) => [way.id, way]));
  const ends = ways
    .filter((way) => !way.link && twins.leaderOf(way.id) === way.id)
    .flatMap((way) => ROUTE_ENDS.flatMap((end) => (way[end].outline ? { way, end, outline: way[end].outline } : [])));
  const rankOf = ({ way, end }: (typeof ends)[number]): number => (way[`${end}Door`] ? 0 : way.route ? 1 : 2);
  const taken = new Map<Site, Point[]>();
  const give = (way: Way, end: RouteEnd, doorway: Doorway): void => {
    way.doorways = { ...way.doorways, [end]: doorway };
    append(taken, way[end], doorway.road[doorway.road.length - 1]);
  };
  for (const { way, end, outline } of ends.sort((one, other) => rankOf(one) - rankOf(other))) {
    if (way.doorways?.[end]) continue;
    const [site, far, offset] = [way[end], otherEndOf(end), way[`${end}Door`]];
    const beyond = way.doorways?.[far]?.road.at(-1) ?? way[far];
    const toward = way.waypoints.at(end === 'from' ? 0 : -1) ?? beyond;
    const wanted = offset && nearestOnOutline(outline, moved(positionOf(graph.node(site.id)), offset, 1));
    const halfWidthM = Math.max(LEAST_HALF_WIDTH_M, (way.widthM ?? 0) / 2);
    const door = doorFor({ site, outline, toward, wanted, halfWidthM, taken: taken.get(site) ?? [] }, gapM);
    if (wanted && distance(wanted, door) > DOOR_TOLERANCE_M)
      report(
        misplaced(
          way,
          `its door into "${site.name}"`,
          distance(wanted, door),
          'Put it further from a corner, with open land before it.',
        ),
      );
    const spanM = way[far].outline ? -depthIn(way[far].outline, door) : distance(door, beyond);
    const doorway = doorwayAt(
      site,
      outline,
      door,
      clamp(MOST_STEP_SHARE * spanM, halfWidthM + OWN_WALL_M, halfWidthM + gapM),
    );
    give(way, end, doorway);
    const twin = twins.of(way.id);
    const [other, otherEnd] = [byId.get(twin?.id ?? ''), twin?.isReversed ? far : end];
    if (other?.[otherEnd].outline && !other.doorways?.[otherEnd]) give(other, otherEnd, imageOfDoorway(twins, doorway));
  }
}

/** A way's whole line, from the part that lies between the steps of its doorways. */
export function throughDoorways({ doorways }: Way, line: readonly Point[]): readonly Point[] {
  if (!doorways) return line;
  const [out, home] = [doorways.from?.road ?? [], doorways.to?.road.toReversed() ?? []];
  const outside = new Polyline([...out.slice(-1), ...line, ...home.slice(0, 1)], 1);
  return [...out.slice(0, -1), ...smoothed(outside.points, 10), ...home.slice(1)];
}
