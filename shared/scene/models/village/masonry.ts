import { cos, sin, TAU } from '../../../geometry/maths';
import type { Vec3 } from '../../../geometry/vec3';
import { join, repeat, Shape, vary } from '../shape';

const COURSE_M = 0.36;

/** A rectangle that faces the front, just proud of a wall. It has no ledge, so the player cannot climb by it. */
export const plate = (left: number, right: number, fromY: number, toY: number, proudM: number): Shape =>
  Shape.of([
    [
      [left, fromY, proudM],
      [right, fromY, proudM],
      [right, toY, proudM],
      [left, toY, proudM],
    ],
  ]);

/** A plate with a round head, whose crown is at `toY`. */
export function archedPlate(halfM: number, fromY: number, toY: number, proudM: number): Shape {
  const head = Array.from({ length: 7 }, (_, at): Vec3 => {
    const angle = (TAU * at) / 12;
    return [halfM * cos(angle), toY - halfM + halfM * sin(angle), proudM];
  });
  return Shape.of([[[-halfM, fromY, proudM], [halfM, fromY, proudM], ...head]]);
}

/** Some lighter and darker stones in courses, on a wall that faces the front, by which the eye takes it all for stone. */
export function stones(widthM: number, fromY: number, toY: number, color: Vec3, seed: number, share = 0.5): Shape {
  const across = Math.max(1, Math.round(widthM / 0.7));
  const stoneM = widthM / across;
  return repeat(Math.max(0, Math.floor((toY - fromY) / COURSE_M)), (course) =>
    repeat(across, (at) => {
      if (vary(0, 1, seed, course, at) > share) return join();
      const left = (at + (course % 2) / 2) * stoneM - widthM / 2;
      const right = Math.min(widthM / 2, left + stoneM * vary(0.7, 1, seed, at, course, 1));
      const top = toY - course * COURSE_M;
      return plate(left + 0.03, right - 0.03, top - COURSE_M + 0.03, top - 0.03, 0.02)
        .paint(color)
        .darken(vary(0.66, 1.16, seed, course, at, 2));
    }),
  );
}

export const keyedPick = <Item>(items: readonly Item[], ...keys: number[]): Item =>
  items[Math.floor(vary(0, items.length, ...keys))];
