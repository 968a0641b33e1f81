import { placementAt } from '../../../scene/instances';
import type { Instances, Placement } from '../../../scene/scene';
import { inThousandths } from '../../entityExtras';
import type { ModelMeshes } from './modelMeshes';
import { rotationOf, type GlbMesh, type GlbNode, type Pose } from './NodeTree';

export function poseOf({ x, y, z, turn, scale }: Placement): Pose {
  const factor = inThousandths(scale);
  return {
    translation: [inThousandths(x), inThousandths(y), inThousandths(z)],
    rotation: rotationOf(turn),
    scale: factor === 1 ? undefined : [factor, factor, factor],
  };
}

export const tintOf = ({ tint }: Placement, { isTinted }: ModelMeshes): number[] | undefined =>
  isTinted ? tint.map(inThousandths) : undefined;

/** A prop or a decoration. A large level has 170,000, so each works out its fields only when they are read. */
export class CopyNode implements GlbNode {
  readonly children: GlbNode[] = [];

  constructor(
    readonly name: string,
    private readonly instances: Instances,
    private readonly index: number,
    private readonly meshes: ModelMeshes,
    private readonly isProp: boolean,
  ) {}

  get suffix(): GlbNode['suffix'] {
    return this.isProp ? '-col' : undefined;
  }

  get mesh(): GlbMesh {
    return this.isProp ? this.meshes.hard : this.meshes.whole;
  }

  /** One that stands for an element lies under that element's node, which has the pose. */
  get pose(): Pose | undefined {
    return this.instances.id === undefined ? poseOf(placementAt(this.instances, this.index)) : undefined;
  }

  get craton(): GlbNode['craton'] {
    const { model, art, name: own, label } = this.instances;
    const tint = tintOf(placementAt(this.instances, this.index), this.meshes);
    return this.isProp
      ? { role: 'prop', id: own ?? this.name, model: art?.name ?? model, tint, label }
      : { role: 'decoration', id: own, model: art?.name ?? (own && model), tint };
  }
}
