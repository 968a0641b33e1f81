import { Logger, WebIO, type Document, type JSONDocument } from '@gltf-transform/core';
import { assembleKit, originalsOf } from '../../kits/assembleKit';
import { findCells } from '../../kits/findCells';
import type { Kit } from '../../kits/kit';
import { Palette } from '../../kits/palette';
import { KIT_LIMITS, type SavedKit } from '../../project/kitSchema';
import { PACKED_REACH, packMesh } from '../../project/packedMesh';
import { InputError } from '../../text/inputError';
import { quote } from '../../text/wording';
import { sceneObjectsOf } from './sceneObjects';

const COMPRESSIONS = /draco|meshopt/i;
const MOST_LISTED = 6;
/** With those of its example. */
const MOST_TRIANGLES_IN_SCENE = 1_000_000;

export interface ImportedKit {
  kit: Kit;
  /** What was left out, and what will not fit. */
  warnings: string[];
}

const isGlb = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';

function listed(names: readonly string[]): string {
  const shown = [...new Set(names)].map(quote);
  const more = shown.splice(MOST_LISTED).length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

async function documentOf(bytes: Uint8Array, refuse: (reason: string) => never): Promise<Document> {
  if (!isGlb(bytes)) refuse('this is not a GLB file. In Blender, export glTF 2.0 with the format "glTF Binary".');
  const damaged = (error: unknown): never => refuse(`this GLB file is damaged or cut short (${String(error)}).`);
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  // The copy starts its own buffer, which the reader needs to be aligned.
  const file: JSONDocument = await io.binaryToJSON(new Uint8Array(bytes)).catch(damaged);
  const { json } = file;
  if (json.extensionsRequired?.some((name) => COMPRESSIONS.test(name)))
    refuse('its meshes are compressed. Export it again without compression.');
  // The other extensions are about materials and lights, or store numbers in ways that are read anyway.
  return io.readJSON({ ...file, json: { ...json, extensionsRequired: [] } }).catch(damaged);
}

function sceneTrianglesOf(document: Document): number {
  const primitives = document
    .getRoot()
    .listNodes()
    .flatMap((node) => node.getMesh()?.listPrimitives() ?? []);
  return primitives.reduce(
    (sum, each) => sum + ((each.getIndices() ?? each.getAttribute('POSITION'))?.getCount() ?? 0) / 3,
    0,
  );
}

function lossesOf(document: Document): string[] {
  const root = document.getRoot();
  const losses = {
    'Textures are not kept: a face takes its material’s base colour, times its vertex colours.':
      root.listTextures().length,
    'Transparency is not kept.': root.listMaterials().filter((material) => material.getAlphaMode() !== 'OPAQUE').length,
    'Animation is not kept.': root.listAnimations().length + root.listSkins().length,
  };
  return Object.entries(losses).flatMap(([loss, count]) => (count > 0 ? [loss] : []));
}

/** Throws an InputError for a file that cannot be used. */
export async function readKit(bytes: Uint8Array, fileName: string): Promise<ImportedKit> {
  const refuse = (reason: string, piece?: string): never => {
    throw new InputError(fileName, piece === undefined ? '' : `piece ${quote(piece)}`, reason);
  };
  const holdTo = (limit: number, count: number, things: string, piece?: string): void => {
    if (count > limit) refuse(`it has ${Math.round(count)} ${things}, and the limit is ${limit}.`, piece);
  };
  const document = await documentOf(bytes, refuse);
  holdTo(MOST_TRIANGLES_IN_SCENE, sceneTrianglesOf(document), 'triangles in its scene');
  const objects = sceneObjectsOf(document);
  if (objects.length === 0) refuse('it has no meshes. Export one object for each tile.');
  const found = findCells(objects);
  const originals = originalsOf(found);
  if (originals.length === 0 || !(found.size > 0))
    refuse('none of its objects is a square or a hexagon, seen from above.');
  holdTo(KIT_LIMITS.pieces, originals.length, 'pieces');
  for (const { name, vertices } of originals)
    holdTo(KIT_LIMITS.trianglesInPiece, vertices.length / 3, 'triangles', name);
  holdTo(
    KIT_LIMITS.triangles,
    originals.reduce((sum, { vertices }) => sum + vertices.length / 3, 0),
    'triangles',
  );

  const kit = assembleKit(fileName.replace(/^.*[\\/]|\.glb$/gi, '') || 'kit', found);
  for (const { name, mesh } of kit.pieces) {
    if (mesh.positions.some((value) => Math.abs(value) > PACKED_REACH))
      refuse(`it reaches ${Math.ceil(PACKED_REACH)} cells or more from the ground.`, name);
  }
  const palette = new Palette([kit]);
  const misfits = palette.pieces.filter((piece) => palette.isMisfit(piece)).map(({ name }) => name);
  const warnings = [
    ...lossesOf(document),
    ...(found.strays.length > 0 ? [`Left out, as not the size of a cell: ${listed(found.strays)}.`] : []),
    ...(misfits.length > 0 ? [`Nothing fits a side of ${listed(misfits)}.`] : []),
  ];
  return { kit, warnings };
}

export const packKit = ({ pieces, ...kit }: Kit): SavedKit => ({
  ...kit,
  pieces: pieces.map((piece) => ({ ...piece, mesh: packMesh(piece.mesh) })),
});
