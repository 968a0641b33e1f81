import { OLD_STONE, WATER, WHITE } from '../palette';
import { around, join, vary, type Shape } from '../shape';
import { facets, lathe, pebble } from '../solids';

const stalagmites = (): Shape =>
  join(
    facets(5, [0.5, -0.2], [0.28, 0.7], [0.16, 1.5], [0, 2.3]),
    around(3, (at) =>
      facets(5, [0.28, -0.2], [0.14, 0.5], [0, 1.1])
        .scale(vary(0.6, 1.2, at))
        .move(0, 0, 0.5),
    ).yielding(),
  )
    .roughen(0.05)
    .paint(WHITE)
    .tint()
    .shade(0, 1.4, 0.6);

/** It is ankle deep. */
const pool = (): Shape =>
  join(
    lathe(11, [1.9, 0.05], [0, 0.05]).paint(WATER).lightFromAbove(),
    lathe(11, [2.25, -0.05], [2, 0.14], [1.75, 0.03]).paint(WHITE).tint().darken(0.7),
    around(6, (at) => pebble(vary(0.12, 0.3, at)).move(vary(-0.5, 0.5, at, 1), 0.08, 2)).paint(OLD_STONE),
  )
    .scale(1, 1, 0.72)
    .yielding();

export const CAVERN_SHAPES = { stalagmites, pool };
