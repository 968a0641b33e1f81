import { cos, length2, sin } from '../../../geometry/maths';
import { boxOf, type Point } from '../../../geometry/plane';
import { SpatialIndex } from '../../../geometry/spatialIndex';
import { localIdOf } from '../../../graph/elementId';
import type { Graph } from '../../../graph/graph';
import { addModel, idOf, placementsOf } from '../../../scene/instances';
import { markersOf } from '../../../scene/markers';
import { packedNormals, unpack, type PackedTriangles } from '../../../scene/meshes/packed';
import { TriangleList } from '../../../scene/meshes/triangleList';
import { modelOf, traitsOf, type Modelled, type ModelName } from '../../../scene/models/catalogue';
import {
  isSolid,
  type InstanceRole,
  type Instances,
  type Made,
  type Placement,
  type Scene,
  type ScenePart,
} from '../../../scene/scene';
import { ELEMENT } from '../../../vocabulary/commonAttributes';
import { CopyNode, poseOf, tintOf } from './CopyNode';
import { gateOf } from './gates';
import { itemExtrasOf } from './markerNodes';
import { modelMeshesIn, type ModelMeshes } from './modelMeshes';
import { NodeTree, type GlbNode, type NodeContent } from './NodeTree';
import type { Reach } from './reach';

const ZONE_REACH_M = 150;
const KINDS = { plant: 'plants', stone: 'rocks', built: 'props' };

const SOFT = { role: 'decoration' };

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

/** Places the scene's instances, and the shapes that were made to a size. */
export class InstanceNodes {
  private readonly meshesOf: (modelled: Modelled) => ModelMeshes;
  /** Each with the name of its zone's group. */
  private readonly bubbles: SpatialIndex<Point & { zone: string }>;

  constructor(
    private readonly tree: NodeTree,
    scene: Scene,
    private readonly graph: Graph,
    private readonly isInReach: Reach,
  ) {
    this.meshesOf = modelMeshesIn(scene);
    this.bubbles = SpatialIndex.ofPoints(
      markersOf(scene, 'bubble').map(({ id, position: [x, , y] }) => {
        const zone = ELEMENT.parent(graph.node(id));
        return { x, y, zone: zone ? `zone_${localIdOf(zone)}` : 'land' };
      }),
    );
  }

  add(part: ScenePart): void {
    for (const instances of part.instances) {
      if (instances.role === 'forest') this.addAsOne(part, instances);
      // An engine's own foliage tools place undergrowth better than nodes would.
      else if (instances.role !== 'undergrowth' || instances.name !== undefined) this.addEach(part, instances);
    }
  }

  /** It has a mesh of its own, about its own foot. */
  addMade(part: ScenePart, made: Made, triangles: PackedTriangles): void {
    const { name, model, size } = made;
    const content: NodeContent = {
      suffix: '-col',
      craton: { role: 'prop', id: name, model, size },
      pose: poseOf(made),
      mesh: {
        name,
        triangles: aboutItsFoot(triangles, made),
        outdoorsAs: part.storey === undefined ? 'building' : undefined,
      },
    };
    this.tree.add(name, content, this.groupsFor(part, [made], 'buildings')(made));
  }

  private addEach(part: ScenePart, instances: Instances): void {
    const [{ tree }, { model, art, role, id, givesWay }] = [this, instances];
    const [meshes, placements] = [this.meshesOf(instances), placementsOf(instances)];
    const groupOf = this.groupsFor(part, placements, KINDS[traitsOf(model).matter]);
    for (let index = 0; index < placements.length; index++) {
      const placement = placements[index];
      const isProp = isSolid(instances) && (!givesWay || this.isInReach(placement.x, placement.z));
      const content = id !== undefined && { pose: poseOf(placement), mesh: isProp ? undefined : meshes.whole };
      const owner = content && this.addOwner(role, id, model, tintOf(placement, meshes), content);
      if (owner && !isProp) continue;
      const node = new CopyNode(tree.nameFor(idOf(part, instances, placement)), instances, index, meshes, isProp);
      tree.put(node, owner || groupOf(placement));
      if (isProp && meshes.soft)
        tree.add(`${node.name}_${art ? 'shown' : 'soft'}`, { craton: SOFT, mesh: meshes.soft }, node);
    }
  }

  /** By their storey or else by the zone of the nearest bubble, and then by their kind. */
  private groupsFor(
    { storey, isOnGlobe }: ScenePart,
    all: readonly Placement[],
    kind: string,
  ): (one: Placement) => GlbNode {
    const { tree } = this;
    if (storey !== undefined) return () => tree.storey(storey, 'props');
    if (isOnGlobe) return () => tree.group(kind);
    const near = this.bubbles.within(
      boxOf(
        all.map(({ x, z }) => ({ x, y: z })),
        ZONE_REACH_M,
      ),
    );
    return ({ x, z }) => {
      let zone = 'land';
      let leastM = ZONE_REACH_M;
      for (const bubble of near) {
        const awayM = length2(bubble.x - x, bubble.y - z);
        if (awayM < leastM) [zone, leastM] = [bubble.zone, awayM];
      }
      return tree.group(`${zone}_${kind}`, tree.group(zone));
    };
  }

  /** A node for each would be too many for an engine to open. */
  private addAsOne({ id, isOnGlobe }: ScenePart, instances: Instances): void {
    const [{ tree }, list, name] = [this, new TriangleList('props'), `${id}_${instances.model}`];
    for (const placement of placementsOf(instances)) addModel(list, modelOf(instances.model), placement, isOnGlobe);
    const triangles = list.finishPacked();
    if (!triangles) return;
    const group = isOnGlobe ? tree.root : tree.group('scenery');
    tree.add(name, { craton: { role: 'decoration' }, mesh: { name, triangles } }, group);
  }

  /** The node that the game opens or takes away. */
  private addOwner(
    role: InstanceRole,
    id: string,
    model: ModelName,
    tint: number[] | undefined,
    content: NodeContent,
  ): GlbNode {
    const name = `${role}_${localIdOf(id)}`;
    if (role === 'gate') return this.tree.add(`${name}_${model}`, content, gateOf(this.tree, id));
    const craton = role === 'item' ? itemExtrasOf(id, this.graph) : { role, id: localIdOf(id), tint };
    return this.tree.add(name, { craton, ...content });
  }
}
