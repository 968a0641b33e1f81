import { linearOf } from '../../geometry/rgb';
import type { Vec3 } from '../../geometry/vec3';
import { BARK, GOLD, MARBLE, PINK, WHITE } from '../../scene/models/palette';
import { join, pair, repeat, vary, type Shape } from '../../scene/models/shape';
import { ball, block, box, drum, lathe, pebble, slab } from '../../scene/models/solids';
import { oak } from '../../scene/models/trees';
import type { Kit } from '../kit';
import { HALF_M, jointOf, kitOf, planted, road, sideSets, toward, turf, type Design } from './modelling';

const [GRAVEL, EDGING, YEW, APPLE, BLOSSOM, SOIL, POOL, LAVENDER] = [
  '#e2cf9f',
  '#b39f74',
  '#4f8a44',
  '#7fab47',
  '#f4b9cd',
  '#7d5f45',
  '#58bccb',
  '#a597e8',
].map(linearOf);

function hedge(open: readonly number[]): Shape {
  const length = slab(HALF_M, [-0.6, 0], [0.6, 0], [0.6, 1.25], [0.35, 1.55], [-0.35, 1.55], [-0.6, 1.25]).move(
    0,
    0,
    HALF_M / 2,
  );
  const knot =
    open.join() === '0,2' ? join() : join(block(1.5, 1.5, 0, 1.8, 0.25), ball(0.62).soften().move(0, 2.3, 0));
  return join(
    turf(4),
    join(knot, ...open.map((side) => toward(4, side, length)))
      .paint(YEW)
      .shade(0, 1.6, 0.5),
  );
}

/** It is raised, so that it can stand on a floor. */
function canal(open: readonly number[]): Shape {
  const length = join(
    pair((x) => box(0.35, HALF_M, 0, 0.5).move(1.15 * x, 0, 0))
      .paint(MARBLE)
      .shade(0, 0.5, 0.7),
    box(2, HALF_M, 0, 0.36).paint(POOL),
  ).move(0, 0, HALF_M / 2);
  const fountain = join(
    lathe(12, [2, 0], [2, 0.56], [1.65, 0.56], [1.65, 0.5]).paint(MARBLE).shade(0, 0.5, 0.7),
    drum(12, 1.66, 0, 0.52).paint(POOL),
    lathe(8, [0.35, 0.5], [0.18, 1.3], [0.8, 1.65], [0.7, 1.65]).paint(MARBLE),
    lathe(8, [0.7, 1.64], [0.12, 1.66], [0, 2.4]).paint(POOL),
  );
  return join(turf(4), ...open.map((side) => toward(4, side, length)), open.length === 1 ? fountain : join());
}

const tree = (foliage: Vec3): Shape => join(turf(4), planted(oak(), foliage).scale(0.68));

const bed = (...blooms: Vec3[]): Shape =>
  join(
    turf(4),
    block(3.8, 3.8, 0, 0.22).paint(SOIL),
    repeat(3, (row) =>
      repeat(4, (at) =>
        pebble(vary(0.4, 0.52, row, at))
          .soften()
          .yielding()
          .paint(YEW)
          .fade(blooms[row % blooms.length], -0.3, 0.15)
          .move(0.85 * at - 1.275, 0.48, 1.2 * row - 1.2),
      ),
    ),
  );

const cypress = (): Shape =>
  join(
    drum(5, 0.15, 0, 0.6).paint(BARK),
    lathe(7, [0, 0.4], [0.75, 1], [0.7, 2.6], [0, 5.2]).soften().paint(YEW).shade(0, 5, 0.45),
  );

/** Gravel walks, hedges, canals and orchards. */
export function garden(): Kit {
  const walks = sideSets(4).map((open): Design => [`Path ${jointOf(4, open)}`, 1, road(4, open, GRAVEL, EDGING)]);
  return kitOf('garden', 4, [
    ['Lawn', 1, turf(4)],
    ...walks,
    ['Hedge', 5, hedge([0, 2])],
    ['Hedge corner', 0.8, hedge([0, 1])],
    ['Hedge end', 0.5, hedge([0])],
    ['Canal', 2.5, canal([0, 2])],
    ['Fountain', 0.15, canal([0])],
    ['Apple tree', 1, tree(APPLE)],
    ['Cherry tree', 0.6, tree(BLOSSOM)],
    ['Roses', 0.3, bed(PINK, WHITE)],
    ['Lavender', 0.3, bed(LAVENDER, GOLD)],
    [
      'Cypresses',
      0.5,
      join(
        turf(4),
        pair((side) =>
          cypress()
            .scale(1 + 0.12 * side)
            .move(1.1 * side, 0, 0.5 * side),
        ),
      ),
    ],
  ]);
}
