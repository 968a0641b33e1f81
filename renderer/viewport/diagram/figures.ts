import { CatmullRomCurve3, Vector3 } from 'three';
import { moved } from '../../../shared/geometry';
import { isEdge, positionOf, type GraphEdge, type GraphElement } from '../../../shared/graph';
import { BUBBLE, ELEMENT, PLATE } from '../../../shared/vocabulary';
import type { Atlas } from '../atlas/Atlas';

/** The shapes that stand for nodes and edges that have no land yet. Drawing, picking and outlining all read these. */

export const DISC_HEIGHT_M = 2.5;
/** Of a node that has no size of its own. */
const SPOT_RADIUS_M = 8;
const BUOYANCY_M = 22;
const ARC_POINTS = 24;
const RING_POINTS = 48;

export interface Figure {
  centre: Vector3;
  radiusM: number;
}

export function discOf(atlas: Atlas, bubble: GraphElement): Figure {
  const centre = atlas.placeOf(bubble);
  return {
    centre: atlas.kind === 'flow' ? centre.setY(DISC_HEIGHT_M) : centre,
    radiusM: ELEMENT.radius(bubble) ?? SPOT_RADIUS_M,
  };
}

/** As large as its nearest neighbour allows. Land rides higher than ocean, as its crust does. */
export function sphereOf(atlas: Atlas, plate: GraphElement): Figure {
  const centre = atlas.placeOf(plate);
  const gapsM = atlas
    .nodesOf('plate')
    .map((other) => (other === plate ? Infinity : atlas.placeOf(other).distanceTo(centre)));
  const radiusM = Math.max(14, Math.min(26, 0.27 * Math.min(...gapsM)));
  return { centre: centre.setY(radiusM * 0.6 + (PLATE.crust(plate) === 'oceanic' ? 0 : BUOYANCY_M)), radiusM };
}

export const figureOf = (atlas: Atlas, node: GraphElement): Figure =>
  node.type === 'plate' && atlas.kind === 'spheres' ? sphereOf(atlas, node) : discOf(atlas, node);

function waypointsOf({ attributes: { waypoints } }: GraphEdge): Vector3[] {
  return Array.isArray(waypoints) ? waypoints.map(([x, y]: number[]) => new Vector3(x, 0, y)) : [];
}

/** A route leaps from disc to disc, higher for each earlier route between the same two. Other edges run straight. */
export function pathOf(atlas: Atlas, edge: GraphEdge): Vector3[] {
  const [from, to] = [atlas.element(edge.from), atlas.element(edge.to)];
  if (!from || !to || from === to) return [];
  const [start, end] = [figureOf(atlas, from), figureOf(atlas, to)];
  if (edge.type !== 'route') {
    return [start, end].map(({ centre }) => (edge.type === 'sightline' ? centre.setY(centre.y + 2) : centre));
  }
  const bends = waypointsOf(edge);
  const footOf = ({ centre, radiusM }: Figure, toward: Vector3): Vector3 =>
    toward
      .clone()
      .sub(centre)
      .setY(0)
      .setLength(radiusM * 0.6)
      .add(centre);
  const curve = new CatmullRomCurve3([
    footOf(start, bends[0] ?? end.centre),
    ...bends,
    footOf(end, bends.at(-1) ?? start.centre),
  ]);
  const twins = atlas.frame.graph.edges.filter(
    (other) => other.type === 'route' && [other.from, other.to].every((id) => id === from.id || id === to.id),
  );
  const riseM = Math.min(24, curve.getLength() * 0.2) + 7 * twins.indexOf(edge);
  return curve.getSpacedPoints(ARC_POINTS).map((point, at) => {
    const share = at / ARC_POINTS;
    return point.setY(start.centre.y + (end.centre.y - start.centre.y) * share + 4 * share * (1 - share) * riseM);
  });
}

export const segmentsAlong = (path: readonly Vector3[]): Vector3[] =>
  path.slice(1).flatMap((point, at) => [path[at], point]);

const ringAround = ({ centre, radiusM }: Figure): Vector3[] =>
  Array.from({ length: RING_POINTS + 1 }, (_, at) =>
    new Vector3().setFromCylindricalCoords(radiusM, (2 * Math.PI * at) / RING_POINTS, 0).add(centre),
  );

/** Two points for each segment of the line that marks an element: its land if it has any, else its figure. */
export function markOf(atlas: Atlas, id: string): Vector3[] {
  const element = atlas.element(id);
  // Tiles are far coarser than the edge that was drawn.
  const [drawn, heightM] = [BUBBLE.is(element) ? BUBBLE.outline(element) : [], BUBBLE.elevation(element)];
  if (element && drawn.length > 0 && heightM !== undefined) {
    const corners = drawn.map((corner) => moved(positionOf(element), corner, 1));
    return segmentsAlong([...corners, corners[0]].map(({ x, y }) => new Vector3(x, heightM, y)));
  }
  const outline = atlas.outlineOf(id);
  if (!element || outline.length > 0) return outline;
  if (isEdge(element)) return segmentsAlong(atlas.courseOf(id) ?? pathOf(atlas, element));
  if (element.type === 'zone') {
    return atlas
      .nodesOf('bubble')
      .flatMap((bubble) => (atlas.lineageOf(bubble.id).includes(id) ? markOf(atlas, bubble.id) : []));
  }
  return ELEMENT.x(element) !== undefined ? segmentsAlong(ringAround(figureOf(atlas, element))) : [];
}
