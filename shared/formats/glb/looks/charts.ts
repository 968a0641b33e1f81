import { square } from '../../../geometry/maths';
import type { Rgb } from '../../../geometry/rgb';
import { COLOR_STEPS } from '../../../scene/meshes/packed';

/** Triangles are laid on charts. A vertex is split where its triangles are on different ones. */
export interface Charts {
  /** Gives each triangle its chart. `faces` are their normals. */
  choose(chartOf: Uint16Array, faces: Int8Array, corners: Uint32Array, colors: Uint16Array): void;
  /** For vertices that each have a chart, and a source among the positions. */
  lay(uvs: Float32Array, chartAt: Uint16Array, sources: Uint32Array, positions: Float32Array): void;
  /** The red, green and blue of each chart. */
  colors: Float64Array;
}

/** Ground up to about 55° is mapped from above, so that a hillside has no seams. */
const FROM_ABOVE = 1.4;
const [X, Y, Z] = [0, 1, 2];

const BY_AXIS: Omit<Charts, 'colors'> = {
  choose(chartOf, faces) {
    for (let triangle = 0; triangle < chartOf.length; triangle++) {
      const x = Math.abs(faces[3 * triangle + X]);
      const z = Math.abs(faces[3 * triangle + Z]);
      const side = x > z ? X : Z;
      chartOf[triangle] = FROM_ABOVE * Math.abs(faces[3 * triangle + Y]) >= Math.sqrt(x * x + z * z) ? Y : side;
    }
  },
  lay(uvs, chartAt, sources, positions) {
    for (let vertex = 0; vertex < sources.length; vertex++) {
      const faced = chartAt[vertex];
      const first = 3 * sources[vertex];
      uvs[2 * vertex] = positions[first + (faced === X ? Z : X)];
      uvs[2 * vertex + 1] = (faced === Y ? 1 : -1) * positions[first + (faced === Y ? Z : Y)];
    }
  },
};

/** UVs are metres, laid from the axis that a triangle faces most. */
export const inMetres = (color: Rgb): Charts => ({ colors: Float64Array.of(...color, ...color, ...color), ...BY_AXIS });

/** The palette has every colour of so many steps in each channel. */
const STEPS = 16;
export const SWATCHES_ACROSS = 64;

/** Each triangle lies on the nearest swatch that is no darker than any of its corners, in any channel. */
export const ON_THE_PALETTE: Charts = {
  choose(chartOf, _, corners, colors) {
    for (let triangle = 0; triangle < chartOf.length; triangle++) {
      let swatch = 0;
      for (let channel = 0; channel < 3; channel++) {
        let most = 1;
        for (let at = 3 * triangle; at < 3 * triangle + 3; at++)
          most = Math.max(most, colors[3 * corners[at] + channel]);
        swatch = STEPS * swatch + Math.ceil(STEPS * Math.sqrt(most / COLOR_STEPS) - 1e-3) - 1;
      }
      chartOf[triangle] = swatch;
    }
  },
  lay(uvs, chartAt) {
    for (let vertex = 0; vertex < chartAt.length; vertex++) {
      uvs[2 * vertex] = ((chartAt[vertex] % SWATCHES_ACROSS) + 0.5) / SWATCHES_ACROSS;
      uvs[2 * vertex + 1] = (Math.floor(chartAt[vertex] / SWATCHES_ACROSS) + 0.5) / SWATCHES_ACROSS;
    }
  },
  colors: new Float64Array(3 * square(SWATCHES_ACROSS)).map((_, at) => {
    const step = Math.floor(at / 3 / [STEPS * STEPS, STEPS, 1][at % 3]) % STEPS;
    return square((step + 1) / STEPS);
  }),
};
