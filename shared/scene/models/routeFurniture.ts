import { steps } from './monuments';
import { DARKNESS, GOLD, IRON, MAGIC, OLD_STONE, PLANK, RED, ROPE, STONE, TIMBER, WHITE } from './palette';
import { rock } from './rocks';
import { around, join, pair, repeat, type Shape } from './shape';
import { block, box, drum, FOOTING_M, hoop, lathe, limb, sheet, slab } from './solids';

export const gatePost = (): Shape =>
  join(
    join(block(1.25, 1.25, -FOOTING_M, 0.6, 0.14), box(1, 1, 0.6, 3.1, 0.9), block(1.25, 1.25, 3.1, 3.45, 0.12))
      .paint(STONE)
      .shade(-0.5, 2.6),
    box(1, 1, 2.45, 2.7).paint(RED),
    lathe(4, [0.3, 3.45], [0.42, 3.62], [0, 4]).paint(GOLD),
  );

export const GATE_HEIGHT_M = 3;

/** A metre of grille, whose bars stay evenly spaced when it is repeated along X. */
export function gateLeaf(): Shape {
  const bar = join(
    box(0.09, 0.09, -FOOTING_M, 2.7).paint(IRON),
    lathe(4, [0, 2.6], [0.1, 2.74], [0, GATE_HEIGHT_M]).paint(GOLD),
  );
  return join(
    repeat(3, (index) => bar.move((index - 1) / 3, 0, 0)),
    repeat(3, (index) => box(1, 0.15, 0.35 + index * 0.95, 0.51 + index * 0.95)).paint(TIMBER),
  );
}

export const ladder = (): Shape =>
  join(
    join(
      pair((side) => box(0.12, 0.12, -FOOTING_M, 4.3).move(side * 0.42, 0, 0)).paint(TIMBER),
      repeat(9, (rung) => box(1.05, 0.08, 0.35 + rung * 0.44, 0.43 + rung * 0.44)).paint(PLANK),
    )
      .pitch(-14)
      .move(0, 0, 0.5),
    block(1.7, 1.3, 3.3, 3.5, 0.04).move(0, 0, -1).paint(PLANK),
    pair((x) => pair((z) => box(0.16, 0.16, -FOOTING_M, 3.3).move(x * 0.7, 0, z * 0.5 - 1))).paint(TIMBER),
  );

export const lift = (): Shape =>
  join(
    block(2.4, 2.4, -FOOTING_M, 0.2, 0.05).paint(PLANK).shade(-0.5, 0.2),
    pair((side) =>
      join(
        box(0.26, 0.26, -FOOTING_M, 4.4).move(side * 1.45, 0, 0),
        limb([side * 1.45, 3.3, 0], [side * 0.6, 4.2, 0], 0.1),
      ),
    ).paint(TIMBER),
    box(3.6, 0.3, 4.15, 4.42).paint(TIMBER),
    hoop(8, 0.36, 0.11).move(0, 3.75, 0).paint(IRON),
    limb([0, 2.7, 0], [0, 3.5, 0], 0.04).paint(ROPE).yielding(),
    around(4, () => limb([1.05, 0.2, 1.05], [0, 2.75, 0], 0.035, 0.035, 3))
      .paint(ROPE)
      .yielding(),
  );

/** Only its legs are solid, so it gives no step over a parapet. */
export const zipline = (): Shape =>
  join(
    pair((side) => limb([side * 1.1, -FOOTING_M, 0], [side * -0.18, 4.3, 0], 0.16, 0.11)).paint(TIMBER),
    join(
      block(2.2, 2.2, -FOOTING_M, 0.1, 0.05).paint(PLANK).shade(-0.5, 0.1),
      box(1.1, 0.14, 2.85, 3).paint(TIMBER),
      join(hoop(6, 0.15, 0.07).turn(90).move(0, 3.7, 0), box(0.05, 0.05, 2.3, 3.6))
        .move(0, 0, 0.25)
        .paint(IRON),
      box(0.8, 0.09, 2.22, 2.32).move(0, 0, 0.25).paint(RED),
      sheet([-0.18, 4.3, 0], [-0.08, 3.85, 0], [-1.1, 4.05, 0.1]).paint(RED),
    ).yielding(),
  );

export const teleporter = (): Shape =>
  join(
    steps(OLD_STONE, 8, 1.9),
    hoop(10, 1.55, 0.34).move(0, 1.75, 0).paint(STONE).shade(0, 3),
    drum(10, 1.3, -0.03, 0.03).pitch(90).move(0, 1.75, 0).paint(MAGIC).fade(WHITE, 1, 5).yielding(),
    repeat(3, (index) =>
      block(0.4, 0.76, 1.3, 2)
        .roll((index - 1) * 72)
        .move(0, 1.75, 0),
    ).paint(GOLD),
  );

export const cave = (): Shape =>
  join(
    join(
      rock(5).scale(2.5, 3.1, 1.9).move(0, 0, -1.5).darken(0.85),
      pair((side) =>
        rock(7 + side)
          .scale(1.1, 2.3, 1.4)
          .roll(side * -8)
          .move(side * 2.05, 0, 0.3),
      ),
      rock(9).scale(2.1, 0.75, 1.3).move(0, 2.75, 0.2),
    )
      .shade(-0.5, 3.4)
      .tint(),
    slab(0.8, [-1.5, -FOOTING_M], [1.5, -FOOTING_M], [1.4, 2.7], [-1.4, 2.7]).move(0, 0, 0.35).paint(DARKNESS),
  );
