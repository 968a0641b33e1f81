import { fingerprint } from '../cache/fingerprint';
import { grouped } from '../graph/grouped';
import { UNTINTED } from '../scene/instances';
import { markersOf, type BubbleMarker } from '../scene/markers';
import type { Instances, Role, Scene } from '../scene/scene';
import { storeyOfSpot } from '../scene/storeys';
import { vectorFrom } from '../scene/meshes/triangles';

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
  const byStorey = grouped(
    bubbles.map((each) => [storeyOfSpot(scene.storeys, vectorFrom(each.position)), each] as const),
  );
  const figures = [...byStorey].map(([storey, own]) => ({
    id: storey === undefined ? 'scale' : `scale_storey_${storey}`.replace('-', 'n'),
    key: fingerprint(own),
    storey,
    meshes: [],
    instances: [figuresAt(own)],
  }));
  return { ...scene, parts: [...parts, ...figures] };
}
