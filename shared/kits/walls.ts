import { areaVector, normalised } from '../triangles/triangles';
import { upTo } from './cell';
import { vertexOf } from './edges';
import type { Fitted } from './fitted';

/** The most that the normal of a wall may point up or down. */
const MOST_LEAN = 0.3;

/** Parts the upright faces that span two heights, in cells, from all the others. */
export function partWalls(all: readonly Fitted[], foot: number, top: number): Record<'walls' | 'rest', Fitted[]> {
  const keeping = (wanted: boolean): Fitted[] =>
    all.flatMap((fitted) => {
      const { mesh } = fitted;
      const indices = upTo(mesh.indices.length / 3).flatMap((triangle) => {
        const corners = [...mesh.indices.subarray(3 * triangle, 3 * triangle + 3)];
        const [a, b, c] = corners.map((index) => vertexOf(mesh, index));
        const spans = Math.min(a.y, b.y, c.y) < foot && Math.max(a.y, b.y, c.y) > top;
        return (spans && Math.abs(normalised(areaVector(a, b, c)).y) < MOST_LEAN) === wanted ? corners : [];
      });
      return indices.length > 0 ? [{ ...fitted, mesh: { ...mesh, indices: Uint32Array.from(indices) } }] : [];
    });
  return { walls: keeping(true), rest: keeping(false) };
}
