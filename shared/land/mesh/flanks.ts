import { lerp } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import type { Vec3 } from '../../geometry/vec3';
import { depthOfObstacleM, type Emplacement } from '../../obstacles/sideView';
import { join, pair, repeat, Shape, vary } from '../../scene/models/shape';
import { CREST_M } from '../features/emplacements';

/** The two masses of rock between which an obstacle lies. They are modelled as it is, and seal its sides by themselves. */

const SLICE_M = 1.5;
const BED_M = 1.4;
/** They go down past the bed of any water beside the way. */
const FOOT_M = -14;
/** How far a face is set back at the most, and how far more at each end. Every face stays over 70°. */
const SETBACK_M = { rough: 0.3, end: 0.35 };

interface Slice {
  /** From the foot of the inner face, over the top, to the foot of the outer one. */
  ring: Vec3[];
  z: number;
}

function sliceOf(place: Emplacement, outerM: number, side: number, at: number, count: number): Slice {
  const { halfWidthM, lengthM, overheadM, chasmM, start } = place;
  const luck = (least: number, most: number, ...keys: number[]): number =>
    vary(least, most, Math.round(start.x), side, at, ...keys);
  const isEnd = at === 0 || at === count;
  const z = (lengthM * at) / count + (isEnd ? 0 : luck(-0.35, 0.35, 0));
  const [innerM, topM] = [halfWidthM + (isEnd ? SETBACK_M.end : 0), overheadM + (isEnd ? 0 : luck(0, 0.6, 1))];
  const beds = Math.round((overheadM + chasmM) / BED_M);
  const face = Array.from({ length: beds + 1 }, (_, bed): Vec3 => [
    innerM + luck(0, SETBACK_M.rough, 2, bed),
    lerp(-chasmM, topM, bed / beds),
    z,
  ]);
  const crestM = overheadM + (isEnd ? 0.2 : luck(0.6, CREST_M, 3));
  return {
    z,
    ring: [
      ...face,
      [lerp(innerM, outerM, luck(0.25, 0.45, 4)), crestM, z],
      [outerM - luck(0.5, 1, 5), overheadM + luck(-0.2, 0.4, 6), z],
      [outerM + luck(-0.2, 0.2, 7), overheadM / 3, z],
      [outerM + 1, FOOT_M, z],
    ],
  };
}

/** `outerM` is how far they reach from the middle of the way. Their tops are covered as the land is. */
export function flanksOfObstacle(
  place: Emplacement,
  outerM: number,
  colors: Record<'rock' | 'cover', Rgb>,
): Record<'rock' | 'cover', Shape> {
  const count = Math.ceil(place.lengthM / SLICE_M);
  const whole = pair((side) => {
    const slices = Array.from({ length: count + 1 }, (_, at) => sliceOf(place, outerM, side, at, count));
    const sides = slices.slice(1).flatMap(({ ring }, at) =>
      ring.slice(1).flatMap((corner, knot) => [
        [slices[at].ring[knot], ring[knot], corner],
        [slices[at].ring[knot], corner, slices[at].ring[knot + 1]],
      ]),
    );
    const caps = [slices[0], slices[count]].flatMap(({ ring, z }, end) => {
      const boss: Vec3 = [(place.halfWidthM + outerM) / 2, 0.4, z + (end === 0 ? -0.7 : 0.7)];
      const fan = ring.map((corner, knot) => [boss, corner, ring[(knot + 1) % ring.length]]);
      return end === 0 ? fan : fan.map((corners) => corners.toReversed());
    });
    const faces = [...sides, ...caps].map((corners) =>
      side > 0 ? corners : corners.map(([x, y, z]): Vec3 => [-x, y, z]).reverse(),
    );
    return repeat(faces.length, (at) => Shape.of([faces[at]]));
  });
  const part = (isTop: boolean, color: Rgb): Shape =>
    join(
      ...whole.faces
        .filter(([{ normal }]) => normal[1] > 0.72 === isTop)
        .map((face, at) =>
          Shape.ofFaces([face])
            .paint(color)
            .darken(vary(0.88, 1.08, at)),
        ),
    );
  const depthM = depthOfObstacleM(place.obstacle, place.chasmM);
  return { rock: part(false, colors.rock).shade(-depthM - 1, 1.5, 0.2), cover: part(true, colors.cover).darken(0.8) };
}
