import { linearOf } from '../../../geometry/rgb';
import { BARK, DARKNESS, GLOW, IRON, LEAF, MAGIC, PLANK, RED, STONE, WHITE } from '../palette';
import { around, join, pair, repeat, type Shape } from '../shape';
import { ball, block, box, drum, lathe, sheet, slab } from '../solids';
import { shelved } from './castle';

/** The furniture of offices, works and streets. */

const STEEL = linearOf('#8d99a4');
const SCREEN = linearOf('#27384a');

const painted = (shape: Shape): Shape => shape.paint(WHITE).tint();

const desk = (): Shape =>
  join(
    box(1.8, 0.8, 0.7, 0.76).move(0, 0, 0.3).paint(PLANK),
    join(
      pair((side) => box(0.06, 0.74, 0, 0.7).move(0.85 * side, 0, 0.3)).paint(STEEL),
      join(box(0.62, 0.04, 0.9, 1.28), box(0.1, 0.06, 0.76, 0.9))
        .move(0, 0, 0.5)
        .paint(SCREEN),
      painted(join(block(0.5, 0.5, 0.42, 0.52), block(0.48, 0.08, 0.5, 1, 0.03).move(0, 0, -0.22))).move(0, 0, -0.4),
      lathe(5, [0.28, 0], [0.04, 0.08], [0.04, 0.42]).move(0, 0, -0.4).paint(IRON),
    ).yielding(),
  );

const lockers = (): Shape =>
  join(
    box(1.8, 0.5, 0, 1.95).paint(STEEL),
    repeat(4, (at) =>
      join(painted(box(0.39, 0.03, 0.1, 1.88)), box(0.25, 0.05, 1.6, 1.72).paint(IRON)).move(0.44 * at - 0.66, 0, 0.25),
    ).yielding(),
  );

const sofa = (): Shape =>
  painted(
    join(
      block(2, 0.85, 0, 0.45),
      join(
        block(2, 0.24, 0.3, 0.88).move(0, 0, -0.31),
        pair((side) => block(0.2, 0.87, 0, 0.64).move(0.95 * side, 0, 0)),
      ).yielding(),
    ),
  ).shade(0, 0.6, 0.6);

const shelving = (): Shape =>
  join(
    box(2, 0.5, 0, 2.2).paint(IRON),
    repeat(5, (at) => box(2.06, 0.6, 0.08 + 0.52 * at, 0.14 + 0.52 * at))
      .paint(STEEL)
      .yielding(),
    pair((side) =>
      shelved(1.9, 4, 0.52, 5)
        .turn(90 - 90 * side)
        .move(0, 0, 0.27 * side),
    ),
  );

const server = (): Shape =>
  join(
    box(0.9, 0.8, 0, 2.1).paint(SCREEN),
    repeat(6, (at) =>
      join(box(0.76, 0.03, 0, 0.22).paint(IRON), box(0.2, 0.05, 0.08, 0.12).move(0.2, 0, 0).paint(MAGIC)).move(
        0,
        0.2 + 0.3 * at,
        0.4,
      ),
    ).yielding(),
  );

const counter = (): Shape =>
  join(
    box(3.6, 0.8, 0, 1.02).move(0, 0, 0.8).paint(WHITE).shade(0, 0.8, 0.7),
    join(
      box(3.8, 0.95, 1.02, 1.08).move(0, 0, 0.8).paint(PLANK),
      painted(box(3.2, 0.08, 1.3, 2.6).move(0, 0, -1.22)),
    ).yielding(),
  );

const pottedPlant = (): Shape =>
  join(
    lathe(6, [0.22, 0], [0.3, 0.5], [0, 0.48]).paint(WHITE),
    around(7, (at) =>
      sheet([0, 0.45, 0], [0.16, 1.05, 0.2], [0, 1.35 + 0.3 * (at % 2), 0.42], [-0.16, 1.05, 0.2]),
    ).paint(LEAF),
  ).yielding();

const car = (): Shape =>
  join(
    painted(slab(1.8, [-2.1, 0.25], [2.1, 0.25], [2.1, 0.8], [1.9, 0.92], [-2, 0.92], [-2.1, 0.8])),
    slab(1.6, [-1.6, 0.92], [1.05, 0.92], [0.45, 1.42], [-1.2, 1.42]).paint(SCREEN),
    join(
      painted(box(1.7, 1.62, 1.41, 1.46).move(-0.38, 0, 0)),
      repeat(4, (at) =>
        drum(8, 0.35, -0.12, 0.12)
          .pitch(90)
          .move((at >> 1) * 2.6 - 1.3, 0.33, (at & 1) * 1.62 - 0.81),
      ).paint(DARKNESS),
      pair((end) =>
        pair((side) => box(0.04, 0.34, 0.6, 0.74).move(2.1 * end, 0, 0.62 * side)).paint(end > 0 ? GLOW : RED),
      ),
    ).yielding(),
  ).turn(-90);

const streetLamp = (): Shape =>
  join(
    lathe(5, [0.13, 0], [0.07, 0.9], [0.05, 5.2]).paint(IRON),
    join(
      box(0.08, 1.3, 5.12, 5.2).move(0, 0, 0.6).paint(IRON),
      box(0.26, 0.6, 5.04, 5.14).move(0, 0, 1.05).paint(GLOW).lightFromAbove(),
    ).yielding(),
  );

const streetTree = (): Shape =>
  join(
    lathe(5, [0.17, 0], [0.11, 3]).paint(BARK),
    join(
      block(1.3, 1.3, 0, 0.14, 0.04).paint(STONE),
      join(
        ball(1.4).move(0, 4.1, 0),
        around(3, () => ball(0.95, 6).move(0, 3.4, 0.85)),
      )
        .roughen(0.12)
        .lightAsOne([0, 3.4, 0], 0.6)
        .paint(LEAF)
        .shade(2.4, 4.6),
    ).yielding(),
  );

export const CITY_SHAPES = { desk, lockers, sofa, shelving, server, counter, pottedPlant, car, streetLamp, streetTree };
