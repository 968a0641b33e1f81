import { linearOf } from '../../../geometry/rgb';
import { BARK, DRIFTWOOD, GOLD, IRON, LEAF, PLANK, SKIN, THATCH, TIMBER } from '../palette';
import { around, join, pair, repeat, vary, type Shape } from '../shape';
import { ball, block, box, drum, facets, FOOTING_M, lathe, limb, pebble } from '../solids';

export const FENCE_M = 1.8;

/** One post, and rails that run from it toward +Z. */
const fence = (): Shape =>
  join(
    block(0.15, 0.15, -FOOTING_M, 1.05, 0.04).paint(BARK),
    limb([0, 0.82, 0], [0, 0.78, FENCE_M], 0.055).paint(PLANK),
    limb([0, 0.38, 0], [0, 0.43, FENCE_M], 0.055).paint(PLANK),
    block(0.13, 0.13, -FOOTING_M, 0.98, 0.04).move(0, 0, FENCE_M).paint(BARK),
  ).shade(-0.3, 0.8, 0.7);

/** A tuft of stalks, each with a head. */
const stalks = (heightM: number, stem: string, head: string): Shape =>
  around(7, (at) =>
    lathe(3, [0.025, -0.2], [0.02, 0.6 * heightM], [0.075, 0.72 * heightM], [0, heightM])
      .scale(1, vary(0.85, 1.1, at), 1)
      .pitch(vary(3, 14, at, 1))
      .move(0, 0, vary(0.05, 0.24, at, 2)),
  )
    .paint(linearOf(stem))
    .fade(linearOf(head), 0.3 * heightM, 0.7 * heightM)
    .lightAsOne([0, -2, 0], 0.7);

const leaves = (): Shape => facets(5, [0, -0.2], [0.44, 0.2], [0, 0.16]).paint(LEAF).darken(0.8);

/** The props of a village. */
export const FARM_SHAPES = {
  fence,
  wheat: (): Shape => stalks(1, '#b9a545', '#f0cd62'),
  lavender: (): Shape => stalks(0.7, '#6f9460', '#9d84dc'),
  cabbage: (): Shape => join(leaves(), pebble(0.3).soften().move(0, 0.2, 0).paint(linearOf('#a9d078'))),
  pumpkin: (): Shape =>
    join(
      leaves().move(0.12, 0, 0.1),
      ball(0.3, 6).scale(1, 0.8, 1).soften(0.6).move(0, 0.17, 0).paint(linearOf('#ee8a2c')),
      drum(3, 0.04, 0.3, 0.52).paint(BARK),
    ),
  barrel: (): Shape =>
    join(
      lathe(8, [0.3, -0.2], [0.41, 0.45], [0.33, 0.92], [0, 0.88]).paint(PLANK).shade(-0.2, 0.8),
      pair((side) => lathe(8, [0.395, -0.03], [0.395, 0.03]).move(0, 0.45 + side * 0.22, 0))
        .paint(IRON)
        .yielding(),
    ),
  woodpile: (): Shape =>
    repeat(3, (row) =>
      repeat(4 - row, (at) =>
        drum(6, 0.17, -0.4, vary(0.3, 0.45, row, at))
          .pitch(90)
          .move(0.33 * (at - (3 - row) / 2), 0.03 + 0.28 * row, 0)
          .paint(at % 2 === row % 2 ? PLANK : DRIFTWOOD),
      ),
    ),
  /** Its cloak takes the tint. */
  villager: (): Shape =>
    join(
      join(
        lathe(7, [0.38, -0.3], [0.28, 0.85], [0.26, 1.2], [0, 1.38]).soften().shade(-0.3, 1),
        pair((side) => limb([side * 0.2, 1.2, 0], [side * 0.36, 0.75, 0.1], 0.1, 0.08).soften()),
      ).tint(),
      lathe(7, [0.31, 0.74], [0.3, 0.86]).paint(TIMBER),
      ball(0.2, 6).soften().move(0, 1.46, 0.02).paint(SKIN),
      lathe(8, [0, 1.55], [0.36, 1.54], [0.18, 1.66], [0, 1.76]).paint(THATCH),
    ),
  coffer: (): Shape =>
    join(
      block(0.85, 0.55, -0.2, 0.62, 0.12).paint(BARK),
      pair((side) => block(0.1, 0.59, -0.2, 0.64, 0.12).move(side * 0.24, 0, 0)).paint(GOLD),
      box(0.14, 0.06, 0.26, 0.46).move(0, 0, 0.28).paint(GOLD),
    ),
};
