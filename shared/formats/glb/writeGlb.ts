import { Document, WebIO, type Accessor, type Material, type Mesh, type Node, type Scene } from '@gltf-transform/core';
import { atan2, cos, length2, lerp, sin } from '../../geometry/maths';
import { bake } from '../../kits/fitted';
import { isHard, isModelName, modelOf, weld, type ModelName } from '../../library/models';
import { box, FOOTING_M } from '../../library/models/solids';
import { blockoutOf } from '../../play/blockout';
import { localIdOf } from '../../project/elementId';
import { narrowed, unpack } from '../../triangles/packed';
import { normalised, type Triangles } from '../../triangles/triangles';
import type { Fixture, Marks } from '../../world/features/features';
import { tintOf } from '../../world/mesh/fixtures';
import { GAME_PARTS } from '../../world/mesh/hardProps';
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
const GATE_THICKNESS_M = 0.3;

/** Deep water is as opaque as the open sea, so that no seam shows where the chunks end. */
const opacityAt = (depthM: number): number => lerp(0.86, 1, Math.min(1, (1.2 * depthM) / OPEN_SEA_DEPTH_M));

/** Godot gives a node that ends in `-col` a collision shape, makes one in `-colonly` nothing else, and takes the suffix off. */
const withSuffix = (node: Node, suffix: '-col' | '-colonly'): Node => node.setName(node.getName() + suffix);

const turnedBy = (node: Node, turn: number): Node => node.setRotation([0, sin(turn / 2), 0, cos(turn / 2)]);

/** The triangles that some of a mesh's indices make, without the other vertices. */
function partOf({ positions, normals, colors }: Triangles, indices: Uint32Array): Triangles {
  const vertices = [...new Set(indices)];
  const kept = (values: Float32Array): Float32Array =>
    Float32Array.from(vertices.flatMap((vertex) => [...values.subarray(3 * vertex, 3 * vertex + 3)]));
  const placeOf = new Map(vertices.map((vertex, at) => [vertex, at]));
  const [used, reindexed] = [[positions, normals, colors].map(kept), indices.map((index) => placeOf.get(index) ?? 0)];
  return { positions: used[0], normals: used[1], colors: used[2], indices: reindexed };
}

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

  part({ name, solid, water, decal, props, pieces = [] }: MeshPart): void {
    if (!solid) this.surface(name, 'decoration', 'land', bake(pieces));
    this.surface(`${name}_land`, 'solid', 'land', solid && unpack(solid));
    this.surface(`${name}_water`, 'water', 'water', water && unpack(water), water?.depthsM.map(opacityAt));
    this.surface(`${name}_roads`, 'decoration', 'road', decal && unpack(decal), decal?.alphas);
    let group: Node | undefined;
    for (const { model, placements } of props) {
      if (!isModelName(model) || GROUND_COVER.includes(model) || GAME_PARTS.includes(model)) continue;
      group ??= this.node(`${name}_props`);
      for (let at = 0; at < placements.length; at += INSTANCE_STRIDE)
        this.prop(model, [...placements.subarray(at, at + INSTANCE_STRIDE)], group);
    }
  }

  /** A gate's pieces, or an item, a person or a chest, under one node that the game can open or take away. */
  gameParts(fixtures: readonly Fixture[], thresholds: Marks['thresholds']): void {
    const gates = new Map<string, Node>();
    for (const { route, a, b, gateM } of thresholds) {
      if (gateM === undefined) continue;
      const id = localIdOf(route);
      const gate = gates.get(route) ?? this.node(`gate_${id}`, { role: 'gate', id });
      gates.set(route, gate);
      // A slab, since the rails of a grille would be a ladder.
      const slab = weld(box(length2(b[0] - a[0], b[2] - a[2]), GATE_THICKNESS_M, -FOOTING_M, gateM));
      const barrier = this.node(`gate_${id}_barrier`, { role: 'barrier', id }, gate);
      turnedBy(withSuffix(barrier, '-colonly'), atan2(a[2] - b[2], b[0] - a[0]))
        .setMesh(this.mesh('barrier', slab, this.materials.unseen))
        .setTranslation([(a[0] + b[0]) / 2, a[1], (a[2] + b[2]) / 2]);
    }
    for (const fixture of fixtures) {
      const { part, model, x, y, heightM, turn, scale } = fixture;
      if (!part) continue;
      const [name, gate] = [`${part.role}_${localIdOf(part.id)}`, gates.get(part.id)];
      const node = gate
        ? this.node(`${name}_${model}`, undefined, gate)
        : this.node(name, { role: part.role, id: localIdOf(part.id) });
      const placement = [x, heightM, y, turn, scale, ...tintOf(fixture)];
      // What stays where it is, as a chest does, is drawn by its prop.
      this.place(GAME_PARTS.includes(model) ? node.setMesh(this.meshOf(model, 'whole', placement)) : node, placement);
    }
  }

  /** What is solid of it is one node, and what is soft is that node's child. Its id comes from its place, so it lasts. */
  private prop(model: ModelName, placement: number[], parent: Node): void {
    const id = [model, ...[0, 2].map((axis) => Math.round(10 * placement[axis]))].join('_').replaceAll('-', 'n');
    const { hardEnd, indices } = modelOf(model);
    const node = this.place(this.node(id, isHard(model) ? undefined : { role: 'decoration' }, parent), placement);
    if (hardEnd === 0) return void node.setMesh(this.meshOf(model, 'whole', placement));
    const name = node.getName();
    withSuffix(node, '-col').setExtras({ craton: { role: 'prop', id: name, model } });
    node.setMesh(this.meshOf(model, 'hard', placement));
    if (hardEnd < indices.length)
      this.node(`${name}_soft`, { role: 'decoration' }, node).setMesh(this.meshOf(model, 'soft', placement));
  }

  private meshOf(model: ModelName, share: 'whole' | 'hard' | 'soft', placement: number[]): Mesh {
    const shape = modelOf(model);
    const indices = shape.indices.subarray(
      share === 'soft' ? shape.hardEnd : 0,
      share === 'hard' ? shape.hardEnd : undefined,
    );
    const tint = indices.some((index) => shape.tinted[index] > 0) ? placement.slice(5) : [1, 1, 1];
    const key = `${model} ${share} ${tint.map(Math.fround).join()}`;
    let mesh = this.models.get(key);
    if (!mesh) {
      const colors = shape.colors.map((value, at) => value * lerp(1, tint[at % 3], shape.tinted[Math.floor(at / 3)]));
      const triangles = partOf({ ...shape, colors }, indices);
      this.models.set(
        key,
        (mesh = this.mesh(share === 'soft' ? `${model}_soft` : model, triangles, this.materials.props)),
      );
    }
    return mesh;
  }

  private place(node: Node, [x, y, z, turn, scale]: number[]): Node {
    return turnedBy(node, turn).setTranslation([x, y, z]).setScale([scale, scale, scale]);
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
  writer.gameParts(world.layer('fixtures'), world.layer('marks').thresholds);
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
