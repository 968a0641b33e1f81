import { convertIndexedToRgb, decode } from 'fast-png';
import { remembered } from '../cache/remembered';
import { clamp, roundTo } from '../geometry/maths';
import { LINEAR_BYTES, type Rgb } from '../geometry/rgb';
import type { ArtImage, Texturing, Wrap } from '../scene/meshes/texturing';

/** The colours of textures, for fitting pieces and for whatever shows a mesh without its pictures. */

/** A larger picture is thinned to this many pixels a side. */
const MOST_KEPT = 1024;
/** For a JPEG, which only the editor's browser can decode. */
const UNKNOWN: Rgb = [0.3, 0.3, 0.3];

/** Throws if a PNG is damaged. */
export const texelsOf = remembered(({ mimeType, bytes }: ArtImage) => {
  if (mimeType !== 'image/png') return undefined;
  const png = decode(bytes);
  const [data, channels, depth] = png.palette
    ? [convertIndexedToRgb(png), png.palette[0].length, 8]
    : [png.data, png.channels, png.depth];
  if (depth < 8) return undefined;
  const [width, height] = [png.width, png.height].map((side) => Math.min(side, MOST_KEPT));
  const rgb = new Uint8Array(3 * width * height);
  for (let row = 0, at = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      const first =
        channels * (Math.floor((row * png.height) / height) * png.width + Math.floor((column * png.width) / width));
      for (let channel = 0; channel < 3; channel++)
        rgb[at++] = data[first + (channels < 3 ? 0 : channel)] >> (depth - 8);
    }
  return { width, height, rgb };
});

function texelAlong(place: number, wrap: Wrap, count: number): number {
  const share =
    wrap === 'clamp' ? place : wrap === 'repeat' ? place - Math.floor(place) : Math.abs(place - roundTo(place, 2));
  return clamp(Math.floor(share * count), 0, count - 1);
}

/** At a point of a triangle, in which each of its `corners` has a share. */
export function colorIn(
  { materials, materialAt, uvs, tints }: Texturing,
  corners: readonly number[],
  shares: readonly number[],
): Rgb {
  const mixed = (values: Float32Array, size: number, part: number): number =>
    corners.reduce((sum, vertex, corner) => sum + shares[corner] * values[size * vertex + part], 0);
  const { color, maps, wraps } = materials[materialAt[corners[0]]];
  const texels = maps.BaseColor && texelsOf(maps.BaseColor);
  const first = texels
    ? 3 *
      (texelAlong(mixed(uvs, 2, 1), wraps[1], texels.height) * texels.width +
        texelAlong(mixed(uvs, 2, 0), wraps[0], texels.width))
    : 0;
  const [red, green, blue] = color.map((own, channel) => {
    const texel = texels ? LINEAR_BYTES[texels.rgb[first + channel]] : maps.BaseColor ? UNKNOWN[channel] : 1;
    return clamp(own * mixed(tints, 3, channel) * texel, 0, 1);
  });
  return [red, green, blue];
}

/** A vertex may lie on the very edge of a swatch or a picture, so colours are taken this far into the triangle. */
export const INSET = 0.02;

/** Three for each vertex. */
export function vertexColorsOf(texturing: Texturing, indices: Uint32Array): Float32Array {
  const [colors, isDone] = [new Float32Array(texturing.tints.length), new Uint8Array(texturing.materialAt.length)];
  indices.forEach((vertex, at) => {
    if (isDone[vertex]) return;
    const corners = [0, 1, 2].map((turn) => indices[at - (at % 3) + ((at + turn) % 3)]);
    colors.set(colorIn(texturing, corners, [1 - 2 * INSET, INSET, INSET]), 3 * vertex);
    isDone[vertex] = 1;
  });
  return colors;
}
