import { fingerprint } from '../cache/fingerprint';
import type { Marks } from '../land/shapes/features';
import type { Instances, MeshPart } from '../scene/meshPart';
import { isHard } from '../scene/models/catalogue';

export const figuresAt = (bubbles: Marks['bubbles']): Instances => ({
  model: 'figure',
  placements: Float32Array.from(bubbles.flatMap(({ position }) => [...position, 0, 1, 1, 1, 1])),
});

/** The land without what is soft, and with a human figure in the middle of each bubble for scale. */
export function blockoutOf(parts: readonly MeshPart[], bubbles: Marks['bubbles']): MeshPart[] {
  return [
    ...parts.map(({ name, key, solid, water, props }) => ({
      name,
      key: `${key} blockout`,
      solid,
      water,
      props: props.filter(({ model }) => model === 'key' || isHard(model)),
    })),
    { name: 'scale', key: fingerprint(bubbles), props: [figuresAt(bubbles)] },
  ];
}
