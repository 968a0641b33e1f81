import { BufferAttribute, BufferGeometry } from 'three';
import type { PackedTriangles, Triangles } from '../../../shared/scene';

/** Wraps the arrays without copying them. `extras` are further attributes, by their names in the shader. */
export function geometryOf(
  { positions, normals, colors, indices }: Triangles | PackedTriangles,
  extras: Record<string, Float32Array | undefined> = {},
): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const vertexCount = positions.length / 3;
  for (const [name, values] of Object.entries({ position: positions, normal: normals, color: colors, ...extras })) {
    if (!values) continue;
    const [itemSize, isPacked] = [vertexCount ? values.length / vertexCount : 3, !(values instanceof Float32Array)];
    geometry.setAttribute(name, new BufferAttribute(values, itemSize, isPacked));
  }
  return geometry;
}
