import { length3, square } from '../../../geometry/maths';
import { writeAreaVector } from '../../../geometry/sphere/sphereTiling';
import { COLOR_STEPS, narrowed, NORMAL_STEPS, type PackedTriangles } from '../../../scene/meshes/packed';
import { boundsOf, type Geometry } from '../file/GltfFile';
import { given, later } from '../file/pieces';
import type { MeshFinish } from '../looks/finishes';
import type { OwnMesh } from '../nodes/NodeTree';
import { scratchOf } from './scratch';

/** Each loop here reads typed arrays alone and has a function to itself, so that it is compiled once, and quickly. */

/** The triangles of a mesh that are written. */
export interface WrittenTriangles {
  corners: Uint32Array;
  /** For each vertex, the first at its place. Those that look alike then become one. */
  welds?: Uint32Array;
  /** So many of the last corners of rock are of new triangles, which are to be facets as the old were. */
  facetCount?: number;
}

export const asItIs = ({ triangles }: OwnMesh): WrittenTriangles => ({ corners: new Uint32Array(triangles.indices) });

/** Corners at one place become one vertex if their normals agree this well, and their colours differ by less than this share. */
const ALIKE_NORMALS = 0.93 * square(NORMAL_STEPS);
const ALIKE_COLORS = 0.16;
/** It makes a triangle with no area face up. */
const LEAST_AREA = 1e-30;

const SCRATCH = {
  faces: scratchOf(Int8Array),
  chartOf: scratchOf(Uint16Array),
  firstAt: scratchOf(Uint32Array),
  nextOf: scratchOf(Uint32Array),
  sources: scratchOf(Uint32Array),
  chartAt: scratchOf(Uint16Array),
  normals: scratchOf(Int8Array),
};

/** The normal of each triangle. */
function facesOf(positions: Float32Array, corners: Uint32Array, faces: Int8Array): Int8Array {
  const area = new Float64Array(3);
  for (let first = 0; first < corners.length; first += 3) {
    writeAreaVector(positions, corners, first, area);
    const x = area[0];
    const y = area[1] + LEAST_AREA;
    const z = area[2];
    const steps = NORMAL_STEPS / length3(x, y, z);
    faces[first] = Math.floor(steps * x + 0.5);
    faces[first + 1] = Math.floor(steps * y + 0.5);
    faces[first + 2] = Math.floor(steps * z + 0.5);
  }
  return faces;
}

/** The vertices of a primitive. Each has a source in the mesh, a chart and a normal. */
interface Vertices {
  sources: Uint32Array;
  chartAt: Uint16Array;
  normals: Int8Array;
}

function areAlike(colors: Uint16Array, one: number, other: number): boolean {
  for (let channel = 0; channel < 3; channel++) {
    const mine = colors[3 * one + channel];
    const theirs = colors[3 * other + channel];
    if (Math.abs(mine - theirs) > ALIKE_COLORS * Math.max(mine, theirs)) return false;
  }
  return true;
}

/** Adds a vertex for each corner that is unlike all those at its place, and renumbers the corners. Returns how many it added. */
function share(
  { sources, chartAt, normals }: Vertices,
  { corners, welds, facetCount = 0 }: WrittenTriangles,
  colors: Uint16Array,
  smooth: Int8Array,
  faces: Int8Array,
  chartOf: Uint16Array,
): number {
  // The vertices at one place are chained. Each link is one more than its vertex, so that 0 is none.
  const firstAt = SCRATCH.firstAt(colors.length / 3).fill(0);
  const nextOf = SCRATCH.nextOf(corners.length);
  let count = 0;
  for (let corner = 0; corner < corners.length; corner++) {
    const source = corners[corner];
    const triangle = (corner / 3) | 0;
    const chart = chartOf[triangle];
    const isFacet = corner >= corners.length - facetCount;
    const own = isFacet ? faces : smooth;
    const first = 3 * (isFacet ? triangle : source);
    let vertex = (firstAt[welds ? welds[source] : source] ||= count + 1) - 1;
    for (; vertex < count; vertex = (nextOf[vertex] ||= count + 1) - 1) {
      if (chartAt[vertex] !== chart) continue;
      if (sources[vertex] === source && !isFacet) break;
      const at = 3 * vertex;
      const agreement = own[first] * normals[at] + own[first + 1] * normals[at + 1] + own[first + 2] * normals[at + 2];
      if (agreement > ALIKE_NORMALS && areAlike(colors, source, sources[vertex])) break;
    }
    corners[corner] = vertex;
    if (vertex < count) continue;
    nextOf[count] = 0;
    sources[count] = source;
    chartAt[count] = chart;
    for (let axis = 0; axis < 3; axis++) normals[3 * count + axis] = own[first + axis];
    count++;
  }
  return count;
}

function copyPositions(into: Float32Array, sources: Uint32Array, positions: Float32Array): void {
  for (let vertex = 0; vertex < sources.length; vertex++)
    for (let axis = 0; axis < 3; axis++) into[3 * vertex + axis] = positions[3 * sources[vertex] + axis];
}

function copyNormals(into: Float32Array, normals: Int8Array): void {
  for (let first = 0; first < into.length; first += 3) {
    const x = normals[first];
    const y = normals[first + 1];
    const z = normals[first + 2];
    const length = Math.sqrt(x * x + y * y + z * z);
    into[first] = x / length;
    into[first + 1] = y / length;
    into[first + 2] = z / length;
  }
}

/** Red, green and blue, which darken the chart's own colour, and alpha. */
function copyShades(
  into: Uint8Array,
  { sources, chartAt }: Vertices,
  { colors, alphas }: PackedTriangles,
  own: Float64Array,
): void {
  for (let vertex = 0; vertex < sources.length; vertex++) {
    const source = sources[vertex];
    for (let channel = 0; channel < 3; channel++) {
      const shade = colors[3 * source + channel] / (COLOR_STEPS * own[3 * chartAt[vertex] + channel]);
      into[4 * vertex + channel] = shade < 1 ? 255 * shade + 0.5 : 255;
    }
    into[4 * vertex + 3] = alphas ? 255 * alphas[source] + 0.5 : 255;
  }
}

/** One material's triangles as glTF takes them, with only the vertices that they use. It spoils the corners. */
export function unwrapped(
  mesh: PackedTriangles,
  written: WrittenTriangles,
  { charts, isUnshaded }: MeshFinish,
): Geometry {
  const [{ positions, colors }, { corners }] = [mesh, written];
  const { length } = corners;
  const faces = facesOf(positions, corners, SCRATCH.faces(length));
  const chartOf = SCRATCH.chartOf(length / 3);
  charts.choose(chartOf, faces, corners, colors);
  const room: Vertices = {
    sources: SCRATCH.sources(length),
    chartAt: SCRATCH.chartAt(length),
    normals: SCRATCH.normals(3 * length),
  };
  const count = share(room, written, colors, mesh.normals, faces, chartOf);
  const vertices: Vertices = {
    sources: room.sources.slice(0, count),
    chartAt: room.chartAt.slice(0, count),
    normals: room.normals.slice(0, 3 * count),
  };
  const { sources, chartAt, normals } = vertices;
  return {
    attributes: {
      POSITION: later(Float32Array, 3 * count, (into) => copyPositions(into, sources, positions)),
      NORMAL: later(Float32Array, 3 * count, (into) => copyNormals(into, normals)),
      TEXCOORD_0: later(Float32Array, 2 * count, (into) => charts.lay(into, chartAt, sources, positions)),
      COLOR_0: isUnshaded
        ? undefined
        : later(Uint8Array, 4 * count, (into) => copyShades(into, vertices, mesh, charts.colors)),
    },
    indices: given(narrowed(corners, count)),
    bounds: boundsOf(positions, sources),
  };
}
