import type { TilePatch } from '../../geometry/tiling';
import type { Covering } from '../shapes/landCover';
import type { WildSample } from '../shapes/wildField';
import type { Chunk } from './chunks';

/** How a chunk is cut into tiles, and what the wilderness is to them. */
export interface TileShape {
  /** Every chunk is a copy of it. */
  patch(): TilePatch;
  /** The regions, as this chunk's tiles see them. */
  covering(chunk: Chunk, regions: Covering): Covering;
  wildHeightM(wild: WildSample): number;
}
