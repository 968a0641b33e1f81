import type { Box, Point } from './plane';

const ROW_STRIDE = 0x10000;
const NONE: readonly number[] = [];
const ascending = (one: number, other: number): number => one - other;

/** Things binned by their boxes. Searches answer in the order of the list that was given, wherever the bins fall. */
export class SpatialIndex<Item> {
  private readonly bins = new Map<number, number[]>();
  /** Four numbers an item: the least x and y, and the greatest. */
  private readonly bounds: Float64Array;

  constructor(
    readonly items: readonly Item[],
    boxOfItem: (item: Item) => Box,
    private readonly binSize = 64,
  ) {
    this.bounds = new Float64Array(4 * items.length);
    for (let index = 0; index < items.length; index++) this.add(index, boxOfItem(items[index]));
  }

  static ofPoints<Item extends Point>(items: readonly Item[]): SpatialIndex<Item> {
    return new SpatialIndex(items, ({ x, y }) => ({ minX: x, minY: y, maxX: x, maxY: y }));
  }

  /** Whatever has a box that meets `box`. */
  within({ minX, minY, maxX, maxY }: Box): Item[] {
    const { bounds, binSize } = this;
    const found: number[] = [];
    const firstRow = Math.floor(minY / binSize);
    const firstColumn = Math.floor(minX / binSize);
    for (let row = firstRow; row * binSize <= maxY; row++) {
      for (let column = firstColumn; column * binSize <= maxX; column++) {
        for (const index of this.bins.get(row * ROW_STRIDE + column) ?? NONE) {
          const at = 4 * index;
          if (bounds[at] > maxX || bounds[at + 1] > maxY || bounds[at + 2] < minX || bounds[at + 3] < minY) continue;
          // An item that lies in several of the bins is taken from the first.
          const isFirst =
            (column === firstColumn || bounds[at] >= column * binSize) &&
            (row === firstRow || bounds[at + 1] >= row * binSize);
          if (isFirst) found.push(index);
        }
      }
    }
    return found.sort(ascending).map((index) => this.items[index]);
  }

  around({ x, y }: Point, reach: number): Item[] {
    return this.within({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  }

  private add(index: number, { minX, minY, maxX, maxY }: Box): void {
    const { bounds, binSize } = this;
    bounds[4 * index] = minX;
    bounds[4 * index + 1] = minY;
    bounds[4 * index + 2] = maxX;
    bounds[4 * index + 3] = maxY;
    for (let row = Math.floor(minY / binSize); row * binSize <= maxY; row++) {
      for (let column = Math.floor(minX / binSize); column * binSize <= maxX; column++) {
        const bin = this.bins.get(row * ROW_STRIDE + column);
        if (bin) bin.push(index);
        else this.bins.set(row * ROW_STRIDE + column, [index]);
      }
    }
  }
}
