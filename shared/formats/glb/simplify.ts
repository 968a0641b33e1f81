import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { length3, square } from '../../geometry/maths';
import { COLOR_STEPS, NORMAL_STEPS, withIndices, type PackedTriangles } from '../../scene/meshes/packed';
import type { MeshRole } from '../../scene/scene';
import { joinedValues } from '../../scene/meshes/texturing';
import { areaVectorAt } from '../../scene/meshes/triangles';
import type { OwnMesh } from './NodeTree';
import type { Reach } from './reach';

/** How far a surface may stray, and what a whole step of colour or opacity counts for in metres. */
interface Tolerance {
  strayM: number;
  colorM: number;
}

const TOLERANCES: Partial<Record<MeshRole, Tolerance>> = {
  land: { strayM: 0.7, colorM: 1 },
  water: { strayM: 0.08, colorM: 0.6 },
  horizon: { strayM: 2, colorM: 6 },
};
/** Corners at one place become one vertex if their normals agree this well, and their colours differ by less than this share. */
const ALIKE = { cosine: 0.93, color: 0.16 };

type Likeness = (mesh: PackedTriangles, one: number, other: number) => boolean;

const areOfOneMaterial: Likeness = ({ materialAt }, one, other) => materialAt?.[one] === materialAt?.[other];

const lookAlike: Likeness = (mesh, one, other) => {
  const { normals, colors } = mesh;
  let agreement = 0;
  for (let axis = 0; axis < 3; axis++) {
    const mine = colors[3 * one + axis];
    const theirs = colors[3 * other + axis];
    if (Math.abs(mine - theirs) > ALIKE.color * Math.max(mine, theirs)) return false;
    agreement += normals[3 * one + axis] * normals[3 * other + axis];
  }
  return agreement > ALIKE.cosine * square(NORMAL_STEPS) && areOfOneMaterial(mesh, one, other);
};

/** For each vertex, the first at its place that is like it. */
function weldsOf(mesh: PackedTriangles, areAlike: Likeness): Uint32Array {
  const welds = MeshoptSimplifier.generatePositionRemap(mesh.positions, 3);
  // The unlike vertices at one place are chained, from the first.
  const nextOf = new Int32Array(welds.length);
  for (let vertex = 0; vertex < welds.length; vertex++) {
    let other = welds[vertex];
    while (other !== vertex && !areAlike(mesh, vertex, other)) other = nextOf[other] ||= vertex;
    welds[vertex] = other;
  }
  return welds;
}

/** Its values, followed by those of some of its vertices again. */
function withCopies<Values extends Float32Array | Int8Array | Uint8Array | Uint16Array>(
  values: Values,
  size: number,
  vertices: readonly number[],
): Values {
  const all = new (values.constructor as new (length: number) => Values)(values.length + size * vertices.length);
  all.set(values);
  for (let copy = 0, at = values.length; copy < vertices.length; copy++)
    for (let part = 0; part < size; part++) all[at++] = values[size * vertices[copy] + part];
  return all;
}

/** Rock keeps its facets, so each of its new triangles gets vertices of its own. All else takes those that it had. */
function withFacets(mesh: PackedTriangles, kept: Uint32Array, made: Uint32Array): PackedTriangles {
  const { positions, normals, colors, alphas, materials, materialAt } = mesh;
  const [vertexCount, copied] = [positions.length / 3, [] as number[]];
  for (let first = 0; first < made.length; first += 3)
    if (materials[materialAt?.[made[first]] ?? 0] === 'rock')
      for (let at = first; at < first + 3; at++) made[at] = vertexCount + copied.push(made[at]) - 1;
  const indices = joinedValues(Uint32Array, [kept, made]);
  if (copied.length === 0) return withIndices(mesh, indices);
  const faceted = withCopies(normals, 3, copied);
  for (let first = 0; first < copied.length; first += 3) {
    const { x, y, z } = areaVectorAt(positions, copied[first], copied[first + 1], copied[first + 2]);
    const steps = NORMAL_STEPS / length3(x, y, z);
    for (let at = 3 * (vertexCount + first); steps < Infinity && at < 3 * (vertexCount + first + 3); at += 3) {
      faceted[at] = Math.round(steps * x);
      faceted[at + 1] = Math.round(steps * y);
      faceted[at + 2] = Math.round(steps * z);
    }
  }
  return {
    positions: withCopies(positions, 3, copied),
    normals: faceted,
    colors: withCopies(colors, 3, copied),
    indices,
    materials,
    materialAt: materialAt && withCopies(materialAt, 1, copied),
    alphas: alphas && withCopies(alphas, 1, copied),
  };
}

function simplified(mesh: PackedTriangles, corners: Uint32Array, { strayM, colorM }: Tolerance): Uint32Array {
  const { positions, colors, alphas } = mesh;
  const looks = new Float32Array((4 * positions.length) / 3);
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = corners[corner];
    for (let channel = 0; channel < 3; channel++)
      looks[4 * vertex + channel] = colors[3 * vertex + channel] / COLOR_STEPS;
    looks[4 * vertex + 3] = alphas ? alphas[vertex] : 1;
  }
  const weights = Array<number>(alphas ? 4 : 3).fill(colorM);
  return MeshoptSimplifier.simplifyWithAttributes(corners, positions, 3, looks, 4, weights, null, 0, strayM, [
    'LockBorder',
    'ErrorAbsolute',
    'Sparse',
  ])[0];
}

/** A triangle stays as it is if any of its corners must. */
function coarsened(mesh: PackedTriangles, tolerance: Tolerance, mustStay: Reach): PackedTriangles {
  const { positions, indices } = mesh;
  // The simplifier keeps a seam as a line, so grass does not run down a cliff.
  const welds = weldsOf(mesh, areOfOneMaterial);
  const stays = new Uint8Array(welds.length);
  for (let vertex = 0; vertex < welds.length; vertex++)
    if (welds[vertex] === vertex) stays[vertex] = Number(mustStay(positions[3 * vertex], positions[3 * vertex + 2]));
  // Those that stay are put at its start, and the others at its end.
  const sorted = new Uint32Array(indices.length);
  let keptEnd = 0;
  for (let first = 0, farStart = sorted.length; first < indices.length; first += 3) {
    const isKept = stays[welds[indices[first]]] || stays[welds[indices[first + 1]]] || stays[welds[indices[first + 2]]];
    if (isKept) for (let at = first; at < first + 3; at++) sorted[keptEnd++] = indices[at];
    else for (let at = first + 2; at >= first; at--) sorted[--farStart] = welds[indices[at]];
  }
  if (keptEnd === sorted.length) return mesh;
  return withFacets(mesh, sorted.subarray(0, keptEnd), simplified(mesh, sorted.subarray(keptEnd), tolerance));
}

/** Facets that are nearly alike share their corners. No triangle moves. */
function withSharedCorners(mesh: PackedTriangles): PackedTriangles {
  const welds = weldsOf(mesh, lookAlike);
  const indices = new Uint32Array(mesh.indices);
  for (let corner = 0; corner < indices.length; corner++) indices[corner] = welds[indices[corner]];
  return withIndices(mesh, indices);
}

/** Coarsens water, the horizon, and land that is out of reach. Borders stay, so that chunks still meet. */
export async function simplifierFor(isInReach: Reach): Promise<(mesh: OwnMesh) => PackedTriangles> {
  await MeshoptSimplifier.ready;
  return ({ triangles, outdoorsAs: role }) => {
    if (!role) return triangles;
    const tolerance = TOLERANCES[role];
    const mustStay = role === 'land' ? isInReach : () => false;
    return withSharedCorners(tolerance ? coarsened(triangles, tolerance, mustStay) : triangles);
  };
}
