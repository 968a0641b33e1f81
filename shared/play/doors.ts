import { direction, distanceToSegment, dot, offsetOf, perpendicular, type Point } from '../geometry/plane';
import type { PassageMarker } from '../scene/markers';
import type { Spot } from '../scene/triangleGrid';
import { onMap } from './body';
import { spotAt } from './level';

/** Anything further above or below a threshold is on another floor. */
const STOREY_M = 4;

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
  private readonly a: Point;
  private readonly b: Point;

  constructor(
    readonly passage: PassageMarker,
    readonly hasGate: boolean,
  ) {
    [this.a, this.b] = [onMap(spotAt(passage.a)), onMap(spotAt(passage.b))];
    this.forward = perpendicular(direction(this.a, this.b));
  }

  distanceM({ x, y, z }: Spot): number {
    return Math.abs(y - this.passage.a[1]) > STOREY_M ? Infinity : distanceToSegment(this.a, this.b, x, z);
  }

  isAheadOf(spot: Spot): boolean {
    return dot(offsetOf(this.a, onMap(spot)), this.forward) < 0;
  }

  isFacedFrom(spot: Spot, facing: Point): boolean {
    return dot(facing, this.forward) > 0 === this.isAheadOf(spot);
  }

  approachFrom(spot: Spot): Approach {
    return approachOf(this.passage, this.isAheadOf(spot));
  }
}
