import { UNTINTED } from '../../scene/instances';
import type { PackedTriangles } from '../../scene/meshes/packed';
import { trianglesOf, type Shape } from '../../scene/models/shape';
import { meshOf, type Contents, type Instances, type Made, type ScenePart } from '../../scene/scene';
import { NAME_JOINT } from '../../scene/things';

/** How far a base reaches under the lowest ground that was found beneath it. */
export const PIECE_FOOTING_M = 0.6;

/** What one piece of a settlement comes to. */
export interface Built {
  shape?: Shape;
  /** What the shape is, if it can be picked. */
  made?: Omit<Made, 'name' | 'scale' | 'tint'>;
  soil?: PackedTriangles;
  instances?: Instances[];
}

export const contentsOf = (
  id: string,
  piece: string,
  { shape, made, soil, instances = [] }: Built,
): Contents & Pick<ScenePart, 'made'> => ({
  made: made && { name: piece + NAME_JOINT + made.model, scale: 1, tint: UNTINTED, ...made },
  meshes: [
    ...meshOf(`${id}_land`, 'building', shape && trianglesOf(shape, 'masonry')),
    ...meshOf(`${id}_roads`, 'road', soil),
  ],
  instances,
});
