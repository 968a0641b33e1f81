import { distance, type Point } from '../../geometry/plane';
import type { Graph } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { colorOfTeam } from '../../project/colors';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { inCells, type Grid } from '../plan/grid';
import type { Furnished } from './furnish';

/** In cells. Ground that is no nearer than this to one team than to another is nobody's. */
const NEUTRAL_MARGIN = 1;

/** Makes the function that dyes a room's cloth and paint for the team whose start is nearest, so that players can tell the sides apart. */
export function teamDyer(graph: Graph, grid: Grid): (furnished: Furnished, room: Point | undefined) => Furnished {
  const homes = graph.nodesOfType('bubble').flatMap((bubble) => {
    const team = BUBBLE.kind(bubble) === 'start' ? BUBBLE.team(bubble) : undefined;
    return team ? { color: colorOfTeam(team), ...inCells(grid, positionOf(bubble)) } : [];
  });
  return (furnished, room) => {
    if (!room) return furnished;
    const [own, ...rest] = homes.toSorted((one, other) => distance(one, room) - distance(other, room));
    const rival = rest.find(({ color }) => color !== own.color);
    if (!rival || distance(rival, room) - distance(own, room) < NEUTRAL_MARGIN) return furnished;
    return {
      ...furnished,
      dye: own.color,
      standing: furnished.standing.map((each) => (each.tint ? { ...each, tint: own.color } : each)),
    };
  };
}
