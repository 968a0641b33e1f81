/** Pieces, fitted to the corners of their cells. */
import { shade, type Rgb } from '../geometry/rgb';
import type { Fitted } from '../scene/fitted';
import { upTo, type Sides } from '../scene/kitCell';
import { TriangleList } from '../scene/meshes/triangleList';
import type { Triangles, Vector } from '../scene/meshes/triangles';
import { rimsOf } from './edges';
import type { PalettePiece } from './palette';

/** In cells, under the deepest piece. */
const SKIRT_DEPTH = 0.5;

/** A wall from one side of a piece down into the terrain. */
function skirtOf({ mesh, depth }: PalettePiece, sides: Sides, side: number): Triangles | undefined {
  const skirt = new TriangleList();
  for (const rim of rimsOf(mesh, sides)[side]) {
    const [from, to] = rim.map((vertex) => ({ ...vertex, color: shade(vertex.color, 0.8) }));
    skirt.addQuad(to, from, { ...from, y: -depth - SKIRT_DEPTH }, { ...to, y: -depth - SKIRT_DEPTH });
  }
  return skirt.finish();
}

export class Fitter {
  private readonly copies = new Map<PalettePiece, number[][]>();

  constructor(private readonly sides: Sides) {}

  /** `corners` and `openSides` are the cell's. An open side has no neighbour that fits it, and is given a skirt. */
  add(
    piece: PalettePiece,
    turn: number,
    corners: readonly Vector[],
    rise: number,
    openSides: readonly number[],
    land?: Rgb,
  ): void {
    const { sides } = this;
    const lists = this.copies.get(piece) ?? upTo(sides + 1).map((): number[] => []);
    this.copies.set(piece, lists);
    const middle = (['x', 'y', 'z'] as const).map(
      (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / sides,
    );
    const fit = upTo(6).flatMap((corner) => {
      const { x, y, z } = corners[(corner + turn) % sides];
      return corner < sides ? [x, y, z] : middle;
    });
    for (const list of [sides, ...openSides.map((side) => (side + sides - turn) % sides)])
      lists[list].push(...fit, rise, ...(land ? [...land, 1] : [0, 0, 0, 0]));
  }

  finish(): Fitted[] {
    const { sides } = this;
    return [...this.copies].flatMap(([piece, lists]) =>
      lists.flatMap((fits, side) => {
        const mesh = fits.length > 0 && (side === sides ? piece.mesh : skirtOf(piece, sides, side));
        const name = side === sides ? piece.name : `${piece.name} skirt ${side}`;
        return mesh ? [{ name, sides, mesh, fits: Float32Array.from(fits) }] : [];
      }),
    );
  }
}
