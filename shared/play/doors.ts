import { direction, distanceToSegment, dot, offsetOf, perpendicular, shareAlong, type Point } from '../geometry/plane';
import type { PassageMarker, ThresholdMarker } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { onMap } from './body';

/**
 * A door stops a player at `stopsM`, is tried at `triedM` and opens at `noticesM`. Anyone further above or below than
 * `floorM` is on another floor.
 */
const REACHES = {
  outdoors: { stopsM: 0.9, triedM: 1.8, noticesM: 7, floorM: 4 },
  indoors: { stopsM: 0.5, triedM: 1.4, noticesM: 3.5, floorM: 2.2 },
};

/** A passage as it is met from one of its ends. */
export interface Approach {
  passage: PassageMarker;
  from: string;
  to: string;
}

export const approachOf = (passage: PassageMarker, isForward: boolean): Approach =>
  isForward ? { passage, from: passage.from, to: passage.to } : { passage, from: passage.to, to: passage.from };

/** The line across a route at its threshold, whether or not a gate stands on it. */
export class Door {
  /** From the passage's `from` toward its `to`. */
  readonly forward: Point;
  readonly reach: (typeof REACHES)['indoors'];
  private readonly a: Point;
  private readonly b: Point;

  constructor(
    readonly passage: ThresholdMarker,
    readonly hasGate: boolean,
    readonly isIndoors: boolean,
  ) {
    this.reach = REACHES[isIndoors ? 'indoors' : 'outdoors'];
    [this.a, this.b] = [onMap(vectorFrom(passage.a)), onMap(vectorFrom(passage.b))];
    this.forward = perpendicular(direction(this.a, this.b));
  }

  distanceM({ x, y, z }: Vector): number {
    // Beside a door there may be another room, just through the wall.
    const isAside = this.isIndoors && shareAlong(this.a, this.b, x, z) % 1 === 0;
    if (isAside || Math.abs(y - this.passage.a[1]) > this.reach.floorM) return Infinity;
    return distanceToSegment(this.a, this.b, x, z);
  }

  isAheadOf(spot: Vector): boolean {
    return dot(offsetOf(this.a, onMap(spot)), this.forward) < 0;
  }

  isFacedFrom(spot: Vector, facing: Point): boolean {
    return dot(facing, this.forward) > 0 === this.isAheadOf(spot);
  }

  approachFrom(spot: Vector): Approach {
    return approachOf(this.passage, this.isAheadOf(spot));
  }
}
