import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { lerp, mix, smoothstep, unit, type Point } from '../../../shared/geometry';

const SIZE = 256;

/** Adds to one channel a value noise that repeats, with `cells` hills and hollows to a side. */
function addOctave(
  values: Float32Array,
  channel: number,
  { seed, cells, weight, shift }: { seed: number; cells: number; weight: number; shift: Point },
): void {
  const corners = Float32Array.from({ length: cells * cells }, (_, at) =>
    unit(mix(mix(seed, at % cells), Math.floor(at / cells))),
  );
  const [columns, rows] = [shift.x, shift.y].map((by) =>
    Array.from({ length: SIZE }, (_, texel) => {
      const place = ((texel + by) * cells) / SIZE;
      const cell = Math.floor(place);
      return { before: cell % cells, after: (cell + 1) % cells, share: smoothstep(0, 1, place - cell) };
    }),
  );
  const lines = Array.from({ length: cells }, (_, row) =>
    columns.map(({ before, after, share }) => lerp(corners[row * cells + before], corners[row * cells + after], share)),
  );
  rows.forEach(({ before, after, share }, y) => {
    for (let x = 0; x < SIZE; x++)
      values[4 * (y * SIZE + x) + channel] += weight * lerp(lines[before][x], lines[after][x], share);
  });
}

/** Four unrelated noises, about 16 features to a side. As a texture, its mipmaps smooth away what is too far to see. */
export function createNoiseTexture(): DataTexture {
  const values = new Float32Array(SIZE * SIZE * 4);
  for (let channel = 0; channel < 4; channel++) {
    // Each octave is shifted, or their grids would line up and show.
    const shift = { x: channel * 4, y: channel * 5 };
    addOctave(values, channel, { seed: channel, cells: 16, weight: 255 * 0.62, shift });
    addOctave(values, channel, { seed: channel + 4, cells: 37, weight: 255 * 0.38, shift: { x: 3, y: 0 } });
  }
  const bytes = new Uint8Array(values);
  return Object.assign(new DataTexture(bytes, SIZE, SIZE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
