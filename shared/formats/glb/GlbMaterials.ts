import type { Document, Material as GltfMaterial, Texture } from '@gltf-transform/core';
import { KHRTextureTransform } from '@gltf-transform/extensions';
import { MATERIALS, type MaterialName } from '../../scene/materials';
import type { PackedTriangles } from '../../scene/packed';
import { MEAN_SHADE, palettePng, tileOf } from './textures';
import { inMetres, ON_THE_PALETTE, type Charts } from './unwrap';

/** A material, and how triangles are laid on it. */
export interface Finish {
  material: GltfMaterial;
  charts: Charts;
}

/** A material's colour is as light as this share of its vertices. The few that are lighter lose a little. */
const LIGHTEST_SHARE = 0.97;
const NEAREST = 9728;

/** For each material: how many vertices have each byte in each channel. */
function talliesOf(meshes: readonly PackedTriangles[]): Map<MaterialName, Uint32Array[]> {
  const tallies = new Map<MaterialName, Uint32Array[]>();
  for (const { materials, materialAt, colors } of meshes) {
    const own = materials.map((name) => {
      if (!tallies.has(name))
        tallies.set(
          name,
          [0, 1, 2].map(() => new Uint32Array(256)),
        );
      return tallies.get(name) ?? [];
    });
    for (let at = 0; at < colors.length; at++) own[materialAt?.[Math.floor(at / 3)] ?? 0][at % 3][colors[at] >> 8]++;
  }
  return tallies;
}

function lightestOf(tally: Uint32Array): number {
  let left = LIGHTEST_SHARE * tally.reduce((sum, count) => sum + count);
  return (tally.findIndex((count) => (left -= count) <= 0) + 1) / tally.length;
}

/** Each has its colour in itself, so that a level looks right where vertex colours are off. Those only add the shading. */
export class GlbMaterials {
  private readonly finishes = new Map<string, Finish>();
  private readonly textures = new Map<string, Texture>();
  private readonly tallies: Map<MaterialName, Uint32Array[]>;

  constructor(
    private readonly document: Document,
    meshes: readonly PackedTriangles[],
  ) {
    this.tallies = talliesOf(meshes);
  }

  /** With `isMotley`, or without a pattern, it takes its colours from the palette. */
  of(name: MaterialName, isMotley: boolean): Finish {
    const { label, pattern, finish, image } = MATERIALS[name];
    const isOnPalette = !image && (!pattern || (isMotley && finish === 'opaque'));
    const key = `${label} ${isOnPalette}`;
    const known =
      this.finishes.get(key) ?? this.made(isOnPalette && name === 'ground' ? 'Land' : label, name, isOnPalette);
    this.finishes.set(key, known);
    return known;
  }

  private made(label: string, name: MaterialName, isOnPalette: boolean): Finish {
    const { roughness, finish, pattern = 'plain', image } = MATERIALS[name];
    const material = this.document.createMaterial(label).setMetallicFactor(0).setRoughnessFactor(roughness);
    if (finish !== 'opaque') material.setAlphaMode('BLEND');
    if (isOnPalette) {
      material.setBaseColorTexture(this.texture('Palette', palettePng));
      material.getBaseColorTextureInfo()?.setMagFilter(NEAREST).setMinFilter(NEAREST);
      return { material, charts: ON_THE_PALETTE };
    }
    if (image) {
      material.setBaseColorTexture(
        this.texture(label, () => Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0))),
      );
      return { material, charts: { ...inMetres([1, 1, 1]), isUnshaded: true } };
    }
    const [red, green, blue] = this.tallies.get(name)?.map(lightestOf) ?? [1, 1, 1];
    const tile = tileOf(pattern);
    const lifted = (value: number): number => Math.min(1, tile ? value / MEAN_SHADE : value);
    material.setBaseColorFactor([lifted(red), lifted(green), lifted(blue), 1]);
    if (pattern === 'glow') material.setEmissiveFactor([red, green, blue]);
    if (tile) material.setBaseColorTexture(this.texture(pattern, () => tile.png));
    if (tile && tile.sideM !== 1) {
      const transform = this.document.createExtension(KHRTextureTransform).createTransform();
      material
        .getBaseColorTextureInfo()
        ?.setExtension('KHR_texture_transform', transform.setScale([1 / tile.sideM, 1 / tile.sideM]));
    }
    return { material, charts: inMetres([red, green, blue]) };
  }

  private texture(name: string, png: () => Uint8Array): Texture {
    const texture =
      this.textures.get(name) ?? this.document.createTexture(name).setMimeType('image/png').setImage(png());
    this.textures.set(name, texture);
    return texture;
  }
}
