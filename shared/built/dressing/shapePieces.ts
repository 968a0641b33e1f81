import {
  areaOfFacets,
  extentOfMesh,
  facetsOf,
  meshOfCorners,
  stretched,
  turnedMesh,
  warped,
  type Facet,
} from '../../art/meshes';
import { gapIn } from '../../art/wallPieces';
import { clamp, lerp } from '../../geometry/maths';
import type { Vec3 } from '../../geometry/vec3';
import { carvedMesh, type Volume } from '../../scene/carve';
import { upTo } from '../../scene/kitCell';
import type { Triangles } from '../../scene/meshes/triangles';
import type { Interval } from '../mesh/GridMesher';
import type { Hole } from '../mesh/holes';
import { HALF_WALL_M, SLAB_M } from '../plan/grid';

/**
 * Shapes a room kit's pieces to what they cover. What is built stays the sealed solid, and a piece lies just over it,
 * so no kit can open a way or close one.
 */

/** How far a piece's face lies over what it covers, and how far its relief may stand out from that. */
const WALL = { proudM: 0.06, reliefM: 0.22 };
const FLOOR = { proudM: 0.025, reliefM: 0.05 };
/** A doorway or a tread overlaps what it covers by this much, or the two would flicker. */
const LAP_M = 0.025;
export const POST_M = 2 * (HALF_WALL_M + WALL.proudM + WALL.reliefM) + 2 * LAP_M;
const FAR_M = 1e4;
const ANY = [-FAR_M, FAR_M] as const;

/** The depth along an axis behind which little of a piece's face lies, and what brings the rest within a relief. */
function faceIn(mesh: Triangles, axis: number, { proudM, reliefM }: typeof WALL): (depth: number) => number {
  const facets = facetsOf(mesh)
    .filter(({ normal }) => normal[axis] > 0.7)
    .sort((one, other) => one.middle[axis] - other.middle[axis]);
  let left = 0.12 * areaOfFacets(facets);
  const front = extentOfMesh(mesh).most[axis];
  const face = facets.find(({ area }) => (left -= area) < 0)?.middle[axis] ?? front;
  const share = Math.min(1, reliefM / Math.max(1e-6, front - face));
  return (depth) => proudM + (depth - face) * (depth > face ? share : 1);
}

/** The front half of a wall that faces front, with the middle of its foot at the origin and the covered face at z = 0. */
export function frontHalfOf(wall: Triangles): Triangles {
  const [{ least, middle }, depthOf] = [extentOfMesh(wall), faceIn(wall, 2, WALL)];
  const placed = warped(wall, ([x, y, z]) => [x - middle[0], y - least[1], depthOf(z)]);
  return meshOfCorners(carvedMesh(placed, [[ANY, ANY, [-FAR_M, -HALF_WALL_M]]]));
}

/** A stretch of wall. Its holes are measured from the middle of its foot. */
export interface Bay {
  lengthM: number;
  heightM: number;
  holes: Pick<Hole, 'along' | 'heights'>[];
}

/** A bay that is much shorter than the piece takes a cut of it, which looks better than a squeeze. */
export function wallFor(front: Triangles, { lengthM, heightM, holes }: Bay): Triangles {
  const { size } = extentOfMesh(front);
  const whole = stretched(front, [lengthM < 0.6 * size[0] ? 1 : lengthM / size[0], heightM / size[1], 1], [0, 0, 0]);
  const ends: Interval[] = [
    [-FAR_M, -lengthM / 2 - 1e-3],
    [lengthM / 2 + 1e-3, FAR_M],
  ];
  return meshOfCorners(
    carvedMesh(whole, [
      ...ends.map((end): Volume => [end, ANY, ANY]),
      ...holes.map(({ along, heights: [low, high] }): Volume => [along, [low > 0 ? low : -FAR_M, high], ANY]),
    ]),
  );
}

/** Maps the marks `from` onto the marks `to`, and what lies between them in proportion. */
function between(from: readonly number[], to: readonly number[], value: number): number {
  const at = clamp(
    from.findLastIndex((mark) => mark <= value),
    0,
    from.length - 2,
  );
  return lerp(to[at], to[at + 1], (value - from[at]) / Math.max(1e-6, from[at + 1] - from[at]));
}

/** Its gap is brought to the bay's one hole. A piece that has no gap is cut as any wall is. */
export function doorwayFor(frame: Triangles, bay: Bay): Triangles {
  const [gap, front, { least, middle, size }] = [gapIn(frame), frontHalfOf(frame), extentOfMesh(frame)];
  if (!gap) return wallFor(front, bay);
  const {
    lengthM,
    heightM,
    holes: [{ along, heights }],
  } = bay;
  const own = [-size[0] / 2, gap.from - middle[0], gap.to - middle[0], size[0] / 2];
  const wanted = [-lengthM / 2, along[0] + LAP_M, along[1] - LAP_M, lengthM / 2];
  return warped(front, ([x, y, z]) => [
    between(own, wanted, x),
    between([0, gap.top - least[1], size[1]], [0, heights[1] - LAP_M, heightM], y),
    z,
  ]);
}

/** On its foot, in a box of this size. */
export function boxed(mesh: Triangles, widthM: number, heightM: number): Triangles {
  const { least, middle, size } = extentOfMesh(mesh);
  return stretched(mesh, [widthM / size[0], heightM / size[1], widthM / size[2]], [middle[0], least[1], middle[2]]);
}

/** The elbow of a corner, jutting toward +X and +Z. One that has no arms is all elbow. */
export function elbowOf(corner: Triangles, thicknessM: number): Triangles {
  const leanOf = (mesh: Triangles): number => {
    const [facets, { middle }] = [facetsOf(mesh), extentOfMesh(mesh)];
    return facets.reduce((sum, { area, middle: [x, , z] }) => sum + area * (x - middle[0] + z - middle[2]), 0);
  };
  const [mesh] = upTo(4)
    .map((quarters) => turnedMesh(corner, quarters))
    .sort((one, other) => leanOf(other) - leanOf(one));
  const { most, size } = extentOfMesh(mesh);
  const sideM = Math.max(thicknessM, POST_M / 2);
  if (Math.min(size[0], size[2]) < 1.5 * sideM) return mesh;
  const elbow = carvedMesh(mesh, [
    [[-FAR_M, most[0] - sideM], ANY, ANY],
    [ANY, ANY, [-FAR_M, most[2] - sideM]],
  ]);
  return elbow.indices.length > 0 ? meshOfCorners(elbow) : mesh;
}

export function floorFor(tile: Triangles, widthM: number, depthM: number): Triangles {
  const [{ middle, size }, heightOf] = [extentOfMesh(tile), faceIn(tile, 1, FLOOR)];
  // What is thick would show in the room below.
  return warped(tile, ([x, y, z]) => [
    ((x - middle[0]) * widthM) / size[0],
    Math.max(-SLAB_M / 2, heightOf(y)),
    ((z - middle[2]) * depthM) / size[2],
  ]);
}

export interface Steps {
  /** Rising toward +Z. */
  mesh: Triangles;
  /** The front of each tread, from the lowest. */
  noses: { y: number; z: number }[];
}

export function stepsOf(stairs: Triangles): Steps {
  const candidates = upTo(4).map((quarters) => {
    const mesh = turnedMesh(stairs, quarters);
    const { least, middle, size } = extentOfMesh(mesh);
    const isTread = ({ normal, corners, middle: [x, y] }: Facet): boolean =>
      normal[1] > 0.98 &&
      y > least[1] + 0.01 * size[1] &&
      (Math.abs(x - middle[0]) < 0.2 * size[0] || new Set(corners.map(([each]) => each > middle[0])).size > 1);
    const noses: Steps['noses'] = [];
    for (const {
      middle: [, y],
      corners,
    } of facetsOf(mesh)
      .filter(isTread)
      .sort((one, other) => one.middle[1] - other.middle[1])) {
      const [last, z] = [noses.at(-1), Math.min(...corners.map((corner) => corner[2]))];
      if (last && y - last.y < 0.025 * size[1]) Object.assign(last, { y, z: Math.min(last.z, z) });
      else noses.push({ y, z });
    }
    return { mesh, noses, runM: (noses.at(-1)?.z ?? 0) - (noses.at(0)?.z ?? 0) };
  });
  return candidates.sort((one, other) => other.runM - one.runM)[0];
}

/** So many of its steps, on the ones that are built. Its first riser is at the origin. */
export function flightFor({ mesh, noses }: Steps, count: number, [widthM, riseM, runM]: Vec3): Triangles {
  const { middle, size } = extentOfMesh(mesh);
  const [first, last] = [noses[0], noses[noses.length - 1]];
  const by: Vec3 = [
    widthM / size[0],
    (riseM * (noses.length - 1)) / (last.y - first.y),
    (runM * (noses.length - 1)) / (last.z - first.z),
  ];
  const whole = stretched(mesh, by, [middle[0], first.y, first.z], [0, riseM + LAP_M, -2 * LAP_M]);
  return meshOfCorners(carvedMesh(whole, [[ANY, ANY, [count * runM - 3 * LAP_M, FAR_M]]]));
}
