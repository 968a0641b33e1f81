import { mostBy } from '../graph/lists';
import { upTo, type Sides } from '../scene/kitCell';
import { areAlike, meet, profilesOf, type SideProfile } from './edges';
import { roleOf, type Kit, type Piece } from './kit';

/** Published kits are made to be put together by eye, so their sides seldom match exactly. These find those that were meant to. */

interface Sided {
  piece: Piece;
  /** By side: indices into the profiles. */
  sockets: number[];
}

function merge(all: readonly Sided[], socket: number, into: number): void {
  for (const each of all) each.sockets = each.sockets.map((own) => (own === socket ? into : own));
}

/** A lamp or an awning that touches a side, where no other piece has the like, is no part of that side. */
function overlookOrnaments(
  all: readonly Sided[],
  profiles: readonly SideProfile[],
  sides: Sides,
  mindsColor: boolean,
): void {
  for (const each of all) {
    const others = all.flatMap((other) => (other === each ? [] : other.sockets));
    const grounds = profilesOf(each.piece.mesh, sides, 'lowest');
    each.sockets = each.sockets.map((socket, side) =>
      others.some((other) => meet(profiles[socket], profiles[other], false))
        ? socket
        : (others.find((other) => areAlike(grounds[side], profiles[other], mindsColor)) ?? socket),
    );
  }
}

/** Roads of one shape and mostly one colour meet, whatever is painted on them. */
function overlookMarkings(all: readonly Sided[], profiles: readonly SideProfile[]): void {
  const offRoads = new Set(all.flatMap(({ piece, sockets }) => (roleOf(piece) === 'other' ? sockets : [])));
  const ways = [...new Set(all.flatMap(({ sockets }) => sockets))].filter((socket) => !offRoads.has(socket));
  const agree = (one: SideProfile, other: SideProfile): boolean => {
    const isAlikeAt = (a: SideProfile[number], b: SideProfile[number]): boolean => areAlike([a], [b], true);
    const road = upTo(one.length).filter((at) => !isAlikeAt(one[at], one[0]) || !isAlikeAt(other[at], other[0]));
    return areAlike(one, other, false) && 2 * road.filter((at) => isAlikeAt(one[at], other[at])).length > road.length;
  };
  const even = ways.filter((socket) => meet(profiles[socket], profiles[socket], true));
  for (const socket of ways)
    merge(all, socket, even.find((other) => agree(profiles[other], profiles[socket])) ?? socket);
}

/** Lawns and pavements of one shape meet, if no piece leads from one to the other. */
function joinGrounds(all: readonly Sided[], profiles: readonly SideProfile[]): void {
  const plain = [...new Set(all.flatMap(({ sockets }) => (new Set(sockets).size === 1 ? sockets[0] : [])))];
  const reachedFrom = (socket: number): Set<number> => {
    const reached = new Set([socket]);
    for (const each of reached)
      for (const { sockets } of all) if (sockets.includes(each)) sockets.forEach((other) => reached.add(other));
    return reached;
  };
  const countOf = (socket: number): number => all.filter(({ sockets }) => sockets.includes(socket)).length;
  const main = mostBy(plain, countOf);
  if (main === undefined) return;
  for (const socket of plain)
    if (!reachedFrom(main).has(socket) && areAlike(profiles[socket], profiles[main], false)) merge(all, socket, main);
}

/** The sockets of each piece, with those that were meant to be one made one. */
export function reconciled(
  { pieces, sides, fitBy }: Pick<Kit, 'pieces' | 'sides' | 'fitBy'>,
  profiles: readonly SideProfile[],
  ofPiece: readonly number[][],
): number[][] {
  const all = pieces.map((piece, at) => ({ piece, sockets: ofPiece[at] }));
  overlookOrnaments(all, profiles, sides, fitBy !== 'shape');
  overlookMarkings(all, profiles);
  joinGrounds(all, profiles);
  return all.map(({ sockets }) => sockets);
}
