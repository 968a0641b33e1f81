import { BufferAttribute, BufferGeometry } from 'three';
import { cornersByMaterial, type ArtMaterial, type PackedTriangles, type Triangles } from '../../../shared/scene';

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

/** Triangles of one material. */
export interface Coat {
  geometry: BufferGeometry;
  material?: ArtMaterial;
}

/** One for each imported material, or else one for the whole mesh. */
export function coatsOf(mesh: Triangles, extras: Record<string, Float32Array | undefined> = {}): Coat[] {
  const { texturing } = mesh;
  if (!texturing) return [{ geometry: geometryOf(mesh, extras) }];
  const { materials, materialAt, tints, uvs } = texturing;
  const colors = tints.map((tint, at) => tint * materials[materialAt[Math.floor(at / 3)]].color[at % 3]);
  return cornersByMaterial(texturing, mesh.indices).map(([material, indices]) => ({
    geometry: geometryOf({ ...mesh, colors, indices }, { ...extras, uv: uvs }),
    material,
  }));
}
