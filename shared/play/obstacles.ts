import { direction, distance, dot, inBox, type Point } from '../geometry/plane';
import type { ObstacleMark, ThresholdMarker } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { onMap } from './body';
import { approachOf, type Approach } from './doors';

/** What the player meets at an obstacle. Nothing stops them there but its shape. */

/** From where the player is meant to stand before one. */
const NEAR_M = { across: 4.5, up: 1.2 };

const LACKS: Record<string, string> = {
  ledge: 'Too high',
  gap: 'Too far',
  water: 'Too deep',
  anchor: 'Out of reach',
};

/** An obstacle, as it lies before the player. */
export interface Encounter {
  obstacle: ObstacleMark;
  approach: Approach;
  /** Where they would stand before it, and beyond it. */
  near: Vector;
  beyond: Vector;
}

/** The obstacle that the player stands before and faces, if it takes an ability from this side. */
export function obstacleBefore(
  thresholds: readonly ThresholdMarker[],
  feet: Vector,
  facing: Point,
): Encounter | undefined {
  for (const threshold of thresholds) {
    const { obstacle } = threshold;
    if (!obstacle) continue;
    const stands = obstacle.stands.map(vectorFrom);
    const at = stands.findIndex(
      (stand) => distance(onMap(stand), onMap(feet)) < NEAR_M.across && Math.abs(stand.y - feet.y) < NEAR_M.up,
    );
    if (at < 0 || obstacle.bars === (at === 0 ? 'back' : 'out')) continue;
    const [near, beyond] = [stands[at], stands[1 - at]];
    if (dot(facing, direction(onMap(near), onMap(beyond))) > 0.3)
      return { obstacle, approach: approachOf(threshold, at === 0), near, beyond };
  }
  return undefined;
}

export const wordsForLack = ({ kind }: ObstacleMark, item: string): string => `${LACKS[kind]}: needs ${item}`;

export const hasFallen = (thresholds: readonly ThresholdMarker[], { x, y, z }: Vector): boolean =>
  thresholds.some(({ obstacle: { hazard } = {} }) => {
    return hazard?.kind === 'fall' && y < hazard.topM && y > hazard.bottomM && inBox(hazard.box, x, z);
  });
