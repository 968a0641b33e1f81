import Delaunator from 'delaunator';
import { nextHalfEdge, previousHalfEdge } from '../delaunay';
import { length3 } from '../maths';

/** Half-edge e starts at the site `triangles[e]`, and `twins[e]` runs the other way. Anticlockwise from outside. */
export interface Hull {
  readonly triangles: Uint32Array;
  readonly twins: Int32Array;
}

/** Seen from the last of the sites, the others project to a plane, and circles stay circles. */
function projected(sites: Float32Array): Float64Array {
  const eye = sites.length / 3 - 1;
  // A reflection that takes the eye to the south pole, or none if it is there.
  const nx = sites[3 * eye];
  const ny = sites[3 * eye + 1] + 1;
  const nz = sites[3 * eye + 2];
  const twice = nx * nx + ny * ny + nz * nz > 1e-9 ? 2 / (nx * nx + ny * ny + nz * nz) : 0;
  const flat = new Float64Array(2 * eye);
  for (let site = 0; site < eye; site++) {
    const x = sites[3 * site];
    const y = sites[3 * site + 1];
    const z = sites[3 * site + 2];
    const along = twice * (x * nx + y * ny + z * nz);
    const depth = length3(x, y, z) + y - along * ny;
    flat[2 * site] = ((twice ? -1 : 1) * (x - along * nx)) / depth;
    flat[2 * site + 1] = (z - along * nz) / depth;
  }
  return flat;
}

/** The convex hull of places on a sphere, which is their Delaunay triangulation. */
export function sphereHull(sites: Float32Array): Hull {
  const eye = sites.length / 3 - 1;
  const open = new Delaunator(projected(sites));
  const triangles = new Uint32Array(open.triangles.length + 3 * open.hull.length);
  const twins = new Int32Array(triangles.length);
  triangles.set(open.triangles);
  twins.set(open.halfedges);

  const capFrom = new Map<number, number>();
  let cap = open.triangles.length;
  for (let edge = twins.indexOf(-1); edge >= 0; edge = twins.indexOf(-1, edge + 1)) {
    triangles.set([triangles[nextHalfEdge(edge)], triangles[edge], eye], cap);
    pairEdges(twins, edge, cap);
    capFrom.set(triangles[cap], cap);
    cap += 3;
  }
  for (const each of capFrom.values()) pairEdges(twins, each + 1, (capFrom.get(triangles[each + 1]) ?? 0) + 2);
  return { triangles, twins };
}

export function pairEdges(twins: Int32Array, one: number, other: number): void {
  twins[one] = other;
  twins[other] = one;
}

/** Whether the sites across the edge from a to b, c on its left and d on its right, would be better joined. */
function isDented(sites: Float32Array, a: number, b: number, c: number, d: number): boolean {
  const x = sites[3 * a];
  const y = sites[3 * a + 1];
  const z = sites[3 * a + 2];
  const bx = sites[3 * b] - x;
  const by = sites[3 * b + 1] - y;
  const bz = sites[3 * b + 2] - z;
  const cx = sites[3 * c] - x;
  const cy = sites[3 * c + 1] - y;
  const cz = sites[3 * c + 2] - z;
  const dx = sites[3 * d] - x;
  const dy = sites[3 * d + 1] - y;
  const dz = sites[3 * d + 2] - z;
  return dx * (by * cz - bz * cy) + dy * (bz * cx - bx * cz) + dz * (bx * cy - by * cx) > 1e-16;
}

/** Whether a triangle is anticlockwise from outside. */
export function facesOutward(sites: Float32Array, first: number, second: number, third: number): boolean {
  const a = 3 * first;
  const b = 3 * second;
  const c = 3 * third;
  const x = sites[b + 1] * sites[c + 2] - sites[b + 2] * sites[c + 1];
  const y = sites[b + 2] * sites[c] - sites[b] * sites[c + 2];
  const z = sites[b] * sites[c + 1] - sites[b + 1] * sites[c];
  return sites[a] * x + sites[a + 1] * y + sites[a + 2] * z > 0;
}

/** Flips an edge if it is dented, unless that would fold a triangle over. Says whether it did. */
function mendEdge(sites: Float32Array, { triangles, twins }: Hull, edge: number): boolean {
  const twin = twins[edge];
  const left = previousHalfEdge(edge);
  const right = previousHalfEdge(twin);
  const a = triangles[edge];
  const b = triangles[twin];
  const c = triangles[left];
  const d = triangles[right];
  if (!isDented(sites, a, b, c, d) || !facesOutward(sites, a, d, c) || !facesOutward(sites, b, c, d)) return false;
  triangles[edge] = d;
  triangles[twin] = c;
  const beyondLeft = twins[left];
  pairEdges(twins, edge, twins[right]);
  pairEdges(twins, twin, beyondLeft);
  pairEdges(twins, left, right);
  return true;
}

/** Makes convex a hull that nearly is, by flipping edges: far quicker than a new one. */
export function mendHull(sites: Float32Array, hull: Hull): void {
  const { twins } = hull;
  const doubtful: number[] = [];
  for (let first = 0; first < twins.length; first++) {
    if (twins[first] < first) continue;
    for (let edge = first; edge >= 0; edge = doubtful.pop() ?? -1) {
      const twin = twins[edge];
      if (mendEdge(sites, hull, edge)) doubtful.push(edge, twin, nextHalfEdge(edge), nextHalfEdge(twin));
    }
  }
}
