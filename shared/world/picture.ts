import type { Fitted } from '../kits/fitted';
import type { PackedTriangles } from '../triangles/packed';
import type { Fixture, Marks, View } from './features/features';
import type { PlanetPicture } from './planet/planetPicture';
import type { Voxels } from './voxels/volume';

/** Copies of one model from the library. */
export interface Instances {
  model: string;
  /** `INSTANCE_STRIDE` floats each: x, y, z, turn about Y in radians, scale, and a linear red, green and blue tint. */
  placements: Float32Array;
}

export const INSTANCE_STRIDE = 8;

/** A piece of the land. Two parts with one key are the same, so a view keeps what it has already uploaded. */
export interface MeshPart {
  name: string;
  key: string;
  /** Terrain and structures: what the player stands on or bumps into. */
  solid?: PackedTriangles;
  /** `depthsM` is how deep the water is under each vertex, and falls to 0 at the shore. */
  water?: PackedTriangles & { depthsM: Float32Array; flow: Float32Array };
  /** Worn roads, which lie just over the ground and fade out by `alphas`. */
  decal?: PackedTriangles & { alphas: Float32Array };
  /** Each model says which of its triangles are solid. */
  props: Instances[];
  /** A kit's pieces. If they are solid, `solid` holds the same triangles and is not drawn. */
  pieces?: Fitted[];
}

/** A line in space that belongs to an element: an area's outline, or a route's course. */
export interface Trace {
  element: string;
  /** x, y and z for each point. */
  points: Float32Array;
}

/** The region of a place beyond the edge of the map. The open sea's is -1. */
export const OFF_THE_MAP = -2;

/**
 * Some tiles that lie together, for drawing and picking. After its own it lists those around them, so that it needs no
 * other sheet, and one that an edit has not reached stays the same.
 */
export interface TileSheet {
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

/** Whatever geometry exists as of a step. The view draws the finest that there is. */
export interface Picture {
  /** Convex pieces of the map, each owned by a plate, or by a region once there are regions. */
  cells?: Trace[];
  /** The outlines of grounds and corridors, each owned by its region. They lie over the cells. */
  floors?: Trace[];
  /** The course of each route that has been laid, at its solved heights. */
  courses?: Trace[];
  tiles?: TileSheet[];
  parts?: MeshPart[];
  voxels?: Voxels;
  /** Where each bubble's middle is on the land. */
  middles?: Marks['bubbles'];
  /** Where each route passes from one bubble's side to the other's, which is where its gate stands. */
  thresholds?: Marks['thresholds'];
  views?: View[];
  fixtures?: Fixture[];
  /** A planet has only this and its `cells`, which are whole outlines on the map that its graph is drawn on. */
  planet?: PlanetPicture;
}
