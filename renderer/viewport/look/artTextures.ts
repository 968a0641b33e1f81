import {
  ClampToEdgeWrapping,
  LinearFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from 'three';
import type { ArtImage, ArtMaterial } from '../../../shared/scene';

/** Imported pictures, as the browser decodes them. */

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
const ANISOTROPY = 4;

interface Decoding {
  /** There is none yet, or the picture is damaged. */
  bitmap?: ImageBitmap;
  done: Promise<unknown>;
}

const decodings = new Map<string, Decoding>();

function decodingOf({ assetKey, bytes, mimeType }: ArtImage): Decoding {
  const decoding: Decoding = decodings.get(assetKey) ?? {
    done: createImageBitmap(new Blob([bytes.slice()], { type: mimeType }), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    }).then(
      (bitmap) => (decoding.bitmap = bitmap),
      () => undefined,
    ),
  };
  decodings.set(assetKey, decoding);
  return decoding;
}

/** Once this is done, their textures are whole from the first frame. Other pictures are let go. */
export async function decodeOnly(images: readonly ArtImage[]): Promise<void> {
  const wanted = new Set(images.map(({ assetKey }) => assetKey));
  for (const key of decodings.keys()) if (!wanted.has(key)) decodings.delete(key);
  await Promise.all(images.map((image) => decodingOf(image).done));
}

/** Of its base colour, if that has a picture. */
export function textureOf({ maps: { BaseColor }, wraps, isPixelated }: ArtMaterial): Texture | undefined {
  if (!BaseColor) return undefined;
  const texture = Object.assign(new Texture(), {
    colorSpace: SRGBColorSpace,
    flipY: false,
    wrapS: WRAPS[wraps[0]],
    wrapT: WRAPS[wraps[1]],
    magFilter: isPixelated ? NearestFilter : LinearFilter,
    anisotropy: ANISOTROPY,
  });
  const decoding = decodingOf(BaseColor);
  const fill = (): unknown => decoding.bitmap && Object.assign(texture, { image: decoding.bitmap, needsUpdate: true });
  if (!fill()) void decoding.done.then(fill);
  return texture;
}

/** What is less opaque than this is not drawn. Nothing imported is blended. */
export const cutoffOf = ({ alphaMode, cutoff }: ArtMaterial): number =>
  ({ OPAQUE: 0, MASK: cutoff, BLEND: 0.4 })[alphaMode];
