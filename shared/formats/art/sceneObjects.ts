import { Primitive, type Document, type mat4, type Node } from '@gltf-transform/core';
import type { ArtObject } from '../../art/art';
import { extentOfMesh, joinedMesh } from '../../art/meshes';
import { vertexColorsOf } from '../../art/texels';
import { fingerprint } from '../../cache/fingerprint';
import { clamp } from '../../geometry/maths';
import { boxOf } from '../../geometry/plane';
import { cross3, dot3, moved3, scaled3, unit3, type Vec3 } from '../../geometry/vec3';
import { KIT_LIMITS } from '../../project/records/kitSchema';
import { upTo } from '../../scene/kitCell';
import type { Triangles } from '../../scene/meshes/triangles';
import { MaterialReader } from './readMaterials';

/** An empty whose children together are this many times as wide as the widest of them is a folder, and not a piece. */
const FOLDER_WIDTH = 1.55;

const axesOf = (matrix: mat4): Vec3[] => [0, 4, 8, 12].map((at) => [matrix[at], matrix[at + 1], matrix[at + 2]]);
const isMirrored = ([x, y, z]: Vec3[]): boolean => dot3(cross3(x, y), z) < 0;
const combined = (axes: Vec3[], by: number[]): Vec3 =>
  moved3(moved3(scaled3(axes[0], by[0]), axes[1], by[1]), axes[2], by[2]);

function trianglesOf(primitive: Primitive): number[][] {
  const order = Array.from<number>(
    primitive.getIndices()?.getArray() ?? upTo(primitive.getAttribute('POSITION')?.getCount() ?? 0),
  );
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return upTo(Math.floor(order.length / 3)).map((at) => order.slice(3 * at, 3 * at + 3));
  if (mode === TRIANGLE_FAN) return order.slice(2).map((last, at) => [order[0], order[at + 1], last]);
  if (mode === TRIANGLE_STRIP)
    return order.slice(2).map((last, at) => [order[at + (at % 2)], order[at + 1 - (at % 2)], last]);
  return [];
}

/** Throws if it refers to a vertex that it lacks. */
function meshOfPrimitive(primitive: Primitive, matrix: mat4, materials: MaterialReader): Triangles[] {
  const [places, normals, colors] = ['POSITION', 'NORMAL', 'COLOR_0'].map((name) => primitive.getAttribute(name));
  if (!places) return [];
  const { material, uvSet, placeOf } = materials.read(primitive.getMaterial(), colors !== null);
  const [axes, uvs] = [axesOf(matrix), primitive.getAttribute(`TEXCOORD_${uvSet}`)];
  const sign = isMirrored(axes) ? -1 : 1;
  const normalAxes = [0, 1, 2].map((axis) => scaled3(cross3(axes[(axis + 1) % 3], axes[(axis + 2) % 3]), sign));
  const [vertexOf, indices] = [new Map<number, number>(), [] as number[]];
  const values: Record<'positions' | 'normals' | 'uvs' | 'tints', number[]> = {
    positions: [],
    normals: [],
    uvs: [],
    tints: [],
  };
  for (const triangle of trianglesOf(primitive)) {
    const corners = sign < 0 ? triangle.toReversed() : triangle;
    const at = corners.map((index) => moved3(axes[3], combined(axes, places.getElement(index, []))));
    const area = cross3(moved3(at[1], at[0], -1), moved3(at[2], at[0], -1));
    if (!Number.isFinite(Math.fround(dot3(area, area)))) throw new Error('a triangle has a corner that is nowhere');
    if (dot3(area, area) === 0) continue;
    corners.forEach((index, corner) => {
      // Without normals it is shaded flat, so no vertex is shared.
      const known = normals ? vertexOf.get(index) : undefined;
      indices.push(known ?? values.positions.length / 3);
      if (known !== undefined) return;
      vertexOf.set(index, values.positions.length / 3);
      const smooth = normals && combined(normalAxes, normals.getElement(index, []));
      values.positions.push(...at[corner]);
      values.normals.push(...unit3(smooth && dot3(smooth, smooth) > 0 ? smooth : area));
      values.uvs.push(
        ...placeOf(uvs?.getElement(index, []) ?? [0, 0])
          .slice(0, 2)
          .map((value) => value || 0),
      );
      values.tints.push(
        ...(colors?.getElement(index, []) ?? [1, 1, 1]).slice(0, 3).map((value) => clamp(value || 0, 0, 1)),
      );
    });
  }
  if (indices.length === 0) return [];
  const texturing = {
    materials: [material],
    materialAt: new Uint16Array(values.positions.length / 3),
    uvs: Float32Array.from(values.uvs),
    tints: Float32Array.from(values.tints),
  };
  const corners = Uint32Array.from(indices);
  return [
    {
      positions: Float32Array.from(values.positions),
      normals: Float32Array.from(values.normals),
      colors: vertexColorsOf(texturing, corners),
      indices: corners,
      texturing,
    },
  ];
}

const familyOf = (node: Node): Node[] => [node, ...node.listChildren().flatMap(familyOf)];
const primitivesOf = (node: Node): Primitive[] => node.getMesh()?.listPrimitives() ?? [];

function widthOf(meshes: readonly Triangles[]): number {
  const ends = meshes.map(extentOfMesh).flatMap(({ least, most }) => [least, most]);
  const { minX, minY, maxX, maxY } = boxOf(ends.map(([x, , y]) => ({ x, y })));
  return Math.max(maxX - minX, maxY - minY);
}

/** Blender calls the copies of "wall" "wall.001" and so on. */
const stemOf = (node: Node): string =>
  (node.getName() || node.getMesh()?.getName() || 'piece').replace(/(?<=.)\.\d{3,}$/, '');

function objectOf(node: Node, meshes: Triangles[]): ArtObject {
  const axes = axesOf(node.getWorldMatrix());
  const [[facingX, , facingZ], , , [x, y, z]] = axes;
  const art = familyOf(node)
    .flatMap(primitivesOf)
    .map((primitive) => [
      ...['POSITION', 'COLOR_0', 'TEXCOORD_0'].map((name) => primitive.getAttribute(name)?.getArray()),
      primitive.getMaterial()?.getBaseColorFactor(),
      primitive.getMaterial()?.getName(),
    ]);
  const { weight } = { ...node.getMesh()?.getExtras(), ...node.getExtras() };
  return {
    name: stemOf(node),
    design: fingerprint(stemOf(node), isMirrored(axes), art),
    weight: typeof weight === 'number' ? clamp(weight, KIT_LIMITS.weight.least, KIT_LIMITS.weight.most) : undefined,
    origin: { x, y, z },
    facing: { x: facingX, y: facingZ },
    meshes,
  };
}

function objectsIn(node: Node, materials: MaterialReader): ArtObject[] {
  const primitives = primitivesOf(node).flatMap((each) => meshOfPrimitive(each, node.getWorldMatrix(), materials));
  const own = primitives.length > 0 ? [joinedMesh(primitives)] : [];
  const inner = node.listChildren().flatMap((child) => objectsIn(child, materials));
  const members = [own, ...inner.map(({ meshes }) => meshes)].filter(({ length }) => length > 0);
  if (members.length === 0) return [];
  const widths = members.map(widthOf);
  const widest = Math.max(...widths);
  // Several tiles under one empty may also be stacked on one spot.
  const isStack = own.length === 0 && widths.filter((width) => width > 0.98 * widest).length > 2;
  const isFolder = isStack || widthOf(members.flat()) > FOLDER_WIDTH * widest;
  if (!isFolder) return [objectOf(node, members.flat())];
  return own.length > 0 ? [objectOf(node, own), ...inner] : inner;
}

export function sceneObjectsOf(document: Document, materials: MaterialReader): ArtObject[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const nodes = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  return nodes.flatMap((node) => objectsIn(node, materials));
}
