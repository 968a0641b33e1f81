import { boxOf, distance, type Point } from '../../geometry/plane';
import { tidyCoordinate } from '../../project/edits/move';
import { LIMITS } from '../../project/schema';
import type { DiagramNode } from './diagram';

/** From centre to centre: what the middling node gets to its nearest neighbour, and what nine in ten get at least. */
const SPACING_M = { usual: 80, close: 58 };

/** Scales a drawing, whatever its unit, so that its nodes have room to be bubbles. Nodes that share one spot are left to the layout. */
export function centresInMetres(nodes: readonly DiagramNode[]): Map<string, Point> {
  const spots = new Map(
    nodes.toReversed().flatMap(({ id, centre }) => (centre ? [[`${centre.x} ${centre.y}`, { id, ...centre }]] : [])),
  );
  const placed = [...spots.values()].filter(({ x, y }) => Number.isFinite(x + y));
  if (placed.length < 2) return new Map();
  const gaps = placed
    .map((one) =>
      placed.reduce((least, other) => (other === one ? least : Math.min(least, distance(one, other))), Infinity),
    )
    .sort((one, other) => one - other);
  const { minX, minY, maxX, maxY } = boxOf(placed);
  const wanted = Math.max(
    SPACING_M.usual / gaps[gaps.length >> 1],
    SPACING_M.close / gaps[Math.floor(gaps.length / 10)],
  );
  const scale = Math.min(wanted, (2 * LIMITS.coordinateM) / Math.max(maxX - minX, maxY - minY));
  const metres = (value: number, least: number, most: number): number =>
    tidyCoordinate(Math.round((value - (least + most) / 2) * scale));
  return new Map(placed.map(({ id, x, y }) => [id, { x: metres(x, minX, maxX), y: metres(y, minY, maxY) }]));
}
