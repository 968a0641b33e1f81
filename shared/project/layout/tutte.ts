/** A start without crossings: with one face pinned to a circle, springs of any stiffness pull the rest flat (Tutte). */
import { cos, length2, sin, square, TAU } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { append } from '../../graph/grouped';
import { facesOf } from './faces';
import { ROUTE_LENGTH_M } from './strain';
import type { WebDisc } from './web';

/** The search for faces takes time that grows faster than the square of this. */
const MOST_DISCS = 300;
const STIFFENINGS = 12;
const RELAXATIONS = 60;
const SLACK = 0.9;

interface Spring {
  to: Point;
  stiffness: number;
}

/**
 * The faces of these discs' drawing without crossings, largest first. There are none if there is no such drawing, or if a disc
 * is not free to take its place in it.
 */
export function flatFacesOf(discs: readonly WebDisc[]): WebDisc[][] {
  if (discs.length < 3 || discs.length > MOST_DISCS || discs.some(({ fixed, tie }) => fixed || tie)) return [];
  const adjacency = discs.map(({ neighbours }) =>
    neighbours.map((next) => discs.indexOf(next)).filter((at) => at >= 0),
  );
  return (facesOf(adjacency) ?? [])
    .map((face) => face.map((at) => discs[at]))
    .sort((one, other) => other.length - one.length);
}

function relax(springs: ReadonlyMap<Point, readonly Spring[]>): void {
  for (const [point, own] of springs) {
    let [x, y, total] = [0, 0, 0];
    for (const { to, stiffness } of own) {
      x += to.x * stiffness;
      y += to.y * stiffness;
      total += stiffness;
    }
    point.x = x / total;
    point.y = y / total;
  }
}

export function spreadWithSprings(faces: readonly WebDisc[][], outerFace: readonly WebDisc[]): void {
  const springs = new Map<Point, Spring[]>();
  const pull = (point: Point, to: Point): void => append(springs, point, { to, stiffness: 1 });
  for (const face of faces) {
    if (face === outerFace) continue;
    // A point in the middle of each face keeps it from folding flat.
    const middle = { x: 0, y: 0 };
    face.forEach((disc, at) => {
      pull(disc, face[(at + 1) % face.length]);
      pull(disc, middle);
      pull(middle, disc);
    });
  }

  const discs = [...new Set(faces.flat())];
  const areaM2 = discs.reduce((sum, { radius }) => sum + square(ROUTE_LENGTH_M + 2 * radius), 0);
  const radiusM = SLACK * Math.sqrt(areaM2);
  for (const disc of discs) [disc.x, disc.y] = [0, 0];
  outerFace.forEach((disc, at) => {
    const angle = (TAU * at) / outerFace.length;
    [disc.x, disc.y] = [radiusM * cos(angle), radiusM * sin(angle)];
    springs.delete(disc);
  });

  for (let round = 0; round < STIFFENINGS; round++) {
    for (let turn = 0; turn < RELAXATIONS; turn++) relax(springs);
    // Equal springs crowd the middle, so the long ones are stiffened.
    for (const [{ x, y }, own] of springs) {
      for (const spring of own)
        spring.stiffness *= Math.sqrt(ROUTE_LENGTH_M + length2(spring.to.x - x, spring.to.y - y));
    }
  }
}
