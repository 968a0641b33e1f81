import { linearOf } from '../../../geometry/rgb';
import type { Vec3 } from '../../../geometry/vec3';
import { flames } from '../camp';
import { CANVAS, DARKNESS, GLOW, GOLD, IRON, MARBLE, OLD_STONE, PLANK, STONE, TIMBER, WHITE } from '../palette';
import { join, pair, repeat, Shape, vary } from '../shape';
import { ball, block, box, drum, lathe, limb, pebble, sheet, slab } from '../solids';

/** The furniture of castles and old houses. Only the mass of each piece is solid, so that the check has little to climb. */

const STEEL = linearOf('#aab2bb');
const BINDINGS = ['#8f3a32', '#35588f', '#4f7a4a', '#c29a4a', '#5d4a73', '#d9cdb2'].map(linearOf);

const cloth = (shape: Shape): Shape => shape.paint(WHITE).tint();

const candle = (y: number): Shape =>
  join(
    drum(5, 0.04, y, y + 0.22).paint(CANVAS),
    lathe(4, [0.04, y + 0.23], [0, y + 0.36])
      .paint(GLOW)
      .lightFromAbove(),
  ).yielding();

/** Rows of books or boxes on the front of a case. */
export const shelved = (widthM: number, shelves: number, pitchM: number, perShelf: number): Shape =>
  repeat(shelves * perShelf, (at) => {
    const [y, each] = [0.14 + pitchM * Math.floor(at / perShelf), widthM / perShelf];
    const [left, topY] = [each * (at % perShelf) - widthM / 2, y + pitchM * vary(0.5, 0.82, at)];
    const spine: Vec3[] = [
      [left, y, 0],
      [left + 0.9 * each, y, 0],
      [left + 0.9 * each, topY, 0],
      [left, topY, 0],
    ];
    return Shape.of([spine]).paint(BINDINGS[Math.floor(vary(0, BINDINGS.length, at, 1))]);
  }).yielding();

const bookcase = (): Shape =>
  join(
    box(2, 0.44, 0, 2.5).paint(TIMBER).darken(0.45),
    join(
      pair((side) => box(0.08, 0.54, 0, 2.5).move(side, 0, 0)),
      repeat(6, (at) => box(2.08, 0.54, 0.06 + 0.48 * at, 0.14 + 0.48 * at)),
    )
      .paint(TIMBER)
      .yielding(),
    pair((side) =>
      shelved(1.9, 5, 0.48, 10)
        .turn(90 - 90 * side)
        .move(0, 0, 0.24 * side),
    ),
  );

const table = (): Shape =>
  join(
    box(2.6, 1, 0.72, 0.82).paint(PLANK),
    pair((side) => box(0.12, 0.8, 0, 0.72).move(side, 0, 0)).paint(TIMBER),
    pair((side) =>
      join(
        box(2.4, 0.32, 0.38, 0.46).paint(PLANK),
        pair((end) => box(0.1, 0.26, 0, 0.38).move(end, 0, 0))
          .paint(TIMBER)
          .yielding(),
      ).move(0, 0, 0.78 * side),
    ),
    repeat(4, (at) => drum(7, 0.14, 0.82, 0.85).move((at >> 1) * 1.4 - 0.7, 0, (at & 1) * 0.56 - 0.28))
      .paint(STEEL)
      .yielding(),
    candle(0.82),
  );

const bed = (): Shape =>
  join(
    box(1.2, 2.1, 0, 0.42).paint(TIMBER),
    join(
      box(1.24, 0.1, 0, 1.1).move(0, 0, -1.02).paint(TIMBER),
      cloth(block(1.26, 1.5, 0.25, 0.56).move(0, 0, 0.28)),
      block(1.1, 0.55, 0.4, 0.52).move(0, 0, -0.7).paint(CANVAS),
      block(0.7, 0.36, 0.5, 0.64).move(0, 0, -0.74).paint(WHITE),
    ).yielding(),
  );

const cupboard = (): Shape =>
  join(
    box(1.4, 0.56, 0, 2).paint(TIMBER),
    join(
      box(1.52, 0.66, 1.96, 2.06).paint(TIMBER),
      pair((side) => box(0.56, 0.04, 0.2, 1.8).move(0.33 * side, 0, 0.29)).paint(PLANK),
      pair((side) => pebble(0.04).move(0.1 * side, 1.05, 0.33)).paint(GOLD),
    ).yielding(),
  );

const weaponRack = (): Shape =>
  join(
    box(1.8, 0.4, 0, 0.2).paint(TIMBER),
    join(
      pair((side) => box(0.1, 0.1, 0, 1.6).move(0.85 * side, 0, -0.1)).paint(TIMBER),
      box(1.8, 0.08, 1.35, 1.47).move(0, 0, -0.1).paint(TIMBER),
      repeat(5, (at) =>
        join(
          limb([0, 0.2, 0.1], [0, 2, -0.06], 0.025).paint(PLANK),
          lathe(4, [0, 1.95], [0.07, 2.08], [0, 2.4]).move(0, 0, -0.07).paint(STEEL),
        ).move(0.3 * at - 0.6, 0, 0),
      ),
      cloth(drum(8, 0.36, -0.03, 0.03).pitch(78).move(0, 0.58, 0.2)),
    ).yielding(),
  );

const armour = (): Shape =>
  join(
    block(0.7, 0.6, 0, 0.2).paint(OLD_STONE),
    join(
      pair((side) => limb([0.12 * side, 0.2, 0], [0.1 * side, 1.1, 0], 0.08, 0.11, 5)),
      lathe(6, [0.26, 0.98], [0.18, 1.2], [0.29, 1.6], [0, 1.72]),
      pair((side) => limb([0.3 * side, 1.6, 0], [0.1 * side, 1.15, 0.22], 0.1, 0.06)),
      ball(0.16, 6).move(0, 1.84, 0),
      box(0.07, 0.03, 0.2, 1.25).move(0, 0, 0.25),
    )
      .paint(STEEL)
      .yielding(),
  );

const hanging = (): Shape =>
  join(
    cloth(pair((side) => sheet([0, 3.1, 0], [0.55 * side, 3.1, 0], [0.55 * side, 1.35, 0], [0, 1, 0]))),
    sheet([0, 2.65, 0.01], [-0.26, 2.25, 0.01], [0, 1.85, 0.01], [0.26, 2.25, 0.01]).paint(GOLD),
    box(1.3, 0.16, 3.08, 3.15).paint(IRON),
  ).yielding();

const hearth = (): Shape =>
  join(
    box(2.2, 0.6, 0, 1.5).move(0, 0, -0.15).paint(OLD_STONE),
    join(
      box(1.9, 0.55, 1.5, 2.7, 0.7).move(0, 0, -0.2).paint(STONE),
      block(2.4, 0.9, 1.36, 1.54).paint(TIMBER),
      slab(0.04, [-0.7, 0], [0.7, 0], [0.7, 0.85], [0.4, 1.15], [-0.4, 1.15], [-0.7, 0.85])
        .move(0, 0, 0.15)
        .paint(DARKNESS),
      flames().scale(0.9, 0.8, 0.4).move(0, 0.03, 0.27),
    ).yielding(),
  );

/** Two steps up, with a runner of cloth. Its back is square, to stand against a wall. */
const dais = (widthM: number, depthM: number): Shape =>
  repeat(2, (step) => {
    const [deepM, topY] = [depthM - 0.5 * step, 0.18 * (step + 1)];
    return join(
      box(widthM - step, deepM, 0, topY).paint(step ? STONE : OLD_STONE),
      cloth(box(1.5, deepM + 0.02, 0.01, topY + 0.012)).yielding(),
    ).move(0, 0, -0.25 * step);
  });

const throne = (): Shape =>
  join(
    dais(5.2, 3.2),
    join(
      box(1.1, 0.9, 0, 0.5).paint(TIMBER),
      join(
        slab(0.2, [-0.6, 0], [0.6, 0], [0.6, 1.9], [0, 2.5], [-0.6, 1.9]).move(0, 0, -0.42).paint(GOLD),
        cloth(slab(0.06, [-0.42, 0.5], [0.42, 0.5], [0.42, 1.8], [0, 2.2], [-0.42, 1.8]).move(0, 0, -0.3)),
        cloth(block(0.84, 0.8, 0.5, 0.6).move(0, 0, 0.05)),
        pair((side) => block(0.16, 0.94, 0, 0.88).move(0.54 * side, 0, 0)).paint(GOLD),
        pair((side) =>
          join(
            lathe(6, [0.24, 0], [0.05, 0.2], [0.05, 1.3], [0.28, 1.5], [0, 1.48]).paint(IRON),
            flames().scale(0.55).move(0, 1.45, 0),
          ).move(1.55 * side, 0, 0),
        ),
      ).yielding(),
    ).move(0, 0.36, -0.9),
  );

const altar = (): Shape =>
  join(
    dais(3.6, 2.4),
    join(
      block(1.8, 0.8, 0, 0.95).paint(MARBLE),
      cloth(box(0.7, 0.84, 0.3, 0.965)).yielding(),
      pair((side) => candle(0.95).move(0.65 * side, 0, 0)),
      lathe(6, [0.14, 0.96], [0.03, 1.05], [0.03, 1.2], [0.17, 1.42], [0, 1.36]).paint(GOLD).yielding(),
    ).move(0, 0.36, -0.5),
  );

const pew = (): Shape =>
  join(
    box(2.2, 0.46, 0.38, 0.46).paint(PLANK),
    join(
      box(2.2, 0.06, 0.46, 0.95).move(0, 0, -0.22).paint(PLANK),
      pair((side) => box(0.08, 0.54, 0, 0.72).move(1.1 * side, 0, 0)).paint(TIMBER),
    ).yielding(),
  );

const hoard = (): Shape =>
  join(
    lathe(8, [0.8, 0], [0.45, 0.22], [0, 0.5]).roughen(0.05),
    repeat(7, (at) =>
      drum(6, 0.08, 0, vary(0.03, 0.25, at))
        .move(0, 0, vary(0.65, 0.9, at, 1))
        .turn(53 * at),
    ),
  )
    .paint(GOLD)
    .yielding();

export const CASTLE_SHAPES = {
  ...{ bookcase, table, bed, cupboard, weaponRack, armour },
  ...{ hanging, hearth, throne, altar, pew, hoard },
};
