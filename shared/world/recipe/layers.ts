import type { Point } from '../../geometry/plane';
import type { Fitted } from '../../kits/fitted';
import type { Triangles } from '../../triangles/triangles';
import type { Corridor, Fixture, Ground, Marks, River, View, Wilderness } from '../features/features';
import type { HexSheet } from '../hexes/layHexes';
import type { Course } from '../layout/course';
import type { Plan } from '../layout/plan';
import type { Heights } from '../layout/solveHeights';
import type { MeshPart } from '../picture';
import type { Globe, Road, Town } from '../planet/globe';
import type { Terranes } from '../planet/plates/terranes';
import type { WrappedSketch } from '../planet/wrapSketch';
import type { Cell } from '../plates/cells';
import type { TileMap } from '../tiles/tileMap';
import type { BuildReport } from '../view';
import type { Voxels } from '../voxels/volume';

/** All that operators make besides the graph. A layer is never changed: a later pass replaces it. */
export interface Layers {
  plan: Plan;
  courses: Course[];
  heights: Heights;
  cells: Cell[];
  /** Parallel to `cells`. */
  cellOutlines: Point[][];
  grounds: Ground[];
  wilderness: Wilderness;
  rivers: River[];
  corridors: Corridor[];
  views: View[];
  fixtures: Fixture[];
  marks: Marks;
  hexes: HexSheet;
  tiles: TileMap;
  parts: MeshPart[];
  promise: BuildReport['promise'];
  voxels: Voxels;

  sketch: WrappedSketch;
  terranes: Terranes;
  /** Metres, at each of a planet's coarse cells. */
  cellHeights: Float32Array;
  globe: Globe;
  /** Parallel to the sketch's bubbles. */
  towns: Town[];
  roads: Road[];
  globeMesh: Triangles;
  globePieces: Fitted[];
}
