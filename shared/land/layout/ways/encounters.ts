import { isOpen } from '../../../flow/ways';
import { square } from '../../../geometry/maths';
import { boxesMeet, cross, distance, grown, inBox, type Box, type Point } from '../../../geometry/plane';
import { depthIn, type Polygon } from '../../../geometry/polygon';
import { spansWhere, type BareCourse, type Crossing, type StationSpan } from '../course';
import type { Site } from '../plan';
import { OWN_WALL_M } from './doorways';

/** How one course meets the others around it. */
export interface Encounters {
  /** Up to `first`, and from `last`, it runs beside another way of the same site. */
  alone: StationSpan;
  crossings: (Crossing & { sine: number })[];
  /** The ways that it comes too near without crossing them cleanly. */
  grazed: string[];
  /** All that it comes near. */
  met: BareCourse[];
}

/** Below this sine of their angle, two ways overlap for too long to be bridged. */
const SHALLOWEST_CROSSING = 0.6;
/** How far a way gets from a drawn ground, at least, for each of its first metres. */
const LEAST_PARTING = 0.4;

export const spacingM = (one: { halfWidthM: number }, other: BareCourse, gapM: number): number =>
  one.halfWidthM + other.halfWidthM + gapM;

export const shareGround = (one: Pick<BareCourse, 'way'>, other: BareCourse): boolean =>
  isOpen(one.way) && isOpen(other.way) && one.way.from.territory === other.way.from.territory;

export const endsAt = ({ way }: Pick<BareCourse, 'way'>, site: Site): boolean => way.from === site || way.to === site;

/** The spans of `points` that lie within reach of a course's stations. */
function spansNear(points: readonly Point[], other: BareCourse, reachM: number): StationSpan[] {
  const theirs = other.line.points;
  return spansWhere(points.length, (station) => {
    const { x, y } = points[station];
    if (!inBox(other.box, x, y)) return false;
    for (let at = 0; at < theirs.length;) {
      const spareM = Math.sqrt(square(theirs[at].x - x) + square(theirs[at].y - y)) - reachM;
      if (spareM < 0) return true;
      // No station can be in reach until the line has covered the distance to spare.
      at += Math.max(1, Math.floor(spareM / other.line.spacing));
    }
    return false;
  });
}

/** Courses never change, and each pair is asked about again whenever a third is laid beside them. */
const knownSpans = new WeakMap<BareCourse, WeakMap<BareCourse, StationSpan[]>>();

function spansBeside(course: BareCourse, other: BareCourse, gapM: number): StationSpan[] {
  const known = knownSpans.get(course) ?? new WeakMap<BareCourse, StationSpan[]>();
  const spans = known.get(other) ?? spansNear(course.line.points, other, spacingM(course, other, gapM));
  knownSpans.set(course, known.set(other, spans));
  return spans;
}

export function encountersOf(course: BareCourse, others: readonly BareCourse[], gapM: number): Encounters {
  const { way, line } = course;
  const end = line.points.length - 1;
  const found: Encounters = { alone: { first: 0, last: end }, crossings: [], grazed: [], met: [] };
  for (const other of others) {
    if (other.way === way || !boxesMeet(course.box, other.box) || shareGround(course, other)) continue;
    const spans = spansBeside(course, other, gapM);
    if (spans.length > 0) found.met.push(other);
    for (const near of spans) {
      const leavesWith = near.first <= course.outdoors.first && endsAt(other, way.from);
      const arrivesWith = near.last >= course.outdoors.last && endsAt(other, way.to);
      if (leavesWith) found.alone.first = Math.max(found.alone.first, near.last + 1);
      if (arrivesWith) found.alone.last = Math.min(found.alone.last, near.first - 1);
      if (leavesWith || arrivesWith) continue;
      const crossing = cleanCrossing(course, other, near);
      if (crossing) found.crossings.push(crossing);
      else found.grazed.push(other.way.id);
    }
  }
  found.crossings.sort((one, other) => one.station - other.station);
  return found;
}

function cleanCrossing(
  course: BareCourse,
  other: BareCourse,
  near: StationSpan,
): Encounters['crossings'][number] | undefined {
  const { line } = course;
  const within = line.crossings(other.line).filter(([along]) => {
    return along >= near.first * line.spacing && along <= near.last * line.spacing;
  });
  if (within.length !== 1) return undefined;
  const [[along, otherAlong]] = within;
  const sine = Math.abs(cross(line.tangentAt(along), other.line.tangentAt(otherAlong)));
  if (sine < SHALLOWEST_CROSSING) return undefined;
  const station = Math.round(along / line.spacing);
  const overlapM = (other.halfWidthM + course.halfWidthM * Math.sqrt(Math.max(0, 1 - sine * sine))) / sine;
  const reach = Math.ceil((overlapM + 1) / line.spacing);
  const over = { first: station - reach, last: station + reach };
  return { other: other.way.id, otherStation: Math.round(otherAlong / other.line.spacing), station, near, over, sine };
}

/** Whether a course, once out of its door, comes back to the drawn ground that it has left. */
function grazesOwn({ way, line, outdoors, halfWidthM }: BareCourse, site: Site, outline: Polygon): boolean {
  return line.points.some((point, station) => {
    const outM = line.spacing * (site === way.from ? station - outdoors.first : outdoors.last - station);
    return outM > 0 && -depthIn(outline, point) < Math.min(halfWidthM + OWN_WALL_M - 1, LEAST_PARTING * outM);
  });
}

/** The sites that a course passes too near: within a barrier of an outline, or of the core that `coreOf` gives to any other. */
export function sitesInTheWay(
  course: BareCourse,
  sites: readonly Site[],
  gapM: number,
  coreOf: (site: Site) => number,
): Site[] {
  const { way, line, halfWidthM } = course;
  return sites.filter((site) => {
    const { outline } = site;
    if (outline && endsAt(course, site)) return grazesOwn(course, site, outline);
    if (outline) return line.points.some((point) => -depthIn(outline, point) < gapM + halfWidthM);
    if (endsAt(course, site) || (isOpen(way) && site.territory === way.from.territory)) return false;
    const leastM = coreOf(site) + gapM + halfWidthM;
    return line.points.some((point) => distance(point, site) < leastM);
  });
}

/** From a way's middle line to a wall. A forecourt's middle is a little further from its door. */
export const FROM_MASONRY_M = 1.5;

export const meetsMasonry = ({ line, box }: BareCourse, masonry: readonly Box[]): boolean =>
  masonry.some((each) => {
    const near = grown(each, FROM_MASONRY_M);
    return boxesMeet(near, box) && line.points.some(({ x, y }) => inBox(near, x, y));
  });
