import { boxOf, type Point } from '../../geometry/plane';
import type { Terrain } from '../../project/presets/terrains';
import { keyed, type Cover, type Landform } from './features';

export function landform(
  from: Point,
  to: Point,
  radiusM: number,
  raggedM: number,
  terrain: Terrain,
  cover?: Cover,
  levelM = 0,
): Landform {
  const box = boxOf([from, to], radiusM + raggedM);
  return keyed({
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
    box,
    radiusM,
    raggedM,
    terrain,
    levelM,
    cover,
  });
}
