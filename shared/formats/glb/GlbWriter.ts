import {
  Document,
  type Accessor,
  type GLTF,
  type Material as GltfMaterial,
  type Mesh,
  type Node,
  type Primitive,
  type Scene,
} from '@gltf-transform/core';
import { MATERIALS, type MaterialName } from '../../scene/materials';
import { ofCorners, unpack, type PackedTriangles } from '../../scene/packed';

const GODOT_SUFFIX = /_((conv)?col(only)?|occ(only)?|navmesh|vehicle|wheel|rigid|noimp)[\d_]*$/i;

/** Godot gives a node that ends in `-col` a collision shape, makes one in `-colonly` nothing else, and takes the suffix off. */
export const withSuffix = (node: Node, suffix: '-col' | '-colonly'): Node => node.setName(node.getName() + suffix);

/** A glTF document, with names that are safe in every engine. */
export class GlbWriter {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene('Level');
  private readonly names = new Set<string>();
  private readonly groups = new Map<string, Node>();
  private readonly materials = new Map<MaterialName, GltfMaterial>();

  constructor() {
    this.document.getRoot().setDefaultScene(this.scene).getAsset().generator = 'Craton';
  }

  /** Engines give meanings to dots, slashes and suffixes such as `-col`, so a name keeps only letters and digits, and never ends in one of Godot's. */
  node(wanted: string, craton?: Record<string, unknown>, parent: Node | Scene = this.scene): Node {
    const safe = wanted.replace(/[^\p{L}\p{N}_]/gu, '_').replace(GODOT_SUFFIX, '$&_node');
    let name = safe;
    for (let turn = 2; this.names.has(name); turn++) name = `${safe}_${turn}`;
    this.names.add(name);
    const node = this.document.createNode(name).setExtras(craton ? { craton } : {});
    parent.addChild(node);
    return node;
  }

  /** What is built has a node for each storey, and that one for its ceilings and roofs, so that an engine can hide either. */
  groupOf(storey: number | undefined, isOverhead = false): Node | Scene {
    if (storey === undefined) return this.scene;
    const name = `storey_${storey}${isOverhead ? '_roofs' : ''}`.replace('-', 'n');
    const group =
      this.groups.get(name) ??
      this.node(
        name,
        { role: isOverhead ? 'roofs' : 'storey', storey },
        isOverhead ? this.groupOf(storey) : this.scene,
      );
    this.groups.set(name, group);
    return group;
  }

  /** A primitive for each of its materials. */
  mesh(name: string, triangles: PackedTriangles, only?: GltfMaterial): Mesh {
    const { indices, materials, materialAt } = triangles;
    const mesh = this.document.createMesh(name);
    materials.forEach((material, at) => {
      const corners = materialAt && indices.filter((_, corner) => materialAt[indices[corner - (corner % 3)]] === at);
      if (corners?.length === 0) return;
      const primitive = this.primitive(corners ? ofCorners(triangles, corners) : triangles);
      mesh.addPrimitive(primitive.setMaterial(only ?? this.material(material)));
    });
    return mesh;
  }

  private material(name: MaterialName): GltfMaterial {
    const known = this.materials.get(name);
    if (known) return known;
    const { label, roughness, finish, image } = MATERIALS[name];
    const material = this.document.createMaterial(label).setMetallicFactor(0).setRoughnessFactor(roughness);
    if (finish !== 'opaque') material.setAlphaMode('BLEND');
    if (image) {
      const bytes = Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0));
      material.setBaseColorTexture(this.document.createTexture(label).setMimeType('image/png').setImage(bytes));
    }
    this.materials.set(name, material);
    return material;
  }

  private primitive(triangles: PackedTriangles): Primitive {
    const { positions, colors, indices, alphas, uvs } = triangles;
    const accessor = (type: GLTF.AccessorType, values: Float32Array | Uint16Array | Uint32Array): Accessor =>
      this.document.createAccessor().setType(type).setArray(values.slice()).setBuffer(this.buffer);
    const primitive = this.document
      .createPrimitive()
      .setIndices(accessor('SCALAR', indices))
      .setAttribute('POSITION', accessor('VEC3', positions))
      .setAttribute('NORMAL', accessor('VEC3', unpack(triangles).normals));
    if (uvs) return primitive.setAttribute('TEXCOORD_0', accessor('VEC2', uvs));
    const rgba = new Uint16Array((4 * colors.length) / 3).map((_, at) =>
      (at & 3) < 3 ? colors[at - (at >> 2)] : Math.round(0xffff * (alphas?.[at >> 2] ?? 1)),
    );
    return primitive.setAttribute('COLOR_0', accessor('VEC4', rgba).setNormalized(true));
  }
}
