import { atan2, cos, sin, TAU } from '../../../geometry/maths';
import { between, direction, distance, moved, perpendicular, type Point } from '../../../geometry/plane';
import type { Vec3 } from '../../../geometry/vec3';
import { DARKNESS, GOLD, RED, TIMBER } from '../palette';
import { around, join, pair, repeat, Shape, vary } from '../shape';
import { block, closed, drum, lathe, sheet, slab } from '../solids';
import { archedPlate, plate, stones } from './masonry';
import type { Masonry } from './styles';

export const WALL = { heightM: 2.9, halfM: 0.45 };
export const TOWER_RADIUS_M = 2;
export const GATE_PIER_M = 1.3;
export const DECK_HALF_M = 1.8;

/** A cross-section of something long, at a place on the map. */
export interface WallSection extends Point {
  fromY: number;
  toY: number;
}

/** Stands a shape at a place on the map, with its front along `front`. */
export const stood = (shape: Shape, { x, y }: Point, heightM: number, front: Point): Shape =>
  shape.turn((360 / TAU) * atan2(front.x, front.y)).move(x, heightM, y);

/** A solid along some sections, between two offsets to their side. */
function sweep(sections: readonly WallSection[], fromM: number, toM: number): Shape {
  return closed(
    sections.map((section, at) => {
      const left = perpendicular(direction(sections[at - 1] ?? section, sections[at + 1] ?? section));
      const corner = (sideM: number, heightM: number): Vec3 => {
        const { x, y } = moved(section, left, -sideM);
        return [x, heightM, y];
      };
      const { fromY, toY } = section;
      return [corner(fromM, fromY), corner(toM, fromY), corner(toM, toY), corner(fromM, toY)];
    }),
  );
}

/** A shape for each stretch between two sections, made about the stretch's middle with its length along X. */
const alongEach = (
  sections: readonly WallSection[],
  shapeOf: (lengthM: number, ends: readonly [WallSection, WallSection], key: number) => Shape,
): Shape =>
  repeat(sections.length - 1, (at) => {
    const [from, to] = [sections[at], sections[at + 1]];
    const shape = shapeOf(distance(from, to), [from, to], Math.round(7 * from.x + 131 * from.y));
    return stood(shape, between(from, to, 0.5), 0, perpendicular(direction(from, to)));
  });

const facedOnBothSides = (sections: readonly WallSection[], halfM: number, stone: Vec3): Shape =>
  alongEach(sections, (lengthM, [from, to], key) =>
    around(2, (side) =>
      stones(lengthM, Math.max(from.fromY, to.fromY), Math.min(from.toY, to.toY), stone, key + side).move(0, 0, halfM),
    ),
  );

const raised = (sections: readonly WallSection[], fromM: number, toM: number): WallSection[] =>
  sections.map((section) => ({ ...section, fromY: section.toY + fromM, toY: section.toY + toM }));

/** In world space. */
export const wallShape = (sections: readonly WallSection[], { stone }: Masonry): Shape =>
  join(
    sweep(sections, -WALL.halfM, WALL.halfM).paint(stone).darken(0.86),
    facedOnBothSides(sections, WALL.halfM, stone),
    sweep(raised(sections, 0, 0.18), -WALL.halfM - 0.1, WALL.halfM + 0.1).paint(stone),
    alongEach(sections, (lengthM, [from, to], key) =>
      block(0.55 * lengthM, 2 * WALL.halfM, Math.min(from.toY, to.toY), (from.toY + to.toY) / 2 + vary(0.66, 0.78, key))
        .paint(stone)
        .darken(vary(0.85, 1.08, key, 1)),
    ),
  );

export function towerShape(heightM: number, footingM: number, { stone, roof }: Masonry, seed: number): Shape {
  const [sides, radiusM, crownM] = [12, TOWER_RADIUS_M, TOWER_RADIUS_M + 0.3];
  const [faceM, outM] = [2 * radiusM * sin(TAU / sides / 2), radiusM * cos(TAU / sides / 2)];
  const cone = (color: Vec3): Shape =>
    join(
      repeat(6, (ring) =>
        lathe(
          sides,
          [0, 0.7 * ring],
          [2.8 - 0.47 * ring, 0.7 * ring],
          [Math.max(0, 2.22 - 0.47 * ring), 0.7 * ring + 0.8],
        )
          .paint(color)
          .darken(vary(0.8, 1.08, seed, ring)),
      ),
      drum(4, 0.05, 4, 5.7).paint(TIMBER),
      sheet([0, 5.05, 0], [1.3, 5.3, 0.2], [0, 5.65, 0]).paint(RED),
    );
  return join(
    drum(sides, radiusM, -footingM, heightM - 1)
      .paint(stone)
      .darken(0.86),
    lathe(sides, [radiusM, heightM - 1.4], [crownM, heightM - 1], [crownM, heightM], [0, heightM]).paint(stone),
    around(sides, (side) => stones(faceM, -footingM, heightM - 1.4, stone, seed + side).move(0, 0, outM)),
    around(4, () => archedPlate(0.2, heightM - 2.6, heightM - 1.6, outM + 0.04).paint(DARKNESS)),
    around(6, () => plate(-0.22, 0.22, heightM - 0.75, heightM - 0.25, crownM - 0.06).paint(DARKNESS)),
    (roof ? cone(roof) : around(6, () => block(1.15, 0.45, 0, 0.7).move(0, 0, radiusM).paint(stone))).move(
      0,
      heightM,
      0,
    ),
  );
}

/** An arch between two piers, for a way along Z. */
export function gateShape(widthM: number, footingM: number, { stone, roof }: Masonry, seed: number): Shape {
  const [halfM, depthM, springY, riseM, topY, steps] = [widthM / 2, 1.7, 2.5, 1.4, 4.9, 9];
  const fullM = widthM + 2 * GATE_PIER_M;
  const archAt = (step: number, outM = 0): [number, number] => {
    const angle = (TAU / 2) * (1 - step / steps);
    return [(halfM + outM) * cos(angle), springY + (riseM + outM) * sin(angle)];
  };
  const overArch = (step: number): Shape =>
    slab(depthM, archAt(step), archAt(step + 1), [archAt(step + 1)[0], topY], [archAt(step)[0], topY]);
  const voussoir = (step: number): Shape =>
    Shape.of([
      [archAt(step + 0.04), archAt(step + 0.96), archAt(step + 0.96, 0.5), archAt(step + 0.04, 0.5)].map(
        ([x, y]): Vec3 => [x, y, 0.04],
      ),
    ])
      .paint(stone)
      .darken(step % 2 ? 0.68 : 1.15);
  const banner = slab(0.02, [-0.3, 3], [0, 2.7], [0.3, 3], [0.3, 4.5], [-0.3, 4.5]).paint(RED);
  const pierFace = (side: number): Shape =>
    join(
      stones(GATE_PIER_M, -footingM, topY, stone, seed + side),
      banner.move(side * 0.15, 0, 0.06),
      plate(-0.12, 0.12, -0.12, 0.12, 0.08)
        .roll(45)
        .move(side * 0.15, 3.8, 0)
        .paint(GOLD),
    ).move(side * (halfM + GATE_PIER_M / 2), 0, 0);
  const pier = block(GATE_PIER_M, depthM, -footingM, topY, 0.01);
  const top = roof
    ? repeat(3, (course) => {
        const [outM, y] = [1.35 - 0.45 * course, 0.42 * course];
        return slab(
          fullM + 0.6,
          [-outM, y],
          [outM, y],
          [Math.max(0.02, outM - 0.52), y + 0.48],
          [-Math.max(0.02, outM - 0.52), y + 0.48],
        )
          .turn(90)
          .paint(roof)
          .darken(vary(0.8, 1.08, seed, course));
      })
    : repeat(4, (at) => block(fullM / 7, depthM, 0, 0.7).move(((at - 1.5) * 2 * fullM) / 7, 0, 0)).paint(stone);
  return join(
    join(
      pair((side) => pier.move(side * (halfM + GATE_PIER_M / 2), 0, 0)),
      repeat(steps, overArch),
    )
      .paint(stone)
      .darken(0.86),
    around(2, () => join(repeat(steps, voussoir), pair(pierFace)).move(0, 0, depthM / 2)),
    top.move(0, topY, 0),
  );
}

/** In world space. Each section runs from the underside of an arch to the deck. */
export function bridgeShape(sections: readonly WallSection[], { stone }: Masonry): Shape {
  const [innerM, outerM] = [DECK_HALF_M - 0.36, DECK_HALF_M];
  const rail = (side: number, fromY: number, toY: number, lipM: number): Shape =>
    sweep(raised(sections, fromY, toY), side * (innerM + 0.18) - 0.18 - lipM, side * (innerM + 0.18) + 0.18 + lipM);
  const endPosts = ([end, next]: readonly WallSection[]): Shape =>
    stood(
      pair((side) => block(0.6, 0.6, -1, 0.95, 0.12).move(side * (innerM + 0.2), 0, 0)),
      end,
      end.toY,
      direction(end, next),
    );
  return join(
    join(
      sweep(sections, -outerM, outerM),
      pair((side) => rail(side, 0, 0.58, 0)),
    )
      .paint(stone)
      .darken(0.84),
    repeat(sections.length - 1, (at) =>
      sweep(raised(sections.slice(at, at + 2), -0.1, 0.015), -innerM, innerM)
        .paint(stone)
        .darken(vary(0.72, 1, at)),
    ),
    facedOnBothSides(
      sections.map((section) => ({ ...section, toY: section.toY + 0.58 })),
      outerM,
      stone,
    ),
    join(
      pair((side) => rail(side, 0.58, 0.7, 0.05)),
      endPosts(sections),
      endPosts(sections.toReversed()),
    ).paint(stone),
  );
}
