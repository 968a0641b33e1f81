import { length2, length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import { vectorAt } from '../../geometry/sphere/sphere';
import { COLOR_STEPS, narrowed, type PackedTriangles } from '../../scene/packed';
import { areaVector, vectorFrom } from '../../scene/triangles';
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
  chartOf(mesh: PackedTriangles, firstCorner: number): number;
  uvOf(chart: number, mesh: PackedTriangles, vertex: number): readonly [number, number];
  colorOf(chart: number): Rgb;
  /** The vertices' own colours are left out. */
  isUnshaded?: boolean;
}

/** Ground up to about 55° is mapped from above, so that a hillside has no seams. */
const FROM_ABOVE = 1.4;

/** UVs are metres, laid from the axis that a triangle faces most. */
export const inMetres = (color: Rgb): Charts => ({
  chartOf({ positions, indices }, first) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorFrom(vectorAt(positions, indices[first + corner])));
    const { x, y, z } = areaVector(a, b, c);
    return FROM_ABOVE * Math.abs(y) >= length2(x, z) ? 1 : Math.abs(x) > Math.abs(z) ? 0 : 2;
  },
  uvOf: (axis, { positions }, vertex) => [
    positions[3 * vertex + (axis === 0 ? 2 : 0)],
    axis === 1 ? positions[3 * vertex + 2] : -positions[3 * vertex + 1],
  ],
  colorOf: () => color,
});

/** Each triangle lies on the swatch of its lightest colour. */
export const ON_THE_PALETTE: Charts = {
  chartOf({ colors, indices }, first) {
    const most = (channel: number): number =>
      Math.max(
        colors[3 * indices[first] + channel],
        colors[3 * indices[first + 1] + channel],
        colors[3 * indices[first + 2] + channel],
      ) / COLOR_STEPS;
    return swatchOver([most(0), most(1), most(2)]);
  },
  uvOf: uvOfSwatch,
  colorOf: colorOfSwatch,
};

/** The triangles that start at these corners. */
export function unwrapped(mesh: PackedTriangles, firstCorners: readonly number[], charts: Charts): Unwrapped {
  const latestOf = new Int32Array(mesh.positions.length / 3).fill(-1);
  const [sources, chartAt, earlier, corners]: number[][] = [[], [], [], []];
  for (const first of firstCorners) {
    const chart = charts.chartOf(mesh, first);
    for (let corner = first; corner < first + 3; corner++) {
      const source = mesh.indices[corner];
      let vertex = latestOf[source];
      while (vertex >= 0 && chartAt[vertex] !== chart) vertex = earlier[vertex];
      if (vertex < 0) {
        earlier.push(latestOf[source]);
        chartAt.push(chart);
        latestOf[source] = vertex = sources.push(source) - 1;
      }
      corners.push(vertex);
    }
  }
  const count = sources.length;
  const [positions, normals] = [new Float32Array(3 * count), new Float32Array(3 * count)];
  const [uvs, shades] = [new Float32Array(2 * count), new Uint8Array(4 * count)];
  sources.forEach((source, vertex) => {
    const own = charts.colorOf(chartAt[vertex]);
    const length = length3(mesh.normals[3 * source], mesh.normals[3 * source + 1], mesh.normals[3 * source + 2]);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * vertex + axis] = mesh.positions[3 * source + axis];
      normals[3 * vertex + axis] = mesh.normals[3 * source + axis] / length;
      shades[4 * vertex + axis] = Math.round(
        255 * Math.min(1, mesh.colors[3 * source + axis] / COLOR_STEPS / own[axis]),
      );
    }
    shades[4 * vertex + 3] = Math.round(255 * (mesh.alphas?.[source] ?? 1));
    uvs.set(charts.uvOf(chartAt[vertex], mesh, source), 2 * vertex);
  });
  return { positions, normals, uvs, shades, indices: narrowed(corners, count) };
}
