import { encode } from 'fast-png';
import { lazy, remembered } from '../../cache/remembered';
import { keyedUnit } from '../../geometry/hash';
import { clamp, lerp, smoothstep, square } from '../../geometry/maths';
import { srgbByteOf, type Rgb } from '../../geometry/rgb';
import type { Pattern } from '../../scene/meshes/materials';
import type { ArtImage } from '../../scene/meshes/texturing';

const SIDE = 128;

/** How much lighter a point of the unit square is than the whole. */
type Shading = (u: number, v: number) => number;

/** From -1 to 1, and the same at opposite edges. */
function grainOf(seed: number, across: number, down = across): Shading {
  const knots = lazy(() =>
    new Float32Array(across * down).map((_, at) => 2 * keyedUnit(seed, at % across, Math.floor(at / across)) - 1),
  );
  const knotAt = (column: number, row: number): number => knots()[(row % down) * across + (column % across)];
  return (u, v) => {
    const column = Math.floor(u * across);
    const row = Math.floor(v * down);
    const x = smoothstep(0, 1, u * across - column);
    return lerp(
      lerp(knotAt(column, row), knotAt(column + 1, row), x),
      lerp(knotAt(column, row + 1), knotAt(column + 1, row + 1), x),
      smoothstep(0, 1, v * down - row),
    );
  };
}

const GRAIN = { coarse: grainOf(1, 5), medium: grainOf(2, 13), fine: grainOf(3, 47) };
const BEDS = { thick: grainOf(5, 2, 11), thin: grainOf(6, 3, 29) };

const mottle: Shading = (u, v) => 0.5 * GRAIN.coarse(u, v) + 0.3 * GRAIN.medium(u, v) + 0.3 * GRAIN.fine(u, v);

/** Blocks in courses, each shifted by a share of a block, with dark joints of this share of the tile. */
const courses =
  (across: number, down: number, shift: number, joint: number): Shading =>
  (u, v) => {
    const row = Math.floor(v * down);
    const along = u * across + (row % 2) * shift;
    const edge = Math.min(
      (0.5 - Math.abs((along % 1) - 0.5)) / across,
      (0.5 - Math.abs(((v * down) % 1) - 0.5)) / down,
    );
    const tone = 0.14 * (keyedUnit(4, Math.floor(along) % across, row) - 0.5);
    return lerp(-0.3, tone + 0.04 * mottle(u, v), smoothstep(0.3 * joint, joint, edge));
  };

const mottled =
  (depth: number): Shading =>
  (u, v) =>
    depth * mottle(u, v);

type Texture = [Shading, sideM: number];

/** Each with the metres that its tile covers. */
const TEXTURES: Partial<Record<Pattern, Texture>> = {
  earth: [mottled(0.09), 6],
  rock: [(u, v) => 0.12 * BEDS.thick(u, v) + 0.06 * BEDS.thin(u, v) + 0.06 * mottle(u, v), 8],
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

function pngOf(colorAt: (column: number, row: number) => Rgb): Uint8Array {
  const data = new Uint8Array(3 * SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const color = colorAt(pixel % SIDE, Math.floor(pixel / SIDE));
    for (let channel = 0; channel < 3; channel++) data[3 * pixel + channel] = srgbByteOf(color[channel]);
  }
  return encode({ width: SIDE, height: SIDE, channels: 3, data });
}

const pngOfTexture = remembered(([shading]: Texture) =>
  pngOf((column, row) => {
    const grey = MEAN_SHADE * (1 + shading((column + 0.5) / SIDE, (row + 0.5) / SIDE));
    return [grey, grey, grey];
  }),
);

/** A grey tile, which a material's colour multiplies. */
export function tileOf(pattern: Pattern): { picture: ArtImage; sideM: number } | undefined {
  const texture = TEXTURES[pattern];
  return texture && { picture: pictureOfPng(pattern, pngOfTexture(texture)), sideM: texture[1] };
}

/** The palette has every colour of so many steps in each channel, each on a square of two pixels. */
const STEPS = 16;
const SWATCHES_ACROSS = 64;

const stepOver = (value: number): number => clamp(Math.ceil(STEPS * Math.sqrt(value) - 1e-3) - 1, 0, STEPS - 1);

/** The nearest swatch that is no darker than a colour in any channel. */
export const swatchOver = (red: number, green: number, blue: number): number =>
  (stepOver(red) * STEPS + stepOver(green)) * STEPS + stepOver(blue);

const channelOf = (step: number): number => square(((Math.floor(step) % STEPS) + 1) / STEPS);

export const colorOfSwatch = (swatch: number): Rgb => [
  channelOf(swatch / STEPS / STEPS),
  channelOf(swatch / STEPS),
  channelOf(swatch),
];

export const uvOfSwatch = (swatch: number, axis: number): number =>
  ((axis === 0 ? swatch % SWATCHES_ACROSS : Math.floor(swatch / SWATCHES_ACROSS)) + 0.5) / SWATCHES_ACROSS;

export const palettePicture = lazy(() =>
  pictureOfPng(
    'Palette',
    pngOf((column, row) => colorOfSwatch((row >> 1) * SWATCHES_ACROSS + (column >> 1))),
  ),
);
