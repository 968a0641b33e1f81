import { boxesMeet, boxOf, type Box, type Point } from './plane';

const ROW_STRIDE = 0x10000;

/** Things binned by their boxes. Searches answer in the order of the list that was given, wherever the bins fall. */
export class SpatialIndex<Item> {
  private readonly bins = new Map<number, number[]>();
  private readonly boxes: Box[];

  constructor(
    readonly items: readonly Item[],
    boxOfItem: (item: Item) => Box,
    private readonly binSize = 64,
  ) {
    this.boxes = items.map(boxOfItem);
    this.boxes.forEach((box, index) => {
      this.forEachBin(box, (key) => {
        const bin = this.bins.get(key);
        if (bin) bin.push(index);
        else this.bins.set(key, [index]);
      });
    });
  }

  static ofPoints<Item extends Point>(items: readonly Item[]): SpatialIndex<Item> {
    return new SpatialIndex(items, (item) => boxOf([item]));
  }

  /** Whatever has a box that meets `box`. */
  within(box: Box): Item[] {
    const found: number[] = [];
    this.forEachBin(box, (key) => {
      for (const index of this.bins.get(key) ?? []) if (boxesMeet(box, this.boxes[index])) found.push(index);
    });
    found.sort((a, b) => a - b);
    return found.filter((index, at) => index !== found[at - 1]).map((index) => this.items[index]);
  }

  around({ x, y }: Point, reach: number): Item[] {
    return this.within({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  }

  private forEachBin(box: Box, visit: (key: number) => void): void {
    for (let row = Math.floor(box.minY / this.binSize); row * this.binSize <= box.maxY; row++) {
      for (let column = Math.floor(box.minX / this.binSize); column * this.binSize <= box.maxX; column++) {
        visit(row * ROW_STRIDE + column);
      }
    }
  }
}
