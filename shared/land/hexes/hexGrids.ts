import { HexGrid } from '../../geometry/hexGrid';
import { CHUNK_M } from '../squares';

/** Hex tiles fill a chunk in 16 rows of 14, which is within 1% of regular. */
const LARGEST_HEXES = new HexGrid(CHUNK_M / 3.5, CHUNK_M / 4);
export const HEX_TILE_GRID = LARGEST_HEXES.magnified().magnified();

/** By magnification. */
export const HEX_GRIDS: readonly HexGrid[] = [LARGEST_HEXES, LARGEST_HEXES.magnified(), HEX_TILE_GRID];
