import { Document, type Accessor, type Material, type Mesh, type Node, type Scene } from '@gltf-transform/core';
import { narrowed } from '../../scene/packed';
import type { Triangles } from '../../scene/triangles';

const GODOT_SUFFIX = /_((conv)?col(only)?|occ(only)?|navmesh|vehicle|wheel|rigid|noimp)[\d_]*$/i;

/** Godot gives a node that ends in `-col` a collision shape, makes one in `-colonly` nothing else, and takes the suffix off. */
export const withSuffix = (node: Node, suffix: '-col' | '-colonly'): Node => node.setName(node.getName() + suffix);

/** A glTF document, with names that are safe in every engine. */
export class GlbWriter {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene('Level');
  private readonly names = new Set<string>();
  readonly materials = {
    land: this.material('Land', 1),
    road: this.material('Road', 1).setAlphaMode('BLEND'),
    water: this.material('Water', 0.15).setAlphaMode('BLEND'),
    sea: this.material('Sea', 0.15),
    props: this.material('Props', 0.9),
    unseen: this.material('Collision', 1).setAlphaMode('MASK').setBaseColorFactor([1, 1, 1, 0]),
  };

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

  surface(
    name: string,
    role: string,
    material: keyof GlbWriter['materials'],
    triangles?: Triangles,
    alphas?: Float32Array,
  ): void {
    if (!triangles) return;
    const node = this.node(name, { role }).setMesh(this.mesh(name, triangles, this.materials[material], alphas));
    if (role === 'solid') withSuffix(node, '-col');
  }

  private material(name: string, roughness: number): Material {
    return this.document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(roughness);
  }

  mesh(
    name: string,
    { positions, normals, colors, indices }: Triangles,
    material: Material,
    alphas?: Float32Array,
  ): Mesh {
    const accessor = (type: 'SCALAR' | 'VEC3' | 'VEC4', values: Float32Array | Uint16Array | Uint32Array): Accessor =>
      this.document.createAccessor().setType(type).setArray(values.slice()).setBuffer(this.buffer);
    const count = positions.length / 3;
    const rgba = new Uint16Array(4 * count).map((_, at) => {
      const [vertex, channel] = [at >> 2, at & 3];
      return Math.round(0xffff * Math.min(1, channel < 3 ? colors[3 * vertex + channel] : (alphas?.[vertex] ?? 1)));
    });
    const primitive = this.document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor('SCALAR', narrowed(indices, count)))
      .setAttribute('POSITION', accessor('VEC3', positions))
      .setAttribute('NORMAL', accessor('VEC3', normals))
      .setAttribute('COLOR_0', accessor('VEC4', rgba).setNormalized(true));
    return this.document.createMesh(name).addPrimitive(primitive);
  }
}
