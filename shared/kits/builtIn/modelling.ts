/** Built-in pieces are modelled in metres, for a cell of the usual size. */
import { between, direction, moved, perpendicular, type Point } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import type { Vec3 } from '../../geometry/vec3';
import { DEFAULT_CELL_M } from '../../project/records/kitSchema';
import { CELL_SHAPES, upTo, type Sides } from '../../scene/kitCell';
import { weld } from '../../scene/models/catalogue';
import { join, Shape } from '../../scene/models/shape';
import { drum } from '../../scene/models/solids';
import type { Kit, Piece } from '../kit';

export const HALF_M = DEFAULT_CELL_M / 2;
export const TURF = linearOf('#93b553');
const ROAD = { halfWidthM: 1.35, kerbM: 0.22, steps: 6 };

export type Design = readonly [name: string, weight: number, shape: Shape, only?: Piece['only']];

export const kitOf = (id: string, sides: Sides, designs: readonly Design[]): Kit => ({
  id,
  sides,
  size: DEFAULT_CELL_M,
  fitBy: 'edges',
  example: [],
  pieces: designs.map(([name, weight, shape, only]) => ({
    name,
    weight,
    only,
    mesh: weld(shape.scale(1 / DEFAULT_CELL_M)),
  })),
});

/** Points on the ground, in the order of a cell's corners, as a face that looks up. */
const patch = (points: readonly Point[], y: number): Shape =>
  Shape.of([points.toReversed().map(({ x, y: z }) => [x, y, z])]);

export const turf = (sides: Sides): Shape => patch(CELL_SHAPES[sides].corners, 0).scale(DEFAULT_CELL_M).paint(TURF);

/** Turns what faces the front to face a side of the cell. */
export const toward = (sides: Sides, side: number, shape: Shape): Shape => shape.turn(90 - (360 * side) / sides);

/** A plant from the library, in one colour. */
export const planted = (plant: Shape, foliage: Vec3): Shape =>
  Shape.ofFaces(
    plant.faces.map((face) => {
      const [a, b, c] = face.map((corner) => {
        const [red, green, blue] = corner.color.map((value, at) => value * (corner.tinted ? foliage[at] : 1));
        return { ...corner, color: [red, green, blue] as const };
      });
      return [a, b, c];
    }),
  );

/** Points along a curve from the middle of one side to the middle of another, and the way across it at each. */
function curveBetween(sides: Sides, one: number, other: number): { at: Point; across: Point }[] {
  const middle = { x: 0, y: 0 };
  const [from, to] = [one, other].map((side) => moved(middle, CELL_SHAPES[sides].normals[side], HALF_M));
  return upTo(ROAD.steps + 1).map((step) => {
    const share = step / ROAD.steps;
    const [back, onward] = [between(from, middle, share), between(middle, to, share)];
    return {
      at: one === other ? between(from, middle, share) : between(back, onward, share),
      across: perpendicular(one === other ? direction(from, middle) : direction(back, onward)),
    };
  });
}

/** A kerbed road that joins some sides. One that has a single side ends in a round yard. */
export function road(
  sides: Sides,
  open: readonly number[],
  paving: Vec3,
  kerb: Vec3,
  stoneAt?: (key: number) => Shape,
): Shape {
  const ends = open.length === 2 ? [open] : open.map((side, at) => [side, open[(at + 1) % open.length]]);
  const curves = ends.map(([one, other]) => curveBetween(sides, one, other));
  const widthM = ROAD.halfWidthM * (sides === 4 ? 1 : 0.75);
  const layer = (halfWidthM: number, y: number): Shape =>
    join(
      open.length === 2 ? join() : drum(12, halfWidthM + (open.length === 1 ? 0.5 : 0), 0, y),
      ...curves.flatMap((curve) =>
        curve.slice(1).map((next, at) => {
          const edge = ({ at: point, across }: (typeof curve)[number], sign: number): Point =>
            moved(point, across, sign * halfWidthM);
          return patch([edge(curve[at], -1), edge(next, -1), edge(next, 1), edge(curve[at], 1)], y);
        }),
      ),
    );
  const stones = curves.flatMap((curve, way) =>
    curve.slice(1, -1).flatMap(({ at, across }, step) => {
      const { x, y } = moved(at, across, (((step * 2 + way) % 3) - 1) * 0.6 * widthM);
      return stoneAt?.(7 * way + step).move(x, 0.002 * way, y) ?? [];
    }),
  );
  return join(turf(sides), layer(widthM + ROAD.kerbM, 0.03).paint(kerb), layer(widthM, 0.06).paint(paving), ...stones);
}

/** Every way to choose some sides of a cell, but for those that are another one turned. */
export function sideSets(sides: Sides): number[][] {
  const turned = (bits: number, by: number): number => ((bits << by) | (bits >> (sides - by))) & ((1 << sides) - 1);
  return upTo(1 << sides)
    .filter((bits) => bits > 0 && upTo(sides).every((by) => turned(bits, by) >= bits))
    .map((bits) => upTo(sides).filter((side) => bits & (1 << side)));
}

const SQUARE_JOINTS: Record<string, string> = {
  0: 'end',
  '0,1': 'bend',
  '0,2': 'straight',
  '0,1,2': 'fork',
  '0,1,2,3': 'cross',
};

/** What a piece that joins these sides is called. */
export const jointOf = (sides: Sides, open: readonly number[]): string =>
  sides === 4 ? SQUARE_JOINTS[open.join()] : open.map((side) => side + 1).join('');
