import type { Mesh, Node, Scene as GltfScene } from '@gltf-transform/core';
import { atan2, cos, length2, length3, lerp, sin } from '../../geometry/maths';
import { distance, type Point } from '../../geometry/plane';
import type { Rgb } from '../../geometry/rgb';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { localIdOf } from '../../graph/elementId';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { addModel, idOf, placementsOf } from '../../scene/instances';
import { markersOf, type Position } from '../../scene/markers';
import { modelOf, traitsOf, weld, type ModelName } from '../../scene/models/catalogue';
import { box, FOOTING_M } from '../../scene/models/solids';
import { ofCorners, pack, packedNormals, unpack, type PackedTriangles } from '../../scene/packed';
import {
  isSolid,
  type InstanceRole,
  type Instances,
  type Made,
  type Placement,
  type Scene,
  type ScenePart,
} from '../../scene/scene';
import { TriangleList } from '../../scene/triangleList';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { toMillimetres } from '../entityExtras';
import { artProp } from './artNodes';
import { withSuffix, type GlbWriter } from './GlbWriter';
import { itemExtrasOf } from './markerNodes';
import type { Reach } from './reach';

const GATE_THICKNESS_M = 0.3;
const ZONE_REACH_M = 150;
const KINDS = { plant: 'plants', stone: 'rocks', built: 'props' };

const turnedBy = (node: Node, turn: number): Node => node.setRotation([0, sin(turn / 2), 0, cos(turn / 2)]);

const placed = (node: Node, { x, y, z, turn, scale }: Placement): Node =>
  turnedBy(node, turn)
    .setTranslation(toMillimetres([x, y, z]))
    .setScale(toMillimetres([scale, scale, scale]));

function aboutItsFoot(triangles: PackedTriangles, { x, y, z, turn, scale }: Placement): PackedTriangles {
  const [sine, cosine] = [sin(turn), cos(turn)];
  const turnedBack = (values: Float32Array): Float32Array =>
    values.map((value, at) =>
      at % 3 === 1
        ? value
        : at % 3 === 0
          ? value * cosine - values[at + 2] * sine
          : value * cosine + values[at - 2] * sine,
    );
  return {
    ...triangles,
    positions: turnedBack(triangles.positions.map((value, at) => (value - [x, y, z][at % 3]) / scale)),
    normals: packedNormals(turnedBack(unpack(triangles).normals)),
  };
}

/** The tint that is nearest to their mean, which itself may be a colour that none has. */
function typicalOf(tints: readonly Rgb[]): Rgb {
  const mean = [0, 1, 2].map((channel) => tints.reduce((sum, tint) => sum + tint[channel], 0) / tints.length);
  const missOf = ([red, green, blue]: Rgb): number => length3(red - mean[0], green - mean[1], blue - mean[2]);
  return tints.reduce((best, tint) => (missOf(tint) < missOf(best) ? tint : best));
}

/** Places the scene's instances. All copies of a model share one mesh, and since glTF has no tint for a node, one colour. */
export class InstanceNodes {
  private readonly meshes = new Map<string, Mesh>();
  private readonly gates = new Map<string, Node>();
  private readonly byModel: Map<ModelName, Instances[]>;
  private readonly bubbles: SpatialIndex<Point & { id: string }>;

  constructor(
    private readonly writer: GlbWriter,
    scene: Scene,
    private readonly graph: Graph,
    private readonly isInReach: Reach,
  ) {
    this.byModel = grouped(
      scene.parts.flatMap(({ instances }) => instances.map((each) => [each.model, each] as const)),
    );
    this.bubbles = SpatialIndex.ofPoints(
      markersOf(scene, 'bubble').map(({ id, position: [x, , y] }) => ({ id, x, y })),
    );
    for (const { route, a, b, requires, requiresBack, ...threshold } of markersOf(scene, 'threshold')) {
      // A locked door is barred up to its ceiling.
      const doorM = (requires || requiresBack) && scene.storeys ? scene.storeys.storeyM - FOOTING_M : undefined;
      const gateM = threshold.gateM ?? doorM;
      if (gateM === undefined || threshold.obstacle) continue;
      const id = localIdOf(route);
      // A slab, since the rails of a grille would be a ladder.
      const slab = weld(
        box(length2(b[0] - a[0], b[2] - a[2]), GATE_THICKNESS_M, threshold.gateM ? -FOOTING_M : 0, gateM),
      );
      const barrier = writer.node(`gate_${id}_barrier`, { role: 'barrier', id }, this.gateOf(route));
      turnedBy(withSuffix(barrier, '-colonly'), atan2(a[2] - b[2], b[0] - a[0]))
        .setMesh(writer.mesh('barrier', pack(slab, 'props'), { only: writer.unseen() }))
        .setTranslation([(a[0] + b[0]) / 2, a[1], (a[2] + b[2]) / 2]);
    }
  }

  add(part: ScenePart): void {
    // An engine's own foliage tools place undergrowth better than nodes would.
    for (const instances of part.instances.filter(({ role, name }) => role !== 'undergrowth' || name !== undefined)) {
      const { model, art, role, id } = instances;
      if (role === 'forest') {
        this.addAsOne(part, instances);
        continue;
      }
      for (const placement of placementsOf(instances)) {
        const name = idOf(part, instances, placement);
        const tint =
          !art && isTinted(model) ? placement.tint.map((value) => Math.round(1000 * value) / 1000) : undefined;
        const group = (): Node | GltfScene => this.groupFor(part, placement, KINDS[traitsOf(model).matter]);
        const isFar = instances.givesWay && !this.isInReach(placement.x, placement.z);
        const owner = id === undefined ? undefined : this.ownerOf(role, id, model, tint);
        const node =
          isSolid(instances) && !isFar
            ? this.prop(name, instances, tint, owner ?? group())
            : (
                owner ??
                this.writer.node(
                  name,
                  { role: 'decoration', id: instances.name, model: art?.name ?? (instances.name && model), tint },
                  group(),
                )
              ).setMesh(art ? this.writer.art.ofModel(art) : this.meshOf(model, 'whole'));
        placed(owner ?? node, placement);
      }
    }
  }

  /** A shape that was made to a size has a mesh of its own, about its own foot. */
  addMade(part: ScenePart, made: Made, triangles: PackedTriangles): void {
    const { name, model, size } = made;
    const node = this.writer.node(
      name,
      { role: 'prop', id: name, model, size },
      this.groupFor(part, made, 'buildings'),
    );
    placed(node.setMesh(this.writer.mesh(node.getName(), aboutItsFoot(triangles, made))), made);
    withSuffix(node, '-col');
  }

  /** By its storey or else by the zone of the nearest bubble, and then by its kind. */
  private groupFor({ storey, isOnGlobe }: ScenePart, { x, z: y }: Placement, kind: string): Node | GltfScene {
    if (storey !== undefined) return this.writer.propsOn(storey);
    if (isOnGlobe) return this.writer.folder(kind);
    const [nearest] = this.bubbles
      .around({ x, y }, ZONE_REACH_M)
      .sort((one, other) => distance(one, { x, y }) - distance(other, { x, y }));
    const zone = nearest && ELEMENT.parent(this.graph.node(nearest.id));
    return this.writer.folder(zone ? `zone_${localIdOf(zone)}` : 'land', kind);
  }

  /** A node for each would be too many for an engine to open. */
  private addAsOne({ id, isOnGlobe }: ScenePart, instances: Instances): void {
    const [list, name] = [new TriangleList('props'), `${id}_${instances.model}`];
    for (const placement of placementsOf(instances)) addModel(list, modelOf(instances.model), placement, isOnGlobe);
    const triangles = list.finishPacked();
    if (triangles)
      this.writer
        .node(name, { role: 'decoration' }, this.writer.folder(...(isOnGlobe ? [] : ['scenery'])))
        .setMesh(this.writer.mesh(name, triangles));
  }

  /** The node that the game opens or takes away. */
  private ownerOf(role: InstanceRole, id: string, model: ModelName, tint?: number[]): Node {
    const name = `${role}_${localIdOf(id)}`;
    if (role === 'gate') return this.writer.node(`${name}_${model}`, undefined, this.gateOf(id));
    return this.writer.node(name, role === 'item' ? itemExtrasOf(id, this.graph) : { role, id: localIdOf(id), tint });
  }

  private gateOf(route: string): Node {
    const id = localIdOf(route);
    const gate = this.gates.get(route) ?? this.writer.node(`gate_${id}`, { role: 'gate', id });
    this.gates.set(route, gate);
    return gate;
  }

  /** What is solid of it is one node, and what is soft is that node's child. */
  private prop(name: string, instances: Instances, tint: number[] | undefined, parent: Node | GltfScene): Node {
    const { model, art, name: own, label } = instances;
    if (art) return artProp(this.writer, art, name, instances, parent);
    const node = this.writer.node(name, undefined, parent).setMesh(this.meshOf(model, 'hard'));
    const [id, { hardEnd, indices }] = [node.getName(), modelOf(model)];
    if (hardEnd < indices.length)
      this.writer.node(`${id}_soft`, { role: 'decoration' }, node).setMesh(this.meshOf(model, 'soft'));
    return withSuffix(node, '-col').setExtras({ craton: { role: 'prop', id: own ?? id, model, tint, label } });
  }

  private meshOf(model: ModelName, share: 'whole' | 'hard' | 'soft'): Mesh {
    const known = this.meshes.get(`${model} ${share}`);
    if (known) return known;
    const { hardEnd, indices, colors, tinted } = modelOf(model);
    const tint = typicalOf((this.byModel.get(model) ?? []).flatMap(placementsOf).map((each) => each.tint));
    const dyed = colors.map((value, at) => Math.min(1, value * lerp(1, tint[at % 3], tinted[Math.floor(at / 3)])));
    const corners = indices.subarray(share === 'soft' ? hardEnd : 0, share === 'hard' ? hardEnd : undefined);
    const triangles = ofCorners(pack({ ...modelOf(model), colors: dyed }, 'props'), corners);
    const mesh = this.writer.mesh(share === 'whole' ? model : `${model}_${share}`, triangles);
    if (share === 'hard') mesh.setExtras({ craton: { box: boxOfCorners(triangles) } });
    this.meshes.set(`${model} ${share}`, mesh);
    return mesh;
  }
}

const isTinted = (model: ModelName): boolean => modelOf(model).tinted.some((share) => share > 0);

/** The least box around some triangles, for a game that wants no more of a collider. */
function boxOfCorners({ positions }: PackedTriangles): { centre: Position; size: Position } {
  const along = (axis: number): Float32Array => positions.filter((_, at) => at % 3 === axis);
  const ends = [0, 1, 2].map((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
  return {
    centre: toMillimetres(ends.map(([least, most]) => (least + most) / 2) as Position),
    size: toMillimetres(ends.map(([least, most]) => most - least) as Position),
  };
}
