import { fingerprint } from '../cache/fingerprint';
import { UNTINTED } from '../scene/instances';
import { markersOf, type BubbleMarker } from '../scene/markers';
import type { Instances, Role, Scene } from '../scene/scene';

export const figuresAt = (bubbles: readonly BubbleMarker[]): Instances => ({
  model: 'figure',
  role: 'decoration',
  placements: Float32Array.from(bubbles.flatMap(({ position }) => [...position, 0, 1, ...UNTINTED])),
});

const isNoDressing = ({ role }: { role: Role }): boolean => !['road', 'decoration', 'undergrowth'].includes(role);

/** The scene without what is only for the eye, and with a human figure in the middle of each bubble for scale. */
export function blockoutOf(scene: Scene): Scene {
  const bubbles = markersOf(scene, 'bubble');
  const parts = scene.parts.map((part) => ({
    ...part,
    key: `${part.key} blockout`,
    meshes: part.meshes.filter(isNoDressing),
    instances: part.instances.filter(isNoDressing),
    kits: part.kits?.filter(isNoDressing),
  }));
  const figures = { id: 'scale', key: fingerprint(bubbles), meshes: [], instances: [figuresAt(bubbles)] };
  return { ...scene, parts: [...parts, figures] };
}
