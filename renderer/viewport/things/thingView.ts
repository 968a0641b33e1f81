import type { Point } from '../../../shared/geometry';
import type { Vector } from '../../../shared/scene';
import type { PointerAt } from '../surfaceView';

/** Where the pointer meets something that can be stood on. */
export interface Landing extends Vector {
  storey?: number;
  /** It is a wall or a cliff. */
  isSteep: boolean;
  /** On the side of an object, the way out from it on the map. */
  outward?: Point;
}

/** What a view must answer for things to be handled in it. Places are as they were built, whatever is cut away or exploded. */
export interface ThingView {
  /** From the pane's top left. There is none for a place that is cut away, or behind the camera. */
  pixelOf(place: Vector, storey?: number): Point | undefined;
  /** The pointer passes through water, and through the objects with these element ids. */
  landingAt(pointer: PointerAt, through?: ReadonlySet<string>): Landing | undefined;
  /** Of the floor or the wall that is seen there. */
  storeyAt(pointer: PointerAt): number | undefined;
  /** Where the pointer is on the level of a place. */
  onLevelOf(pointer: PointerAt, place: Vector, storey?: number): Point | undefined;
}
