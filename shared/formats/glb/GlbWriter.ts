import {
  Document,
  type Accessor,
  type GLTF,
  type Material as GltfMaterial,
  type Mesh,
  type Node,
  type Scene,
  type TypedArray,
} from '@gltf-transform/core';
import { lazy } from '../../cache/remembered';
import { append } from '../../graph/grouped';
import { unpack, type PackedTriangles } from '../../scene/packed';
import { ArtMeshes } from './ArtMeshes';
import { GlbMaterials, type Finish } from './GlbMaterials';
import { inMetres, unwrapped } from './unwrap';

const GODOT_SUFFIX = /_((conv)?col(only)?|occ(only)?|navmesh|vehicle|wheel|rigid|noimp)[\d_]*$/i;

/** Godot gives a node that ends in `-col` a collision shape, makes one in `-colonly` nothing else, and takes the suffix off. */
export const withSuffix = (node: Node, suffix: '-col' | '-colonly' | '-navmesh'): Node =>
  node.setName(node.getName() + suffix);

interface MeshOptions {
  only?: GltfMaterial;
  isMotley?: boolean;
}

/** A glTF document, with names that are safe in every engine. */
export class GlbWriter {
  readonly document = new Document();
  readonly art = new ArtMeshes(this.document);
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene('Level');
  private readonly names = new Set<string>();
  private readonly groups = new Map<string, Node>();
  private readonly materials: GlbMaterials;
  /** For what is there to be collided with or searched, and not to be seen. */
  readonly unseen = lazy(() =>
    this.document.createMaterial('Collision').setAlphaMode('MASK').setBaseColorFactor([1, 1, 1, 0]),
  );

  /** The materials take their colours from these meshes. */
  constructor(meshes: readonly PackedTriangles[] = []) {
    this.materials = new GlbMaterials(this.document, meshes);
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

  propsOn(storey: number): Node {
    const name = `storey_${storey}_props`.replace('-', 'n');
    const group = this.groups.get(name) ?? this.node(name, undefined, this.groupOf(storey));
    this.groups.set(name, group);
    return group;
  }

  /** A node that only holds others. Its name is those of its path, from the root. */
  folder(...path: string[]): Node | Scene {
    if (path.length === 0) return this.scene;
    const name = path.join('_');
    const group = this.groups.get(name) ?? this.node(name, undefined, this.folder(...path.slice(0, -1)));
    this.groups.set(name, group);
    return group;
  }

  /** A primitive for each of its materials. A motley one, such as a planet, has too many colours for theirs. */
  mesh(name: string, triangles: PackedTriangles, { only, isMotley = false }: MeshOptions = {}): Mesh {
    const { indices, materials, materialAt, texturing } = triangles;
    if (texturing) return this.art.mesh(name, { ...unpack(triangles), texturing });
    const byFinish = new Map<Finish, number[]>();
    const finishes = materials.map((material) =>
      lazy(() => (only ? { material: only, charts: inMetres([1, 1, 1]) } : this.materials.of(material, isMotley))),
    );
    for (let first = 0; first < indices.length; first += 3)
      append(byFinish, finishes[materialAt?.[indices[first]] ?? 0](), first);
    const mesh = this.document.createMesh(name);
    for (const [{ material, charts }, firsts] of byFinish) {
      const { positions, normals, uvs, shades, indices: corners } = unwrapped(triangles, firsts, charts);
      const primitive = this.document
        .createPrimitive()
        .setIndices(this.accessor('SCALAR', corners))
        .setAttribute('POSITION', this.accessor('VEC3', positions))
        .setAttribute('NORMAL', this.accessor('VEC3', normals))
        .setAttribute('TEXCOORD_0', this.accessor('VEC2', uvs));
      if (!charts.isUnshaded) primitive.setAttribute('COLOR_0', this.accessor('VEC4', shades).setNormalized(true));
      mesh.addPrimitive(primitive.setMaterial(material));
    }
    return mesh;
  }

  accessor(type: GLTF.AccessorType, values: Float32Array | Uint8Array | Uint16Array | Uint32Array): Accessor {
    return this.document
      .createAccessor()
      .setType(type)
      .setArray(values as TypedArray)
      .setBuffer(this.buffer);
  }
}
