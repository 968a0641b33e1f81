import type { GLTF } from '@gltf-transform/core';
import { meshOfCorners } from '../../art/meshes';
import { remembered } from '../../cache/remembered';
import { unit3, vectorAt } from '../../geometry/sphere/sphere';
import { narrowed, type PackedTriangles } from '../../scene/meshes/packed';
import { cornersByMaterial, texturingOf } from '../../scene/meshes/texturing';
import type { Triangles } from '../../scene/meshes/triangles';
import { finishesFor, type Finishes } from './finishes';
import { GltfFile } from './GltfFile';
import { materialIn } from './materials';
import { fullNameOf, type GlbLight, type GlbMesh, type GlbNode, type NodeTree, type OwnMesh } from './NodeTree';
import { unwrapped } from './unwrap';

const LIGHTS = 'KHR_lights_punctual';

function primitivesOfArt(file: GltfFile, art: Triangles): GLTF.IMeshPrimitive[] {
  return cornersByMaterial(texturingOf(art), art.indices).map(([material, corners]) => {
    const own = meshOfCorners(art, corners);
    const [{ positions, normals, indices }, { uvs, tints }] = [own, texturingOf(own)];
    for (let vertex = 0; 3 * vertex < normals.length; vertex++)
      normals.set(unit3(vectorAt(normals, vertex)), 3 * vertex);
    const attributes = {
      POSITION: positions,
      NORMAL: normals,
      TEXCOORD_0: Object.keys(material.maps).length > 0 ? uvs : undefined,
      COLOR_0: tints.some((value) => value < 0.999) ? tints : undefined,
    };
    return file.primitive(attributes, narrowed(indices, positions.length / 3), materialIn(file, material));
  });
}

function primitivesOf(file: GltfFile, { triangles, look }: OwnMesh, finishOf: Finishes): GLTF.IMeshPrimitive[] {
  return cornersByMaterial(triangles, triangles.indices).map(([name, corners]) => {
    const { material, charts, isUnshaded } = finishOf(name, look);
    const { positions, normals, uvs, shades, indices } = unwrapped(triangles, corners, charts);
    const attributes = {
      POSITION: positions,
      NORMAL: normals,
      TEXCOORD_0: uvs,
      COLOR_0: isUnshaded ? undefined : shades,
    };
    return file.primitive(attributes, indices, materialIn(file, material));
  });
}

/** Each mesh has a primitive for each of its materials. */
export function encodeGlb(
  { root, meshes }: NodeTree,
  simplify = ({ triangles }: OwnMesh): PackedTriangles => triangles,
): Uint8Array {
  const [file, lights] = [new GltfFile(), [] as GlbLight[]];
  const finishOf = finishesFor([...meshes].filter((mesh) => 'triangles' in mesh));
  const indexOfMesh = remembered((mesh: GlbMesh) =>
    file.add('meshes', {
      name: mesh.name,
      primitives:
        'art' in mesh
          ? primitivesOfArt(file, mesh.art)
          : primitivesOf(file, { triangles: simplify(mesh), look: mesh.look }, finishOf),
      extras: mesh.craton && { craton: mesh.craton },
    }),
  );
  const indexOfLight = remembered((light: GlbLight) => lights.push(light) - 1);
  const childrenOf = ({ children }: GlbNode): number[] | undefined =>
    children.length > 0 ? children.map(indexOfNode) : undefined;
  function indexOfNode(node: GlbNode): number {
    const { craton, pose, mesh, light } = node;
    const entry: GLTF.INode = {
      name: fullNameOf(node),
      translation: pose?.translation,
      rotation: pose?.rotation,
      scale: pose?.scale,
      mesh: mesh && indexOfMesh(mesh),
      extensions: light && { [LIGHTS]: { light: indexOfLight(light) } },
      extras: craton && { craton },
    };
    // A parent is listed before its children, as the markers are.
    const index = file.add('nodes', entry);
    entry.children = childrenOf(node);
    return index;
  }
  const scene = { name: root.name, nodes: childrenOf(root) } as GLTF.IScene;
  if (lights.length > 0) file.extensionsUsed.add(LIGHTS);
  return file.bytes(scene, lights.length > 0 ? { [LIGHTS]: { lights } } : undefined);
}
