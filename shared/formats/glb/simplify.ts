import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { length3, square } from '../../geometry/maths';
import { vectorAt } from '../../geometry/sphere/sphere';
import { COLOR_STEPS, NORMAL_STEPS, ofCorners, packedNormals, type PackedTriangles } from '../../scene/packed';
import { isOpenSea, type MeshRole, type SceneMesh } from '../../scene/scene';
import { areaVector, vectorFrom } from '../../scene/triangles';
import type { Reach } from './reach';

/** How far a surface may stray, and what a whole step of colour or opacity counts for in metres. */
const TOLERANCES: Partial<Record<MeshRole, { strayM: number; colorM: number }>> = {
  land: { strayM: 0.7, colorM: 1 },
  water: { strayM: 0.08, colorM: 0.6 },
  road: { strayM: 0.025, colorM: 0.2 },
  horizon: { strayM: 2, colorM: 6 },
};
/** Corners at one place become one vertex if their normals agree this well, and their colours differ by less than this share. */
const ALIKE = { cosine: 0.93, color: 0.16 };

export type Simplify = (mesh: SceneMesh) => PackedTriangles;

/** Rock keeps its facets. All else takes the vertices that it had. */
function rebuilt(mesh: PackedTriangles, kept: readonly number[], simplified: Uint32Array): PackedTriangles {
  const { positions, materials, materialAt } = mesh;
  const isFaceted = (first: number): boolean => materials[materialAt?.[simplified[first]] ?? 0] === 'rock';
  const corners = [...kept, ...simplified];
  const vertexCount = positions.length / 3;
  const nameOf = (corner: number): number =>
    corner >= kept.length && isFaceted(corner - kept.length - (corner % 3)) ? vertexCount + corner : corners[corner];
  const made = ofCorners(mesh, corners, nameOf);
  const madeAt = materialAt && new Uint8Array(made.positions.length / 3);
  if (madeAt) corners.forEach((source, corner) => (madeAt[made.indices[corner]] = materialAt[source]));
  for (let first = 0; first < simplified.length; first += 3) {
    if (!isFaceted(first)) continue;
    const own = made.indices.subarray(kept.length + first, kept.length + first + 3);
    const [a, b, c] = Array.from(own, (vertex) => vectorFrom(vectorAt(made.positions, vertex)));
    const { x, y, z } = areaVector(a, b, c);
    const length = length3(x, y, z);
    if (length > 0)
      for (const vertex of own)
        made.normals.set(packedNormals(Float32Array.of(x / length, y / length, z / length)), 3 * vertex);
  }
  return { ...made, materials, materialAt: madeAt };
}

function coarsened(mesh: SceneMesh, isInReach: Reach): PackedTriangles {
  const { role, positions, colors, alphas, indices } = mesh;
  const tolerance = TOLERANCES[role];
  if (!tolerance || isOpenSea(mesh)) return mesh;
  const isNear = (vertex: number): boolean =>
    role === 'land' && isInReach(positions[3 * vertex], positions[3 * vertex + 2]);
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const [kept, far]: number[][] = [[], []];
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [indices[first], indices[first + 1], indices[first + 2]];
    if (isNear(a) || isNear(b) || isNear(c)) kept.push(a, b, c);
    else far.push(welded[a], welded[b], welded[c]);
  }
  if (far.length === 0) return mesh;
  const attributes = new Float32Array((4 * colors.length) / 3).map((_, at) =>
    at % 4 < 3 ? colors[at - (at >> 2)] / COLOR_STEPS : (alphas?.[at >> 2] ?? 1),
  );
  const weights = Array<number>(4).fill(tolerance.colorM);
  const [simplified] = MeshoptSimplifier.simplifyWithAttributes(
    ...([Uint32Array.from(far), positions, 3, attributes, 4, weights, null, 0, tolerance.strayM] as const),
    ['LockBorder', 'ErrorAbsolute'],
  );
  return rebuilt(mesh, kept, simplified);
}

/** Facets that are nearly alike share their corners. No triangle moves. */
function withSharedCorners(mesh: PackedTriangles): PackedTriangles {
  const { positions, normals, colors, materialAt, indices } = mesh;
  const isAlike = (one: number, other: number): boolean => {
    let agreement = 0;
    for (let axis = 0; axis < 3; axis++) {
      const [mine, theirs] = [colors[3 * one + axis], colors[3 * other + axis]];
      if (Math.abs(mine - theirs) > ALIKE.color * Math.max(mine, theirs)) return false;
      agreement += normals[3 * one + axis] * normals[3 * other + axis];
    }
    return agreement > ALIKE.cosine * square(NORMAL_STEPS) && materialAt?.[one] === materialAt?.[other];
  };
  const firstAt = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const [nextOf, sharedAs] = [new Int32Array(firstAt.length).fill(-1), new Uint32Array(firstAt.length)];
  firstAt.forEach((first, vertex) => {
    let other = first;
    while (other !== vertex && !isAlike(vertex, other))
      other = nextOf[other] < 0 ? (nextOf[other] = vertex) : nextOf[other];
    sharedAs[vertex] = other;
  });
  return { ...mesh, indices: indices.map((vertex) => sharedAs[vertex]) };
}

/** Coarsens water, roads, the horizon, and land that is out of reach. Borders stay, so that chunks still meet. */
export async function simplifierFor(isInReach: Reach): Promise<Simplify> {
  await MeshoptSimplifier.ready;
  return (mesh) => (mesh.uvs ? mesh : withSharedCorners(coarsened(mesh, isInReach)));
}
