import { Color, CurvePath, LineCurve3, Vector3 } from 'three';
import type { GraphEdge } from '../../../shared/graph';
import { markersOf } from '../../../shared/scene';
import { GROUND, ROUTE } from '../../../shared/vocabulary';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { cornersOfTile, heightOf } from '../atlas/tileBatches';
import type { Work } from '../work';
import type { Clay } from './Clay';
import { pathOf } from './figures';

const TINTS = { wild: new Color('#10161f'), ground: new Color('#fff3b8'), corridor: new Color('#ffd45e') };
const ARROW_M = { length: 28, barb: 12 };
const BARB_RAD = 0.55;
const UP = new Vector3(0, 1, 0);

const routesOf = ({ frame }: Atlas): GraphEdge[] => frame.graph.edges.filter(({ type }) => type === 'route');

function middleOf(atlas: Atlas, route: GraphEdge): { at: Vector3; heading: Vector3 }[] {
  const points = atlas.courseOf(route.id) ?? pathOf(atlas, route);
  if (points.length < 2) return [];
  const path = new CurvePath<Vector3>();
  points.slice(1).forEach((point, at) => path.add(new LineCurve3(points[at], point)));
  return [{ at: path.getPoint(0.5), heading: path.getPoint(0.6).sub(path.getPoint(0.4)).setY(0).normalize() }];
}

/** The floors, bright on a darkened wilderness. */
export function* addWalkable(clay: Clay, atlas: Atlas): Work {
  for (const batch of atlas.frame.picture.tiles ?? []) {
    for (let tile = 0; tile < batch.count; tile++)
      if (heightOf(batch, tile) > 0) yield clay.addPrism(cornersOfTile(batch, tile), TINTS.wild, () => Infinity);
  }
  for (const { element, points } of atlas.frame.picture.floors ?? []) {
    const isGround = GROUND.is(atlas.element(element));
    yield clay.addPrism(pointsOf(points), isGround ? TINTS.ground : TINTS.corridor, () => Infinity);
  }
}

/** Two points for each segment of an arrow on each one-way route. */
export const oneWayArrowsOf = (atlas: Atlas): Vector3[] =>
  routesOf(atlas)
    .filter((route) => ROUTE.oneWay(route))
    .flatMap((route) => middleOf(atlas, route))
    .flatMap(({ at, heading }) => {
      const tip = at.clone().addScaledVector(heading, ARROW_M.length / 2);
      const back = (lengthM: number, turnRad: number): Vector3[] => [
        tip,
        heading.clone().applyAxisAngle(UP, turnRad).multiplyScalar(-lengthM).add(tip),
      ];
      return [...back(ARROW_M.length, 0), ...back(ARROW_M.barb, BARB_RAD), ...back(ARROW_M.barb, -BARB_RAD)];
    });

/** Each locked route's requirement, at its gate or, for a link, which has none, at its middle. */
export const locksOf = (atlas: Atlas): { route: string; requirement: string; at: Vector3 }[] =>
  routesOf(atlas).flatMap((route) => {
    const requirement = ROUTE.requires(route) || ROUTE.requiresBack(route);
    if (!requirement) return [];
    const gate = markersOf(atlas.frame.picture, 'threshold').find((threshold) => threshold.route === route.id);
    const at = gate ? new Vector3(...gate.a).lerp(new Vector3(...gate.b), 0.5) : middleOf(atlas, route).at(0)?.at;
    return at ? [{ route: route.id, requirement, at }] : [];
  });
