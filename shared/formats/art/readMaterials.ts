import { ImageUtils, type Material, type Texture, type TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { texelsOf } from '../../art/texels';
import { fingerprint } from '../../cache/fingerprint';
import { remembered } from '../../cache/remembered';
import { clamp, cos, sin } from '../../geometry/maths';
import { fileNameOf } from '../../host/artPaths';
import { MAP_SLOTS, PLAIN_MATERIAL, type ArtImage, type ArtMaterial, type Wrap } from '../../scene/meshes/texturing';
import { quote } from '../../text/wording';
import { FILTERS, unescaped, WRAP_MODES } from './gltfSource';

const MOST_PIXELS = 4096;
const UNPAINTED: ArtMaterial = { ...PLAIN_MATERIAL, key: 'unpainted', name: 'Unpainted', color: [0.6, 0.6, 0.6] };

/** A material, and where on its pictures a vertex lies. */
export interface ReadMaterial {
  material: ArtMaterial;
  uvSet: number;
  placeOf: (uv: number[]) => number[];
}

const wrapOf = (mode: number | undefined): Wrap =>
  mode === WRAP_MODES.clamp ? 'clamp' : mode === WRAP_MODES.mirror ? 'mirror' : 'repeat';

function mappingOf(info: TextureInfo | null | undefined): {
  uvSet: number;
  offset: number[];
  scale: number[];
  turn: number;
} {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  return {
    uvSet: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
    scale: transform?.getScale() ?? [1, 1],
    turn: transform?.getRotation() ?? 0,
  };
}

/** Reads the materials of one file. A picture that cannot be used is left out, and named in `faults`. */
export class MaterialReader {
  readonly faults: string[] = [];

  /** Files that share a picture share one of the `images`. */
  constructor(private readonly images: Map<string, ArtImage>) {}

  private readonly imageOf = remembered((texture: Texture): ArtImage | undefined => {
    const name = unescaped(texture.getURI()) || texture.getName();
    const without = (cause: string): undefined =>
      void this.faults.push(`${name ? `Its picture ${quote(name)}` : 'A picture in it'} ${cause}.`);
    const bytes = texture.getImage();
    if (!bytes?.length) return without('is missing. Import the folder that holds both');
    const assetKey = fingerprint(bytes);
    if (this.images.has(assetKey)) return this.images.get(assetKey);
    try {
      const mimeType = ImageUtils.getMimeType(bytes);
      if (mimeType !== 'image/png' && mimeType !== 'image/jpeg') return without('is not a PNG or a JPEG');
      if (Math.max(...(ImageUtils.getSize(bytes, mimeType) ?? [])) > MOST_PIXELS)
        return without(`is over ${MOST_PIXELS} pixels a side`);
      // The copy leaves the file's buffer behind.
      const image: ArtImage = {
        assetKey,
        name: fileNameOf(name).replace(/\.\w+$/, ''),
        mimeType,
        bytes: new Uint8Array(bytes),
      };
      texelsOf(image);
      this.images.set(assetKey, image);
      return image;
    } catch {
      return without('is damaged');
    }
  });

  private readonly readingOf = remembered((source: Material): ReadMaterial => {
    const glossy = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
    const slots = MAP_SLOTS.map((slot) =>
      glossy && slot === 'BaseColor'
        ? { slot, texture: glossy.getDiffuseTexture(), info: glossy.getDiffuseTextureInfo() }
        : { slot, texture: source[`get${slot}Texture`](), info: source[`get${slot}TextureInfo`]() },
    );
    const first = slots.find(({ texture }) => texture)?.info;
    const { uvSet, offset, scale, turn } = mappingOf(first);
    // A vertex has one place for all its pictures.
    const maps = slots.flatMap(({ slot, texture, info }) => {
      const image = texture && fingerprint(mappingOf(info)) === fingerprint(mappingOf(first)) && this.imageOf(texture);
      return image ? [[slot, image] as const] : [];
    });
    const [red, green, blue, opacity] = (glossy?.getDiffuseFactor() ?? source.getBaseColorFactor()).map((value) =>
      clamp(value, 0, 1),
    );
    const material: Omit<ArtMaterial, 'key'> = {
      name: source.getName() || 'Imported',
      color: [red, green, blue],
      opacity,
      maps: Object.fromEntries(maps),
      wraps: [wrapOf(first?.getWrapS()), wrapOf(first?.getWrapT())],
      isPixelated: first?.getMagFilter() === FILTERS.nearest,
      alphaMode: source.getAlphaMode(),
      cutoff: source.getAlphaCutoff(),
      isTwoSided: source.getDoubleSided(),
      metal: glossy ? 0 : source.getMetallicFactor(),
      roughness: glossy ? 1 - glossy.getGlossinessFactor() : source.getRoughnessFactor(),
      glow: source.getEmissiveFactor(),
    };
    const [sine, cosine] = turn === 0 ? [0, 1] : [sin(turn), cos(turn)];
    return {
      material: {
        key: fingerprint(
          material,
          maps.map(([slot]) => slot),
        ),
        ...material,
      },
      uvSet,
      placeOf: ([u, v]) => [
        offset[0] + cosine * u * scale[0] + sine * v * scale[1],
        offset[1] - sine * u * scale[0] + cosine * v * scale[1],
      ],
    };
  });

  read(source: Material | null, hasVertexColors: boolean): ReadMaterial {
    return source
      ? this.readingOf(source)
      : { material: hasVertexColors ? PLAIN_MATERIAL : UNPAINTED, uvSet: 0, placeOf: (uv) => uv };
  }
}
