import type { GLTF } from '@gltf-transform/core';
import { meshOfCorners } from '../../art/meshes';
import { remembered } from '../../cache/remembered';
import { unit3, vectorAt } from '../../geometry/vec3';
import { narrowed } from '../../scene/meshes/packed';
import { cornersByMaterial, texturingOf } from '../../scene/meshes/texturing';
import type { Triangles } from '../../scene/meshes/triangles';
import { boundsOf, GltfFile } from './file/GltfFile';
import { given } from './file/pieces';
import { finishesFor, type Finishes } from './looks/finishes';
import { materialIn } from './looks/materials';
import { asItIs, unwrapped, type WrittenTriangles } from './meshes/unwrap';
import { fullNameOf, type GlbLight, type GlbMesh, type GlbNode, type NodeTree, type OwnMesh } from './nodes/NodeTree';

const LIGHTS = 'KHR_lights_punctual';

function primitivesOfArt(file: GltfFile, art: Triangles): GLTF.IMeshPrimitive[] {
  return cornersByMaterial(texturingOf(art), art.indices).map(([material, corners]) => {
    const own = meshOfCorners(art, corners);
    const [{ positions, normals, indices }, { uvs, tints }] = [own, texturingOf(own)];
    for (let vertex = 0; 3 * vertex < normals.length; vertex++)
      normals.set(unit3(vectorAt(normals, vertex)), 3 * vertex);
    const attributes = {
      POSITION: given(positions),
      NORMAL: given(normals),
      TEXCOORD_0: Object.keys(material.maps).length > 0 ? given(uvs) : undefined,
      COLOR_0: tints.some((value) => value < 0.999) ? given(tints) : undefined,
    };
    const [narrow, bounds] = [narrowed(indices, positions.length / 3), boundsOf(positions, indices)];
    return file.primitive({ attributes, indices: given(narrow), bounds }, materialIn(file, material));
  });
}

function primitivesOf(
  file: GltfFile,
  { triangles, look }: OwnMesh,
  { corners: all, welds, facetCount }: WrittenTriangles,
  finishOf: Finishes,
): GLTF.IMeshPrimitive[] {
  const lists = triangles.materialAt ? cornersByMaterial(triangles, all) : [[triangles.materials[0], all] as const];
  return lists
    .filter(([, { length }]) => length > 0)
    .map(([name, corners]) => {
      const finish = finishOf(name, look);
      const geometry = unwrapped(triangles, { corners, welds, facetCount: name === 'rock' ? facetCount : 0 }, finish);
      return file.primitive(geometry, materialIn(file, finish.material));
    });
}

/** Each mesh has a primitive for each of its materials. */
export function gltfOf({ root, meshes }: NodeTree, writtenOf = asItIs): GltfFile {
  const [file, lights] = [new GltfFile(), [] as GlbLight[]];
  const finishOf = finishesFor([...meshes].filter((mesh) => 'triangles' in mesh));
  const indexOfMesh = remembered((mesh: GlbMesh) =>
    file.add('meshes', {
      name: mesh.name,
      primitives: 'art' in mesh ? primitivesOfArt(file, mesh.art) : primitivesOf(file, mesh, writtenOf(mesh), finishOf),
      extras: mesh.craton && { craton: mesh.craton },
    }),
  );
  const indexOfLight = remembered((light: GlbLight) => lights.push(light) - 1);
  // The list grows as it is read.
  const nodes: GlbNode[] = [];
  const listed = (children: readonly GlbNode[]): number[] | undefined =>
    children.length > 0 ? children.map((child) => nodes.push(child) - 1) : undefined;
  file.add('scenes', { name: root.name, nodes: listed(root.children) } as GLTF.IScene);
  for (const node of nodes) {
    const { craton, pose, mesh, light, children } = node;
    file.add('nodes', {
      name: fullNameOf(node),
      translation: pose?.translation,
      rotation: pose?.rotation,
      scale: pose?.scale,
      mesh: mesh && indexOfMesh(mesh),
      extensions: light && { [LIGHTS]: { light: indexOfLight(light) } },
      extras: craton && { craton },
      children: listed(children),
    });
  }
  if (lights.length > 0) {
    file.extensionsUsed.add(LIGHTS);
    file.extensions = { [LIGHTS]: { lights } };
  }
  return file;
}
