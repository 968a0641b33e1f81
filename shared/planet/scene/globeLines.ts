import { lerp } from '../../geometry/maths';
import { spacingKm } from '../../geometry/sphere/sphereTiling';
import { between3, scaled3, vectorAt, type Vec3 } from '../../geometry/vec3';
import type { Line } from '../../scene/scene';
import { riversOf } from '../tiles/drainLand';
import { GLOBE_RADIUS_M, liftOf, type GlobeTiles } from './globeTiles';
import { brinkShare } from './shore';

const RIVER = { color: '#3584cc', fullKm3: 70, usualM: 0.15, mostM: 0.345 };
const ROAD = { land: '#ffe2a8', sea: '#e6f4ff', widthM: 0.255, dashKm: 110 };

/** From half way in to half way out, so that a chain of tiles has no corners. */
function bendThrough(before: Vec3, at: Vec3, after: Vec3): Vec3[] {
  const [start, end] = [between3(before, at, 0.5), between3(at, after, 0.5)];
  return [0, 1 / 3, 2 / 3, 1].map((share) => between3(between3(start, at, share), between3(at, end, share), share));
}

/** A river ends at the cliff's brink, and not at the level of the sea. */
const placeOf = (sites: Float32Array, elevation: ArrayLike<number>, tile: number): Vec3 =>
  scaled3(vectorAt(sites, tile), GLOBE_RADIUS_M * (1 + Math.max(0, liftOf(elevation[tile]))));

function riverThrough(
  tiles: GlobeTiles,
  elevation: ArrayLike<number>,
  flowKm3: number,
  tile: number,
  next: number,
  after: number,
): Line {
  const reach = elevation[after] < 0 ? 2 * brinkShare(tiles, next, after) : 1;
  const middle = placeOf(tiles.sites, elevation, next);
  const end = between3(middle, placeOf(tiles.sites, elevation, after), reach);
  // Near to the flow's power of 0.42, by square roots alone.
  const root = Math.sqrt(flowKm3 / RIVER.fullKm3);
  return {
    points: bendThrough(placeOf(tiles.sites, elevation, tile), middle, end),
    color: RIVER.color,
    widthM: Math.min(RIVER.mostM, RIVER.usualM * lerp(root, Math.sqrt(root), 0.32)),
  };
}

export function riverLines(tiles: GlobeTiles): Line[] {
  const { flow, downstream, water, elevation } = tiles.columns;
  if (!flow || !downstream || !water || !elevation) return [];
  const [isRiver, lines] = [riversOf(tiles), [] as Line[]];
  for (let tile = isRiver.indexOf(1); tile >= 0; tile = isRiver.indexOf(1, tile + 1)) {
    const next = downstream.values[tile];
    if (!water.values[next])
      lines.push(riverThrough(tiles, elevation.values, flow.values[tile], tile, next, downstream.values[next]));
  }
  return lines;
}

/** A road is a whole line, and a sea lane a broken one. `positions` are those of the planet's mesh. */
export function roadLines(tiles: GlobeTiles, positions: Float32Array, chain: readonly number[]): Line[] {
  const dashTiles = Math.max(1, Math.round(ROAD.dashKm / spacingKm(tiles)));
  return chain.flatMap((tile, at) => {
    const isAfloat = Boolean(tiles.columns.water?.values[tile]);
    if (isAfloat && Math.floor(at / dashTiles) % 2 === 1) return [];
    const [before, here, after] = [chain[at - 1] ?? tile, tile, chain[at + 1] ?? tile].map((each) =>
      vectorAt(positions, each),
    );
    return { points: bendThrough(before, here, after), color: ROAD[isAfloat ? 'sea' : 'land'], widthM: ROAD.widthM };
  });
}
