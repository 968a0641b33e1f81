import type { TriangleList } from '../../scene/meshes/triangleList';
import type { FloorField } from '../shapes/floorField';
import { Screens } from './screens';
import type { SurfaceListener } from './terrain';
import type { TileView } from './tileView';
import type { WaterMesher } from './water';

/** Where the ground and the water of one chunk's tiles go. */
export interface ChunkMeshers {
  view: TileView;
  floors: FloorField;
  solid: TriangleList;
  water: WaterMesher;
  onSurface: SurfaceListener;
  screens: Screens;
}
