import { dot, offsetOf, ORIGIN, perpendicular, type Point } from '../../geometry/plane';
import { entrancesTo, type Entrance } from '../levels';
import { centreOfBubble } from '../outlines';
import type { Bubble, Level, Project, Route } from '../schema';

/** How the roads of a level's place lie, as the sketch around it has them. */

export interface RoadAway {
  route: Route;
  to: Bubble;
  /** From the place. */
  toward: Point;
}

export const roadsAt = ({ host, bubble }: Entrance): RoadAway[] =>
  host.routes.flatMap((route) => {
    if (route.from !== bubble.id && route.to !== bubble.id) return [];
    const isOut = route.from === bubble.id;
    const to = host.bubbles.find(({ id }) => id === (isOut ? route.to : route.from)) ?? bubble;
    const [x, y] = route.waypoints.at(isOut ? 0 : -1) ?? [to.x ?? 0, to.y ?? 0];
    return { route, to, toward: offsetOf(centreOfBubble(bubble), { x, y }) };
  });

/** The level, turned by quarters so that its start lies on the side from which the player comes. */
export function facingItsRoads(project: Project, level: Level): Level {
  const roads = entrancesTo(project, level.id).slice(0, 1).flatMap(roadsAt);
  const arrival = roads.find(({ route, to }) => route.from === to.id) ?? roads.at(0);
  const start = level.bubbles.find(({ kind }) => kind === 'start');
  if (!arrival || !start || level.bubbles.some(({ outline }) => outline)) return level;
  const turned = (point: Point, quarters: number): Point =>
    quarters > 0 ? turned(perpendicular(point), quarters - 1) : point;
  const outward = level.bubbles.reduce(
    (sum, each) => offsetOf(offsetOf(centreOfBubble(start), centreOfBubble(each)), sum),
    ORIGIN,
  );
  const fitOf = (quarters: number): number => dot(turned(outward, quarters), arrival.toward);
  const quarters = [1, 2, 3].reduce((best, each) => (fitOf(each) > fitOf(best) ? each : best), 0);
  const bubbles = level.bubbles.map((bubble) => {
    const { x, y } = turned(centreOfBubble(bubble), quarters);
    // Adding nothing turns -0 into 0.
    return { ...bubble, x: x + 0, y: y + 0 };
  });
  return { ...level, bubbles };
}
