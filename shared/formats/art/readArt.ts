import { GLB_BUFFER, Logger, WebIO, type Document, type JSONDocument } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { imagesIn, NO_ART, type Art, type ArtFile } from '../../art/art';
import { fingerprint } from '../../cache/fingerprint';
import { grouped } from '../../graph/grouped';
import { fileNameOf, isModelPath, pathFrom, stemOfModel, type PickedArt, type ReadArt } from '../../host/artPaths';
import { ART_LIMITS } from '../../project/records/artSchema';
import type { ArtImage } from '../../scene/meshes/texturing';
import { InputError } from '../../text/inputError';
import { listSome, quote } from '../../text/wording';
import { addressesIn, gltfSourceOf, type GltfSource } from './gltfSource';
import { MaterialReader } from './readMaterials';
import { sceneObjectsOf } from './sceneObjects';

/** Art, and the bytes of every file that it was read from, by path. */
export interface Loaded {
  art: Art;
  sources: Map<string, Uint8Array>;
}

async function documentOf(
  { json, binary }: GltfSource,
  beside: ReadonlyMap<string, Uint8Array | undefined>,
  path: string,
): Promise<Document> {
  const lacking = json.buffers?.find(({ uri = '' }) => beside.has(uri) && !beside.get(uri));
  if (lacking)
    throw new InputError(
      path,
      '',
      `its triangles are in ${quote(lacking.uri)}, which is missing. Import the folder that holds both.`,
    );
  const resources: JSONDocument['resources'] = Object.fromEntries(
    [...beside].map(([uri, bytes]) => [uri, new Uint8Array(bytes ?? [])]),
  );
  if (binary) resources[GLB_BUFFER] = binary;
  await MeshoptDecoder.ready;
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([EXTMeshoptCompression, KHRMaterialsPBRSpecularGlossiness, KHRTextureTransform])
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  // Other extensions are about materials and lights, or store numbers in ways that are read anyway.
  const extensionsRequired = json.extensionsRequired?.filter((name) => /compression/.test(name));
  return io.readJSON({ json: { ...json, asset: { version: '2.0' }, extensionsRequired }, resources });
}

function fileOf(document: Document, { json }: GltfSource, key: string, images: Map<string, ArtImage>): ArtFile {
  const materials = new MaterialReader(images);
  const objects = sceneObjectsOf(document, materials);
  const isAnimated = json.animations?.length || json.skins?.length;
  const hasOtherPictures = json.textures?.some(({ source }) => source === undefined);
  const faults = [...materials.faults, ...(hasOtherPictures ? ['A picture in it is not a PNG or a JPEG.'] : [])];
  return { key, objects, losses: isAnimated ? ['Animation is not kept.'] : [], faults };
}

/** Reads models and all that they refer to. Nothing is thrown: a file is read, refused or missing. What is `known` is not worked out again. */
export async function readArt(paths: readonly string[], read: ReadArt, known = NO_ART): Promise<Loaded> {
  const [files, refusals] = [new Map<string, ArtFile>(), new Map<string, string>()];
  const [sources, images] = [
    new Map<string, Uint8Array>(),
    new Map(imagesIn(known).map((image) => [image.assetKey, image])),
  ];
  async function take(path: string | undefined): Promise<Uint8Array | undefined> {
    const bytes = path === undefined ? undefined : (sources.get(path) ?? (await read(path)));
    if (path !== undefined && bytes) sources.set(path, bytes);
    return bytes;
  }

  for (const path of paths) {
    try {
      const bytes = await take(path);
      if (!bytes) continue;
      const [source, beside] = [gltfSourceOf(bytes, path), new Map<string, Uint8Array | undefined>()];
      for (const [uri, address] of addressesIn(source)) beside.set(uri, await take(pathFrom(path, address)));
      const [key, before] = [fingerprint(bytes, beside), known.files.get(path)];
      const file = before?.key === key ? before : fileOf(await documentOf(source, beside, path), source, key, images);
      if (file.objects.length === 0) throw new InputError(path, '', 'it has no meshes. Export at least one.');
      files.set(path, file);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      refusals.set(
        path,
        error instanceof InputError
          ? [error.place, error.reason].filter(Boolean).join(': ')
          : `this file is damaged (${cause}). Export it again.`,
      );
    }
  }
  return {
    art: {
      key: fingerprint(
        [...files].map(([path, { key }]) => [path, key]),
        refusals,
      ),
      files,
      refusals,
    },
    sources,
  };
}

export interface ImportedArt extends Loaded {
  /** What was left out. */
  warnings: string[];
}

/** Makers publish the same model in several formats. */
function modelsAmong(paths: readonly string[]): string[] {
  const models = paths.filter((path) => isModelPath(path) && !/(^|\/)(\.|__MACOSX)/.test(path)).sort();
  const isBinary = (path: string): boolean => /\.glb$/i.test(path);
  const binaries = new Set(models.filter(isBinary).map(stemOfModel));
  return models.filter((path) => isBinary(path) || !binaries.has(stemOfModel(path)));
}

/** Reads what the designer has chosen, as if it lay in the folder `into`. Throws an InputError if none of it can be used. */
export async function readPicked({ name, paths, read }: PickedArt, into = ''): Promise<ImportedArt> {
  const models = modelsAmong(paths);
  if (models.length === 0) throw new InputError(name, '', 'there is no .glb or .gltf file in it.');
  if (models.length > ART_LIMITS.models)
    throw new InputError(
      name,
      '',
      `it has ${models.length} models, and the limit is ${ART_LIMITS.models}. Choose fewer.`,
    );
  // A picture may have been chosen without its folder, or be named in another case than Windows needs.
  const likeOf = (path: string): string | undefined =>
    paths.find((each) => fileNameOf(each).toLowerCase() === fileNameOf(path).toLowerCase());
  const { art, sources } = await readArt(
    models.map((path) => into + path),
    async (path) => {
      const [own, like] = [path.startsWith(into) ? await read(path.slice(into.length)) : undefined, likeOf(path)];
      return own ?? (like === undefined ? undefined : read(like));
    },
  );
  const refusals = models.flatMap((path) =>
    art.files.has(into + path)
      ? []
      : new InputError(path, '', art.refusals.get(into + path) ?? 'there is no such file.'),
  );
  if (art.files.size === 0) throw refusals[0];
  const remarks = grouped(
    [...art.files].flatMap(([path, { losses, faults }]) =>
      [...faults, ...losses].map((remark) => [remark, fileNameOf(path)] as const),
    ),
  );
  return {
    art,
    sources,
    warnings: [
      ...refusals.map(({ message }) => `Left out ${message}`),
      ...[...remarks].map(([remark, files]) => `${listSome(files)}: ${remark}`),
    ],
  };
}
