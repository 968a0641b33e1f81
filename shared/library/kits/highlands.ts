import { CELLS, upTo } from '../../kits/cell';
import type { Kit } from '../../kits/kit';
import { DEFAULT_CELL_M } from '../../project/kitSchema';
import { linearOf } from '../models/palette';
import { around, join, Shape, vary } from '../models/shape';
import { fir } from '../models/trees';
import type { Vector } from '../models/vector';
import { jointOf, kitOf, planted, road, sideSets, turf, TURF, type Design } from './modelling';

const [TRAIL, VERGE, ROCK, SNOW, NEEDLES] = ['#d3b884', '#aaa762', '#9a938a', '#f6f8fb', '#4b7d4c'].map(linearOf);
/** In cells: where a ridge crosses a side. */
const SADDLE = 0.44;

/** A peak, with a ridge to each of some sides. The more it has, the higher it stands. */
function mountain(open: readonly number[], key: number): Shape {
  const { corners, normals } = CELLS[6];
  const peak: Vector = [
    vary(-0.07, 0.07, key, 1),
    0.62 + 0.05 * open.length + vary(0, 0.2, key),
    vary(-0.07, 0.07, key, 2),
  ];
  const rim = upTo(6).flatMap((side): Vector[] => [
    [corners[side].x, 0, corners[side].y],
    [normals[side].x / 2, open.includes(side) ? SADDLE : 0, normals[side].y / 2],
  ]);
  const shoulders = rim.map(([x, y, z], at): Vector => {
    const out = vary(0.46, 0.62, key, at);
    return [x * out, (y > 0 ? 0.72 : vary(0.3, 0.5, key, at, 3)) * peak[1], z * out];
  });
  const faces = rim.flatMap((point, at) => {
    const next = (at + 1) % rim.length;
    return [
      [rim[next], point, shoulders[at]],
      [rim[next], shoulders[at], shoulders[next]],
      [shoulders[next], shoulders[at], peak],
    ];
  });
  return Shape.of(faces).paint(TURF).fade(ROCK, 0, 0.2).fade(SNOW, 0.56, 0.7).scale(DEFAULT_CELL_M);
}

/** Mountains whose ridges join from tile to tile, with woods and trails between them. */
export function highlands(): Kit {
  const sets = sideSets(6);
  const wood = around(3, (at) =>
    planted(fir(), NEEDLES)
      .scale(vary(0.2, 0.27, at))
      .move(0, 0, 1.25),
  );
  return kitOf('highlands', 6, [
    ['Meadow', 6, turf(6)],
    ['Wood', 2, join(turf(6), wood)],
    ['Peak', 1.2, mountain([], 0)],
    ...sets.map((open, at): Design => [
      `Ridge ${jointOf(6, open)}`,
      open.length === 2 ? 2 : 0.6,
      mountain(open, at + 1),
    ]),
    ...sets.map((open): Design => [`Trail ${jointOf(6, open)}`, 1, road(6, open, TRAIL, VERGE)]),
  ]);
}
