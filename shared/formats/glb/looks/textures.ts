import { encode } from 'fast-png';
import { lazy, remembered } from '../../../cache/remembered';
import { keyedUnit } from '../../../geometry/hash';
import { lerp, smoothstep } from '../../../geometry/maths';
import { srgbByteOf } from '../../../geometry/rgb';
import type { MaterialPattern } from '../../../scene/meshes/materials';
import type { ArtImage } from '../../../scene/meshes/texturing';
import { ON_THE_PALETTE, SWATCHES_ACROSS } from './charts';

const SIDE = 128;

/** For each pixel, how much lighter it is than the whole. */
type Shading = () => Float32Array;

/** Eases each row of knots out to a whole side, and makes it a column. */
function stretched(knots: Float32Array, across: number): Float32Array {
  const rows = knots.length / across;
  const values = new Float32Array(SIDE * rows);
  for (let at = 0; at < SIDE; at++) {
    const along = ((at + 0.5) * across) / SIDE;
    const [knot, share] = [Math.floor(along), smoothstep(0, 1, along % 1)];
    for (let row = 0; row < rows; row++)
      values[at * rows + row] = lerp(knots[row * across + knot], knots[row * across + ((knot + 1) % across)], share);
  }
  return values;
}

/** From -1 to 1, and the same at opposite edges. */
const grainOf = (seed: number, across: number, down = across): Shading =>
  lazy(() => {
    const knots = new Float32Array(across * down).map(
      (_, at) => 2 * keyedUnit(seed, at % across, Math.floor(at / across)) - 1,
    );
    return stretched(stretched(knots, across), down);
  });

function addTo(sum: Float32Array, weight: number, values: Float32Array): Float32Array {
  for (let pixel = 0; pixel < sum.length; pixel++) sum[pixel] += weight * values[pixel];
  return sum;
}

const sumOf = (...terms: [weight: number, Shading][]): Shading =>
  lazy(() =>
    terms.reduce<Float32Array>(
      (sum, [weight, shading]) => addTo(sum, weight, shading()),
      new Float32Array(SIDE * SIDE),
    ),
  );

const mottle = sumOf([0.5, grainOf(1, 5)], [0.3, grainOf(2, 13)], [0.3, grainOf(3, 47)]);
const mottled = (depth: number): Shading => sumOf([depth, mottle]);

/** Blocks in courses, each shifted by a share of a block, with dark joints of this share of the tile. */
const courses =
  (across: number, down: number, shift: number, joint: number): Shading =>
  () =>
    mottle().map((grain, pixel) => {
      const below = ((Math.floor(pixel / SIDE) + 0.5) * down) / SIDE;
      const row = Math.floor(below);
      const along = (((pixel % SIDE) + 0.5) * across) / SIDE + (row % 2) * shift;
      const edge = Math.min((0.5 - Math.abs((along % 1) - 0.5)) / across, (0.5 - Math.abs((below % 1) - 0.5)) / down);
      const tone = 0.14 * (keyedUnit(4, Math.floor(along) % across, row) - 0.5);
      return lerp(-0.3, tone + 0.04 * grain, smoothstep(0.3 * joint, joint, edge));
    });

type Texture = [Shading, sideM: number];

/** Each with the metres that its tile covers. */
const TEXTURES: Partial<Record<MaterialPattern, Texture>> = {
  earth: [mottled(0.09), 6],
  rock: [sumOf([0.12, grainOf(5, 2, 11)], [0.06, grainOf(6, 3, 29)], [0.06, mottle]), 8],
  ashlar: [courses(1, 2, 0.5, 0.018), 1],
  brick: [courses(4, 12, 0.5, 0.01), 1],
  flagstones: [courses(1, 2, 0.4, 0.016), 1],
  floorTiles: [courses(2, 2, 0, 0.01), 1],
  planks: [courses(1, 6, 0.5, 0.008), 1],
  roofTiles: [courses(4, 4, 0.5, 0.02), 1],
  plaster: [mottled(0.04), 3],
  concrete: [mottled(0.06), 3],
  asphalt: [mottled(0.1), 2],
};

/** Of a texture, in linear light, so that its lightest point is still within white. */
export const MEAN_SHADE = 0.86;

export const pictureOfPng = (name: string, bytes: Uint8Array): ArtImage => ({
  assetKey: name,
  name,
  mimeType: 'image/png',
  bytes,
});

const GREYS = Array.from({ length: 256 }, (_, byte) => [byte, byte, byte]);
/** The pictures are small, and the compressor is slow to start. */
const UNCOMPRESSED = { zlib: { level: 0 } } as const;

/** With a palette, since an engine may take a picture that has only grey for a mask. */
const pngOfTexture = remembered(([shading]: Texture) => {
  const data = new Uint8Array(shading().map((lighter) => srgbByteOf(MEAN_SHADE * (1 + lighter))));
  return encode({ width: SIDE, height: SIDE, channels: 1, data, palette: GREYS }, UNCOMPRESSED);
});

/** A grey tile, which a material's colour multiplies. */
export function tileOf(pattern: MaterialPattern): { picture: ArtImage; sideM: number } | undefined {
  const texture = TEXTURES[pattern];
  return texture && { picture: pictureOfPng(pattern, pngOfTexture(texture)), sideM: texture[1] };
}

/** One white bar, and the clear gap beside it. */
export function pictureOfBars(name: string, share: number): ArtImage {
  const side = 32;
  const data = new Uint8Array(4 * side * side).map((_, at) =>
    at % 4 < 3 || (at >> 2) % side < share * side ? 255 : 0,
  );
  return pictureOfPng(name, encode({ width: side, height: side, channels: 4, data }, UNCOMPRESSED));
}

/** Each swatch is a square of two pixels. */
export const palettePicture = lazy(() => {
  const swatches = ON_THE_PALETTE.colors.map(srgbByteOf);
  const data = new Uint8Array(3 * SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const swatch = Math.floor(pixel / SIDE / 2) * SWATCHES_ACROSS + ((pixel % SIDE) >> 1);
    for (let channel = 0; channel < 3; channel++) data[3 * pixel + channel] = swatches[3 * swatch + channel];
  }
  return pictureOfPng('Palette', encode({ width: SIDE, height: SIDE, channels: 3, data }, UNCOMPRESSED));
});
