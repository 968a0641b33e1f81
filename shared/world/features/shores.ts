import { fingerprint } from '../../geometry/fingerprint';
import type { Box, Point } from '../../geometry/plane';
import type { Memo } from '../recipe/memo';
import { LandCover, SHORE_REACH_M } from '../tiles/landCover';
import { CHUNK_M, squareKey, squareOf } from '../tiles/squares';
import { featureFinder, keysOf, type Wilderness } from './features';

export const SHORE_STEP_M = 4;
const NODES = CHUNK_M / SHORE_STEP_M;
/** Nodes are sounded in blocks of this many a side, which share one short list of features. */
const BLOCK_NODES = 4;

/** One square of the map. */
interface Sheet {
  key: string;
  cover: LandCover;
  /** The cover's `shoreM` at each node, row by row, or NaN until it is asked for. */
  shoresM: Float64Array;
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
  at({ x, y }: Point): number {
    return this.sheetAt(Math.floor(x / CHUNK_M), Math.floor(y / CHUNK_M)).cover.at(x, y).shoreM;
  }

  /** The same, for a node of the lattice. */
  atNode({ x, y }: Point): number {
    const column = Math.floor(x / CHUNK_M);
    const row = Math.floor(y / CHUNK_M);
    const sheet = this.sheetAt(column, row);
    const across = x / SHORE_STEP_M - column * NODES;
    const down = y / SHORE_STEP_M - row * NODES;
    if (Number.isNaN(sheet.shoresM[down * NODES + across])) {
      soundBlock(sheet, column, row, across - (across % BLOCK_NODES), down - (down % BLOCK_NODES));
    }
    return sheet.shoresM[down * NODES + across];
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
      shoresM: new Float64Array(NODES * NODES).fill(NaN),
    }));
  }
}

function soundBlock({ cover, shoresM }: Sheet, column: number, row: number, left: number, top: number): void {
  const [minX, minY] = [column * CHUNK_M + left * SHORE_STEP_M, row * CHUNK_M + top * SHORE_STEP_M];
  const sideM = (BLOCK_NODES - 1) * SHORE_STEP_M;
  const near = cover.within({ minX, minY, maxX: minX + sideM, maxY: minY + sideM });
  for (let down = 0; down < BLOCK_NODES; down++) {
    for (let across = 0; across < BLOCK_NODES; across++) {
      shoresM[(top + down) * NODES + left + across] = near.at(
        minX + across * SHORE_STEP_M,
        minY + down * SHORE_STEP_M,
      ).shoreM;
    }
  }
}
