import {
  BARK,
  BLUE,
  CANVAS,
  DARKNESS,
  FLAME,
  GLOW,
  GOLD,
  IRON,
  OLD_STONE,
  PLANK,
  PLASTER,
  RED,
  ROPE,
  SKIN,
  STONE,
  THATCH,
  TILE,
  TIMBER,
  WATER,
} from './palette';
import { around, join, pair, repeat, vary, type Shape } from './shape';
import { ball, block, box, drum, facets, FOOTING_M, hoop, lathe, limb, pebble, sheet, slab } from './solids';

/** A metre high, on the origin. */
export function flames(): Shape {
  const tongue = facets(4, [0, 0], [0.27, 0.28], [0, 1]);
  return join(
    tongue,
    around(3, (index) =>
      tongue
        .scale(vary(0.55, 0.75, index))
        .pitch(18)
        .move(0, 0, 0.14),
    ),
  )
    .paint(FLAME)
    .fade(GLOW, 0.25, 1)
    .lightFromAbove()
    .yielding();
}

/** Two slopes whose ridge runs along Z, at the origin. */
const roof = (slopeM: number, depth: number, thickness: number): Shape =>
  pair((side) =>
    block(slopeM, depth, 0, thickness, thickness / 2)
      .move(side * (slopeM / 2 - thickness * 0.7), 0, 0)
      .roll(side * 42),
  );

export function tent(): Shape {
  const stripe = (index: number): Shape =>
    slab(0.66, [-1.95, -FOOTING_M], [1.95, -FOOTING_M], [1.5, 0.55], [0, 2.3], [-1.5, 0.55])
      .move(0, 0, (index - 2) * 0.66)
      .paint(index % 2 ? RED : CANVAS);
  const pole = (end: number): Shape =>
    join(
      drum(4, 0.07, 0, 2.75)
        .move(0, 0, end * 1.7)
        .paint(TIMBER),
      limb([0, 2.4, end * 1.7], [0.9, -0.3, end * 3], 0.025, 0.025, 3)
        .paint(ROPE)
        .yielding(),
    );
  return join(
    repeat(5, stripe).shade(-0.5, 1.4, 0.7),
    slab(0.04, [-0.8, -0.4], [0.8, -0.4], [0, 1.8]).move(0, 0, 1.66).paint(DARKNESS),
    pair(pole),
  );
}

export const campfire = (): Shape =>
  join(
    drum(8, 0.75, -FOOTING_M, 0.05).paint(DARKNESS),
    around(8, (index) =>
      pebble(vary(0.22, 0.3, index))
        .roughen(0.04, index)
        .move(0, 0.06, 0.82),
    )
      .paint(OLD_STONE)
      .shade(-0.2, 0.25),
    around(4, () => limb([0, 0.05, 0.6], [0, 0.5, 0], 0.1, 0.07)).paint(TIMBER),
    flames().scale(1.15).move(0, 0.15, 0),
    pair((side) =>
      drum(6, 0.25, -0.75, 0.75)
        .soften(0.4)
        .pitch(90)
        .move(1.9, 0.15, 0)
        .turn(90 + side * 62)
        .paint(BARK),
    ),
  );

export function hut(): Shape {
  const pane = join(box(0.8, 0.1, 1.1, 1.9).paint(TIMBER), box(0.56, 0.14, 1.22, 1.78).paint(GLOW));
  return join(
    block(4.3, 4.9, -FOOTING_M, 0.45).paint(OLD_STONE).shade(-0.5, 0.5),
    slab(4.6, [-2, 0.4], [2, 0.4], [2, 2.4], [0, 4.2], [-2, 2.4]).paint(PLASTER).shade(0, 2.4, 0.8),
    pair((x) => pair((z) => box(0.26, 0.26, 0.4, 2.4).move(x * 1.95, 0, z * 2.25))).paint(TIMBER),
    box(4.1, 4.72, 2.3, 2.5).paint(TIMBER),
    box(0.2, 4.7, 2.5, 4).paint(TIMBER),
    roof(3.7, 5.5, 0.38).move(0, 4.15, 0).paint(THATCH).shade(1.6, 4.4, 0.7),
    block(0.7, 0.7, 2.6, 5).move(1.05, 0, -1.1).paint(STONE).shade(3, 5),
    slab(0.2, [-0.52, 0], [0.52, 0], [0.52, 1.7], [0.28, 2.05], [-0.28, 2.05], [-0.52, 1.7])
      .move(-0.7, 0, 2.38)
      .paint(BLUE),
    pane.move(0.95, 0, 2.3),
    pair((side) => pane.move(0, 0, 2).turn(side * 90)),
  );
}

export const well = (): Shape =>
  join(
    lathe(9, [1.05, -FOOTING_M], [1, 0.65], [1.1, 0.68], [1.08, 0.9], [0.75, 0.9], [0.72, 0.4])
      .paint(STONE)
      .shade(-0.3, 0.9),
    drum(9, 0.75, 0.4, 0.55).paint(WATER),
    pair((side) => box(0.16, 0.16, 0.8, 2.6).move(side * 0.92, 0, 0)).paint(TIMBER),
    drum(5, 0.1, -1.1, 1.1).roll(90).move(0, 1.85, 0).paint(PLANK),
    limb([0, 1.3, 0], [0, 1.85, 0], 0.025).paint(ROPE).yielding(),
    box(0.24, 0.24, 1.05, 1.35, 1.3).paint(PLANK),
    roof(1.45, 2.5, 0.14).turn(90).move(0, 2.8, 0).paint(TILE),
  );

export const signpost = (): Shape =>
  join(
    block(0.18, 0.18, -FOOTING_M, 2.3, 0.05).paint(TIMBER).shade(-0.5, 1),
    slab(0.22, [-0.3, 1.65], [0.95, 1.65], [1.25, 1.86], [0.95, 2.07], [-0.3, 2.07]).turn(-90).paint(THATCH),
    pebble(0.28).move(0.16, 0, 0.05).paint(OLD_STONE),
  );

export function banner(): Shape {
  const tail = (side: number): Shape =>
    sheet([0, 4.3, 0.12], [side * 0.6, 4.3, 0.1], [side * 0.6, 1.7, 0.25], [0, 2.2, 0.16]);
  return join(
    drum(5, 0.08, -FOOTING_M, 4.6).paint(TIMBER),
    box(1.5, 0.1, 4.27, 4.37).move(0, 0, 0.08).paint(TIMBER),
    lathe(4, [0, 4.5], [0.15, 4.7], [0, 5.1]).paint(GOLD),
    pair(tail).paint(RED).lightAsOne([0, -9, 0], 0.4).yielding(),
    slab(0.16, [0, 2.95], [0.3, 3.4], [0, 3.85], [-0.3, 3.4]).move(0, 0, 0.15).paint(GOLD).yielding(),
    block(0.55, 0.55, -FOOTING_M, 0.3).paint(OLD_STONE),
  );
}

export function chest(): Shape {
  const body = (length: number): Shape =>
    slab(length, [-0.45, -0.3], [0.45, -0.3], [0.45, 0.7], [0.25, 0.98], [-0.25, 0.98], [-0.45, 0.7]).turn(90);
  return join(
    body(1.4).paint(TILE).darken(0.7).shade(-0.2, 0.8),
    join(
      pair((side) =>
        body(0.16)
          .scale(1, 1.04, 1.08)
          .move(side * 0.5, 0, 0),
      ),
      box(1.44, 0.94, 0.54, 0.62),
      box(0.22, 0.1, 0.38, 0.7).move(0, 0, 0.48),
    )
      .paint(GOLD)
      .yielding(),
  );
}

export const key = (): Shape =>
  join(
    hoop(8, 0.25, 0.09).move(0, 0.45, 0),
    drum(5, 0.07, -0.65, 0.22),
    box(0.28, 0.09, -0.62, -0.5).move(0.16, 0, 0),
    box(0.22, 0.09, -0.38, -0.26).move(0.13, 0, 0),
  )
    .paint(GOLD)
    .lightAsOne([0, -9, 0], 0.4)
    .roll(20)
    .move(0, 1.2, 0);

export function crate(): Shape {
  const brace = box(0.14, 0.06, -0.6, 0.6).roll(45).move(0, 0.52, 0.5);
  const side = join(
    box(0.16, 0.16, -0.3, 1.06).move(0.47, 0, 0.47),
    box(0.8, 0.14, 0.92, 1.06).move(0, 0, 0.47),
    brace,
  );
  return join(
    box(1, 1, -0.3, 1).paint(PLANK),
    around(4, () => side)
      .paint(BARK)
      .yielding(),
  ).shade(-0.3, 0.8, 0.65);
}

export const lantern = (): Shape =>
  join(
    block(0.16, 0.16, -FOOTING_M, 2.9, 0.04).paint(TIMBER).shade(-0.5, 1),
    box(0.1, 0.9, 2.6, 2.72).move(0, 0, 0.35).paint(TIMBER),
    limb([0, 2.1, 0], [0, 2.62, 0.45], 0.05).paint(TIMBER).yielding(),
    join(
      box(0.24, 0.24, 1.95, 2.35, 1.35).paint(GLOW).lightFromAbove(),
      lathe(4, [0, 2.33], [0.32, 2.33], [0, 2.64]).paint(IRON),
      box(0.28, 0.28, 1.89, 1.95).paint(IRON),
    )
      .move(0, 0, 0.68)
      .yielding(),
  );

export const figure = (): Shape =>
  join(
    lathe(7, [0.42, -0.3], [0.3, 0.85], [0.27, 1.2], [0, 1.38]).soften().paint(BLUE).shade(-0.3, 1),
    lathe(7, [0.33, 0.74], [0.32, 0.86]).paint(TIMBER),
    pair((side) => limb([side * 0.2, 1.2, 0], [side * 0.42, 0.8, 0.16], 0.1, 0.08).soften()).paint(BLUE),
    ball(0.2, 6).soften().move(0, 1.46, 0.02).paint(SKIN),
    lathe(8, [0, 1.55], [0.42, 1.54], [0.18, 1.66], [0, 1.8]).paint(THATCH),
    drum(4, 0.035, -0.3, 1.7).move(0.46, 0, 0.22).paint(BARK),
  );
