/** The region of a place beyond the edge of the map. The open sea's is -1. */
export const OFF_THE_MAP = -2;

/**
 * Some tiles that lie together, for drawing and picking. After its own it lists those around them, so that it needs no
 * other batch, and one that an edit has not reached stays the same.
 */
export interface TileBatch {
  /** Of its own tiles. */
  count: number;
  /** x, y and z for each tile's site. */
  positions: Float32Array;
  /** Indices into `regionIds`. */
  region: Int32Array;
  regionIds: string[];
  /** Own tile t has the neighbours `neighborList[neighborStart[t]]` up to `neighborStart[t + 1]`, in order around it. */
  neighborStart: Int32Array;
  neighborList: Int32Array;
  /** sRGB bytes, three for each of its own tiles. There are none once a mesh is drawn in the tiles' place. */
  colors: Uint8Array;
}
