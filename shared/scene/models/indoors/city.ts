import { linearOf } from '../../../geometry/rgb';
import { BARK, CANVAS, DARKNESS, GLOW, IRON, LEAF, MAGIC, PLANK, RED, STONE, WHITE } from '../palette';
import { around, join, pair, repeat, type Shape } from '../shape';
import { ball, block, box, drum, hoop, lathe, sheet, slab } from '../solids';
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

/** A long desk, before a wall of slats with a lit sign. */
const reception = (): Shape =>
  join(
    box(4.6, 0.8, 0, 1.02).move(0, 0, 0.8).paint(WHITE).shade(0, 0.8, 0.7),
    join(
      box(4.8, 0.95, 1.02, 1.08).move(0, 0, 0.8).paint(PLANK),
      painted(box(4.2, 0.04, 0.25, 0.8).move(0, 0, 1.21)),
      pair((side) => box(0.55, 0.04, 1.08, 1.42).move(1.2 * side, 0, 0.6)).paint(SCREEN),
      repeat(16, (at) => box(0.2, 0.06, 0, 3.4).move(0.3 * at - 2.25, 0, -1.2)).paint(PLANK),
      painted(box(2.8, 0.06, 2, 3).move(0, 0, -1.14)),
      join(
        hoop(10, 0.28, 0.05).move(-0.85, 2.5, -1.09),
        repeat(2, (at) => box(1.4 - 0.5 * at, 0.04, 2.55 - 0.26 * at, 2.71 - 0.26 * at).move(0.4 - 0.25 * at, 0, -1.1)),
      )
        .paint(GLOW)
        .lightFromAbove(),
    ).yielding(),
  );

/** Two sofas that face each other over a low table, on a rug. */
const lounge = (): Shape =>
  join(
    pair((side) =>
      sofa()
        .move(0, 0, -1.15)
        .turn(90 - 90 * side),
    ),
    join(
      box(3, 3.4, 0, 0.03).paint(CANVAS),
      box(1.3, 0.65, 0.34, 0.4).paint(PLANK),
      box(0.9, 0.35, 0, 0.34).paint(IRON),
    ).yielding(),
  );

const painting = (): Shape =>
  join(
    box(2.2, 0.06, 1.3, 2.9).paint(IRON),
    box(2.05, 0.08, 1.38, 2.82).paint(CANVAS),
    painted(box(0.8, 0.1, 1.55, 2.6).move(-0.4, 0, 0)),
    drum(12, 0.36, -0.05, 0.055).pitch(90).move(0.45, 2.2, 0).paint(RED),
  ).yielding();

/** Its casing is too tall to be a step over a parapet. */
const roofFan = (): Shape =>
  join(
    box(2, 1.3, 0, 1.7).paint(STEEL).shade(0, 1.2, 0.7),
    join(
      pair((side) => drum(10, 0.42, 1.7, 1.78).move(0.5 * side, 0, 0)),
      repeat(5, (at) => box(1.7, 1.34, 0.35 + 0.24 * at, 0.45 + 0.24 * at)),
    )
      .paint(IRON)
      .yielding(),
  );

const aerial = (): Shape =>
  join(
    lathe(6, [0.4, 0], [0.26, 4]).paint(STEEL),
    join(
      repeat(4, (at) =>
        lathe(6, [0.26 - 0.05 * at, 4 + 3 * at], [0.21 - 0.05 * at, 7 + 3 * at]).paint(at % 2 ? WHITE : RED),
      ),
      around(3, () => box(0.3, 0.12, 4.6, 6.2).move(0, 0, 0.45)).paint(WHITE),
      ball(0.25).move(0, 16, 0).paint(RED),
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

export const CITY_SHAPES = {
  ...{ desk, lockers, sofa, shelving, server, counter, reception, lounge, painting, pottedPlant },
  ...{ roofFan, aerial, car, streetLamp, streetTree },
};
