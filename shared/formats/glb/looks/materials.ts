import type { GLTF } from '@gltf-transform/core';
import type { ArtImage, ArtMaterial } from '../../../scene/meshes/texturing';
import { FILTERS, WRAP_MODES } from '../../art/gltfSource';
import type { GltfFile } from '../file/GltfFile';

/** An artist's material, or one of ours in the same terms. */
export interface GlbMaterial extends ArtMaterial {
  /** Its UVs are metres, of which its picture covers so many. */
  tileM?: number;
  /** Its picture is of swatches, which must not run together from afar. */
  isPalette?: boolean;
}

function textureIn(
  file: GltfFile,
  { assetKey, name, mimeType, bytes }: ArtImage,
  { wraps, isPixelated, isPalette, tileM = 1 }: GlbMaterial,
): GLTF.ITextureInfo {
  const sampling = {
    wrapS: WRAP_MODES[wraps[0]],
    wrapT: WRAP_MODES[wraps[1]],
    magFilter: isPixelated ? FILTERS.nearest : FILTERS.linear,
    minFilter: isPalette ? FILTERS.nearest : undefined,
  };
  const sampler = file.once('samplers', JSON.stringify(sampling), () => sampling);
  const source = file.once('images', assetKey, () => ({ name, mimeType, bufferView: file.viewOf(assetKey, bytes) }));
  const index = file.once('textures', `${source} ${sampler}`, () => ({ source, sampler }));
  if (tileM === 1) return { index };
  file.extensionsUsed.add('KHR_texture_transform');
  return { index, extensions: { KHR_texture_transform: { scale: [1 / tileM, 1 / tileM] } } };
}

/** Its index. Each material and each picture is written once. */
export function materialIn(file: GltfFile, material: GlbMaterial): number {
  const { key, name, color, opacity, maps, alphaMode, cutoff, isTwoSided, metal, roughness, glow } = material;
  const textureOf = (image: ArtImage | undefined): GLTF.ITextureInfo | undefined =>
    image && textureIn(file, image, material);
  return file.once('materials', key, () => ({
    name,
    pbrMetallicRoughness: {
      baseColorFactor: [...color, opacity],
      baseColorTexture: textureOf(maps.BaseColor),
      metallicFactor: metal,
      roughnessFactor: roughness,
      metallicRoughnessTexture: textureOf(maps.MetallicRoughness),
    },
    normalTexture: textureOf(maps.Normal),
    occlusionTexture: textureOf(maps.Occlusion),
    emissiveTexture: textureOf(maps.Emissive),
    emissiveFactor: glow.some((value) => value > 0) ? [...glow] : undefined,
    alphaMode,
    alphaCutoff: alphaMode === 'MASK' ? cutoff : undefined,
    doubleSided: isTwoSided,
  }));
}
