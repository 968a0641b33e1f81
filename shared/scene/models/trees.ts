import type { Vec3 } from '../../geometry/vec3';
import { BARK, BIRCH_BARK, DRIFTWOOD, PINK, PLANK, TIMBER } from './palette';
import { around, join, repeat, vary, type Shape } from './shape';
import { ball, facets, FOOTING_M, lathe, limb, pebble, sheet } from './solids';

const trunk = (radius: number, height: number): Shape =>
  lathe(5, [radius * 1.9, -FOOTING_M], [radius, 0.7], [radius * 0.7, height]).soften();

/** Clumps of leaves that are lit as one soft mass, and dark underneath. */
const crown = (lowY: number, highY: number, ...clumps: Shape[]): Shape =>
  join(
    ...clumps.map((clump, index) =>
      clump
        .roughen(0.13, index)
        .soften(0.9)
        .darken(index ? vary(0.84, 1, index) : 1),
    ),
  )
    .lightAsOne([0, lowY + (highY - lowY) * 0.3, 0], 0.35)
    .shade(lowY - 0.5, highY, 0.45)
    .tint()
    .yielding();

export const oak = (): Shape =>
  join(
    join(trunk(0.42, 4), limb([0, 2, 0], [1.6, 3.8, 0.5], 0.22, 0.14, 3).soften().yielding())
      .paint(BARK)
      .shade(2.6, 1, 0.7),
    crown(
      2.6,
      7,
      ball(2.4).scale(1, 0.88, 1).move(0, 5.3, 0),
      ball(1.7, 5).scale(1, 0.82, 1).move(1.85, 4.1, 0.6),
      ball(1.75, 5).scale(1, 0.8, 1).move(-1.55, 4.2, 1.05),
      pebble(1.8).scale(1, 0.85, 1).move(-0.3, 4, -1.8),
    ),
  );

export function birch(): Shape {
  const band = (y: number): Shape =>
    lathe(4, [0.25, y], [0.24, y + 0.14])
      .soften()
      .paint(TIMBER)
      .darken(0.6)
      .yielding();
  return join(
    lathe(4, [0.3, -FOOTING_M], [0.22, 0.5], [0.19, 4.5]).soften().paint(BIRCH_BARK).shade(-0.5, 0.6),
    band(0.9),
    band(1.9),
    crown(
      2.8,
      7.6,
      ball(1.5, 6).scale(1, 1.45, 1).move(0, 5.9, 0),
      ball(1.15, 5).scale(1, 1.2, 1).move(0.9, 4.3, 0.35),
      ball(1.1, 5).scale(1, 1.15, 1).move(-0.8, 4, -0.4),
    ),
  );
}

/** Tall and bare below, with flat clouds of needles. */
export const pine = (): Shape =>
  join(
    join(
      trunk(0.3, 7),
      limb([0, 3.7, 0], [1.5, 5, 0.3], 0.14, 0.1, 3).yielding(),
      limb([0, 4.6, 0], [-1.3, 6, -0.4], 0.13, 0.09, 3).yielding(),
    )
      .paint(BARK)
      .fade(PLANK, 0, 9),
    crown(
      4.2,
      8.4,
      facets(7, [0, 6.6], [2, 6.9], [1.35, 8], [0, 8.8]),
      facets(6, [0, 4.5], [1.7, 4.8], [1.1, 5.6], [0, 6]).move(1.35, 0, 0.4),
      facets(6, [0, 5.4], [1.7, 5.7], [1.1, 6.5], [0, 6.9]).move(-1.25, 0, -0.5),
    ),
  );

export function fir(): Shape {
  const tier = (level: number): Shape => {
    const [radius, y] = [2.35 - level * 0.45, 1.2 + level * 1.6];
    return facets(7, [0, y + 0.35], [radius, y], [radius * 0.56, y + 1.1], [0, y + 2.9])
      .roughen(0.1, level)
      .soften(0.45)
      .turn(level * 23)
      .shade(y + 2.2, y + 0.2, level === 3 ? 1 : 0.62);
  };
  return join(trunk(0.3, 4).paint(BARK).darken(0.7), repeat(4, tier).shade(0, 7, 0.6).tint().yielding());
}

export function palm(): Shape {
  const top: Vec3 = [1.2, 6.4, 0];
  const spine: Vec3[] = [[0, -FOOTING_M, 0], [0.12, 2, 0], [0.55, 4.3, 0], top];
  const joint = (at: number): Shape => limb(spine[at], spine[at + 1], 0.3 - at * 0.05, 0.29 - at * 0.05, 5).soften();
  const frond = (index: number): Shape => {
    const rib: Vec3 = [0, 0.95, 1.6];
    const half = (side: number): Shape => sheet(rib, [0, 0, 0], [0.62 * side, 0.5, 1.7], [0, -0.45, 3.4]);
    return join(half(-1), half(1))
      .pitch(index % 2 ? 14 : -14)
      .darken(index % 2 ? 0.75 : 1);
  };
  return join(
    repeat(3, joint).paint(PLANK).shade(-1, 4),
    pebble(0.42).paint(TIMBER).soften().move(1.2, 6.2, 0).yielding(),
    around(9, frond)
      .lightAsOne([0, -2.5, 0], 0.75)
      .move(...top)
      .tint()
      .yielding(),
  );
}

export function cactus(): Shape {
  const stem = (radius: number, fromY: number, toY: number): Shape =>
    lathe(6, [radius * 0.85, fromY], [radius, toY - radius], [radius * 0.65, toY - radius * 0.25], [0, toY]).soften(
      0.6,
    );
  const arm = (y: number, toY: number): Shape =>
    join(limb([0, y, 0], [1.1, y + 0.35, 0], 0.3).soften(), stem(0.33, y + 0.1, toY).move(1, 0, 0));
  return join(
    join(stem(0.48, -FOOTING_M, 4.6), arm(1.5, 3.4), arm(2.2, 3.9).turn(170))
      .shade(-0.5, 3)
      .tint(),
    lathe(4, [0, 4.5], [0.2, 4.78], [0, 4.7]).paint(PINK).yielding(),
  );
}

export function willow(): Shape {
  const tress = (index: number): Shape =>
    facets(4, [0, vary(0.7, 1.9, index)], [1, 3.7], [0, 5.7])
      .soften()
      .move(0, 0, 2.15)
      .darken(vary(0.8, 1, index, 1));
  return join(
    trunk(0.5, 4).paint(BARK).darken(0.75),
    join(facets(8, [0, 3.8], [2.8, 4.4], [2.1, 5.9], [0, 6.7]).roughen(0.15).soften(0.9), around(9, tress))
      .lightAsOne([0, 2.5, 0], 0.45)
      .shade(0, 6, 0.55)
      .tint()
      .yielding(),
  );
}

export function deadTree(): Shape {
  const bough = (from: Vec3, elbow: Vec3, radius: number, ...tips: Vec3[]): Shape =>
    join(
      limb(from, elbow, radius, radius * 0.6),
      ...tips.map((tip) => limb(elbow, tip, radius * 0.6, 0, 3)),
    ).yielding();
  return join(
    trunk(0.4, 2.9),
    bough([0, 2.7, 0], [0.5, 4.6, 0.1], 0.3, [0.1, 6.4, -0.3], [1.6, 5.8, 0.5]),
    bough([0, 2.2, 0], [-1.4, 3.6, 0.4], 0.24, [-1.6, 5.2, 0.2], [-2.6, 4, 0.9]),
    bough([0, 1.7, 0], [1.2, 2.7, -0.9], 0.2, [1.5, 4.1, -1.5], [2.3, 2.9, -1]),
  )
    .paint(DRIFTWOOD)
    .shade(-0.5, 4, 0.5);
}

/** A planet has tens of thousands of trees, seen from afar. Each is only a crown of a few triangles, a metre tall. */
const farTree = (...profile: [number, number][]): Shape =>
  lathe(3, ...profile)
    .soften()
    .darken(0.8)
    .shade(0, 0.8, 0.5)
    .tint()
    .yielding();

export const FAR_TREES = {
  farBroadleaf: (): Shape => farTree([0, -0.2], [0.5, 0.55], [0, 1]),
  farConifer: (): Shape => farTree([0.42, -0.1], [0, 1.1]),
  farPalm: (): Shape => farTree([0, -0.2], [0.45, 0.8], [0, 0.95]),
};
