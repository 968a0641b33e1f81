import { mostBy } from '../graph/lists';
import { upTo } from '../scene/kitCell';
import { areAlike, profilesOf, type SideProfile } from './edges';
import { isNamedGround, roleOf, type Kit } from './kit';
import { reconciled } from './reconcile';

/** The kinds of side that a kit has. */
export interface Sockets {
  readonly profiles: readonly SideProfile[];
  /** Indices into `profiles`, by piece and side. */
  readonly ofPiece: readonly (readonly number[])[];
  /** Open ground, with which the kit meets the terrain. */
  readonly ground: number;
  /** Where a route leaves a piece. */
  readonly path: number | undefined;
}

export function socketsOf({ pieces, sides, fitBy }: Pick<Kit, 'pieces' | 'sides' | 'fitBy'>): Sockets {
  const profiles: SideProfile[] = [];
  const exact = pieces.map(({ mesh }) =>
    profilesOf(mesh, sides).map((profile) => {
      const known = profiles.findIndex((other) => areAlike(profile, other, fitBy !== 'shape'));
      return known < 0 ? profiles.push(profile) - 1 : known;
    }),
  );
  // Built-in kits are exact, and those that a project holds keep the fits that they were saved with.
  const ofPiece = pieces[0].mesh.texturing ? reconciled({ pieces, sides, fitBy }, profiles, exact) : exact;
  const [paths, others] = (['path', 'other'] as const).map((role) =>
    ofPiece.filter((_, piece) => roleOf(pieces[piece]) === role),
  );
  const countIn = (lists: number[][], socket: number): number => lists.flat().filter((each) => each === socket).length;

  // The ground is the side of a piece that is alike all round: one that is named so, or else one that paths run through.
  const plain = others.filter((sockets) => new Set(sockets).size === 1);
  const named = plain.filter((sockets) => isNamedGround(pieces[ofPiece.indexOf(sockets)]));
  const candidates = ([named, plain, others].find((lists) => lists.length > 0) ?? ofPiece).flat();
  const ground = mostBy(candidates, (socket) => countIn(ofPiece, socket) + 100 * countIn(paths, socket)) ?? 0;
  const ways = upTo(profiles.length).filter((socket) => socket !== ground && countIn(paths, socket) > 0);
  return { profiles, ofPiece, ground, path: mostBy(ways, (socket) => countIn(paths, socket)) };
}
