import { fingerprint } from '../geometry/fingerprint';
import { LINK_KINDS } from '../project/vocabulary';
import type { Marks } from '../world/features/features';
import type { Instances, MeshPart } from '../world/picture';

const KEPT_PROPS: readonly string[] = ['key', 'gatePost', 'gateLeaf', ...LINK_KINDS];

export const figuresAt = (bubbles: Marks['bubbles']): Instances => ({
  model: 'figure',
  placements: Float32Array.from(bubbles.flatMap(({ position }) => [...position, 0, 1, 1, 1, 1])),
});

/** The land without its decoration, and with a human figure in the middle of each bubble for scale. */
export function blockoutOf(parts: readonly MeshPart[], bubbles: Marks['bubbles']): MeshPart[] {
  return [
    ...parts.map(({ name, key, solid, water, props }) => ({
      name,
      key: `${key} blockout`,
      solid,
      water,
      props: props.filter(({ model }) => KEPT_PROPS.includes(model)),
    })),
    { name: 'scale', key: fingerprint(bubbles), props: [figuresAt(bubbles)] },
  ];
}
