import { cos, sin } from '../../../geometry/maths';
import type { Position } from '../../../scene/markers';
import type { PackedTriangles } from '../../../scene/meshes/packed';
import type { Triangles } from '../../../scene/meshes/triangles';
import type { MeshRole } from '../../../scene/scene';

/** What a GLB holds, before any of it is encoded. Nodes that hold the same mesh or light share it in the file. */

/** In the materials of the scene. */
export interface OwnMesh {
  triangles: PackedTriangles;
  /** A `motley` one, such as a planet, has too many colours for those. An `unseen` one is only collided with or searched. */
  look?: 'motley' | 'unseen';
  /** It lies out of doors, where it may be simplified as this role allows. */
  outdoorsAs?: MeshRole;
}

export type GlbMesh = { name: string; craton?: object } & (OwnMesh | { art: Triangles });

export interface GlbLight {
  name: string;
  type: 'directional' | 'point';
  color: readonly number[];
  intensity: number;
  range?: number;
}

export interface Pose {
  translation: Position;
  rotation?: number[];
  scale?: Position;
}

export interface NodeContent {
  /** Godot gives a node in `-col` a collision shape, makes one in `-colonly` nothing else, and takes the suffix off. */
  suffix?: '-col' | '-colonly' | '-navmesh';
  craton?: Record<string, unknown>;
  /** In the world: no node that has one lies under another that has. */
  pose?: Pose;
  mesh?: GlbMesh;
  light?: GlbLight;
}

export interface GlbNode extends NodeContent {
  name: string;
  children: GlbNode[];
}

export const fullNameOf = ({ name, suffix }: GlbNode): string => name + (suffix ?? '');

const inMillionths = (value: number): number => Math.round(1e6 * value) / 1e6;

/** About Y by so many radians. */
export const rotationOf = (turn: number): Pose['rotation'] =>
  turn === 0 ? undefined : [0, inMillionths(sin(turn / 2)), 0, inMillionths(cos(turn / 2))];

export const poseAt = (translation: Position, turn = 0, scale?: Position): Pose => ({
  translation,
  rotation: rotationOf(turn),
  scale: scale?.some((factor) => factor !== 1) ? scale : undefined,
});

const UNSAFE = /[^\p{L}\p{N}_]/gu;
const GODOT_SUFFIX = /_((conv)?col(only)?|occ(only)?|navmesh|vehicle|wheel|rigid|noimp)[\d_]*$/i;

/** Nodes with names that are unique, and safe in every engine. */
export class NodeTree {
  readonly root: GlbNode = { name: 'Level', children: [] };
  readonly meshes = new Set<GlbMesh>();
  private readonly names = new Set<string>();
  private readonly groups = new Map<string, GlbNode>();

  /** Engines give meanings to dots, slashes and suffixes such as `-col`, so a name keeps only letters and digits, and never ends in one of Godot's. */
  nameFor(wanted: string): string {
    const safe = wanted.replace(UNSAFE, '_').replace(GODOT_SUFFIX, '$&_node');
    let name = safe;
    for (let turn = 2; this.names.has(name); turn++) name = `${safe}_${turn}`;
    this.names.add(name);
    return name;
  }

  /** For a node that has had its name from this tree. */
  put(node: GlbNode, parent: GlbNode): GlbNode {
    if (node.mesh) this.meshes.add(node.mesh);
    parent.children.push(node);
    return node;
  }

  add(wanted: string, { suffix, craton, pose, mesh, light }: NodeContent, parent = this.root): GlbNode {
    return this.put({ name: this.nameFor(wanted), suffix, craton, pose, mesh, light, children: [] }, parent);
  }

  /** A node that only holds others, and is made when it is first asked for. */
  group(name: string, parent = this.root, craton?: NodeContent['craton']): GlbNode {
    const known = this.groups.get(name);
    if (known) return known;
    const group = this.add(name, { craton }, parent);
    this.groups.set(name, group);
    return group;
  }

  /** What is built has a node for each storey. Its props, and its ceilings and roofs, have one each in that, so that an engine can hide them. */
  storey(storey: number, part?: 'roofs' | 'props'): GlbNode {
    const name = `storey_${storey}`.replace('-', 'n');
    const whole = this.group(name, this.root, { role: 'storey', storey });
    return part ? this.group(`${name}_${part}`, whole, part === 'roofs' ? { role: part, storey } : undefined) : whole;
  }
}
