import type { Point } from '../geometry/plane';

/** A fault in the design or in the land that was built for it. */
export interface Problem {
  kind: string;
  severity: 'error' | 'warning';
  /** The cause and a remedy, in the designer's words. */
  message: string;
  /** Element ids (`bubble:camp`) that the editor can select. */
  elements: string[];
  /** Where on the land it is, if it has a place. */
  at?: { x: number; y: number; z: number };
  /** The jump by which the player breaks the promise, from its take-off to its landing, and perhaps their way on from there. */
  jump?: Record<'x' | 'y' | 'z', number>[];
  fixes?: Fix[];
}

/** Where the land has some bubbles, and the waypoints of their routes. The ids are the file's own. */
export interface LandPositions {
  centres: [bubble: string, centre: Point][];
  waypoints: [route: string, waypoints: Point[]][];
}

/** One edit of the sketch that answers a problem. */
export type Fix =
  | { kind: 'accept-moves'; placement: LandPositions }
  | { kind: 'accept-height'; bubble: string; heightM: number }
  /** Accepts the moves so far, and spreads these bubbles further. */
  | { kind: 'make-room'; placement: LandPositions; bubbles: string[] }
  | { kind: 'make-link'; route: string }
  | { kind: 'drop-form'; route: string };

/** A sketch that is sound, but would make more land than can be held. */
export class TooLargeError extends Error {
  constructor(
    readonly field: 'bubbles' | 'routes' | 'strokes',
    message: string,
  ) {
    super(message);
  }
}
