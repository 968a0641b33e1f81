import type { Adjacency } from '../adjacency';
import { nextHalfEdge, previousHalfEdge } from '../delaunay';
import { mix, unit } from '../hash';
import { cos, length3, sin, TAU } from '../maths';
import type { Vec3 } from '../vec3';
import { ringHull, type Rings } from './ringHull';
import { arcKm, placeAt, PLANET_RADIUS_KM } from './sphere';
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

/** Writes twice the area of the triangle whose corners start at `first`, as a vector along its normal. */
export function writeAreaVector(
  positions: Float32Array,
  corners: Uint32Array,
  first: number,
  into: Float64Array,
): void {
  const a = 3 * corners[first];
  const b = 3 * corners[first + 1];
  const c = 3 * corners[first + 2];
  const ux = positions[b] - positions[a];
  const uy = positions[b + 1] - positions[a + 1];
  const uz = positions[b + 2] - positions[a + 2];
  const vx = positions[c] - positions[a];
  const vy = positions[c + 1] - positions[a + 1];
  const vz = positions[c + 2] - positions[a + 2];
  into[0] = uy * vz - uz * vy;
  into[1] = uz * vx - ux * vz;
  into[2] = ux * vy - uy * vx;
}

/** A third of each triangle's area, which is each of its corners' share. */
function thirdsOf(sites: Float32Array, triangles: Uint32Array): Float64Array {
  const thirds = new Float64Array(triangles.length / 3);
  const area = new Float64Array(3);
  for (let triangle = 0; triangle < thirds.length; triangle++) {
    writeAreaVector(sites, triangles, 3 * triangle, area);
    thirds[triangle] = length3(area[0], area[1], area[2]) / 6;
  }
  return thirds;
}

export function normaliseAll(vectors: Float32Array): Float32Array {
  for (let at = 0; at < vectors.length; at += 3) {
    const length = length3(vectors[at], vectors[at + 1], vectors[at + 2]);
    vectors[at] /= length;
    vectors[at + 1] /= length;
    vectors[at + 2] /= length;
  }
  return vectors;
}

/** For each site, one of the half-edges that start at it. */
function edgesFrom(count: number, triangles: Uint32Array): Int32Array {
  const edges = new Int32Array(count);
  for (let edge = 0; edge < triangles.length; edge++) edges[triangles[edge]] = edge;
  return edges;
}

function adjacencyOf(count: number, { triangles, twins }: Hull): Adjacency {
  const adjacency = { count, neighborStart: new Int32Array(count + 1), neighborList: new Int32Array(triangles.length) };
  const { neighborStart, neighborList } = adjacency;
  const firstEdges = edgesFrom(count, triangles);
  for (let tile = 0, at = 0; tile < count; tile++) {
    let edge = firstEdges[tile];
    do {
      neighborList[at++] = triangles[nextHalfEdge(edge)];
      edge = twins[previousHalfEdge(edge)];
    } while (edge !== firstEdges[tile]);
    neighborStart[tile + 1] = at;
  }
  return adjacency;
}

function areasSrOf(sites: Float32Array, triangles: Uint32Array): Float32Array {
  const thirds = thirdsOf(sites, triangles);
  const areasSr = new Float32Array(sites.length / 3);
  let total = 0;
  for (let triangle = 0; triangle < thirds.length; triangle++) {
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) areasSr[triangles[edge]] += thirds[triangle];
    total += 3 * thirds[triangle];
  }
  // Flat triangles fall a little short of the sphere.
  for (let tile = 0; tile < areasSr.length; tile++) areasSr[tile] *= (2 * TAU) / total;
  return areasSr;
}

export function tilingOf(sites: Float32Array, hull = sphereHull(sites)): SphereTiling {
  const { count, neighborStart, neighborList } = adjacencyOf(sites.length / 3, hull);
  const { triangles, twins } = hull;
  return { count, sites, areasSr: areasSrOf(sites, triangles), neighborStart, neighborList, triangles, twins };
}

/** The sites from `first` up to `end` lie between two heights, each shaken within its share of the ring. */
function shakeRing(
  { sites, turns }: Rings,
  { first, end, top, bottom, phase }: Record<'first' | 'end' | 'top' | 'bottom' | 'phase', number>,
): void {
  for (let site = first; site < end; site++) {
    const y = top + (bottom - top) * (0.5 + JITTER_SHARE * (unit(mix(1, site)) - 0.5));
    const turn = (TAU * (site - first + JITTER_SHARE * unit(mix(2, site)) + phase)) / (end - first);
    const radius = Math.sqrt(1 - y * y);
    turns[site] = turn / TAU;
    sites[3 * site] = radius * sin(turn);
    sites[3 * site + 1] = y;
    sites[3 * site + 2] = radius * cos(turn);
  }
}

function shakenRings(count: number): Rings {
  const rings = { sites: new Float32Array(3 * count), turns: new Float32Array(count), starts: [0] };
  const ringCount = Math.round(Math.sqrt((Math.PI * count) / 4));
  for (let ring = 0; ring < ringCount; ring++) {
    const [top, bottom] = [cos((Math.PI * ring) / ringCount), cos((Math.PI * (ring + 1)) / ringCount)];
    const end = Math.round(((count - 1) * (1 - bottom)) / 2);
    shakeRing(rings, { first: rings.starts[ring], end, top, bottom, phase: unit(mix(3, ring)) });
    rings.starts.push(end);
  }
  rings.sites.set(SOUTH_POLE, 3 * (count - 1));
  return rings;
}

/** Each site moved to the middle of the triangles around it. */
function relaxed(sites: Float32Array, triangles: Uint32Array): Float32Array {
  const thirds = thirdsOf(sites, triangles);
  const moments = new Float32Array(sites.length);
  for (let triangle = 0; triangle < thirds.length; triangle++) {
    const a = 3 * triangles[3 * triangle];
    const b = 3 * triangles[3 * triangle + 1];
    const c = 3 * triangles[3 * triangle + 2];
    for (let axis = 0; axis < 3; axis++) {
      const moment = thirds[triangle] * (sites[a + axis] + sites[b + axis] + sites[c + axis]);
      moments[a + axis] += moment;
      moments[b + axis] += moment;
      moments[c + axis] += moment;
    }
  }
  return normaliseAll(moments);
}

/** Voronoi cells, relaxed once. */
export function organicSphere(count: number): SphereTiling {
  const rings = shakenRings(count);
  const hull = ringHull(rings);
  const sites = relaxed(rings.sites, hull.triangles);
  mendHull(sites, hull);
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
          const shared = Math.min(up, down);
          const apart = Math.abs(up - down);
          const ofOwn = weights[steps - shared - apart];
          const tip = up > down ? top : bottom;
          const x = own[0] * ofOwn + far[0] * weights[shared] + tip[0] * weights[apart];
          const y = own[1] * ofOwn + far[1] * weights[shared] + tip[1] * weights[apart];
          const z = own[2] * ofOwn + far[2] * weights[shared] + tip[2] * weights[apart];
          const scale = 1 / length3(x, y, z);
          sites[3 * site] = x * scale;
          sites[3 * site + 1] = y * scale;
          sites[3 * site++ + 2] = z * scale;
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
