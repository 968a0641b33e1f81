import Delaunator from 'delaunator';
import { TAU } from './maths';
import { between, clipPolygon, distance, heading, moved, offsetOf, type Point } from './plane';

export const nextHalfEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
export const previousHalfEdge = (edge: number): number => (edge % 3 === 0 ? edge + 2 : edge - 1);

export function triangulate(points: readonly Point[]): Delaunator<Float64Array> {
  const coordinates = new Float64Array(2 * points.length);
  points.forEach(({ x, y }, at) => {
    coordinates[2 * at] = x;
    coordinates[2 * at + 1] = y;
  });
  return new Delaunator(coordinates);
}

/** The pairs of points whose Voronoi cells touch and that are at most `reach` apart, the earlier point first. */
export function neighborPairs<Site extends Point>(sites: readonly Site[], reach: number): [Site, Site][] {
  if (sites.length < 2) return [];
  const { triangles, halfedges, hull } = triangulate(sites);
  const pairs: [number, number][] = [];
  // Points in a row have no triangles, and their hull lists them in order.
  if (triangles.length === 0) for (let at = 1; at < hull.length; at++) pairs.push([hull[at - 1], hull[at]]);
  triangles.forEach((start, edge) => {
    if (edge > halfedges[edge]) pairs.push([start, triangles[nextHalfEdge(edge)]]);
  });
  return pairs
    .filter(([a, b]) => distance(sites[a], sites[b]) <= reach)
    .map(([a, b]): [number, number] => (a < b ? [a, b] : [b, a]))
    .sort((first, second) => first[0] - second[0] || first[1] - second[1])
    .map(([a, b]) => [sites[a], sites[b]]);
}

const RIM_SIDES = 10;

/** Each site's Voronoi cell, cut off at `reach` from the site. */
export function voronoiCells(sites: readonly Point[], reach: number): Point[][] {
  const rim = Array.from({ length: RIM_SIDES }, (_, side) => heading((TAU * side) / RIM_SIDES));
  const cells = new Map(sites.map((site) => [site, rim.map((outward) => moved(site, outward, reach))]));
  const cut = (site: Point, rival: Point): void => {
    cells.set(site, clipPolygon(cells.get(site) ?? [], between(site, rival, 0.5), offsetOf(rival, site)));
  };
  for (const [a, b] of neighborPairs(sites, 2 * reach)) {
    cut(a, b);
    cut(b, a);
  }
  return [...cells.values()];
}
