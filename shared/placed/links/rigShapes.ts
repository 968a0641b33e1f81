import { length3 } from '../../geometry/maths';
import { between3, minus3, moved3, type Vec3 } from '../../geometry/vec3';
import { DARKNESS, IRON, PLANK, TIMBER } from '../../scene/models/palette';
import { join, repeat, type Shape } from '../../scene/models/shape';
import { box, limb } from '../../scene/models/solids';
import type { Rig } from './rigs';

/** What a rig is made of, where it stands in the level. `left` is level, square to the line, and a metre long. */

const RADIUS_M = { strand: 0.035, rung: 0.035, pole: 0.13, arm: 0.08 };
/** A hatch shows on both faces of a floor. */
const HATCH = { widthM: 1.3, underM: 0.42, overM: 0.02 };

export function strandsAlong(line: readonly Vec3[], left: Vec3, { strandsM, color, rungPitchM }: Rig): Shape {
  return repeat(line.length - 1, (at) => {
    const [from, to] = [line[at], line[at + 1]];
    const strands = strandsM.map((asideM) =>
      limb(moved3(from, left, asideM), moved3(to, left, asideM), RADIUS_M.strand),
    );
    const count = rungPitchM ? Math.round(length3(...minus3(to, from)) / rungPitchM) : 0;
    const rungs = repeat(count, (rung) => {
      const middle = between3(from, to, (rung + 0.5) / count);
      return limb(moved3(middle, left, strandsM[0]), moved3(middle, left, -strandsM[0]), RADIUS_M.rung);
    });
    return join(join(...strands).paint(color), rungs.paint(PLANK));
  });
}

/** A pole that stands so far to the left of the line, with an arm that holds the strands. */
export function poleUnder(top: Vec3, left: Vec3, asideM: number, footM: number, { strandsM }: Rig): Shape {
  const [x, , z] = moved3(top, left, asideM);
  const reach = [asideM, ...strandsM];
  const [near, far] = [Math.min(...reach) - 0.25, Math.max(...reach) + 0.25].map((each) => moved3(top, left, each));
  return join(
    limb([x, footM, z], [x, top[1] + 0.3, z], RADIUS_M.pole, 0.7 * RADIUS_M.pole, 6).paint(TIMBER),
    limb(near, far, RADIUS_M.arm).paint(IRON),
  );
}

export const hatchAt = (middle: Vec3): Shape =>
  box(HATCH.widthM, HATCH.widthM, -HATCH.underM, HATCH.overM)
    .move(...middle)
    .paint(DARKNESS);
