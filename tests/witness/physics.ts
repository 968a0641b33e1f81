/** An exported level in Rapier, a physics engine that shares no code with Craton's check. */
import RAPIER from '@dimforge/rapier3d-compat';
import { NodeIO, type Node, type Primitive } from '@gltf-transform/core';

export type Place = { x: number; y: number; z: number };
export type Extras = { role?: string; id?: string; [name: string]: unknown };

export const CAPSULE = { radiusM: 0.3, halfM: 0.6 };
/** From the feet to the capsule's middle. */
export const MIDDLE_M = CAPSULE.radiusM + CAPSULE.halfM;

const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };
const LAYERS = { solid: 1, prop: 2, land: 1 | 2, water: 4, door: 8 };
export const hitting = (...layers: (keyof typeof LAYERS)[]) =>
  ((0xffff << 16) | layers.reduce((all, layer) => all | LAYERS[layer], 0)) >>> 0;
const lyingIn = (layer: keyof typeof LAYERS) => ((LAYERS[layer] << 16) | 0xffff) >>> 0;

export const extrasOf = (node: Node) => (node.getExtras().craton ?? {}) as Extras;
export const placeOf = ([x, y, z]: readonly number[]): Place => ({ x, y, z });

function colliderOf(node: Node, primitive: Primitive) {
  const m = node.getWorldMatrix();
  const own = primitive.getAttribute('POSITION')!.getArray()!;
  const placed = new Float32Array(own.length).map((_, at) => {
    const [first, axis] = [at - (at % 3), at % 3];
    return m[axis] * own[first] + m[4 + axis] * own[first + 1] + m[8 + axis] * own[first + 2] + m[12 + axis];
  });
  return RAPIER.ColliderDesc.trimesh(placed, Uint32Array.from(primitive.getIndices()!.getArray()!));
}

/** A threshold without a gate is shut by a wall that cannot be cleared, so that only other ways are left. */
function wallOn({ a, b }: Extras) {
  const [from, to] = [placeOf(a as number[]), placeOf(b as number[])];
  const turn = Math.atan2(from.z - to.z, to.x - from.x);
  return RAPIER.ColliderDesc.cuboid(Math.hypot(to.x - from.x, to.z - from.z) / 2, 3, 0.1)
    .setTranslation((from.x + to.x) / 2, from.y + 2.5, (from.z + to.z) / 2)
    .setRotation({ x: 0, y: Math.sin(turn / 2), z: 0, w: Math.cos(turn / 2) });
}

export class Physics {
  readonly world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  readonly capsule = new RAPIER.Capsule(CAPSULE.halfM, CAPSULE.radiusM);

  private constructor(readonly nodes: Node[]) {
    for (const node of nodes) {
      const extras = extrasOf(node);
      const layer = ({ solid: 'solid', prop: 'prop', water: 'water', barrier: 'door' } as const)[extras.role ?? ''];
      for (const primitive of layer ? node.getMesh()!.listPrimitives() : [])
        this.world.createCollider(colliderOf(node, primitive).setCollisionGroups(lyingIn(layer)));
      if (extras.role === 'threshold' && !extras.requires && !extras.requiresBack)
        this.world.createCollider(wallOn(extras).setCollisionGroups(lyingIn('door')));
    }
    this.world.step();
  }

  /** `damage` may change the file's nodes first. */
  static async of(glb: Uint8Array, damage?: (nodes: Node[]) => void) {
    await RAPIER.init();
    const root = (await new NodeIO().readBinary(glb)).getRoot();
    damage?.(root.listNodes());
    return new Physics(root.listNodes());
  }

  /** The first of a layer under a place, and the upward part of its normal. */
  under({ x, y, z }: Place, layer: 'land' | 'water') {
    const hit = this.world.castRayAndGetNormal(
      new RAPIER.Ray({ x, y, z }, { x: 0, y: -1, z: 0 }),
      500,
      false,
      undefined,
      hitting(layer),
    );
    return hit ? { y: y - hit.timeOfImpact, upness: Math.abs(hit.normal.y) } : undefined;
  }

  /** The share of a line that comes before the land or a screen. Props do not count. */
  clearShare(from: Place, to: Place) {
    const ray = new RAPIER.Ray(from, { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
    return this.world.castRay(ray, 1, false, undefined, hitting('solid'))?.timeOfImpact ?? 1;
  }

  /** The open sea has no bed, and no surface in the level's own chunks. */
  depthAt(feet: Place) {
    return Math.max(0, this.under({ ...feet, y: feet.y + 40 }, 'water')?.y ?? 0) - feet.y;
  }

  overlaps({ x, y, z }: Place) {
    return (
      this.world.intersectionWithShape(
        { x, y: y + MIDDLE_M, z },
        UPRIGHT,
        this.capsule,
        undefined,
        hitting('land', 'door'),
      ) !== null
    );
  }

  /** How far along a move the capsule gets with every door shut, and the normal of what stops it. */
  sweep(feet: Place, move: Place) {
    const middle = { x: feet.x, y: feet.y + MIDDLE_M, z: feet.z };
    const hit = this.world.castShape(
      middle,
      UPRIGHT,
      move,
      this.capsule,
      0.01,
      1,
      false,
      undefined,
      hitting('land', 'door'),
    );
    return hit ? { share: hit.time_of_impact, normal: hit.normal1 } : undefined;
  }
}
