import type { Puzzle } from '../collapse/puzzle';
import { upTo, type Sides } from '../scene/kitCell';
import { meet, upwardFacesOf, type SideProfile } from './edges';
import { roleOf, type Kit, type Piece, type RouteRole } from './kit';
import { socketsOf } from './sockets';

export interface KitEdge {
  readonly kit: Kit;
  readonly profile: SideProfile;
  readonly kind: 'ground' | 'path' | 'other';
  /** Those that it met in the kit's example, where that is what decides. */
  readonly met?: Set<KitEdge>;
}

export interface PalettePiece extends Piece {
  readonly role: RouteRole;
  /** By side. */
  readonly edges: readonly KitEdge[];
  /** In cells: how far it stands over the ground, and how far under the ground it can be seen. */
  readonly height: number;
  readonly depth: number;
}

/** A piece, turned so that its side k lies on the cell's side k + `turn`. */
export interface Tile {
  readonly piece: PalettePiece;
  readonly turn: number;
  /** By side of the cell. */
  readonly edges: readonly KitEdge[];
}

/** A face under the ground that is steeper than this is a root or a footing, and not meant to be seen. */
const BED_UPNESS = 0.6;

/** The fewest turns after which a piece's sides repeat. */
const periodOf = (sockets: readonly number[]): number =>
  [1, 2, 3].find((turns) => sockets.every((socket, side) => socket === sockets[(side + turns) % sockets.length])) ??
  sockets.length;

function piecesOf(kit: Kit): PalettePiece[] {
  const { profiles, ofPiece, ground, path } = socketsOf(kit);
  const example = kit.fitBy === 'example' ? kit.example : [];
  const shared = profiles.map((profile, socket): KitEdge => ({
    kit,
    profile,
    kind: socket === ground ? 'ground' : socket === path ? 'path' : 'other',
  }));
  const edges = ofPiece.map((sockets, piece) => {
    if (!example.some(([one, , other]) => one === piece || other === piece))
      return sockets.map((socket) => shared[socket]);
    const own = sockets.slice(0, periodOf(sockets)).map((socket) => ({ ...shared[socket], met: new Set<KitEdge>() }));
    return sockets.map((_, side) => own[side % own.length]);
  });
  for (const [piece, side, other, otherSide] of example) {
    const [mine, theirs] = [edges.at(piece)?.at(side), edges.at(other)?.at(otherSide)];
    if (!mine || !theirs) continue;
    mine.met?.add(theirs);
    theirs.met?.add(mine);
  }
  return kit.pieces.map((piece, at) => ({
    ...piece,
    role: roleOf(piece),
    edges: edges[at],
    height: piece.mesh.positions.reduce((most, value, index) => (index % 3 === 1 ? Math.max(most, value) : most), 0),
    depth: upwardFacesOf(piece.mesh, BED_UPNESS)
      .flat()
      .reduce((most, { y }) => Math.max(most, -y), 0),
  }));
}

function edgesFit(one: KitEdge, other: KitEdge): boolean {
  if (one.kit !== other.kit) {
    // Two kits seldom agree on the colour of their grass or their roads.
    return meet(one.profile, other.profile, one.kind === 'other' || one.kind !== other.kind);
  }
  return one.met && other.met ? one.met.has(other) : meet(one.profile, other.profile, one.kit.fitBy !== 'shape');
}

/** The pieces of some kits of one shape, in every turn, and which of them fit. */
export class Palette {
  readonly sides: Sides;
  readonly pieces: readonly PalettePiece[];
  readonly tiles: readonly Tile[];
  private readonly partners: ReadonlyMap<KitEdge, ReadonlySet<KitEdge>>;

  constructor(readonly kits: readonly Kit[]) {
    const sides = (this.sides = kits[0].sides);
    this.pieces = kits.flatMap(piecesOf);
    this.tiles = this.pieces.flatMap((piece) =>
      upTo(sides).map((turn) => ({
        piece,
        turn,
        edges: upTo(sides).map((side) => piece.edges[(side + sides - turn) % sides]),
      })),
    );
    const edges = [...new Set(this.pieces.flatMap((piece) => piece.edges))];
    this.partners = new Map(edges.map((edge) => [edge, new Set(edges.filter((other) => edgesFit(edge, other)))]));
  }

  fit(one: KitEdge, other: KitEdge): boolean {
    return this.partners.get(one)?.has(other) ?? false;
  }

  neighboursOf(edge: KitEdge): PalettePiece[] {
    return this.pieces.filter(({ edges }) => edges.some((other) => this.fit(edge, other)));
  }

  /** Whether some side of it fits nothing, so that it can lie only at a border. */
  isMisfit({ edges }: PalettePiece): boolean {
    return edges.some((edge) => this.partners.get(edge)?.size === 0);
  }

  /** The label of a puzzle's link between a cell's side and its neighbour's. */
  labelOf(side: number, otherSide: number): number {
    return side * this.sides + otherSide;
  }

  /** The cell's own side, in such a label. */
  sideOf(label: number): number {
    return Math.floor(label / this.sides);
  }

  get rules(): Pick<Puzzle, 'tileCount' | 'fits'> {
    const { tiles, sides } = this;
    return {
      tileCount: tiles.length,
      fits: (label, tile, other) => this.fit(tiles[tile].edges[this.sideOf(label)], tiles[other].edges[label % sides]),
    };
  }

  tilesWhere(holds: (tile: Tile) => boolean): number[] {
    return upTo(this.tiles.length).filter((tile) => holds(this.tiles[tile]));
  }
}
