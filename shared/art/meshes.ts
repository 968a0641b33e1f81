import { remembered } from '../cache/remembered';
import { length3 } from '../geometry/maths';
import type { Rgb } from '../geometry/rgb';
import { cross3, moved3, scaled3, unit3, vectorAt, type Vec3 } from '../geometry/vec3';
import { upTo } from '../scene/kitCell';
import { joinedTexturing, joinedValues, texturingAt, texturingOf, valuesAt } from '../scene/meshes/texturing';
import type { BareTriangles, Triangles } from '../scene/meshes/triangles';

/** Measures and reshapes imported triangles. */

export interface Extent {
  least: Vec3;
  most: Vec3;
  middle: Vec3;
  size: Vec3;
}

export const extentOfMesh = remembered(({ positions, indices }: BareTriangles): Extent => {
  const [least, most]: [number, number, number][] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  for (const vertex of indices)
    for (let axis = 0; axis < 3; axis++) {
      least[axis] = Math.min(least[axis], positions[3 * vertex + axis]);
      most[axis] = Math.max(most[axis], positions[3 * vertex + axis]);
    }
  return { least, most, middle: scaled3(moved3(least, most), 0.5), size: moved3(most, least, -1) };
});

export function joinedMesh(meshes: readonly Triangles[]): Triangles {
  if (meshes.length === 1) return meshes[0];
  const [positions, normals, colors] = (['positions', 'normals', 'colors'] as const).map((field) =>
    joinedValues(
      Float32Array,
      meshes.map((mesh) => mesh[field]),
    ),
  );
  let next = 0;
  const shifted = meshes.map((mesh) => {
    const first = next;
    next += mesh.positions.length / 3;
    return mesh.indices.map((vertex) => first + vertex);
  });
  return {
    positions,
    normals,
    colors,
    indices: joinedValues(Uint32Array, shifted),
    texturing: joinedTexturing(meshes.map(texturingOf)),
  };
}

/** Triangles of these corners, with only the vertices that they use. */
export function meshOfCorners(mesh: Triangles, corners: Uint32Array = mesh.indices): Triangles {
  const vertices = [...new Set(corners)];
  const placeOf = new Map(vertices.map((vertex, at) => [vertex, at]));
  const [positions, normals, colors] = [mesh.positions, mesh.normals, mesh.colors].map((values) =>
    valuesAt(values, 3, vertices),
  );
  const indices = corners.map((vertex) => placeOf.get(vertex) ?? 0);
  return { positions, normals, colors, indices, texturing: texturingAt(texturingOf(mesh), vertices) };
}

function eachVector(values: Float32Array, change: (vector: Vec3) => Vec3): Float32Array {
  const changed = new Float32Array(values.length);
  for (let vertex = 0; 3 * vertex < values.length; vertex++) changed.set(change(vectorAt(values, vertex)), 3 * vertex);
  return changed;
}

/** The normals stay as they are, which is near enough for a shift or a stretch. */
export const warped = (mesh: Triangles, placeOf: (place: Vec3) => Vec3): Triangles => ({
  ...mesh,
  positions: eachVector(mesh.positions, placeOf),
});

/** Each quarter takes +Z to +X, as a placement's turn does. */
export function turnedMesh(mesh: Triangles, quarters: number): Triangles {
  if (quarters % 4 === 0) return mesh;
  const turn = ([x, y, z]: Vec3): Vec3 => [z, y, -x];
  return turnedMesh({ ...warped(mesh, turn), normals: eachVector(mesh.normals, turn) }, quarters - 1);
}

/** Scales it along each axis, and puts the point `from` at `to`. */
export const stretched = (mesh: Triangles, by: Vec3, from: Vec3, to: Vec3 = [0, 0, 0]): Triangles =>
  warped(mesh, ([x, y, z]) => [
    (x - from[0]) * by[0] + to[0],
    (y - from[1]) * by[1] + to[1],
    (z - from[2]) * by[2] + to[2],
  ]);

export interface Facet {
  corners: Vec3[];
  middle: Vec3;
  normal: Vec3;
  area: number;
  color: Rgb;
}

export const facetsOf = ({ positions, colors, indices }: Triangles): Facet[] =>
  upTo(indices.length / 3).flatMap((triangle) => {
    const corners = [0, 1, 2].map((corner) => vectorAt(positions, indices[3 * triangle + corner]));
    const across = cross3(moved3(corners[1], corners[0], -1), moved3(corners[2], corners[0], -1));
    const [area, middle] = [length3(...across) / 2, scaled3(moved3(moved3(corners[0], corners[1]), corners[2]), 1 / 3)];
    return area > 0
      ? { corners, middle, normal: unit3(across), area, color: vectorAt(colors, indices[3 * triangle]) }
      : [];
  });

export const areaOfFacets = (facets: readonly Facet[]): number => facets.reduce((sum, { area }) => sum + area, 0);

export const meanColorOf = remembered((mesh: Triangles): Rgb => {
  const facets = facetsOf(mesh);
  const whole = areaOfFacets(facets);
  return facets.reduce<Rgb>((sum, { color, area }) => moved3(sum, color, area / whole), [0, 0, 0]);
});
