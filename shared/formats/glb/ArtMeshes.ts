import {
  TextureInfo,
  type Accessor,
  type Document,
  type GLTF,
  type Material,
  type Mesh,
  type Texture,
} from '@gltf-transform/core';
import { meshOfCorners } from '../../art/meshes';
import { unit3, vectorAt } from '../../geometry/sphere/sphere';
import type { ArtModel } from '../../scene/models/catalogue';
import { cornersByMaterial, MAP_SLOTS, texturingOf, type ArtImage, type ArtMaterial } from '../../scene/texturing';
import type { Triangles } from '../../scene/triangles';
import { WRAP_MODES } from '../art/readMaterials';

/** Writes imported triangles with their own materials. Each material and each picture is written once. */
export class ArtMeshes {
  private readonly models = new Map<string, Mesh>();
  private readonly materials = new Map<string, Material>();
  private readonly textures = new Map<string, Texture>();

  constructor(private readonly document: Document) {}

  /** A primitive for each material. */
  mesh(name: string, triangles: Triangles): Mesh {
    const mesh = this.document.createMesh(name);
    for (const [material, corners] of cornersByMaterial(texturingOf(triangles), triangles.indices)) {
      const own = meshOfCorners(triangles, corners);
      const { uvs, tints } = texturingOf(own);
      const normals = own.normals.map((_, at) => unit3(vectorAt(own.normals, Math.floor(at / 3)))[at % 3]);
      const primitive = this.document
        .createPrimitive()
        .setMaterial(this.material(material))
        .setIndices(
          this.accessor('SCALAR', own.positions.length / 3 < 0xffff ? Uint16Array.from(own.indices) : own.indices),
        )
        .setAttribute('POSITION', this.accessor('VEC3', own.positions))
        .setAttribute('NORMAL', this.accessor('VEC3', normals));
      if (Object.keys(material.maps).length > 0) primitive.setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
      if (tints.some((value) => value < 0.999)) primitive.setAttribute('COLOR_0', this.accessor('VEC3', tints));
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  /** The one mesh that all copies of a model share. */
  ofModel(art: ArtModel): Mesh {
    return this.shared(art.assetKey, () => this.mesh(art.name, art));
  }

  shared(key: string, make: () => Mesh): Mesh {
    const mesh = this.models.get(key) ?? make();
    this.models.set(key, mesh);
    return mesh;
  }

  private accessor(type: GLTF.AccessorType, values: Float32Array | Uint16Array | Uint32Array): Accessor {
    const [buffer] = this.document.getRoot().listBuffers();
    return this.document.createAccessor().setType(type).setArray(values.slice()).setBuffer(buffer);
  }

  private material(source: ArtMaterial): Material {
    const known = this.materials.get(source.key);
    if (known) return known;
    const { name, color, opacity, maps, wraps, isPixelated, alphaMode, cutoff, isTwoSided, metal, roughness, glow } =
      source;
    const material = this.document
      .createMaterial(name)
      .setBaseColorFactor([...color, opacity])
      .setAlphaMode(alphaMode)
      .setAlphaCutoff(cutoff)
      .setDoubleSided(isTwoSided)
      .setMetallicFactor(metal)
      .setRoughnessFactor(roughness)
      .setEmissiveFactor([...glow]);
    for (const slot of MAP_SLOTS) {
      const image = maps[slot];
      if (!image) continue;
      material[`set${slot}Texture`](this.texture(image));
      material[`get${slot}TextureInfo`]()
        ?.setWrapS(WRAP_MODES[wraps[0]])
        .setWrapT(WRAP_MODES[wraps[1]])
        .setMagFilter(TextureInfo.MagFilter[isPixelated ? 'NEAREST' : 'LINEAR']);
    }
    this.materials.set(source.key, material);
    return material;
  }

  private texture({ assetKey, name, mimeType, bytes }: ArtImage): Texture {
    const texture =
      this.textures.get(assetKey) ?? this.document.createTexture(name).setMimeType(mimeType).setImage(bytes);
    this.textures.set(assetKey, texture);
    return texture;
  }
}
