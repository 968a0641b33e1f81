import type { ArtFile } from '../art/art';
import { joinedMesh } from '../art/meshes';
import { texelsOf } from '../art/texels';
import { stemOfModel } from '../host/artPaths';
import { KIT_LIMITS } from '../project/records/kitSchema';
import type { ArtMaterial } from '../scene/meshes/texturing';
import { InputError } from '../text/inputError';
import { listSome, quote } from '../text/wording';
import { assembleKit, originalsOf } from './assembleKit';
import { findCells } from './findCells';
import type { Kit } from './kit';
import { Palette } from './palette';

/** In cells: the furthest that a piece may reach from the ground. */
const MOST_REACH = 8;

export interface AssembledKit {
  kit: Kit;
  /** What was left out, and what will not fit. */
  warnings: string[];
}

const listed = (names: readonly string[]): string => listSome([...new Set(names)].map(quote));

/** Of one file with all the pieces, or of one for each. Throws an InputError if they make no kit. */
export function kitOfFiles(id: string, files: ReadonlyMap<string, ArtFile>): AssembledKit {
  const refuse = (reason: string, piece?: string): never => {
    throw new InputError(id, piece === undefined ? '' : `piece ${quote(piece)}`, reason);
  };
  const holdTo = (limit: number, count: number, things: string, piece?: string): void => {
    if (count > limit) refuse(`it has ${count} ${things}, and the limit is ${limit}.`, piece);
  };

  const found = findCells(
    [...files].flatMap(([file, { objects }]) =>
      objects.map(({ meshes, name, ...object }) => ({
        ...object,
        // Exporters call a file's only object anything.
        name: files.size > 1 && objects.length === 1 ? stemOfModel(file) : name,
        design: `${file} ${object.design}`,
        file,
        mesh: joinedMesh(meshes),
      })),
    ),
  );
  const originals = originalsOf(found);
  if (originals.length === 0 || !(found.size > 0))
    refuse('none of its objects is a square or a hexagon, seen from above.');
  holdTo(KIT_LIMITS.pieces, originals.length, 'pieces');
  for (const { name, mesh } of originals)
    holdTo(KIT_LIMITS.trianglesInPiece, mesh.indices.length / 3, 'triangles', name);
  holdTo(
    KIT_LIMITS.triangles,
    originals.reduce((sum, { mesh }) => sum + mesh.indices.length / 3, 0),
    'triangles',
  );

  const kit = assembleKit(id, found);
  for (const { name, mesh } of kit.pieces)
    if (mesh.positions.some((value) => Math.abs(value) >= MOST_REACH))
      refuse(`it reaches ${MOST_REACH} cells or more from the ground.`, name);
  const palette = new Palette([kit]);
  const misfits = palette.pieces.filter((piece) => palette.isMisfit(piece)).map(({ name }) => name);
  const isUnread = ({ maps: { BaseColor } }: ArtMaterial): boolean => BaseColor !== undefined && !texelsOf(BaseColor);
  const warnings = [
    ...(found.strays.length > 0 ? [`Left out, as not the size of a cell: ${listed(found.strays)}.`] : []),
    ...(misfits.length > 0 ? [`Nothing fits a side of ${listed(misfits)}.`] : []),
    ...(kit.pieces.some(({ mesh }) => mesh.texturing?.materials.some(isUnread))
      ? ['Pieces cannot be fitted by the colours of a JPEG. Save its pictures as PNG.']
      : []),
  ];
  return { kit, warnings };
}
