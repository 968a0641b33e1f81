import type { Twin } from '../../flow/twins';
import { boxOf, type Box, type Point } from '../../geometry/plane';
import { depthIn } from '../../geometry/polygon';
import { Polyline } from '../../geometry/polyline';
import { defineLayer } from '../../pipeline/layers';
import type { RouteEnd } from '../../project/outlines';
import { levelSpanOf } from './obstacleSpans';
import { DOOR_LANDING_M, type Site, type Way } from './plan';

/** A line's points, about this far apart, are its stations. Places along a way are indices of stations. */
export const STATION_SPACING_M = 2;

/** From one station to another, both included. */
export interface StationSpan {
  first: number;
  last: number;
}

export const inSpan = ({ first, last }: StationSpan, station: number): boolean => station >= first && station <= last;

/** The runs of stations at which something holds. */
export function spansWhere(count: number, holds: (station: number) => boolean): StationSpan[] {
  const spans: StationSpan[] = [];
  for (let station = 0; station < count; station++) {
    if (!holds(station)) continue;
    const open = spans.at(-1);
    if (open?.last === station - 1) open.last = station;
    else spans.push({ first: station, last: station });
  }
  return spans;
}

/** A way that has been given a line. */
export interface BareCourse {
  way: Way;
  /** The points that its line was drawn through. */
  guide: readonly Point[];
  line: Polyline;
  /** The half-width that is kept clear for it all along. */
  halfWidthM: number;
  box: Box;
  /** The stations between its doors. An end whose ground is not drawn has none. */
  outdoors: StationSpan;
  switchbacks?: StationSpan;
  /** No line had room for its bridge or tunnel. */
  isWithoutSpan?: boolean;
}

/** A course's box reaches far enough to meet every course that could be too near. */
const BOX_MARGIN_M = 28;

export function bareCourseOf(way: Way, guide: readonly Point[], halfWidthM: number): BareCourse {
  const line = new Polyline(guide, STATION_SPACING_M);
  const isOutside =
    ({ outline }: Site) =>
    (point: Point): boolean =>
      !outline || depthIn(outline, point) <= 0;
  const outdoors = {
    first: line.points.findIndex(isOutside(way.from)),
    last: line.points.findLastIndex(isOutside(way.to)),
  };
  return {
    way,
    guide,
    line,
    halfWidthM,
    outdoors,
    box: boxOf(line.points, halfWidthM + BOX_MARGIN_M),
    switchbacks: undefined,
  };
}

/** How much of a course lies in the core at one end. That of a drawn ground reaches beyond its door. */
export function coreAlongM({ way, line, outdoors }: BareCourse, end: RouteEnd): number {
  if (!way[end].outline) return way[end].coreM;
  return line.spacing * (end === 'from' ? outdoors.first : line.points.length - 1 - outdoors.last) + DOOR_LANDING_M;
}

export interface Crossing {
  /** The other way's id, and the station on it. */
  other: string;
  otherStation: number;
  station: number;
  /** Where the two are nearer than a barrier's width. */
  near: StationSpan;
  /** Where one lies over the other. */
  over: StationSpan;
}

/** A course, with all that must happen along it. It does not depend on the seed. */
export interface Course extends BareCourse {
  /** The way is level with its first site up to `ramps.first`, and with its second from `ramps.last`. */
  ramps: StationSpan;
  /** A way inside an open zone has none. */
  threshold?: number;
  crossings: Crossing[];
}

/** Stations from a one-way route's threshold to the edge of its drop, and to the end of the level ground below. */
export const STATIONS_TO_DROP = 2;
export const STATIONS_TO_RUNOUT = 5;

/** A deck runs on over solid ground for this many stations at each end, so that the mesh cannot leave a gap there. */
export const ABUTMENT = 2;
/** Stations from end to end. Any shorter, and it is only an arch. */
export const SHORTEST_TUNNEL = 4;

/** Whether a deck or a roof can stand at a station: clear of the grounds, the drop, the obstacle, the switchbacks and other ways. */
export function isFreeToSpan({ way, ramps, threshold, switchbacks, crossings }: Course, station: number): boolean {
  const drop = way.oneWay && threshold !== undefined ? threshold + STATIONS_TO_DROP : undefined;
  const level = levelSpanOf(way, threshold);
  return (
    !(level && station >= level.first - ABUTMENT - 1 && station <= level.last + ABUTMENT + 1) &&
    inSpan({ first: ramps.first + ABUTMENT + 1, last: ramps.last - ABUTMENT - 1 }, station) &&
    !(drop !== undefined && station >= drop - 2 * ABUTMENT - 2 && station <= drop + STATIONS_TO_RUNOUT + 1) &&
    !(switchbacks && station >= switchbacks.first - ABUTMENT && station <= switchbacks.last + ABUTMENT) &&
    !crossings.some(({ near }) => station >= near.first - 1 && station <= near.last + 1)
  );
}

export const COURSES = defineLayer<Course[]>('courses');

/** A list of what lies along a way, in the order of its twin. */
export const alongTwin = <Item>({ isReversed }: Twin, items: readonly Item[]): Item[] =>
  isReversed ? items.toReversed() : [...items];

export const spanOnTwin = ({ isReversed }: Twin, { first, last }: StationSpan, end: number): StationSpan =>
  isReversed ? { first: end - last, last: end - first } : { first, last };
