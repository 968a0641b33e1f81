import { remembered } from '../../cache/remembered';
import type { Point } from '../../geometry/plane';
import type { Compartment, FloorPlan } from './floorPlan';
import type { Block, Span } from './grid';

const BITS = 5;
const [SIDE, MASK] = [1 << BITS, (1 << BITS) - 1];

const pageKey = (x: number, y: number, storey: number): number =>
  (storey * 0x1000 + (y >> BITS)) * 0x1000 + (x >> BITS);

/** Which compartment has each cell. */
export class CellOwners {
  private readonly pages = new Map<number, Uint32Array>();
  private readonly owners: (Compartment | undefined)[] = [undefined];

  constructor(compartments: readonly Compartment[]) {
    for (const compartment of compartments) this.add(compartment);
  }

  add(compartment: Compartment): void {
    const index = this.owners.push(compartment) - 1;
    for (const { minX, minY, maxX, maxY, low, high } of compartment.blocks)
      for (let storey = low; storey <= high; storey++)
        for (let y = minY; y < maxY; y++)
          for (let x = minX; x < maxX; x = (x | MASK) + 1) {
            const first = (y & MASK) * SIDE + (x & MASK);
            this.pageAt(x, y, storey).fill(index, first, first + Math.min(maxX, (x | MASK) + 1) - x);
          }
  }

  at(x: number, y: number, storey: number): Compartment | undefined {
    return this.owners[this.pages.get(pageKey(x, y, storey))?.[(y & MASK) * SIDE + (x & MASK)] ?? 0];
  }

  /** Of the cell that a point lies in. */
  under({ x, y }: Point, storey: number): Compartment | undefined {
    return this.at(Math.floor(x), Math.floor(y), storey);
  }

  /** Of the cell at a place along a span's line, on the side that it looks to or, for an `out` under 0, behind it. */
  beside({ side, line }: Span, along: number, out: number, storey: number): Compartment | undefined {
    const across = out > 0 === side < 2 ? line : line - 1;
    return side % 2 === 0 ? this.at(across, along, storey) : this.at(along, across, storey);
  }

  isFree({ minX, minY, maxX, maxY, low, high }: Block): boolean {
    for (let storey = low; storey <= high; storey++)
      for (let y = minY; y < maxY; y++) for (let x = minX; x < maxX; x++) if (this.at(x, y, storey)) return false;
    return true;
  }

  private pageAt(x: number, y: number, storey: number): Uint32Array {
    const key = pageKey(x, y, storey);
    let page = this.pages.get(key);
    if (!page) this.pages.set(key, (page = new Uint32Array(SIDE * SIDE)));
    return page;
  }
}

/** Not to be added to. */
export const ownersOf = remembered(({ compartments }: FloorPlan) => new CellOwners(compartments));
