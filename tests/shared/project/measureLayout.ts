import Delaunator from 'delaunator';
import { keyedUnit } from '../../../shared/geometry/hash';
import { createProject, type Project } from '../../../shared/project/schema';

type Point = { x: number; y: number };

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const turn = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const pairsOf = <Item>(items: Item[]) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));
const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);

function degreesAt(corner: Point, a: Point, b: Point) {
  const radians = Math.abs(Math.atan2(a.y - corner.y, a.x - corner.x) - Math.atan2(b.y - corner.y, b.x - corner.x));
  return (Math.min(radians, 2 * Math.PI - radians) * 180) / Math.PI;
}

function distanceToSegment(point: Point, a: Point, b: Point) {
  if (degreesAt(a, point, b) >= 90 || degreesAt(b, point, a) >= 90)
    return Math.min(distance(point, a), distance(point, b));
  return distance(point, a) * Math.sin((degreesAt(a, point, b) * Math.PI) / 180);
}

/** The worst of each figure, by comparing everything with everything. */
export function measureLayout(project: Project) {
  const discs = project.bubbles.map(({ id, x, y, radius }) => ({ id, x: x!, y: y!, radius }));
  const byId = new Map(discs.map((disc) => [disc.id, disc]));
  const lines = project.routes.map(({ from, to }) => [byId.get(from)!, byId.get(to)!]);
  const gap = ([a, b]: typeof discs) => distance(a, b) - a.radius - b.radius;
  const crosses = ([[a, b], [c, d]]: Point[][]) =>
    turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  const endsAt = (disc: Point) => lines.flatMap(([a, b]) => (a === disc ? [b] : b === disc ? [a] : []));
  return {
    crossings: pairsOf(lines).filter(crosses).length,
    crossingDeg: least(
      pairsOf(lines)
        .filter(crosses)
        .map(([[a, b], [c, d]]) => 90 - Math.abs(90 - degreesAt(a, b, { x: a.x + d.x - c.x, y: a.y + d.y - c.y }))),
    ),
    bubbleGapM: least(pairsOf(discs).map(gap)),
    shortestRouteM: least(lines.map(gap)),
    meanRouteM: lines.reduce((sum, line) => sum + gap(line), 0) / lines.length,
    clearanceM: least(
      lines.flatMap(([a, b]) =>
        discs.filter((disc) => disc !== a && disc !== b).map((disc) => distanceToSegment(disc, a, b) - disc.radius),
      ),
    ),
    fanDeg: least(discs.flatMap((disc) => pairsOf(endsAt(disc)).map(([a, b]) => degreesAt(disc, a, b)))),
  };
}

export const diagramOf = (count: number, pairs: number[][]) =>
  createProject({
    bubbles: Array.from({ length: count }, (_, at) => ({ id: `b${at}` })),
    routes: pairs.map(([from, to]) => ({ id: `${from}-${to}`, from: `b${from}`, to: `b${to}` })),
  });

/** A connected planar graph: a random spanning tree of a triangulation, and a third as many edges again. */
export function planarDiagram(count: number, seed: number) {
  const { triangles, halfedges } = new Delaunator(
    Float64Array.from({ length: 2 * count }, (_, at) => keyedUnit(seed, at)),
  );
  const edges = [...triangles.keys()]
    .filter((edge) => edge > halfedges[edge])
    .sort((a, b) => keyedUnit(seed, 'order', a) - keyedUnit(seed, 'order', b))
    .map((edge) => [triangles[edge], triangles[edge % 3 === 2 ? edge - 2 : edge + 1]]);
  let treeOf = Array.from({ length: count }, (_, at) => at);
  let spare = Math.floor(count / 3);
  return diagramOf(
    count,
    edges.filter(([a, b]) => {
      if (treeOf[a] === treeOf[b]) return spare-- > 0;
      treeOf = treeOf.map((tree) => (tree === treeOf[a] ? treeOf[b] : tree));
      return true;
    }),
  );
}
