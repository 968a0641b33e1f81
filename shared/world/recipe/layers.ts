import type { Point } from '../../geometry/plane';
import type { Corridor, Fixture, Ground, Marks, River, View, Wilderness } from '../features/features';
import type { Course } from '../layout/course';
import type { Heights } from '../layout/solveHeights';
import type { Plan } from '../layout/plan';
import type { MeshPart } from '../picture';
import type { Cell } from '../plates/cells';
import type { TileMap } from '../tiles/tileMap';
import type { BuildReport } from '../view';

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
  tiles: TileMap;
  parts: MeshPart[];
  promise: BuildReport['promise'];
}
