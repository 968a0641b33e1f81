import type { Mesh, Node } from '@gltf-transform/core';
import { atan2, cos, length2, lerp, sin } from '../../geometry/maths';
import { localIdOf } from '../../graph/elementId';
import type { Graph } from '../../graph/graph';
import { tintOf } from '../../land/mesh/fixtures';
import type { Fixture, Marks } from '../../land/shapes/features';
import { GAME_PARTS } from '../../scene/hardProps';
import { INSTANCE_STRIDE, type MeshPart } from '../../scene/meshPart';
import { isHard, isModelName, modelOf, weld, type ModelName } from '../../scene/models/catalogue';
import { box, FOOTING_M } from '../../scene/models/solids';
import type { Triangles } from '../../scene/triangles';
import { withSuffix, type GlbWriter } from './GlbWriter';
import { itemExtrasOf } from './markNodes';

/** There are tens of thousands of these, and an engine's own foliage tools place them better than nodes would. */
const GROUND_COVER: readonly string[] = ['grass', 'flowers', 'pebbles', 'reeds', 'mushroom'];
const GATE_THICKNESS_M = 0.3;

const turnedBy = (node: Node, turn: number): Node => node.setRotation([0, sin(turn / 2), 0, cos(turn / 2)]);

/** It comes from the prop's place, so it lasts. */
const propIdOf = (model: ModelName, [x, , z]: number[]): string =>
  [model, ...[x, z].map((metres) => Math.round(10 * Math.fround(metres)))].join('_').replaceAll('-', 'n');

/** The triangles that some of a mesh's indices make, without the other vertices. */
function partOf({ positions, normals, colors }: Triangles, indices: Uint32Array): Triangles {
  const vertices = [...new Set(indices)];
  const kept = (values: Float32Array): Float32Array =>
    Float32Array.from(vertices.flatMap((vertex) => [...values.subarray(3 * vertex, 3 * vertex + 3)]));
  const placeOf = new Map(vertices.map((vertex, at) => [vertex, at]));
  const [used, reindexed] = [[positions, normals, colors].map(kept), indices.map((index) => placeOf.get(index) ?? 0)];
  return { positions: used[0], normals: used[1], colors: used[2], indices: reindexed };
}

/** Places the library's models. The copies of one share its mesh. */
export class ModelNodes {
  private readonly models = new Map<string, Mesh>();
  private readonly standing = new Map<string, Node>();

  constructor(private readonly writer: GlbWriter) {}

  props({ name, props }: MeshPart): void {
    let group: Node | undefined;
    for (const { model, placements } of props) {
      if (!isModelName(model) || GROUND_COVER.includes(model) || GAME_PARTS.includes(model)) continue;
      group ??= this.writer.node(`${name}_props`);
      for (let at = 0; at < placements.length; at += INSTANCE_STRIDE)
        this.prop(model, [...placements.subarray(at, at + INSTANCE_STRIDE)], group);
    }
  }

  /** A gate's pieces, or an item, a person or a chest, under one node that the game can open or take away. */
  gameParts(fixtures: readonly Fixture[], thresholds: Marks['thresholds'], graph: Graph): void {
    const gates = new Map<string, Node>();
    for (const { route, a, b, gateM } of thresholds) {
      if (gateM === undefined) continue;
      const id = localIdOf(route);
      const gate = gates.get(route) ?? this.writer.node(`gate_${id}`, { role: 'gate', id });
      gates.set(route, gate);
      // A slab, since the rails of a grille would be a ladder.
      const slab = weld(box(length2(b[0] - a[0], b[2] - a[2]), GATE_THICKNESS_M, -FOOTING_M, gateM));
      const barrier = this.writer.node(`gate_${id}_barrier`, { role: 'barrier', id }, gate);
      turnedBy(withSuffix(barrier, '-colonly'), atan2(a[2] - b[2], b[0] - a[0]))
        .setMesh(this.writer.mesh('barrier', slab, this.writer.materials.unseen))
        .setTranslation([(a[0] + b[0]) / 2, a[1], (a[2] + b[2]) / 2]);
    }
    for (const fixture of fixtures) {
      const { part, model, x, y, heightM, turn, scale } = fixture;
      if (!part) continue;
      const [name, gate] = [`${part.role}_${localIdOf(part.id)}`, gates.get(part.id)];
      const node = gate
        ? this.writer.node(`${name}_${model}`, undefined, gate)
        : this.writer.node(
            name,
            part.role === 'item' ? itemExtrasOf(part.id, graph) : { role: part.role, id: localIdOf(part.id) },
          );
      const placement = [x, heightM, y, turn, scale, ...tintOf(fixture)];
      // What is solid, as a chest is, stands among the props already.
      const prop = this.standing.get(propIdOf(model, placement));
      if (prop) node.addChild(this.place(prop, [0, 0, 0, 0, 1]));
      else node.setMesh(this.meshOf(model, 'whole', placement));
      this.place(node, placement);
    }
  }

  /** What is solid of it is one node, and what is soft is that node's child. */
  private prop(model: ModelName, placement: number[], parent: Node): void {
    const id = propIdOf(model, placement);
    const { hardEnd, indices } = modelOf(model);
    const node = this.place(
      this.writer.node(id, isHard(model) ? undefined : { role: 'decoration' }, parent),
      placement,
    );
    this.standing.set(id, node);
    if (hardEnd === 0) return void node.setMesh(this.meshOf(model, 'whole', placement));
    const name = node.getName();
    withSuffix(node, '-col').setExtras({ craton: { role: 'prop', id: name, model } });
    node.setMesh(this.meshOf(model, 'hard', placement));
    if (hardEnd < indices.length)
      this.writer.node(`${name}_soft`, { role: 'decoration' }, node).setMesh(this.meshOf(model, 'soft', placement));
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
        (mesh = this.writer.mesh(share === 'soft' ? `${model}_soft` : model, triangles, this.writer.materials.props)),
      );
    }
    return mesh;
  }

  private place(node: Node, [x, y, z, turn, scale]: number[]): Node {
    return turnedBy(node, turn).setTranslation([x, y, z]).setScale([scale, scale, scale]);
  }
}
