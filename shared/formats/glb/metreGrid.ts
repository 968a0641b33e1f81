import type { Document, Primitive } from '@gltf-transform/core';
import { areaVector } from '../../scene/triangles';

/** One square of the grid, as a PNG: 64 pixels of grey a side, the outermost of them darker. */
const SQUARE =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAALUlEQVR42u3MQREAAAgDIBOvmhUNsfMHAZiUJlsRCAQCgUAgEAgEAoFA8B+UDkeVsJtPhH24AAAAAElFTkSuQmCC';

/** For a face that looks along x, y or z: the two axes that its grid follows. */
const GRID_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];

/** Lays metres on each triangle from the axis that it faces most. A vertex is split where its triangles disagree. */
function unwrap(document: Document, primitive: Primitive): void {
  const [position, normal, index] = [
    primitive.getAttribute('POSITION'),
    primitive.getAttribute('NORMAL'),
    primitive.getIndices(),
  ];
  if (!position || !normal || !index) return;
  const [positions, normals, metres, indices]: number[][] = [[], [], [], []];
  const copies = new Map<number, number>();
  for (let first = 0; first < index.getCount(); first += 3) {
    const vertices = [0, 1, 2].map((corner) => index.getScalar(first + corner));
    const corners = vertices.map((vertex) => position.getElement<number[]>(vertex, []));
    const [a, b, c] = corners.map(([x, y, z]) => ({ x, y, z }));
    const area = areaVector(a, b, c);
    const shares = [area.x, area.y, area.z].map(Math.abs);
    const axis = shares.indexOf(Math.max(...shares));
    vertices.forEach((vertex, corner) => {
      const copy = copies.get(3 * vertex + axis) ?? copies.size;
      indices.push(copy);
      if (copy < copies.size) return;
      copies.set(3 * vertex + axis, copy);
      positions.push(...corners[corner]);
      normals.push(...normal.getElement<number[]>(vertex, []));
      metres.push(...GRID_AXES[axis].map((along) => corners[corner][along]));
    });
  }
  position.setArray(Float32Array.from(positions));
  normal.setArray(Float32Array.from(normals));
  index.setArray(Uint32Array.from(indices));
  primitive.getAttribute('COLOR_0')?.dispose();
  const coordinates = document.createAccessor().setType('VEC2').setArray(Float32Array.from(metres));
  primitive.setAttribute('TEXCOORD_0', coordinates.setBuffer(position.getBuffer()));
}

/** Repaints everything that has the named material: grey, with a line at each metre. */
export function paintMetreGrid(document: Document, materialName: string): void {
  const image = Uint8Array.from(atob(SQUARE), (byte) => byte.charCodeAt(0));
  const texture = document.createTexture('Metre').setMimeType('image/png').setImage(image);
  for (const primitive of document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives())) {
    const material = primitive.getMaterial();
    if (material?.getName() !== materialName) continue;
    material.setBaseColorTexture(texture);
    unwrap(document, primitive);
  }
}
