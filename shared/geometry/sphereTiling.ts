import type { Adjacency } from './adjacency';
import { nextHalfEdge } from './delaunay';
import { mix, unit } from './hash';
import { cos, length3, sin, TAU } from './maths';
import { arcKm, moved3, placeAt, PLANET_RADIUS_KM, scaled3, unit3, type Vec3 } from './sphere';
import { mendHull, sphereHull, type Hull } from './sphereHull';

/** Tiles that cover a sphere. A tile's corners are the middles of the triangles around its site. */
export interface SphereTiling extends Adjacency, Hull {
  /** x, y and z for each tile. Tiles that follow each other nearly always touch. */
  readonly sites: Float32Array;
  readonly areasSr: Float32Array;
}

/** Of the distance between sites. */
const JITTER_SHARE = 0.8;
const SOUTH_POLE: Vec3 = [0, -1, 0];

/** Calls `visit` with each triangle's corners, as offsets into `sites`, and a third of its area. */
function forEachThird(
  sites: Float32Array,
  { triangles }: Hull,
  visit: (a: number, b: number, c: number, third: number) => void,
): void {
  for (let edge = 0; edge < triangles.length; edge += 3) {
    const a = 3 * triangles[edge];
    const b = 3 * triangles[edge + 1];
    const c = 3 * triangles[edge + 2];
    const ux = sites[b] - sites[a];
    const uy = sites[b + 1] - sites[a + 1];
    const uz = sites[b + 2] - sites[a + 2];
    const vx = sites[c] - sites[a];
    const vy = sites[c + 1] - sites[a + 1];
    const vz = sites[c + 2] - sites[a + 2];
    visit(a, b, c, length3(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx) / 6);
  }
}

export function normaliseAll(vectors: Float32Array): Float32Array {
  for (let at = 0; at < vectors.length; at += 3) {
    const length = length3(vectors[at], vectors[at + 1], vectors[at + 2]);
    for (let axis = 0; axis < 3; axis++) vectors[at + axis] /= length;
  }
  return vectors;
}

export function tilingOf(sites: Float32Array, hull = sphereHull(sites)): SphereTiling {
  const { triangles, twins } = hull;
  const count = sites.length / 3;
  const edgeFrom = new Int32Array(count);
  for (let edge = 0; edge < triangles.length; edge++) edgeFrom[triangles[edge]] = edge;
  const neighborStart = new Int32Array(count + 1);
  const neighborList = new Int32Array(triangles.length);
  for (let tile = 0, at = 0; tile < count; tile++) {
    let edge = edgeFrom[tile];
    do {
      neighborList[at++] = triangles[nextHalfEdge(edge)];
      edge = twins[nextHalfEdge(nextHalfEdge(edge))];
    } while (edge !== edgeFrom[tile]);
    neighborStart[tile + 1] = at;
  }
  const areasSr = new Float32Array(count);
  let total = 0;
  forEachThird(sites, hull, (a, b, c, third) => {
    areasSr[a / 3] += third;
    areasSr[b / 3] += third;
    areasSr[c / 3] += third;
    total += 3 * third;
  });
  // Flat triangles fall a little short of the sphere.
  for (let tile = 0; tile < count; tile++) areasSr[tile] *= (2 * TAU) / total;
  return { count, sites, areasSr, neighborStart, neighborList, triangles, twins };
}

/** Rings of sites from north to south, each site shaken within its share of its ring. */
function shakenSites(count: number): Float32Array {
  const sites = new Float32Array(3 * count);
  const rings = Math.round(Math.sqrt((Math.PI * count) / 4));
  for (let ring = 0, site = 0; ring < rings; ring++) {
    const [top, bottom] = [cos((Math.PI * ring) / rings), cos((Math.PI * (ring + 1)) / rings)];
    const [first, end] = [site, Math.round(((count - 1) * (1 - bottom)) / 2)];
    for (; site < end; site++) {
      const y = top + (bottom - top) * (0.5 + JITTER_SHARE * (unit(mix(1, site)) - 0.5));
      const turn = (TAU * (site - first + JITTER_SHARE * unit(mix(2, site)) + unit(mix(3, ring)))) / (end - first);
      const radius = Math.sqrt(1 - y * y);
      sites[3 * site] = radius * sin(turn);
      sites[3 * site + 1] = y;
      sites[3 * site + 2] = radius * cos(turn);
    }
  }
  sites.set(SOUTH_POLE, 3 * (count - 1));
  return sites;
}

/** Voronoi cells, relaxed by moving each site to the middle of the triangles around it. */
export function organicSphere(count: number): SphereTiling {
  const shaken = shakenSites(count);
  const hull = sphereHull(shaken);
  const sites = new Float32Array(3 * count);
  forEachThird(shaken, hull, (a, b, c, third) => {
    for (let axis = 0; axis < 3; axis++) {
      const moment = third * (shaken[a + axis] + shaken[b + axis] + shaken[c + axis]);
      sites[a + axis] += moment;
      sites[b + axis] += moment;
      sites[c + axis] += moment;
    }
  });
  mendHull(normaliseAll(sites), hull);
  return tilingOf(sites, hull);
}

/** Of the icosahedron's two rings of five corners. */
const CORNER_LATITUDE_DEG = 26.56505117707799;

/** The dual of a subdivided icosahedron, with the number of tiles nearest to `wanted`: hexagons and twelve pentagons. */
export function hexSphere(wanted: number): SphereTiling {
  const countFor = (steps: number): number => 10 * steps * steps + 2;
  const fewer = Math.floor(Math.sqrt((wanted - 2) / 10));
  const steps = wanted - countFor(fewer) <= countFor(fewer + 1) - wanted ? fewer : fewer + 1;
  const upper = (at: number): Vec3 => placeAt(72 * at, CORNER_LATITUDE_DEG);
  const lower = (at: number): Vec3 => placeAt(72 * at + 36, -CORNER_LATITUDE_DEG);
  const side = arcKm([0, 1, 0], upper(0)) / PLANET_RADIUS_KM;
  // Weighing corners by these, and not evenly, keeps the tiles nearly of one size.
  const weights = Array.from({ length: steps + 1 }, (_, step) => sin((side * step) / steps));
  const sites = new Float32Array(3 * countFor(steps));
  sites[1] = 1;
  let site = 1;
  for (let at = 0; at < 5; at++) {
    // Each rhombus is two faces, and owns its corner `own` and the two sides that meet there.
    const rhombi: Vec3[][] = [
      [upper(at), [0, 1, 0], lower(at), upper(at + 1)],
      [lower(at), upper(at + 1), SOUTH_POLE, lower(at + 1)],
    ];
    for (const [own, top, bottom, far] of rhombi) {
      for (let up = 0; up < steps; up++) {
        for (let turn = 0; turn < steps; turn++) {
          const down = up % 2 ? steps - 1 - turn : turn;
          const [shared, apart] = [Math.min(up, down), Math.abs(up - down)];
          const diagonal = moved3(scaled3(own, weights[steps - shared - apart]), far, weights[shared]);
          sites.set(unit3(moved3(diagonal, up > down ? top : bottom, weights[apart])), 3 * site++);
        }
      }
    }
  }
  sites.set(SOUTH_POLE, 3 * site);
  return tilingOf(sites);
}

/** In a straight line, which between neighbours is the distance over the ground, and is never more than that. */
export function chordKm({ sites }: Pick<SphereTiling, 'sites'>, one: number, other: number): number {
  const a = 3 * one;
  const b = 3 * other;
  return PLANET_RADIUS_KM * length3(sites[a] - sites[b], sites[a + 1] - sites[b + 1], sites[a + 2] - sites[b + 2]);
}

/** The usual distance between neighbours. */
export const spacingKm = ({ count }: Adjacency): number => PLANET_RADIUS_KM * Math.sqrt((2 * TAU) / count);
