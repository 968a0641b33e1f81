import { length2 } from '../../geometry/maths';
import type { Column } from '../../rewrite/tiles/tileRule';
import { WATER, type TileMap } from './tileMap';

export type Neighbors = Pick<TileMap, 'neighborStart' | 'neighborList'>;

/** Of the tiles from `first` up to `end`. */
export function slopesOf(
  { neighborStart, neighborList }: Neighbors,
  columns: Record<string, Column>,
  first = 0,
  end = neighborStart.length - 1,
): Float32Array {
  const [x, y, elevation, form] = ['x', 'y', 'elevation', 'form'].map((name) => columns[name].values);
  const slopes = new Float32Array(end - first);
  for (let tile = first; tile < end; tile++) {
    if (form[tile] === WATER) continue;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      if (form[other] !== form[tile]) continue;
      const slope = Math.abs(elevation[other] - elevation[tile]) / length2(x[other] - x[tile], y[other] - y[tile]);
      if (slope > slopes[tile - first]) slopes[tile - first] = slope;
    }
  }
  return slopes;
}
