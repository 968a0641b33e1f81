import type { Vec3 } from '../../geometry/vec3';
import { flames } from './camp';
import {
  DARKNESS,
  GLOW,
  GOLD,
  IRON,
  MAGIC,
  MARBLE,
  MOSS,
  OLD_STONE,
  RED,
  SLATE,
  STONE,
  TILE,
  TIMBER,
  VERDIGRIS,
} from './palette';
import { around, join, pair, repeat, vary, type Shape } from './shape';
import { ball, block, box, drum, FOOTING_M, lathe, limb, sheet, slab } from './solids';

const column = (radius: number, fromY: number, toY: number): Shape =>
  join(
    block(radius * 2.6, radius * 2.6, fromY, fromY + radius * 0.8),
    lathe(8, [radius, fromY], [radius * 0.82, toY - radius], [radius * 1.25, toY - radius * 0.5]).soften(0.5),
    box(radius * 2.5, radius * 2.5, toY - radius * 0.5, toY),
  );

/** Round steps, each 0.25 m high. */
export const steps = (color: Vec3, sides: number, ...radii: number[]): Shape =>
  repeat(radii.length, (step) => {
    const [radius, topY] = [radii[step], (step + 1) * 0.25];
    const riser = lathe(sides, [radius, step ? topY - 0.25 : -FOOTING_M], [radius, topY]);
    return join(riser.paint(color).darken(0.75), lathe(sides, [radius, topY], [0, topY]).paint(color));
  });

/** A round-headed opening that faces the front. */
const archway = (width: number, height: number): Shape => {
  const [half, spring] = [width / 2, height - width / 2];
  return slab(0.4, [-half, 0], [half, 0], [half, spring], [half * 0.5, height], [-half * 0.5, height], [-half, spring]);
};

export function pillar(): Shape {
  const course = (level: number): Shape =>
    drum(8, 0.56 - level * 0.025, 0.48 + level * 1.02, 1.52 + level * 1.02)
      .turn(level * 14)
      .move(vary(-0.04, 0.04, level), 0, vary(-0.04, 0.04, level, 1))
      .darken(vary(0.82, 1, level, 2));
  return join(
    block(1.5, 1.5, -FOOTING_M, 0.5, 0.14).darken(0.8),
    repeat(3, course),
    lathe(5, [0.46, 3.4], [0.38, 3.8], [0, 3.95]).roughen(0.12),
  )
    .shade(-0.5, 3, 0.65)
    .tint();
}

export function wall(): Shape {
  /** Stones between joints along X. Each reaches into the course below, so that the wall has no chink. */
  const course = (fromY: number, toY: number, ...joints: number[]): Shape =>
    repeat(joints.length - 1, (stone) =>
      block(joints[stone + 1] - joints[stone], vary(0.74, 0.9, stone, toY * 10) - toY * 0.08, fromY - 0.1, toY, 0.07)
        .move((joints[stone] + joints[stone + 1]) / 2, 0, 0)
        .darken(vary(0.62, 0.95, stone, toY * 10, 1)),
    );
  return join(
    course(-0.4, 0.6, -2, -0.6, 0.8, 2),
    course(0.6, 1.15, -1.96, -1.1, 0.2, 1.8),
    course(1.15, 1.6, -1.9, -0.5, 0.9),
  )
    .shade(-0.5, 1, 0.7)
    .tint();
}

export const standingStone = (): Shape =>
  join(
    lathe(6, [0.7, -FOOTING_M], [0.82, 1.3], [0.58, 3.1], [0, 3.5])
      .roughen(0.1, 4)
      .soften(0.2)
      .scale(1, 1, 0.6)
      .paint(OLD_STONE)
      .fade(MOSS, 1.2, -1.5)
      .shade(-0.5, 2.5),
    slab(0.12, [0, 1.55], [0.17, 1.9], [0, 2.25], [-0.17, 1.9]).move(0, 0, 0.37).paint(MAGIC),
  );

export const shrine = (): Shape =>
  join(
    steps(STONE, 8, 3.1, 2.5),
    around(4, () => drum(6, 0.19, 0.5, 3.3).move(1.35, 0, 1.35))
      .paint(RED)
      .shade(0, 2.5, 0.7),
    box(3.2, 3.2, 3, 3.3).paint(TIMBER),
    lathe(4, [0, 3.3], [3.3, 3.25], [3.35, 3.42], [1.8, 3.95], [0.9, 4.75]).paint(VERDIGRIS).shade(3, 4.5, 0.75),
    lathe(4, [0, 4.7], [1.6, 4.65], [1.62, 4.8], [0.7, 5.2], [0, 6]).paint(VERDIGRIS),
    lathe(4, [0, 5.7], [0.2, 6.05], [0, 6.7]).paint(GOLD),
    block(1.1, 1.1, 0.5, 1.3).paint(MARBLE).shade(0.4, 1.3),
    lathe(4, [0, 1.45], [0.34, 1.95], [0, 2.45]).paint(MAGIC).yielding(),
  );

export const temple = (): Shape =>
  join(
    steps(MARBLE, 16, 4.7, 4.3, 3.9).darken(0.85),
    around(8, () => column(0.36, 0.75, 5.2).move(0, 0, 3.2).turn(22.5))
      .paint(MARBLE)
      .shade(0, 3.5, 0.75),
    lathe(16, [0, 5.2], [3.7, 5.2], [3.7, 5.45]).paint(MARBLE),
    lathe(16, [3.7, 5.45], [3.7, 5.8]).paint(SLATE),
    lathe(16, [3.7, 5.8], [4.1, 5.95], [4.1, 6.15], [3.3, 6.3], [3.3, 6.55], [3.1, 6.55]).paint(MARBLE),
    lathe(16, [3.15, 6.5], [2.95, 7.35], [2.35, 8.15], [1.4, 8.7], [0.45, 8.95])
      .soften(0.6)
      .paint(GOLD)
      .shade(6, 8.2, 0.7),
    lathe(8, [0.5, 8.85], [0.2, 9.2], [0.42, 9.5], [0.12, 9.75], [0, 10.4]).soften(0.5).paint(GOLD),
    lathe(8, [0.9, 0.75], [0.55, 1.1], [0.55, 1.6], [0.8, 1.8], [0, 1.8]).paint(STONE),
    ball(0.5).soften().move(0, 2.5, 0).paint(GLOW).lightAsOne([0, -9, 0], 0.6).yielding(),
  );

export function tower(): Shape {
  const slit = (y: number, degrees: number): Shape =>
    archway(0.55, 1.3)
      .move(0, y, 2.5 - y * 0.033)
      .turn(degrees);
  const band = (y: number, radius: number): Shape =>
    lathe(10, [radius - 0.2, y - 0.1], [radius, y], [radius, y + 0.25], [radius - 0.2, y + 0.35]);
  return join(
    lathe(10, [3.1, -1], [3, 0.9], [2.7, 1.4]).paint(OLD_STONE).shade(-1, 1.4),
    lathe(10, [2.7, 1.4], [2.35, 11.2], [2.95, 12.2]).soften(0.3).paint(STONE).shade(0, 9, 0.75),
    band(6.2, 2.7).paint(MARBLE),
    lathe(10, [2.95, 12.2], [2.95, 14.3]).paint(MARBLE),
    around(5, () => archway(0.8, 1.3).move(0, 12.6, 2.66)).paint(DARKNESS),
    lathe(10, [0, 14.2], [3.5, 14.1], [3.5, 14.3], [1.9, 15.8], [0, 18.4])
      .soften(0.3)
      .paint(TILE)
      .shade(13.5, 17, 0.75),
    drum(4, 0.06, 18, 19.3).paint(IRON),
    sheet([0, 19.3, 0], [0, 18.6, 0], [1.5, 18.9, 0.2]).paint(GOLD).yielding(),
    join(slit(4, 72), slit(4, 216), slit(8, 0), slit(8, 144), slit(8, 288)).paint(DARKNESS),
    archway(1.9, 3.2).move(0, -0.3, 2.75).paint(MARBLE),
    archway(1.3, 2.85).move(0, -0.3, 2.82).paint(TIMBER),
  );
}

export function statue(): Shape {
  const guardian = join(
    lathe(7, [0.72, 0], [0.46, 1.5], [0.66, 2.25], [0.2, 2.55]).scale(1, 1, 0.72),
    ball(0.33, 6).scale(1, 1.15, 1).move(0, 2.82, 0.03),
    pair((side) =>
      join(
        limb([side * 0.55, 2.25, 0], [side * 0.66, 1.6, 0.25], 0.2, 0.16),
        limb([side * 0.68, 1.62, 0.2], [0, 1.7, 0.62], 0.16, 0.13),
      ),
    ),
  );
  const sword = join(
    slab(0.07, [0, 0], [0.13, 0.25], [0.13, 1.35], [-0.13, 1.35], [-0.13, 0.25]),
    box(0.7, 0.12, 1.35, 1.47),
    box(0.1, 0.1, 1.47, 1.95),
  );
  return join(
    join(block(2.1, 2.1, -FOOTING_M, 0.35), box(1.6, 1.6, 0.35, 1.1), block(1.85, 1.85, 1.1, 1.35))
      .paint(STONE)
      .shade(-0.5, 1.3),
    join(guardian.soften(0.3).paint(VERDIGRIS).shade(0, 2.4, 0.65), sword.move(0, 0, 0.64).paint(GOLD).yielding()).move(
      0,
      1.35,
      0,
    ),
  );
}

export const brazier = (): Shape =>
  join(
    lathe(6, [0.55, -FOOTING_M], [0.5, 0.2], [0.28, 0.35], [0.24, 0.95]).paint(STONE).shade(-0.4, 0.8),
    lathe(8, [0.2, 0.9], [0.58, 1.12], [0.68, 1.4], [0, 1.4]).paint(IRON),
    lathe(8, [0.56, 1.41], [0, 1.42]).paint(TILE).yielding(),
    flames().scale(1.15).move(0, 1.3, 0),
  );
