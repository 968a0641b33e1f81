import { linearOf } from '../../geometry/rgb';
import type { Vec3 } from '../../geometry/vec3';
import { well } from '../../scene/models/camp';
import {
  BLUE,
  CANVAS,
  GLOW,
  OLD_STONE,
  PLANK,
  PLASTER,
  RED,
  SLATE,
  STONE,
  TILE,
  TIMBER,
} from '../../scene/models/palette';
import { around, join, pair, repeat, vary, type Shape } from '../../scene/models/shape';
import { block, box, drum, lathe, slab } from '../../scene/models/solids';
import type { Kit } from '../kit';
import { HALF_M, jointOf, kitOf, road, sideSets, toward, turf, type Design } from './modelling';

const [COBBLES, KERB, MASONRY, OCHRE] = ['#cdbd9f', '#9c917d', '#d6cab0', '#ecc78a'].map(linearOf);
const HOUSE = { halfWidthM: 1.7, eavesM: 3.3, pitch: 1.05 };
const RAMPART = { widthM: 1.5, heightM: 2.9 };

/** A convex outline, drawn out along Z between two depths. */
const run = (fromZ: number, toZ: number, ...outline: [number, number][]): Shape =>
  slab(toZ - fromZ, ...outline).move(0, 0, (fromZ + toZ) / 2);

function roof(halfWidthM: number, eavesM: number, fromZ: number, toZ: number, color: Vec3): Shape {
  const [ridgeM, outM] = [eavesM + HOUSE.pitch * halfWidthM, halfWidthM + 0.35];
  const slope = (side: number): Shape => {
    const lowM = ridgeM - HOUSE.pitch * outM;
    const outline: [number, number][] = [
      [0, ridgeM],
      [side * outM, lowM],
      [side * outM, lowM + 0.22],
      [0, ridgeM + 0.22],
    ];
    return run(fromZ, toZ, ...(side > 0 ? outline : outline.toReversed()));
  };
  const ridge = run(fromZ, toZ, [-0.16, ridgeM], [0.16, ridgeM], [0, ridgeM + 0.36])
    .paint(color)
    .darken(0.7);
  return join(
    pair(slope)
      .paint(color)
      .shade(eavesM - 0.6, ridgeM, 0.72),
    ridge,
  );
}

const pane = (y: number): Shape =>
  join(box(0.7, 0.1, y, y + 0.85).paint(TIMBER), box(0.48, 0.16, y + 0.11, y + 0.74).paint(GLOW));
const door = (color: Vec3): Shape =>
  slab(0.24, [-0.45, 0], [0.45, 0], [0.45, 1.5], [0.22, 1.85], [-0.22, 1.85], [-0.45, 1.5]).paint(color);
const chimney = (topM: number): Shape =>
  block(0.55, 0.55, topM - 2, topM)
    .paint(STONE)
    .shade(topM - 2, topM);

/** A length of house that runs to the front, from a gable at the back. */
function wing(fromZ: number, toZ: number, eavesM: number, walls: Vec3, tiles: Vec3): Shape {
  const { halfWidthM: half, pitch } = HOUSE;
  const band = (y: number, thickM: number): Shape =>
    run(
      fromZ - (fromZ > -HALF_M ? 0.05 : 0),
      Math.min(HALF_M, toZ + 0.05),
      [-half - 0.05, y],
      [half + 0.05, y],
      [half + 0.05, y + thickM],
      [-half - 0.05, y + thickM],
    );
  return join(
    run(fromZ, toZ, [-half, 0], [half, 0], [half, eavesM], [0, eavesM + pitch * half], [-half, eavesM])
      .paint(walls)
      .shade(0, 3, 0.8),
    band(0, 0.5).paint(OLD_STONE),
    band(eavesM - 1.2, 0.16).paint(TIMBER),
    roof(half, eavesM, Math.max(-HALF_M, fromZ - 0.3), Math.min(HALF_M, toZ + 0.3), tiles),
  );
}

const front = (color: Vec3): Shape => join(door(color).move(-0.7, 0, 0), pane(0.9).move(0.75, 0, 0));
const gable = (eavesM: number, color: Vec3): Shape => join(front(color), pane(eavesM - 0.4));

function terrace(open: readonly number[]): Shape {
  const { halfWidthM: half, eavesM } = HOUSE;
  const isStraight = open.join() === '0,2';
  const wings = open.map((side) => toward(4, side, wing(isStraight ? 0 : -half, HALF_M, eavesM, PLASTER, TILE)));
  const fronts = [0, 1, 2, 3]
    .filter((side) => !open.includes(side))
    .map((side) =>
      toward(
        4,
        side,
        (open.includes((side + 2) % 4) ? gable(eavesM, BLUE) : front(side > 1 ? RED : BLUE)).move(0, 0, half),
      ),
    );
  return join(turf(4), ...wings, ...fronts, chimney(5.9).move(-0.6, 0, 0.7));
}

const cottage = (eavesM: number, walls: Vec3, tiles: Vec3): Shape =>
  join(
    turf(4),
    wing(-1.9, 1.9, eavesM, walls, tiles),
    around(2, () => gable(eavesM, RED).move(0, 0, 1.9)),
    around(2, () => pair((side) => pane(eavesM > 4 ? 3.6 : 0.7).move(0.85 * side, 0, HOUSE.halfWidthM))).turn(90),
    chimney(eavesM + 2.5).move(0.7, 0, -0.9),
  );

function curtain(side: number): Shape {
  const { widthM, heightM } = RAMPART;
  const merlons = repeat(2, (at) =>
    pair((x) => block(0.3, 0.72, heightM, heightM + 0.55).move(x * 0.6, 0, 0.625 + 1.25 * at)),
  );
  const wall = run(0, HALF_M, [-0.62 * widthM, 0], [0.62 * widthM, 0], [widthM / 2, heightM], [-widthM / 2, heightM]);
  return toward(4, side, join(wall, merlons).paint(MASONRY).shade(0, heightM, 0.66));
}

const tower = (heightM: number): Shape =>
  join(
    lathe(10, [1.85, 0], [1.55, 1.2], [1.5, heightM - 0.9], [1.8, heightM - 0.5], [1.8, heightM])
      .soften(0.6)
      .paint(MASONRY)
      .shade(0, heightM, 0.62),
    around(5, () => box(0.26, 0.14, heightM - 2.1, heightM - 1.3).move(0, 0, 1.42)).paint(TIMBER),
    lathe(10, [0, heightM], [2.1, heightM], [1.1, heightM + 1.3], [0, heightM + 3.3])
      .paint(SLATE)
      .shade(heightM, heightM + 3, 0.7),
  );

function stall(): Shape {
  const stripe = (at: number): Shape =>
    run(0.56 * at - 1.4, 0.56 * at - 0.84, [-1.3, 2], [1.3, 2], [0, 2.7])
      .paint(at % 2 ? CANVAS : RED)
      .yielding();
  return join(
    turf(4),
    repeat(5, stripe),
    pair((x) => pair((z) => box(0.14, 0.14, 0, 2).move(1.1 * x, 0, 1.2 * z))).paint(TIMBER),
    block(0.8, 2.2, 0, 0.9).move(0.7, 0, 0).paint(PLANK),
    pair((z) => drum(8, 0.36, 0, 0.9).move(-1.8, 0, 0.9 + 0.42 * z)).paint(TIMBER),
  );
}

const flagstone = (key: number): Shape =>
  box(vary(0.4, 0.7, key), 0.4, 0.05, 0.08)
    .turn(vary(0, 90, key, 1))
    .paint(COBBLES)
    .darken(vary(0.78, 1.16, key, 2));

/** A covered bridge, along X. */
const bridge = (): Shape =>
  join(
    road(4, [0, 2], COBBLES, KERB, flagstone),
    repeat(2, (at) =>
      join(
        pair((x) => box(0.24, 0.24, 0, 3.3).move(2.3 * x, 0, 0)),
        box(4.8, 0.2, 3.1, 3.35),
      ).move(0, 0, 2.5 * at - 1.25),
    )
      .paint(TIMBER)
      .turn(90),
    roof(2.3, 3.4, -HALF_M, HALF_M, TILE).scale(1, 0.7, 1).move(0, 1.1, 0).turn(90),
  );

/** Streets, terraces that run on from cell to cell, and ramparts. */
export function town(): Kit {
  const streets = sideSets(4).map((open): Design => [
    `Street ${jointOf(4, open)}`,
    1,
    road(4, open, COBBLES, KERB, flagstone),
  ]);
  return kitOf('town', 4, [
    ['Grass', 2, turf(4)],
    ...streets,
    ['Bridge', 1, bridge()],
    ['Terrace end', 2, terrace([0])],
    ['Terrace', 4, terrace([0, 2])],
    ['Terrace corner', 1.5, terrace([0, 1])],
    ['Cottage', 0.6, cottage(2.6, OCHRE, TILE)],
    ['Tall house', 0.6, cottage(5, PLASTER, SLATE)],
    ['Rampart', 5, join(turf(4), curtain(0), curtain(2))],
    ['Rampart corner', 0.3, join(turf(4), curtain(0), curtain(1), tower(5))],
    ['Rampart end', 0.2, join(turf(4), curtain(0), tower(6))],
    ['Stall', 0.3, stall()],
    ['Well', 0.1, join(turf(4), well())],
  ]);
}
