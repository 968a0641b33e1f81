import { trianglesOf, type Shape } from '../../scene/models/shape';
import type { PackedTriangles } from '../../scene/packed';
import { meshOf, type Contents, type Instances } from '../../scene/scene';

/** How far a base reaches under the lowest ground that was found beneath it. */
export const FOOTING_M = 0.6;

/** What one piece of a settlement comes to. */
export interface Built {
  shape?: Shape;
  soil?: PackedTriangles;
  instances?: Instances[];
}

export const contentsOf = (id: string, { shape, soil, instances = [] }: Built): Contents => ({
  meshes: [
    ...meshOf(`${id}_land`, 'building', shape && trianglesOf(shape, 'masonry')),
    ...meshOf(`${id}_roads`, 'road', soil),
  ],
  instances,
});
