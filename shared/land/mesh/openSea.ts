import type { PackedTriangles } from '../../scene/meshes/packed';
import { TriangleList } from '../../scene/meshes/triangleList';
import { UP } from '../../scene/meshes/triangles';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { CHUNK_M, squareKey, type Square } from '../squares';
import { APRON_M } from '../tiles/chunks';
import { WATER_COLORS } from './water';

const HORIZON_M = 1500;
/** It tucks under the ragged edge of the chunks' water. Any lower, and that edge would cast a shadow on it. */
const SURFACE_M = -0.01;
const BED_M = -OPEN_SEA_DEPTH_M - 0.5;

/** Along one axis: the horizons, and between them a line to either side of each edge of a square. */
function linesAround(squares: readonly number[]): number[] {
  const edges = [...new Set(squares.flatMap((at) => [at, at + 1]))].sort((one, other) => one - other);
  const lines = edges.flatMap((at) => [at * CHUNK_M - APRON_M, at * CHUNK_M + APRON_M]);
  return [(lines.at(0) ?? 0) - HORIZON_M, ...lines, (lines.at(-1) ?? 0) + HORIZON_M];
}

/** The sea's surface from the chunks' own water out to the horizon, and a bed under it all. */
export function openSea(chunks: readonly Square[]): PackedTriangles | undefined {
  const sea = new TriangleList('sea');
  const addLevel = (west: number, east: number, north: number, south: number, y: number): void => {
    const cornerAt = (x: number, z: number): number => sea.addVertex({ x, y, z }, UP, WATER_COLORS.deep);
    const [a, b, c, d] = [cornerAt(west, north), cornerAt(west, south), cornerAt(east, south), cornerAt(east, north)];
    sea.addTriangle(a, b, c);
    sea.addTriangle(a, c, d);
  };
  const [xs, zs] = [linesAround(chunks.map(({ column }) => column)), linesAround(chunks.map(({ row }) => row))];
  const taken = new Set(chunks.map(({ column, row }) => squareKey(column, row)));
  const isInChunk = (x: number, z: number): boolean =>
    taken.has(squareKey(Math.floor(x / CHUNK_M), Math.floor(z / CHUNK_M)));
  for (let row = 1; row < zs.length; row++) {
    const [north, south] = [zs[row - 1], zs[row]];
    const isCovered = (x: number): boolean => isInChunk(x, north) && isInChunk(x, south);
    let west = xs[0];
    for (let column = 1; column < xs.length; column++) {
      if (!isCovered(xs[column - 1]) || !isCovered(xs[column])) continue;
      if (west < xs[column - 1]) addLevel(west, xs[column - 1], north, south, SURFACE_M);
      west = xs[column];
    }
    addLevel(west, xs[xs.length - 1], north, south, SURFACE_M);
  }
  addLevel(xs[0], xs[xs.length - 1], zs[0], zs[zs.length - 1], BED_M);
  return sea.finishPacked();
}
