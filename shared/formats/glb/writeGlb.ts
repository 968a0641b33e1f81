import { Document, WebIO, type Accessor, type Material, type Mesh, type Node, type Scene } from '@gltf-transform/core';
import { cos, lerp, sin } from '../../geometry/maths';
import { bake } from '../../kits/fitted';
import { isModelName, modelOf, type ModelName } from '../../library/models';
import { blockoutOf } from '../../play/blockout';
import { localIdOf } from '../../project/elementId';
import { narrowed, unpack } from '../../triangles/packed';
import { normalised, type Triangles } from '../../triangles/triangles';
import type { Fixture } from '../../world/features/features';
import { tintOf } from '../../world/mesh/fixtures';
import { INSTANCE_STRIDE, type MeshPart } from '../../world/picture';
import { OPEN_SEA_DEPTH_M } from '../../world/tiles/wildField';
import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { markNodesOf, planetMarkNodesOf, type MarkNode } from './markNodes';
import { paintMetreGrid } from './metreGrid';
import { openSea } from './openSea';

/** There are tens of thousands of these, and an engine's own foliage tools place them better than nodes would. */
const GROUND_COVER: readonly string[] = ['grass', 'flowers', 'pebbles', 'reeds', 'mushroom'];
const GODOT_SUFFIX = /_((conv)?col(only)?|occ(only)?|navmesh|vehicle|wheel|rigid|noimp)[\d_]*$/i;
const GAME_PARTS: readonly string[] = ['key', 'gatePost', 'gateLeaf', 'villager', 'coffer'];

/** Deep water is as opaque as the open sea, so that no seam shows where the chunks end. */
const opacityAt = (depthM: number): number => lerp(0.86, 1, Math.min(1, (1.2 * depthM) / OPEN_SEA_DEPTH_M));

export class GlbWriter {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene('Level');
  private readonly names = new Set<string>();
  private readonly models = new Map<string, Mesh>();
  readonly materials = {
    land: this.material('Land', 1),
    road: this.material('Road', 1).setAlphaMode('BLEND'),
    water: this.material('Water', 0.15).setAlphaMode('BLEND'),
    sea: this.material('Sea', 0.15),
    props: this.material('Props', 0.9),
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
    // Godot gives it a collision shape, and takes the suffix off again.
    if (role === 'solid') node.setName(`${node.getName()}-col`);
  }

  part({ name, solid, water, decal, props, pieces = [] }: MeshPart): void {
    if (!solid) this.surface(name, 'decoration', 'land', bake(pieces));
    this.surface(`${name}_land`, 'solid', 'land', solid && unpack(solid));
    this.surface(`${name}_water`, 'water', 'water', water && unpack(water), water?.depthsM.map(opacityAt));
    this.surface(`${name}_roads`, 'decoration', 'road', decal && unpack(decal), decal?.alphas);
    let group: Node | undefined;
    for (const { model, placements } of props) {
      if (!isModelName(model) || GROUND_COVER.includes(model) || GAME_PARTS.includes(model)) continue;
      group ??= this.node(`${name}_props`, { role: 'decoration' });
      for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) {
        const node = this.node(`${name}_${model}_${at / INSTANCE_STRIDE}`, undefined, group);
        this.place(node, model, [...placements.subarray(at, at + INSTANCE_STRIDE)]);
      }
    }
  }

  /** A gate's pieces, or an item, a person or a chest, under one node that the game can open or take away. */
  gameParts(fixtures: readonly Fixture[]): void {
    const groups = new Map<string, Node>();
    for (const fixture of fixtures) {
      const { part, model, x, y, heightM, turn, scale } = fixture;
      if (!part) continue;
      const name = `${part.role}_${localIdOf(part.id)}`;
      const group =
        (part.role === 'gate' && groups.get(part.id)) || this.node(name, { role: part.role, id: localIdOf(part.id) });
      groups.set(part.id, group);
      const node = part.role === 'gate' ? this.node(`${name}_${model}`, undefined, group) : group;
      this.place(node, model, [x, heightM, y, turn, scale, ...tintOf(fixture)]);
    }
  }

  private place(node: Node, model: ModelName, [x, y, z, turn, scale, ...tint]: number[]): void {
    const key = `${model} ${tint.map(Math.fround).join()}`;
    let mesh = this.models.get(key);
    if (!mesh) {
      const shape = modelOf(model);
      const colors = shape.colors.map((value, at) => value * lerp(1, tint[at % 3], shape.tinted[Math.floor(at / 3)]));
      this.models.set(key, (mesh = this.mesh(model, { ...shape, colors }, this.materials.props)));
    }
    node
      .setMesh(mesh)
      .setTranslation([x, y, z])
      .setRotation([0, sin(turn / 2), 0, cos(turn / 2)])
      .setScale([scale, scale, scale]);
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

function addMarks(writer: GlbWriter, marks: readonly MarkNode[]): void {
  for (const { name, position, craton } of marks) writer.node(name, craton).setTranslation(position);
}

function addLevel(writer: GlbWriter, world: World, { blockout }: ExportOptions): void {
  addMarks(writer, markNodesOf(world.layer('marks'), world.layer('views'), world.finalGraph()));
  writer.gameParts(world.layer('fixtures'));
  const parts = world.layer('parts');
  for (const part of blockout ? blockoutOf(parts, world.layer('marks').bubbles) : parts) writer.part(part);
  if (blockout) paintMetreGrid(writer.document, 'Land');
  writer.surface('open_sea', 'horizon', 'sea', openSea(world.layer('tiles').chunks));
}

function addPlanet(writer: GlbWriter, world: World): void {
  const mesh = world.layer('globeMesh');
  addMarks(writer, planetMarkNodesOf(mesh, world.layer('towns'), world.layer('roads'), world.finalGraph()));
  writer.surface('planet', 'solid', 'land', mesh);
  writer.surface('kits', 'solid', 'land', bake(world.layers.globePieces ?? [], normalised));
}

/** The world as binary glTF, from its own data. */
export async function writeGlb(world: World, options: ExportOptions = {}): Promise<Uint8Array> {
  const writer = new GlbWriter();
  if (world.project.surface === 'planet') addPlanet(writer, world);
  else addLevel(writer, world, options);
  return new WebIO().writeBinary(writer.document);
}
