import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { COLOR_STEPS, type PackedTriangles } from '../../scene/meshes/packed';
import { cornersByMaterial } from '../../scene/meshes/texturing';
import type { MeshRole } from '../../scene/scene';
import type { OwnMesh } from './NodeTree';
import type { Reach } from './reach';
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

/** Given the first vertex at each one's place, it finds the first there of the same material. */
function partByMaterial(welds: Uint32Array, materialAt: Uint8Array, nextOf: Uint32Array): void {
  for (let vertex = 0; vertex < welds.length; vertex++) {
    let other = welds[vertex];
    // Those of other materials are chained, from the first.
    while (materialAt[other] !== materialAt[vertex]) other = nextOf[other] ||= vertex;
    welds[vertex] = other;
  }
}

function markThoseInReach(stays: Uint8Array, welds: Uint32Array, positions: Float32Array, isInReach: Reach): void {
  for (let vertex = 0; vertex < welds.length; vertex++)
    if (welds[vertex] === vertex && isInReach(positions[3 * vertex], positions[3 * vertex + 2])) stays[vertex] = 1;
}

/** A triangle stays among the corners if any of its own must. The others are welded, and go to `far`. Returns how many corners went. */
function takeFar(far: Uint32Array, corners: Uint32Array, welds: Uint32Array, stays: Uint8Array): number {
  let count = 0;
  for (let first = 0; first < corners.length; first += 3) {
    let isKept = 0;
    for (let at = first; at < first + 3; at++) isKept |= stays[welds[corners[at]]];
    for (let at = first; at < first + 3; at++)
      if (isKept) corners[at - count] = corners[at];
      else far[count++] = welds[corners[at]];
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

/** The corners last until the next call. */
function writtenOf(mesh: PackedTriangles, role: MeshRole, isInReach: Reach): WrittenTriangles {
  const [{ positions, indices, materialAt }, tolerance] = [mesh, TOLERANCES[role]];
  const [corners, welds] = [SCRATCH.corners(indices.length), MeshoptSimplifier.generatePositionRemap(positions, 3)];
  corners.set(indices);
  // The simplifier keeps a seam as a line, so grass does not run down a cliff.
  if (materialAt) partByMaterial(welds, materialAt, SCRATCH.nextOf(welds.length).fill(0));
  if (!tolerance) return { corners, welds };
  const [stays, far] = [SCRATCH.stays(welds.length).fill(0), SCRATCH.far(corners.length)];
  if (role === 'land') markThoseInReach(stays, welds, positions, isInReach);
  const farCount = takeFar(far, corners, welds, stays);
  if (farCount === 0) return { corners, welds };
  const [made, keptCount] = [simplified(mesh, far.subarray(0, farCount), tolerance), corners.length - farCount];
  corners.set(made, keptCount);
  const facetCount = cornersByMaterial(mesh, made).find(([name]) => name === 'rock')?.[1].length;
  return { corners: corners.subarray(0, keptCount + made.length), welds, facetCount };
}

/** Coarsens water, the horizon, and land that is out of reach. Borders stay, so that chunks still meet. */
export async function simplifierFor(isInReach: Reach): Promise<(mesh: OwnMesh) => WrittenTriangles> {
  await MeshoptSimplifier.ready;
  return (mesh) => (mesh.outdoorsAs ? writtenOf(mesh.triangles, mesh.outdoorsAs, isInReach) : asItIs(mesh));
}
