import { linkCells } from '../collapse/cells';
import type { Puzzle } from '../collapse/puzzle';
import { mix } from '../geometry/hash';
import { distance, type Box, type Point } from '../geometry/plane';
import { leastBy } from '../graph/lists';
import { upTo, type Sides } from '../scene/kitCell';
import type { Palette } from './palette';

/** A cell's column and row. The rows of a hex lattice each start half a cell further along. */
export type Address = readonly [column: number, row: number];

/** To the cell across each side. */
const STEPS: Record<Sides, readonly Address[]> = {
  4: [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
  6: [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ],
};

/** Squares or hexagons that cover the plane, with one centred on the origin. */
export class Lattice {
  private readonly rowShift: number;

  constructor(
    readonly sides: Sides,
    readonly size: number,
    private readonly rowPitch = sides === 4 ? size : (size * Math.sqrt(3)) / 2,
  ) {
    this.rowShift = sides === 4 ? 0 : 0.5;
  }

  centreOf([column, row]: Address): Point {
    return { x: (column + row * this.rowShift) * this.size, y: row * this.rowPitch };
  }

  around([column, row]: Address): Address[] {
    return STEPS[this.sides].map(([east, south]) => [column + east, row + south]);
  }

  oppositeOf(side: number): number {
    return (side + this.sides / 2) % this.sides;
  }

  /** A corner has the same name, and the very same place, in each cell that shares it. */
  cornersOf([column, row]: Address): (Point & { name: string })[] {
    const [steps, parts] = [STEPS[this.sides], this.sides / 2];
    return steps.map(([east, south], side) => {
      const [otherEast, otherSouth] = steps[(side + this.sides - 1) % this.sides];
      const [across, down] = [parts * column + east + otherEast, parts * row + south + otherSouth];
      return { ...this.centreOf([across / parts, down / parts]), name: `${across},${down}` };
    });
  }

  addressAt(point: Point): Address {
    const row = Math.round(point.y / this.rowPitch);
    const near: Address = [Math.round(point.x / this.size - row * this.rowShift), row];
    return leastBy([near, ...this.around(near)], (address) => distance(this.centreOf(address), point)) ?? near;
  }

  /** Row by row. */
  within({ minX, minY, maxX, maxY }: Box): Address[] {
    const [first, last] = [minY, maxY].map((y) => this.addressAt({ x: minX, y })[1]);
    return upTo(last - first + 1).flatMap((down) => {
      const [west, east] = [minX, maxX].map((x) => this.addressAt({ x, y: this.centreOf([0, first + down]).y })[0]);
      return upTo(east - west + 1).map((across): Address => [west + across, first + down]);
    });
  }

  /** A block of cells, row by row. Every other row of hexagons is set half a cell in. */
  block(width: number, height: number): Address[] {
    return upTo(width * height).map((cell) => {
      const row = Math.floor(cell / width);
      return [(cell % width) - Math.floor(row * this.rowShift), row];
    });
  }
}

/** Fills these cells with no demand but that neighbours fit. */
export function latticePuzzle(palette: Palette, lattice: Lattice, addresses: readonly Address[], seed: number): Puzzle {
  const cellAt = new Map(addresses.map((address, cell) => [address.join(), cell]));
  return {
    ...linkCells(addresses.length, (cell) =>
      lattice.around(addresses[cell]).flatMap((address, side): [number, number][] => {
        const other = cellAt.get(address.join());
        return other === undefined ? [] : [[other, palette.labelOf(side, lattice.oppositeOf(side))]];
      }),
    ),
    ...palette.rules,
    weightOf: (tile) => palette.tiles[tile].piece.weight,
    keyOf: (cell) => addresses[cell].reduce(mix, mix(0, seed)),
  };
}
