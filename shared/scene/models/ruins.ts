import { BARK, GOLD, MAGIC, PLANK, RED, THATCH, TIMBER, WHITE } from './palette';
import { join, pair, repeat, vary, type Shape } from './shape';
import { block, box, drum, facets, FOOTING_M, lathe, limb, slab } from './solids';

/** What gives a place its layout. All that is stone takes the tint of its theme. */

const stone = (shape: Shape): Shape => shape.shade(-0.5, 2.2, 0.68).tint();

/** A pier of dressed blocks, each a little out of true. */
function pier(widthM: number, depthM: number, topM: number, seed: number): Shape {
  const courses = Math.round(topM / 0.62);
  return repeat(courses, (course) =>
    box(widthM, depthM, course ? (topM * course) / courses : -2 * FOOTING_M, (topM * (course + 1)) / courses)
      .paint(WHITE)
      .darken(vary(0.7, 1, seed, course)),
  );
}

/** A flight that is climbed from the front, and whose top step ends at the origin. */
const flight = (widthM: number, fromY: number, toY: number): Shape => {
  const count = Math.ceil((toY - fromY) / 0.16);
  return repeat(count, (step) =>
    box(widthM, 0.42, -FOOTING_M, toY - ((toY - fromY) * step) / count)
      .move(0, 0, 0.42 * (step + 0.5))
      .darken(step % 2 ? 0.86 : 1),
  );
};

/** Wedges from one pier's top to the other's. */
const vault = (spanM: number, springM: number, depthM: number): Shape =>
  repeat(7, (wedge) =>
    slab(depthM, [-0.23, 1], [0.23, 1], [0.32, 1.4], [-0.32, 1.4])
      .scale(spanM / 2, spanM / 2, 1)
      .roll((180 * (wedge - 3)) / 7)
      .move(0, springM, 0)
      .darken(vary(0.74, 1, wedge)),
  );

const terrace = (): Shape =>
  stone(
    join(
      block(9, 5.4, -2 * FOOTING_M, 0.8)
        .move(0, 0, -1)
        .darken(0.85),
      block(6, 2.6, 0.7, 1.6).move(0, 0, -2.4),
      flight(3.2, 0, 0.8).move(0, 0, 1.7),
      flight(2.2, 0.8, 1.6).move(0, 0, -1.1),
      pair((side) => lathe(4, [0.5, 0.8], [0.36, 4.2], [0, 5]).move(side * 3.8, 0, -3)),
    ),
  );

const ruinedWall = (): Shape =>
  stone(
    join(
      ...[2.6, 3.9, 4.6].map((topM, at) => pier(1, 0.8, topM, at).move(at - 2.9, 0, 0)),
      pier(1.8, 0.7, 1.1, 3).move(0.5, 0, 0),
      vault(1.8, 3, 0.8).move(0.5, 0, 0),
      ...[4.2, 3].map((topM, at) => pier(1, 0.8, topM, 4 + at).move(at + 1.9, 0, 0)),
    ),
  );

const ruinedCorner = (): Shape =>
  stone(
    join(
      pier(1.1, 1.1, 6.2, 0),
      ...[5, 3.7, 2.6].map((topM, at) => pier(1.1, 0.8, topM, at + 1).move(1.1 * (at + 1), 0, 0)),
      ...[4.4, 4.9, 3].map((topM, at) => pier(0.8, 1.1, topM, at + 4).move(0, 0, 1.1 * (at + 1))),
    )
      .turn(-45)
      .move(0, 0, -1.6),
  );

const arch = (): Shape =>
  stone(
    join(
      pair((side) => pier(1, 1.2, 3.4, side + 1).move(side * 2.1, 0, 0)),
      vault(3.2, 3.4, 1.2),
    ),
  );

/** Half of a raised road, which breaks off at the front. */
const brokenSpan = (): Shape =>
  stone(
    join(
      flight(2.6, 0, 2.4).turn(180).move(0, 0, 1.2),
      pier(2.6, 1.4, 2.4, 0).move(0, 0, 1.9),
      slab(2.6, [0, 1.1], [1.9, 2], [2.3, 2.4], [0, 2.4]).turn(-90).move(0, 0, 2.6).darken(0.9),
      pair((side) => pier(0.6, 0.9, 4.9 + 0.5 * side, side + 2).move(side * 1.6, 0, 1.9)),
    ),
  );

const obelisk = (): Shape =>
  join(stone(lathe(4, [0.75, -FOOTING_M], [0.62, 0.5], [0.42, 3.7])), lathe(4, [0.42, 3.7], [0, 4.5]).paint(GOLD));

const cairn = (): Shape =>
  join(
    repeat(4, (level) =>
      facets(5, [0, -0.3], [0.66, -0.2], [0.6, 0.22], [0, 0.3])
        .roughen(0.05, level)
        .scale(1 - 0.19 * level, 1, 1 - 0.19 * level)
        .turn(50 * level)
        .move(0, 0.15 + 0.42 * level, 0)
        .darken(vary(0.7, 1, level)),
    ).tint(),
    lathe(4, [0, 1.65], [0.13, 1.85], [0, 2.1]).paint(MAGIC).yielding(),
  );

const totem = (): Shape =>
  join(
    repeat(4, (level) =>
      lathe(6, [0.3, 0], [0.4, 0.45], [0.3, 0.95])
        .move(0, 0.95 * level - 0.4, 0)
        .paint([TIMBER, RED, PLANK, RED][level]),
    ),
    lathe(6, [0.3, 3.4], [0, 4]).paint(THATCH),
    slab(0.1, [0, 2.6], [1, 3.4], [-1, 3.4]).paint(THATCH).yielding(),
  );

const stockade = (): Shape =>
  repeat(13, (post) => {
    const topM = vary(2.2, 2.7, post);
    return lathe(5, [0.25, -2 * FOOTING_M], [0.24, topM], [0, topM + 0.45])
      .move(0.4 * (post - 6), 0, 0)
      .paint(post % 3 ? BARK : PLANK)
      .darken(vary(0.8, 1.1, post, 1));
  }).shade(-0.5, 1.5, 0.7);

const fallenTrunk = (): Shape =>
  join(
    drum(7, 0.62, -2.4, 2.4).paint(BARK).soften(0.4),
    pair((end) => drum(7, 0.5, 0, 0.04).move(0, end * 2.4 - 0.02, 0)).paint(THATCH),
    limb([0, 0.8, 0], [-1.3, 1.3, 0.4], 0.16, 0.06).paint(BARK).yielding(),
  )
    .roll(90)
    .move(0, 0.4, 0);

/** Its top is at its foot's height, and it reaches down to the bed of a pool. */
const steppingStone = (): Shape =>
  lathe(7, [1.25, -4], [1.05, -0.12], [0.92, 0.02], [0, 0.02]).shade(-1, 0, 0.55).tint();

const boardwalk = (): Shape =>
  join(
    repeat(5, (plank) =>
      box(2.3, 0.47, -0.12, 0.02)
        .move(0, 0, 0.47 * (plank - 2))
        .paint(PLANK)
        .darken(vary(0.75, 1.05, plank)),
    ),
    pair((side) => drum(5, 0.11, -4, -0.1).move(side, 0, 0)).paint(TIMBER),
  );

export const RUIN_SHAPES = {
  ...{ terrace, ruinedWall, ruinedCorner, arch, brokenSpan },
  ...{ obelisk, cairn, totem, stockade, fallenTrunk, steppingStone, boardwalk },
};
