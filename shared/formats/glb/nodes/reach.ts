import { boxOf, grown, type Box } from '../../../geometry/plane';
import { Polyline } from '../../../geometry/polyline';
import { PLAN } from '../../../land/layout/plan';
import { squareKey } from '../../../land/squares';
import { TILES } from '../../../land/tiles/tileMap';
import { markersOf } from '../../../scene/markers';
import type { Scene } from '../../../scene/scene';
import { World } from '../../../world/world';

/** Nothing further than this from a floor is touched, jumped at or seen closely. */
const NEAR_M = { floor: 9, shore: 5, view: 6 };
const SQUARE_M = 6;

export type Reach = (x: number, z: number) => boolean;

/** Where the player can get to or must see across. What lies elsewhere need not be exact. */
export function reachIn(world: World, scene: Scene): Reach {
  const [tiles, plan] = [world.layers.get(TILES), world.layers.get(PLAN)];
  if (!tiles || !plan) return () => true;
  const near = new Set<number>();
  const keyOf = (x: number, z: number): number => squareKey(Math.floor(x / SQUARE_M), Math.floor(z / SQUARE_M));
  const add = ({ minX, minY, maxX, maxY }: Box): void => {
    for (let x = minX; x < maxX + SQUARE_M; x += SQUARE_M)
      for (let z = minY; z < maxY + SQUARE_M; z += SQUARE_M) near.add(keyOf(Math.min(x, maxX), Math.min(z, maxY)));
  };
  const { x, y, clearance, shore, elevation, guard } = tiles.columns;
  const { swims, guardReachM } = plan.clearances;
  for (let tile = 0; tile < tiles.count; tile++) {
    const isSwumTo = swims && Math.abs(shore.values[tile]) < NEAR_M.shore;
    // A jump from a height carries further, and ends in water.
    const isLeaptAt = shore.values[tile] > 0 && elevation.values[tile] > -3 && guard.values[tile] > 0;
    if (clearance.values[tile] < Math.max(NEAR_M.floor, guardReachM) || isSwumTo || isLeaptAt)
      near.add(keyOf(x.values[tile], y.values[tile]));
  }
  for (const { box } of scene.storeys?.blocks ?? []) add(grown(box, NEAR_M.floor));
  for (const { a, b, screened } of markersOf(scene, 'sightline'))
    for (const line of [[a, b], ...screened])
      for (const point of new Polyline(
        line.map(([east, , south]) => ({ x: east, y: south })),
        SQUARE_M,
      ).points)
        add(boxOf([point], NEAR_M.view));
  return (east, south) => near.has(keyOf(east, south));
}
