import type { Box, Point } from './plane';

/** Axial coordinates: `r` counts rows along y, and `q` hexes along x. Each row begins half a hex further on. */
export interface Hex {
  q: number;
  r: number;
}

/** To the six neighbours, starting along x, and turning anticlockwise seen from above. */
const STEPS: readonly Hex[] = [
  { q: 1, r: 0 },
  { q: 1, r: -1 },
  { q: 0, r: -1 },
  { q: -1, r: 0 },
  { q: -1, r: 1 },
  { q: 0, r: 1 },
];

export const hexNeighbors = ({ q, r }: Hex): Hex[] => STEPS.map((step) => ({ q: q + step.q, r: r + step.r }));

/** One number for each hex within 16,384 of the origin. */
export const hexKey = ({ q, r }: Hex): number => (q << 15) + r;

/** The hexes of the grid before its last magnification that a hex lies in: one, or the two whose border it straddles. */
export function hexParents(hex: Hex): Hex[] {
  return [hex, ...hexNeighbors(hex)].filter(({ q, r }) => !((q | r) & 1)).map(({ q, r }) => ({ q: q >> 1, r: r >> 1 }));
}

/** Hexes in rows along x, with one centred on the origin. */
export class HexGrid {
  constructor(
    /** From one centre to the next in its row, and from one row to the next. */
    readonly widthM: number,
    readonly rowM: number,
  ) {}

  /** Half the size: a hex at each centre of this grid, and one on each side. */
  magnified(): HexGrid {
    return new HexGrid(this.widthM / 2, this.rowM / 2);
  }

  centreOf({ q, r }: Hex): Point {
    return { x: (q + r / 2) * this.widthM, y: r * this.rowM };
  }

  /** Corner i lies between neighbours i and i + 1. */
  cornersOf(hex: Hex): Point[] {
    return hexNeighbors(hex).map((one, side, ring) => {
      const other = ring[(side + 1) % ring.length];
      return this.centreOf({ q: (hex.q + one.q + other.q) / 3, r: (hex.r + one.r + other.r) / 3 });
    });
  }

  hexAt({ x, y }: Point): Hex {
    const r = y / this.rowM;
    const q = x / this.widthM - r / 2;
    const exact = [q, r, -q - r];
    const whole = exact.map((value) => Math.floor(value + 0.5));
    const errors = exact.map((value, axis) => Math.abs(value - whole[axis]));
    // The three coordinates sum to zero, so the one that was rounded furthest gives way.
    whole[errors.indexOf(Math.max(...errors))] -= whole[0] + whole[1] + whole[2];
    return { q: whole[0], r: whole[1] };
  }

  /** Row by row, those with their centres in the box. Its least edges count as inside, and its greatest do not. */
  hexesIn({ minX, minY, maxX, maxY }: Box): Hex[] {
    // Rounding must not move a centre that lies on an edge to either side of it.
    const firstFrom = (place: number): number => 0 - Math.floor(1e-6 - place);
    const hexes: Hex[] = [];
    for (let r = firstFrom(minY / this.rowM); r < firstFrom(maxY / this.rowM); r++) {
      const end = firstFrom(maxX / this.widthM - r / 2);
      for (let q = firstFrom(minX / this.widthM - r / 2); q < end; q++) hexes.push({ q, r });
    }
    return hexes;
  }
}
