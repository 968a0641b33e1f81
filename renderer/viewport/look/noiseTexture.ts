import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { lerp, mix, smoothstep, unit } from '../../../shared/geometry';

const SIZE = 256;

/** Value noise that repeats, with `cells` hills and hollows to a side. */
function octave(seed: number, cells: number, x: number, y: number): number {
  const [u, v] = [(x * cells) / SIZE, (y * cells) / SIZE];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const at = (right: number, down: number): number =>
    unit(mix(mix(seed, (column + right) % cells), (row + down) % cells));
  const across = smoothstep(0, 1, u - column);
  return lerp(lerp(at(0, 0), at(1, 0), across), lerp(at(0, 1), at(1, 1), across), smoothstep(0, 1, v - row));
}

/** Four unrelated noises, about 16 features to a side. As a texture, its mipmaps smooth away what is too far to see. */
export function createNoiseTexture(): DataTexture {
  const bytes = new Uint8Array(SIZE * SIZE * 4).map((_, index) => {
    const [channel, x, y] = [index % 4, (index >> 2) % SIZE, Math.floor(index / 4 / SIZE)];
    // Each octave is shifted, or their grids would line up and show.
    return (
      255 * (0.62 * octave(channel, 16, x + channel * 4, y + channel * 5) + 0.38 * octave(channel + 4, 37, x + 3, y))
    );
  });
  return Object.assign(new DataTexture(bytes, SIZE, SIZE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
