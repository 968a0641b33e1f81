import { Primitive, type Document, type mat4, type Node } from '@gltf-transform/core';
import { fingerprint } from '../../cache/fingerprint';
import { clamp } from '../../geometry/maths';
import { cross3, dot3, moved3, scaled3, unit3, type Vec3 } from '../../geometry/sphere/sphere';
import { planOf, spansOf, type SceneObject, type SceneVertex } from '../../kits/findCells';
import { KIT_LIMITS } from '../../project/kitSchema';
import { upTo } from '../../scene/kitCell';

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

function verticesOf(primitive: Primitive, matrix: mat4): SceneVertex[] {
  const [positions, normals, colors] = ['POSITION', 'NORMAL', 'COLOR_0'].map((name) => primitive.getAttribute(name));
  if (!positions) return [];
  const axes = axesOf(matrix);
  const sign = isMirrored(axes) ? -1 : 1;
  const normalAxes = [0, 1, 2].map((axis) => scaled3(cross3(axes[(axis + 1) % 3], axes[(axis + 2) % 3]), sign));
  const base = primitive.getMaterial()?.getBaseColorFactor() ?? (colors ? [1, 1, 1] : [0.6, 0.6, 0.6]);
  return trianglesOf(primitive).flatMap((triangle) => {
    const indices = sign < 0 ? triangle.toReversed() : triangle;
    const places = indices.map((index) => moved3(axes[3], combined(axes, positions.getElement(index, []))));
    const area = cross3(moved3(places[1], places[0], -1), moved3(places[2], places[0], -1));
    if (!Number.isFinite(dot3(area, area)) || dot3(area, area) === 0) return [];
    return indices.map((index, corner): SceneVertex => {
      const painted = colors?.getElement(index, []) ?? [1, 1, 1];
      const [red, green, blue] = [0, 1, 2].map((channel) => clamp(base[channel] * painted[channel], 0, 1));
      const [x, y, z] = places[corner];
      const smooth = normals && combined(normalAxes, normals.getElement(index, []));
      return { x, y, z, normal: unit3(smooth && dot3(smooth, smooth) > 0 ? smooth : area), color: [red, green, blue] };
    });
  });
}

const familyOf = (node: Node): Node[] => [node, ...node.listChildren().flatMap(familyOf)];
const primitivesOf = (node: Node): Primitive[] => node.getMesh()?.listPrimitives() ?? [];
const ownVerticesOf = (node: Node): SceneVertex[] =>
  primitivesOf(node).flatMap((each) => verticesOf(each, node.getWorldMatrix()));
const widthOf = (vertices: readonly SceneVertex[]): number => Math.max(...spansOf(planOf(vertices)));

/** Blender calls the copies of "wall" "wall.001" and so on. */
const stemOf = (node: Node): string =>
  (node.getName() || node.getMesh()?.getName() || 'piece').replace(/(?<=.)\.\d{3,}$/, '');

function objectOf(node: Node, vertices: SceneVertex[]): SceneObject {
  const axes = axesOf(node.getWorldMatrix());
  const [[facingX, , facingZ], , , [x, y, z]] = axes;
  const art = familyOf(node)
    .flatMap(primitivesOf)
    .map((primitive) => [
      ...['POSITION', 'COLOR_0'].map((name) => primitive.getAttribute(name)?.getArray()),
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
    vertices,
  };
}

function objectsIn(node: Node): SceneObject[] {
  const own = ownVerticesOf(node);
  const inner = node.listChildren().flatMap(objectsIn);
  const vertices = [own, ...inner.map((object) => object.vertices)].flat();
  if (vertices.length === 0) return [];
  const widths = [own, ...inner.map((object) => object.vertices)].filter(({ length }) => length > 0).map(widthOf);
  const widest = Math.max(...widths);
  // Several tiles under one empty may also be stacked on one spot.
  const isStack = own.length === 0 && widths.filter((width) => width > 0.98 * widest).length > 2;
  const isFolder = isStack || widthOf(vertices) > FOLDER_WIDTH * widest;
  if (!isFolder) return [objectOf(node, vertices)];
  return own.length > 0 ? [objectOf(node, own), ...inner] : inner;
}

export function sceneObjectsOf(document: Document): SceneObject[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  return (scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode())).flatMap(objectsIn);
}
