import { lerp } from '../../geometry/maths';
import type { Vector } from '../../scene/meshes/triangles';

/** A mesh of where air meets rock, with one vertex in each cube of eight samples that has both. */

export interface Samples {
  /** How many there are along x, up and along z. Those at the rim are never a compartment's own. */
  size: readonly [number, number, number];
  /** Over 0 in the air. */
  values: Float32Array;
  isOwn: Uint8Array;
  /** How far each is over the floor. Under 0, it is rock whatever its value. */
  overFloorM: Float32Array;
  placeOf(x: number, y: number, z: number): Vector;
}

/** Two samples whose floors differ by more than this have a cliff between them, and not a slope. */
const CLIFF_M = 1;
/** The twelve edges of a cube, by its corners: bit 0 is x, bit 1 up and bit 2 z. */
const CUBE_EDGES = [1, 2, 4].flatMap((bit) =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((corner) => !(corner & bit)).map((corner) => [corner, corner | bit]),
);

export function surfaceNets(
  { size, values, isOwn, overFloorM, placeOf }: Samples,
  addQuad: (corners: Vector[]) => void,
): void {
  const strides = [1, size[0] * size[2], size[0]];
  const isAir = (at: number): boolean => values[at] > 0 && overFloorM[at] > 0;
  const vertices = new Map<number, Vector>();

  /** A vertex that touches the floor takes its height from that alone, so that the floor is even right up to its walls. */
  function vertexIn(cube: number): Vector {
    const known = vertices.get(cube);
    if (known) return known;
    const [x, y, z] = [cube % size[0], Math.floor(cube / strides[1]), Math.floor(cube / size[0]) % size[2]];
    const sampleAt = (corner: number): number =>
      cube + (corner & 1) + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2];
    const sum = { x: 0, y: 0, z: 0, count: 0, floorY: 0, floors: 0 };
    for (const ends of CUBE_EDGES) {
      const [air, rock] = isAir(sampleAt(ends[0])) ? ends : [ends[1], ends[0]];
      const [inAir, inRock] = [sampleAt(air), sampleAt(rock)];
      if (!isAir(inAir) || isAir(inRock)) continue;
      const isUpright = (air ^ rock) === 2;
      const isSlope = values[inRock] > 0 && overFloorM[inAir] - overFloorM[inRock] < CLIFF_M;
      const isFloor = overFloorM[inRock] <= 0 && (isUpright || isSlope);
      const share = isFloor
        ? overFloorM[inAir] / (overFloorM[inAir] - overFloorM[inRock])
        : values[inRock] > 0
          ? 0.5
          : values[inAir] / (values[inAir] - values[inRock]);
      const along = (bit: number): number => lerp((air >> bit) & 1, (rock >> bit) & 1, share);
      [sum.x, sum.y, sum.z, sum.count] = [sum.x + along(0), sum.y + along(1), sum.z + along(2), sum.count + 1];
      if (isFloor) [sum.floorY, sum.floors] = [sum.floorY + along(1), sum.floors + 1];
    }
    const vertex = placeOf(
      x + sum.x / sum.count,
      y + (sum.floors > 0 ? sum.floorY / sum.floors : sum.y / sum.count),
      z + sum.z / sum.count,
    );
    vertices.set(cube, vertex);
    return vertex;
  }

  for (let at = 0; at < values.length; at++) {
    if (!isOwn[at] || !isAir(at)) continue;
    for (let axis = 0; axis < 3; axis++) {
      const [step, one, other] = [strides[axis], strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      for (const sign of [-1, 1]) {
        if (isAir(at + sign * step)) continue;
        const cube = sign > 0 ? at : at - step;
        const corners = [cube - one - other, cube - other, cube, cube - one].map(vertexIn);
        addQuad(sign > 0 ? corners.reverse() : corners);
      }
    }
  }
}
