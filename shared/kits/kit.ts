import { wordsOfName } from '../art/art';
import type { Bounds, SavedKit } from '../project/records/kitSchema';
import { unpackMesh } from '../project/records/packedMesh';
import type { Triangles } from '../scene/meshes/triangles';

export interface Piece extends Bounds {
  readonly name: string;
  readonly weight: number;
  /** A built-in kit keeps its mountains off the floors. */
  readonly only?: 'wild';
  /** In the cell of `cell.ts`. A built-in piece says where its solid triangles end, as a model does. */
  readonly mesh: Triangles & { hardEnd?: number };
}

export interface Kit extends Omit<SavedKit, 'pieces' | 'files'> {
  readonly pieces: readonly Piece[];
  readonly connected?: boolean;
  /** Why a built-in kit stands in for it. */
  readonly fault?: string;
}

export const unpackKit = (saved: SavedKit): Kit => ({
  ...saved,
  pieces: saved.pieces.map((piece) => ({ ...piece, mesh: unpackMesh(piece.mesh) })),
});

export type RouteRole = 'path' | 'bridge' | 'other';

const wordsIn = (name: string): string => wordsOfName(name).join(' ');

/** A piece's name says what it is for. */
export function roleOf({ name }: Pick<Piece, 'name'>): RouteRole {
  if (/bridge/i.test(name)) return 'bridge';
  return /\b(path|road|street|track|trail|lane|crossroad|corridor)s?\b/i.test(wordsIn(name)) ? 'path' : 'other';
}

export const isNamedGround = ({ name }: Pick<Piece, 'name'>): boolean =>
  /\b(ground|grass|floor|plain|flat|empty|meadow|lawn)\b/i.test(wordsIn(name));
