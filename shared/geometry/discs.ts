import { between, distance, squaredDistanceToBox, type Box, type Point } from './plane';
import { exitOf, reachAlong, type Polygon } from './polygon';

export interface Disc extends Point {
  radius: number;
  /** What is drawn in place of its rim. */
  outline?: Polygon;
}

/** Discs that reach just as far as one does: itself, or a point at each corner of its outline. */
export const discsAround = (disc: Disc): Disc[] => disc.outline?.map(({ x, y }) => ({ x, y, radius: 0 })) ?? [disc];

/** From its centre to its rim. */
export const reachOfDisc = (disc: Disc, way: Point): number =>
  disc.outline ? reachAlong(disc.outline, disc, way) : disc.radius;

export function boxOfDiscs(discs: readonly Disc[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y, radius } of discs.flatMap(discsAround)) {
    box.minX = Math.min(box.minX, x - radius);
    box.minY = Math.min(box.minY, y - radius);
    box.maxX = Math.max(box.maxX, x + radius);
    box.maxY = Math.max(box.maxY, y + radius);
  }
  return box;
}

function fromRim(line: readonly Point[], disc: Disc): Point[] {
  if (disc.outline) {
    const exit = exitOf(disc.outline, line);
    return exit ? [{ x: exit.x, y: exit.y }, ...line.slice(exit.next)] : [...line];
  }
  const outside = line.findIndex((point) => distance(point, disc) > disc.radius);
  if (outside <= 0) return outside === 0 ? [...line] : [];
  const [inner, outer] = [distance(line[outside - 1], disc), distance(line[outside], disc)];
  return [between(line[outside - 1], line[outside], (disc.radius - inner) / (outer - inner)), ...line.slice(outside)];
}

/** The part of a line that lies between two rims. Where the discs hide it all, that is the whole line. */
export function rimToRim(line: readonly Point[], from: Disc, to: Disc): Point[] {
  const trimmed = fromRim(fromRim(line, from).reverse(), to).reverse();
  return trimmed.length < 2 ? [...line] : trimmed;
}

/** From a box to a disc's rim. It is negative where they overlap. */
export const gapBetween = (box: Box, { x, y, radius }: Disc): number =>
  Math.sqrt(squaredDistanceToBox(box, x, y)) - radius;

export const covers = (box: Box, disc: Disc): boolean => gapBetween(box, disc) < 0;
