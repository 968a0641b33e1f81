import { lerp } from '../../geometry/maths';
import { cross, direction, distance, dot, moved, perpendicular, type Point, type Segment } from '../../geometry/plane';
import type { BareTriangles } from './triangles';

/** Where a level plane crosses a face, on the map. The face looks toward `perpendicular(direction(from, to))`. */
export function sliceOf({ positions, indices }: BareTriangles, heightM: number): Segment[] {
  const segments: Segment[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    let [rising, falling]: (Point | undefined)[] = [];
    for (let corner = 0; corner < 3; corner++) {
      const [from, to] = [3 * indices[at + corner], 3 * indices[at + ((corner + 1) % 3)]];
      const [fromM, toM] = [positions[from + 1] - heightM, positions[to + 1] - heightM];
      if (fromM > 0 === toM > 0) continue;
      const share = fromM / (fromM - toM);
      const crossing = {
        x: lerp(positions[from], positions[to], share),
        y: lerp(positions[from + 2], positions[to + 2], share),
      };
      if (toM > 0) rising = crossing;
      else falling = crossing;
    }
    if (rising && falling && distance(rising, falling) > 1e-3) segments.push([falling, rising]);
  }
  return segments;
}

export const facingOf = ([from, to]: Segment): Point => perpendicular(direction(from, to));

const nameOfEnd = ({ x, y }: Point): string => `${Math.round(200 * x)} ${Math.round(200 * y)}`;

/** Convex pieces that cover what lies behind the faces of a slice, to a depth. They may overlap. */
export function solidBehind(slice: readonly Segment[], depthM: number): Point[][] {
  const byStart = new Map(slice.map((segment) => [nameOfEnd(segment[0]), segment]));
  return slice.flatMap((segment) => {
    const [[from, to], facing, next] = [segment, facingOf(segment), byStart.get(nameOfEnd(segment[1]))];
    const behind = moved(to, facing, -depthM);
    const band = [from, to, behind, moved(from, facing, -depthM)];
    const onward = next && facingOf(next);
    // In the corner of a room, the two bands leave a wedge between them.
    if (!onward || cross(facing, onward) < 0.01 || dot(facing, onward) < -0.2) return [band];
    const mitreM = -depthM / (1 + dot(facing, onward));
    return [band, [to, moved(to, onward, -depthM), moved(moved(to, facing, mitreM), onward, mitreM), behind]];
  });
}
