import { length3 } from '../../geometry/maths';
import type { Spot, TriangleGrid } from './triangleGrid';

/** A place on a solid triangle. */
export interface Footing extends Spot {
  grid: TriangleGrid;
  triangle: number;
}

export const upnessOf = ({ grid, triangle }: Pick<Footing, 'grid' | 'triangle'>): number =>
  grid.normals[3 * triangle + 1];

export const spotBetween = (from: Spot, to: Spot, share: number): Spot => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

const PIECE_M = 6;

/** The solid triangles and the water of some part of a level: all that the check takes as evidence. */
export class Scenery {
  constructor(
    readonly solids: readonly TriangleGrid[],
    private readonly waters: readonly TriangleGrid[],
  ) {}

  /** The highest solid that faces up, at or under a spot. */
  footingUnder({ x, y, z }: Spot): Footing | undefined {
    return highest(this.solids, x, z, y);
  }

  depthOver({ x, y, z }: Spot): number {
    return Math.max(0, (highest(this.waters, x, z, Infinity)?.y ?? -Infinity) - y);
  }

  /** How far a straight line gets before it meets something solid, as a share of it. It is 1 if nothing is in the way. */
  clearShare(from: Spot, to: Spot): number {
    const pieces = Math.ceil(length3(to.x - from.x, to.y - from.y, to.z - from.z) / PIECE_M);
    let clear = 1;
    for (let piece = 0; piece < pieces * clear; piece++) {
      const [start, end] = [spotBetween(from, to, piece / pieces), spotBetween(from, to, (piece + 1) / pieces)];
      for (const grid of this.solids) {
        grid.some(
          Math.min(start.x, end.x),
          Math.min(start.z, end.z),
          Math.max(start.x, end.x),
          Math.max(start.z, end.z),
          (triangle) => {
            const share = grid.meeting(triangle, from, to);
            if (share < clear) clear = share;
            return false;
          },
        );
      }
    }
    return clear;
  }
}

function highest(grids: readonly TriangleGrid[], x: number, z: number, ceilingM: number): Footing | undefined {
  let found: Footing | undefined;
  for (const grid of grids) {
    grid.some(x, z, x, z, (triangle) => {
      const y = grid.normals[3 * triangle + 1] > 0 ? grid.heightAt(triangle, x, z) : NaN;
      if (y <= ceilingM && y > (found?.y ?? -Infinity)) found = { x, y, z, grid, triangle };
      return false;
    });
  }
  return found;
}
