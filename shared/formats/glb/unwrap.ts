import { length2, length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import { COLOR_STEPS, narrowed, type PackedTriangles } from '../../scene/meshes/packed';
import { areaVectorAt } from '../../scene/meshes/triangles';
import { colorOfSwatch, swatchOver, uvOfSwatch } from './textures';

/** One material's triangles, as glTF takes them. */
export interface Unwrapped {
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  /** Red, green, blue and alpha, which darken the material's own colour. */
  shades: Uint8Array;
  indices: Uint16Array | Uint32Array;
}

/** Triangles are laid on charts. A vertex is split where its triangles are on different ones. */
export interface Charts {
  chartOf(mesh: PackedTriangles, a: number, b: number, c: number): number;
  /** Along u, which is axis 0, or along v. */
  uvOf(chart: number, axis: number, mesh: PackedTriangles, vertex: number): number;
  colorOf(chart: number): Rgb;
}

/** Ground up to about 55° is mapped from above, so that a hillside has no seams. */
const FROM_ABOVE = 1.4;
const [X, Y, Z] = [0, 1, 2];

function axisFacedBy({ positions }: PackedTriangles, a: number, b: number, c: number): number {
  const { x, y, z } = areaVectorAt(positions, a, b, c);
  return FROM_ABOVE * Math.abs(y) >= length2(x, z) ? Y : Math.abs(x) > Math.abs(z) ? X : Z;
}

function metresAlong(faced: number, axis: number, { positions }: PackedTriangles, vertex: number): number {
  if (axis === 0) return positions[3 * vertex + (faced === X ? Z : X)];
  return faced === Y ? positions[3 * vertex + Z] : -positions[3 * vertex + Y];
}

/** UVs are metres, laid from the axis that a triangle faces most. */
export const inMetres = (color: Rgb): Charts => ({ chartOf: axisFacedBy, uvOf: metresAlong, colorOf: () => color });

/** Each triangle lies on the swatch of its lightest colour. */
export const ON_THE_PALETTE: Charts = {
  chartOf({ colors }, a, b, c) {
    const most = (channel: number): number =>
      Math.max(colors[3 * a + channel], colors[3 * b + channel], colors[3 * c + channel]) / COLOR_STEPS;
    return swatchOver(most(0), most(1), most(2));
  },
  uvOf: uvOfSwatch,
  colorOf: colorOfSwatch,
};

/** The vertices that some corners need: each has its source in the mesh, and its chart. */
interface Split {
  sources: Int32Array;
  chartAt: Int32Array;
  indices: Uint32Array;
}

function splitByChart(mesh: PackedTriangles, corners: Uint32Array, charts: Charts): Split {
  const sources = new Int32Array(corners.length);
  const chartAt = new Int32Array(corners.length);
  const indices = new Uint32Array(corners.length);
  // The vertices of one source are chained, from the latest.
  const latestOf = new Int32Array(mesh.positions.length / 3).fill(-1);
  const earlier = new Int32Array(corners.length);
  let count = 0;
  for (let first = 0; first < corners.length; first += 3) {
    const chart = charts.chartOf(mesh, corners[first], corners[first + 1], corners[first + 2]);
    for (let corner = first; corner < first + 3; corner++) {
      const source = corners[corner];
      let vertex = latestOf[source];
      while (vertex >= 0 && chartAt[vertex] !== chart) vertex = earlier[vertex];
      if (vertex < 0) {
        vertex = count++;
        sources[vertex] = source;
        chartAt[vertex] = chart;
        earlier[vertex] = latestOf[source];
        latestOf[source] = vertex;
      }
      indices[corner] = vertex;
    }
  }
  return { sources: sources.subarray(0, count), chartAt, indices };
}

/** The triangles of these corners, with only the vertices that they use. */
export function unwrapped(mesh: PackedTriangles, corners: Uint32Array, charts: Charts): Unwrapped {
  const { sources, chartAt, indices } = splitByChart(mesh, corners, charts);
  const count = sources.length;
  const positions = new Float32Array(3 * count);
  const normals = new Float32Array(3 * count);
  const uvs = new Float32Array(2 * count);
  const shades = new Uint8Array(4 * count);
  for (let vertex = 0; vertex < count; vertex++) {
    const source = sources[vertex];
    const own = charts.colorOf(chartAt[vertex]);
    const length = length3(mesh.normals[3 * source], mesh.normals[3 * source + 1], mesh.normals[3 * source + 2]);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * vertex + axis] = mesh.positions[3 * source + axis];
      normals[3 * vertex + axis] = mesh.normals[3 * source + axis] / length;
      const shade = mesh.colors[3 * source + axis] / (COLOR_STEPS * own[axis]);
      shades[4 * vertex + axis] = shade < 1 ? 255 * shade + 0.5 : 255;
    }
    shades[4 * vertex + 3] = mesh.alphas ? 255 * mesh.alphas[source] + 0.5 : 255;
    for (let axis = 0; axis < 2; axis++) uvs[2 * vertex + axis] = charts.uvOf(chartAt[vertex], axis, mesh, source);
  }
  return { positions, normals, uvs, shades, indices: narrowed(indices, count) };
}
