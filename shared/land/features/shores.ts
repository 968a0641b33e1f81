import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import type { Box, Point } from '../../geometry/plane';
import { featureFinder, keysOf, type Wilderness } from '../shapes/features';
import { LandCover, SHORE_REACH_M, type CoverSample } from '../shapes/landCover';
import { CHUNK_M, squareKey, squareOf } from '../squares';

export const SHORE_STEP_M = 4;
/** Only open water lies this far from a shore. */
const OPEN_WATER_M = 14;
const NODES = CHUNK_M / SHORE_STEP_M;
/** Nodes are sounded in blocks of this many a side, which share one short list of features. */
const BLOCK_NODES = 4;
const BLOCK_M = BLOCK_NODES * SHORE_STEP_M;
const BLOCKS = NODES / BLOCK_NODES;

export const [DRY, WET, OPEN_WATER] = [1, 2, 3];

/** One square of the map. */
interface Sheet {
  key: string;
  cover: LandCover;
  /** For each block, row by row: two bits of wetness for each of its nodes, or 0 until it is asked for. */
  blocks: Int32Array;
}

/** Where the wilderness's water is, on a lattice that is fixed to the world. Rivers that search the same land share it. */
export class Shores {
  private readonly sheets = new Map<number, Sheet>();
  private readonly cellsAt: (box: Box) => Wilderness['cells'];
  private readonly landformsAt: (box: Box) => Wilderness['landforms'];

  constructor(
    { cells, landforms }: Wilderness,
    private readonly memo: Memo,
  ) {
    this.cellsAt = featureFinder(cells, LandCover.CELL_REACH_M);
    this.landformsAt = featureFinder(landforms, SHORE_REACH_M);
  }

  /** These change with any shore in the box. */
  keysWithin({ minX, minY, maxX, maxY }: Box): string[] {
    const keys: string[] = [];
    for (let row = Math.floor(minY / CHUNK_M); row * CHUNK_M <= maxY; row++) {
      for (let column = Math.floor(minX / CHUNK_M); column * CHUNK_M <= maxX; column++)
        keys.push(this.sheetAt(column, row).key);
    }
    return keys;
  }

  /** How far out in the water any point is, or minus how far inland. */
  at(place: Point): number {
    return this.coverAt(place).shoreM;
  }

  /** The answer is overwritten by the next call. */
  coverAt({ x, y }: Point): Readonly<CoverSample> {
    return this.sheetAt(Math.floor(x / CHUNK_M), Math.floor(y / CHUNK_M)).cover.at(x, y);
  }

  /** `DRY`, `WET` or `OPEN_WATER`, at the nearest node of the lattice. */
  wetnessAt({ x, y }: Point): number {
    const column = Math.round(x / SHORE_STEP_M);
    const row = Math.round(y / SHORE_STEP_M);
    const block = this.blockAt(Math.floor(column / BLOCK_NODES), Math.floor(row / BLOCK_NODES));
    return (block >> (2 * (wrapped(row, BLOCK_NODES) * BLOCK_NODES + wrapped(column, BLOCK_NODES)))) & 3;
  }

  /** These change only with the wetness of a node in or near the box. */
  blocksWithin({ minX, minY, maxX, maxY }: Box): Int32Array {
    const blocks: number[] = [];
    for (let row = Math.floor(minY / BLOCK_M); row * BLOCK_M <= maxY; row++) {
      for (let column = Math.floor(minX / BLOCK_M); column * BLOCK_M <= maxX; column++)
        blocks.push(this.blockAt(column, row));
    }
    return new Int32Array(blocks);
  }

  private blockAt(column: number, row: number): number {
    const { cover, blocks } = this.sheetAt(Math.floor(column / BLOCKS), Math.floor(row / BLOCKS));
    return (blocks[wrapped(row, BLOCKS) * BLOCKS + wrapped(column, BLOCKS)] ||= soundBlock(cover, column, row));
  }

  private sheetAt(column: number, row: number): Sheet {
    let sheet = this.sheets.get(squareKey(column, row));
    if (!sheet) this.sheets.set(squareKey(column, row), (sheet = this.recallSheet(column, row)));
    return sheet;
  }

  private recallSheet(column: number, row: number): Sheet {
    const box = squareOf({ column, row });
    const [cells, landforms] = [this.cellsAt(box), this.landformsAt(box)];
    const key = fingerprint(column, row, keysOf(cells, landforms));
    return this.memo.recall('shores', key, () => ({
      key,
      cover: new LandCover(cells, landforms),
      blocks: new Int32Array(BLOCKS * BLOCKS),
    }));
  }
}

const wrapped = (index: number, period: number): number => index - period * Math.floor(index / period);

function soundBlock(cover: LandCover, column: number, row: number): number {
  const [minX, minY, sideM] = [column * BLOCK_M, row * BLOCK_M, BLOCK_M - SHORE_STEP_M];
  const near = cover.within({ minX, minY, maxX: minX + sideM, maxY: minY + sideM });
  let block = 0;
  for (let node = 0; node < BLOCK_NODES * BLOCK_NODES; node++) {
    const x = minX + (node % BLOCK_NODES) * SHORE_STEP_M;
    const { shoreM } = near.at(x, minY + Math.floor(node / BLOCK_NODES) * SHORE_STEP_M);
    block |= (shoreM > OPEN_WATER_M ? OPEN_WATER : shoreM > 0 ? WET : DRY) << (2 * node);
  }
  return block;
}
