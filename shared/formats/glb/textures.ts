import { encode } from 'fast-png';
import { keyedUnit } from '../../geometry/hash';
import { clamp, lerp, smoothstep, square } from '../../geometry/maths';
import { srgbByteOf, type Rgb } from '../../geometry/rgb';
import type { Pattern } from '../../scene/materials';

const SIDE = 128;

/** From -1 to 1, and the same at opposite edges of the unit square. */
function grain(seed: number, u: number, v: number, across: number, down = across): number {
  const [column, row] = [Math.floor(u * across), Math.floor(v * down)];
  const at = (east: number, south: number): number =>
    2 * keyedUnit(seed, (column + east) % across, (row + south) % down) - 1;
  const [x, y] = [smoothstep(0, 1, u * across - column), smoothstep(0, 1, v * down - row)];
  return lerp(lerp(at(0, 0), at(1, 0), x), lerp(at(0, 1), at(1, 1), x), y);
}

const mottle = (u: number, v: number): number =>
  0.5 * grain(1, u, v, 5) + 0.3 * grain(2, u, v, 13) + 0.3 * grain(3, u, v, 47);

type Shading = (u: number, v: number) => number;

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

/** How much lighter each point of a tile is than the whole, and how many metres the tile covers. */
const TEXTURES: Partial<Record<Pattern, [Shading, sideM: number]>> = {
  earth: [mottled(0.09), 6],
  rock: [(u, v) => 0.12 * grain(5, u, v, 2, 11) + 0.06 * grain(6, u, v, 3, 29) + 0.06 * mottle(u, v), 8],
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

const pngOf = (colorAt: (column: number, row: number) => number[]): Uint8Array => {
  const data = Array.from({ length: SIDE * SIDE }, (_, at) => colorAt(at % SIDE, Math.floor(at / SIDE)));
  return encode({ width: SIDE, height: SIDE, channels: 3, data: Uint8Array.from(data.flat(), srgbByteOf) });
};

/** A grey tile, which a material's colour multiplies. */
export function tileOf(pattern: Pattern): { png: Uint8Array; sideM: number } | undefined {
  const [shading, sideM = 1] = TEXTURES[pattern] ?? [];
  const shadeAt = (column: number, row: number): number =>
    1 + (shading?.((column + 0.5) / SIDE, (row + 0.5) / SIDE) ?? 0);
  return shading && { sideM, png: pngOf((column, row) => Array<number>(3).fill(MEAN_SHADE * shadeAt(column, row))) };
}

/** The palette has every colour of so many steps in each channel, each on a square of two pixels. */
const STEPS = 16;
const SWATCHES_ACROSS = 64;

/** The nearest swatch that is no darker than a colour in any channel. */
export const swatchOver = (color: Rgb): number =>
  color.reduce(
    (swatch, value) => swatch * STEPS + clamp(Math.ceil(STEPS * Math.sqrt(value) - 1e-3) - 1, 0, STEPS - 1),
    0,
  );

const channelOf = (step: number): number => square(((Math.floor(step) % STEPS) + 1) / STEPS);

export const colorOfSwatch = (swatch: number): Rgb => [
  channelOf(swatch / STEPS / STEPS),
  channelOf(swatch / STEPS),
  channelOf(swatch),
];

export const uvOfSwatch = (swatch: number): [number, number] => [
  ((swatch % SWATCHES_ACROSS) + 0.5) / SWATCHES_ACROSS,
  (Math.floor(swatch / SWATCHES_ACROSS) + 0.5) / SWATCHES_ACROSS,
];

export const palettePng = (): Uint8Array =>
  pngOf((column, row) => [...colorOfSwatch((row >> 1) * SWATCHES_ACROSS + (column >> 1))]);
