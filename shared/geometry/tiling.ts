import { triangulate } from './delaunay';
import { keyedUnit } from './hash';
import type { HexGrid } from './hexGrid';
import { atan2, square } from './maths';
import { cross, offsetOf, type Point } from './plane';

/** A site of the patch, in the patch itself or in one of the eight copies around it. */
export interface PatchSite {
  site: number;
  /** Which copy: 0 to 8, row by row, so that 4 is the patch itself. */
  copy: number;
}

/**
 * A square of tiles that meets itself on all four sides. Every chunk of a flat level is a copy of it, so sites never
 * move, whatever the seed or the sketch, and no chunk is triangulated twice.
 */
export interface TilePatch {
  sizeM: number;
  sites: Point[];
  areasM2: number[];
  /** For each site, in order around it. */
  neighbors: PatchSite[][];
  /** Clockwise on the map, which is anticlockwise seen from above. Each belongs to one copy only. */
  triangles: [PatchSite, PatchSite, PatchSite][];
}

export const OWN_COPY = 4;
export const copyOffset = (copy: number): Point => ({ x: (copy % 3) - 1, y: Math.floor(copy / 3) - 1 });

const CANDIDATES_PER_SITE = 12;
const RELAXATIONS = 3;
const WRAP_MARGIN_SHARE = 0.15;

/** Mitchell's best candidate: each new site is the loneliest of a few. */
function scatterSites(count: number, sizeM: number): Point[] {
  const wrapped = (apart: number): number => Math.min(Math.abs(apart), sizeM - Math.abs(apart));
  const sites: Point[] = [];
  while (sites.length < count) {
    let best = { x: 0, y: 0 };
    let bestRoom = -1;
    for (let candidate = 0; candidate < CANDIDATES_PER_SITE; candidate++) {
      const x = sizeM * keyedUnit(0, sites.length, candidate, 0);
      const y = sizeM * keyedUnit(0, sites.length, candidate, 1);
      let room = Infinity;
      for (let at = 0; at < sites.length && room > bestRoom; at++) {
        room = Math.min(room, square(wrapped(sites[at].x - x)) + square(wrapped(sites[at].y - y)));
      }
      if (room > bestRoom) [best, bestRoom] = [{ x, y }, room];
    }
    sites.push(best);
  }
  return sites;
}

function connect(sites: Point[], sizeM: number): TilePatch & { centroids: Point[] } {
  const reachM = sizeM * (0.5 + WRAP_MARGIN_SHARE);
  const around = Array.from({ length: 9 }, (_, copy) => {
    const shift = copyOffset(copy);
    return sites.map(({ x, y }, site) => ({ site, copy, x: x + shift.x * sizeM, y: y + shift.y * sizeM }));
  })
    .flat()
    .filter(({ x, y }) => Math.abs(x - sizeM / 2) < reachM && Math.abs(y - sizeM / 2) < reachM);
  const corners = triangulate(around).triangles;
  const rings = sites.map((): (typeof around)[number][] => []);
  const triangles: TilePatch['triangles'] = [];
  const areasM2 = sites.map(() => 0);
  const [momentsX, momentsY] = [sites.map(() => 0), sites.map(() => 0)];
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = [around[corners[first]], around[corners[first + 1]], around[corners[first + 2]]];
    const thirdM2 = Math.abs(cross(offsetOf(a, b), offsetOf(a, c))) / 6;
    for (const [own, next, last] of [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ]) {
      if (own.copy !== OWN_COPY) continue;
      rings[own.site].push(next);
      areasM2[own.site] += thirdM2;
      momentsX[own.site] += (thirdM2 * (a.x + b.x + c.x)) / 3;
      momentsY[own.site] += (thirdM2 * (a.y + b.y + c.y)) / 3;
      if (own.site < next.site && own.site < last.site) triangles.push([own, next, last]);
    }
  }
  const neighbors = rings.map((ring, site) => {
    const bearing = ({ x, y }: Point): number => atan2(y - sites[site].y, x - sites[site].x);
    return ring.sort((first, second) => bearing(second) - bearing(first));
  });
  const centroids = areasM2.map((areaM2, site) => ({ x: momentsX[site] / areaM2, y: momentsY[site] / areaM2 }));
  return { sizeM, sites, areasM2, neighbors, triangles, centroids };
}

/** The square must hold a whole number of hexes in a row, and an even number of rows. */
export function hexPatch(grid: HexGrid, sizeM: number): TilePatch {
  const sites = grid.hexesIn({ minX: 0, minY: 0, maxX: sizeM, maxY: sizeM }).map((hex) => grid.centreOf(hex));
  return connect(sites, sizeM);
}

/** Relaxed Voronoi cells. */
export function organicPatch(count: number, sizeM: number): TilePatch {
  // Sixteenths of a metre are exact in a 32-bit float anywhere in the world, so chunks meet without a crack.
  const settle = (value: number): number => (Math.round((value + sizeM) * 16) / 16) % sizeM;
  let sites = scatterSites(count, sizeM);
  for (let round = 0; round < RELAXATIONS; round++) {
    sites = connect(sites, sizeM).centroids.map(({ x, y }) => ({ x: settle(x), y: settle(y) }));
  }
  return connect(sites, sizeM);
}
