import { DARKNESS, IRON, WHITE } from './palette';
import { join, pair, type Shape } from './shape';
import { ball, box, drum, lathe, limb, sheet } from './solids';

/** Plain pieces that stand for entities in a walk, in the colours of their types. */

/** They stand on floors as well as on slopes. */
const SUNK_M = -0.12;

const tokenPerson = (): Shape =>
  join(
    join(
      pair((side) => limb([side * 0.15, SUNK_M, 0], [side * 0.12, 0.9, 0], 0.09, 0.13, 6)),
      lathe(8, [0, 0.8], [0.25, 0.86], [0.32, 1.36], [0, 1.5]).scale(1, 1, 0.65),
      pair((side) => limb([side * 0.42, 0.8, 0.1], [side * 0.3, 1.38, 0], 0.06, 0.09, 6)),
      ball(0.18).move(0, 1.62, 0),
    )
      .soften()
      .tint(),
    box(0.24, 0.1, 1.6, 1.68).move(0, 0, 0.14).paint(DARKNESS),
  ).yielding();

const tokenFlag = (): Shape =>
  join(
    drum(6, 0.04, SUNK_M, 2.6).paint(WHITE),
    drum(8, 0.3, SUNK_M, 0.1).paint(IRON),
    sheet([0, 1.8, 0], [1.1, 2.2, 0.3], [0, 2.6, 0]).lightFromAbove().tint(),
  ).yielding();

const tokenGem = (): Shape =>
  join(drum(8, 0.25, SUNK_M, 0.04), lathe(6, [0, 0.55], [0.28, 0.95], [0.17, 1.12], [0, 1.12]))
    .tint()
    .yielding();

const tokenPost = (): Shape =>
  join(drum(6, 0.05, SUNK_M, 0.9), ball(0.13).move(0, 0.95, 0))
    .tint()
    .yielding();

const tokenArch = (): Shape =>
  join(
    pair((side) =>
      join(drum(8, 0.22, SUNK_M, 0.25).paint(IRON), drum(8, 0.11, 0.25, 2.1).paint(WHITE)).move(side * 0.9, 0, 0),
    ),
    join(
      pair((side) => limb([side * 0.9, 2.1, 0], [side * 0.55, 2.6, 0], 0.12, 0.12, 6)),
      pair((side) => limb([side * 0.55, 2.6, 0], [0, 2.8, 0], 0.12, 0.12, 6)),
      pair((side) => ball(0.17).move(side * 0.9, 2.1, 0)),
      ball(0.22).move(0, 2.85, 0),
    ).tint(),
  ).yielding();

export const TOKEN_SHAPES = { tokenArch, tokenPerson, tokenFlag, tokenGem, tokenPost };
