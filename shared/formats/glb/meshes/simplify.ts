import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { COLOR_STEPS, type PackedTriangles } from '../../../scene/meshes/packed';
import type { MeshRole } from '../../../scene/scene';
import type { OwnMesh } from '../nodes/NodeTree';
import type { Reach } from '../nodes/reach';
import { scratchOf } from './scratch';
import { asItIs, type WrittenTriangles } from './unwrap';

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

const SCRATCH = {
  nextOf: scratchOf(Uint32Array),
  stays: scratchOf(Uint8Array),
  corners: scratchOf(Uint32Array),
  far: scratchOf(Uint32Array),
  looks: scratchOf(Float32Array),
};

/** Moves each corner to one vertex for its place and material. The simplifier keeps a seam as a line, so grass does not run down a cliff. */
function weld(corners: Uint32Array, welds: Uint32Array, materialAt: Uint8Array | undefined): Uint32Array {
  const nextOf = SCRATCH.nextOf(welds.length).fill(0);
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = corners[corner];
    let other = welds[vertex];
    // Those of other materials are chained, from the first.
    while (materialAt && materialAt[other] !== materialAt[vertex]) other = nextOf[other] ||= vertex;
    corners[corner] = other;
  }
  return corners;
}

function markThoseInReach(stays: Uint8Array, welds: Uint32Array, positions: Float32Array, isInReach: Reach): void {
  for (let vertex = 0; vertex < welds.length; vertex++)
    if (welds[vertex] === vertex && isInReach(positions[3 * vertex], positions[3 * vertex + 2])) stays[vertex] = 1;
}

/** A triangle stays among the corners if any of its own must. The others go to `far`. Returns how many corners went. */
function takeFar(far: Uint32Array, corners: Uint32Array, welds: Uint32Array, stays: Uint8Array): number {
  let count = 0;
  for (let first = 0; first < corners.length; first += 3) {
    const a = corners[first];
    const b = corners[first + 1];
    const c = corners[first + 2];
    const isKept = stays[welds[a]] | stays[welds[b]] | stays[welds[c]];
    const into = isKept ? corners : far;
    const at = isKept ? first - count : count;
    into[at] = a;
    into[at + 1] = b;
    into[at + 2] = c;
    count += isKept ? 0 : 3;
  }
  return count;
}

/** The red, green, blue and alpha of the vertices that these corners use. */
function looksOf({ colors, alphas }: PackedTriangles, corners: Uint32Array, looks: Float32Array): Float32Array {
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = corners[corner];
    for (let channel = 0; channel < 3; channel++)
      looks[4 * vertex + channel] = colors[3 * vertex + channel] / COLOR_STEPS;
    looks[4 * vertex + 3] = alphas ? alphas[vertex] : 1;
  }
  return looks;
}

function simplified(mesh: PackedTriangles, corners: Uint32Array, { strayM, colorM }: Tolerance): Uint32Array {
  const { positions, alphas } = mesh;
  const looks = looksOf(mesh, corners, SCRATCH.looks((4 * positions.length) / 3));
  const weights = Array<number>(alphas ? 4 : 3).fill(colorM);
  return MeshoptSimplifier.simplifyWithAttributes(corners, positions, 3, looks, 4, weights, null, 0, strayM, [
    'LockBorder',
    'ErrorAbsolute',
    'Sparse',
  ])[0];
}

function cornersOfRock({ materials, materialAt }: PackedTriangles, corners: Uint32Array): number {
  const rock = materials.indexOf('rock');
  let count = 0;
  for (let first = 0; rock >= 0 && first < corners.length; first += 3)
    count += (materialAt ? materialAt[corners[first]] : 0) === rock ? 3 : 0;
  return count;
}

/** The corners last until the next call. */
function writtenOf(mesh: PackedTriangles, role: MeshRole, isInReach: Reach): WrittenTriangles {
  const [{ positions, indices, materialAt }, tolerance] = [mesh, TOLERANCES[role]];
  const [corners, welds] = [SCRATCH.corners(indices.length), MeshoptSimplifier.generatePositionRemap(positions, 3)];
  corners.set(indices);
  if (!tolerance) return { corners, welds };
  const [stays, far] = [SCRATCH.stays(welds.length).fill(0), SCRATCH.far(corners.length)];
  if (role === 'land') markThoseInReach(stays, welds, positions, isInReach);
  const farCount = takeFar(far, corners, welds, stays);
  if (farCount === 0) return { corners, welds };
  const made = simplified(mesh, weld(far.subarray(0, farCount), welds, materialAt), tolerance);
  const keptCount = corners.length - farCount;
  corners.set(made, keptCount);
  return { corners: corners.subarray(0, keptCount + made.length), welds, facetCount: cornersOfRock(mesh, made) };
}

/** Coarsens water, the horizon, and land that is out of reach. Borders stay, so that chunks still meet. */
export async function simplifierFor(isInReach: Reach): Promise<(mesh: OwnMesh) => WrittenTriangles> {
  await MeshoptSimplifier.ready;
  return (mesh) => (mesh.outdoorsAs ? writtenOf(mesh.triangles, mesh.outdoorsAs, isInReach) : asItIs(mesh));
}
