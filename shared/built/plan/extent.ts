import { titleOf } from '../../flow/ways';
import { square } from '../../geometry/maths';
import { boxOf, grown } from '../../geometry/plane';
import { areaWithin } from '../../geometry/polygon';
import type { Graph } from '../../graph/graph';
import { TooLargeError } from '../../project/problem';
import { counted } from '../../text/wording';
import { STOREYS } from '../../vocabulary/builtWords';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { isWalked, type BuiltSketch } from './builtSketch';
import { areaOf } from './grid';

const MOST_CELLS = { across: 3000, ofFloor: 2_000_000, aroundAWay: 20_000_000 };
/** How far from its ends a way may be searched for. */
export const SEARCHED_M = 64;

/** Work and memory go by cells, so a level that has too many is refused before any is laid. */
export function refuseIfTooManyCells(graph: Graph, { grid: { gridM }, places, ways }: BuiltSketch): void {
  const walked = ways.filter(isWalked);
  const { minX, minY, maxX, maxY } = boxOf([...places, ...walked.flatMap(({ waypoints }) => waypoints)]);
  if (Math.max(maxX - minX, maxY - minY) > MOST_CELLS.across * gridM)
    throw new TooLargeError(
      'bubbles',
      `Rooms, caves and streets, and the waypoints of their routes, can lie at most ${MOST_CELLS.across * gridM} m apart on this grid. Draw them nearer together, or use a larger grid.`,
    );

  const floorM2 = places.reduce(
    (sum, { id }) =>
      sum + (areaWithin(BUBBLE.outline(graph.node(id))) || Math.PI * square(BUBBLE.radius(graph.node(id)))),
    0,
  );
  if (floorM2 > MOST_CELLS.ofFloor * square(gridM))
    throw new TooLargeError(
      'bubbles',
      `Rooms, caves and streets can have at most ${(MOST_CELLS.ofFloor * square(gridM)) / 1e6} km² of floor on this grid. Make them smaller, or use a larger grid.`,
    );

  const stray = places.find(({ storey }) => storey < STOREYS.least || storey > STOREYS.most);
  if (stray)
    throw new TooLargeError(
      'bubbles',
      `"${stray.name}" would be on storey ${stray.storey}, and storeys go from ${STOREYS.least} to ${STOREYS.most}. Move the bubbles that lie over each other apart, or give them storeys.`,
    );

  for (const way of walked) {
    const ends = [way.from, way.to].filter(({ space }) => space !== 'land');
    const storeys = Math.abs(way.to.storey - way.from.storey) + 1;
    const areaM2 = areaOf(grown(boxOf([...ends, ...way.waypoints]), SEARCHED_M));
    if (storeys * areaM2 > MOST_CELLS.aroundAWay * square(gridM))
      throw new TooLargeError(
        'routes',
        `${titleOf(way)} is too long for this grid, on ${counted(storeys, 'storey')}. Bring its ends nearer together, put a bubble along it, or use a larger grid.`,
      );
  }
}
