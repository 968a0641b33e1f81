import { smoothstep } from '../geometry/maths';
import type { Vec3 } from '../geometry/vec3';
import type { Stroke } from '../project/records/strokeSchema';
import type { Tiles } from '../rewrite/tiles/tileRule';

/** What brushes and tile types need of a surface. Lengths are in the unit of its strokes. */
export interface TiledSurface {
  readonly tiles: Tiles & { readonly region: Int32Array; readonly regionIds: readonly string[] };
  /** The widths of large and of small patches. */
  readonly patchWidths: readonly [large: number, small: number];
  /** Writes where a tile lies, bent by noise. */
  bend(tile: number, into: Float32Array): void;
  /** The tiles under a stroke, each with how firmly: from 0 at its rim to 1 along its middle. */
  under(stroke: Stroke): Map<number, number>;
  /** The tile nearest to a point of a flat level, or to a direction from a planet's centre. */
  nearest(place: Vec3): number;
  describe(tile: number): string;
}

export const firmness = (away: number, radius: number): number => smoothstep(radius, 0.15 * radius, away);

export function leastGap(count: number, gapOf: (tile: number) => number): number {
  let best = 0;
  for (let tile = 1; tile < count; tile++) if (gapOf(tile) < gapOf(best)) best = tile;
  return best;
}
