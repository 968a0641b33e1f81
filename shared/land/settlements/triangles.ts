import type { MeshPart } from '../../scene/meshPart';
import type { Shape } from '../../scene/models/shape';
import { TriangleList } from '../../scene/triangleList';

/** How far a base reaches under the lowest ground that was found beneath it. */
export const FOOTING_M = 0.6;

export type Built = Omit<MeshPart, 'name' | 'key'>;

export function trianglesOf({ faces }: Shape): MeshPart['solid'] {
  const list = new TriangleList();
  for (const face of faces) {
    const [a, b, c] = face.map(({ at: [x, y, z], normal, color }) =>
      list.addVertex({ x, y, z }, { x: normal[0], y: normal[1], z: normal[2] }, color),
    );
    list.addTriangle(a, b, c);
  }
  return list.finishPacked();
}
