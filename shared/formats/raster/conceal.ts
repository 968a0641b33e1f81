import type { Point } from '../../geometry/plane';
import { rimOf } from '../../land/features/groundOutline';
import { PLAN } from '../../land/layout/plan';
import { CORRIDORS, GROUNDS, type Corridor, type Ground } from '../../land/shapes/features';
import type { World } from '../../world/world';
import { coverBall, type Canvas, type RasterGrid } from './grid';

/** A floor's cliffs, rails and furniture lie within this of its edge. */
const FRINGE_M = 4;
/** In samples. */
const BLUR_STRIDES = [7, 5, 3, 2, 1, 1, 1];
const [WILD, SECRET, KNOWN] = [0, 1, 2];

interface Disc extends Point {
  radiusM: number;
}

/** Discs that together cover a floor. */
function discsOf(floor: Ground | Corridor): Disc[] {
  if ('stations' in floor)
    return floor.stations.map(({ x, y, leftM, rightM }) => ({ x, y, radiusM: Math.max(leftM, rightM) }));
  return rimOf(floor).flatMap(({ x, y }, ray) =>
    [0.25, 0.5, 0.7, 0.85, 0.95].map((share) => ({
      x: floor.x + share * (x - floor.x),
      y: floor.y + share * (y - floor.y),
      radiusM: Math.min(share, 1 - share) * floor.radiiM[ray] + 0.5,
    })),
  );
}

function usesOf(world: World, secrets: ReadonlySet<string>, grid: RasterGrid): Uint8Array {
  const routeOf = new Map(world.layer(PLAN).ways.map(({ id, route = '' }) => [id, route]));
  // A way without a threshold crosses an open zone, and is only a road.
  const isSecret = (floor: Ground | Corridor): boolean =>
    'bubble' in floor
      ? secrets.has(floor.bubble)
      : secrets.has(floor.threshold === undefined ? floor.ends[0] : (routeOf.get(floor.way) ?? ''));
  const floors = [...world.layer(GROUNDS), ...world.layer(CORRIDORS)];
  const uses = new Uint8Array(grid.side * grid.side);
  for (const floor of floors) {
    const [use, fringeM] = isSecret(floor) ? [SECRET, FRINGE_M] : [KNOWN, 0];
    for (const disc of discsOf(floor))
      coverBall(grid, disc, disc.radiusM + fringeM, (sample) => (uses[sample] = Math.max(uses[sample], use)));
  }
  return uses;
}

/** Paints over each secret floor with the wilderness beside it, mirrored in its edge and blurred. */
export function concealSecrets(world: World, secrets: ReadonlySet<string>, grid: RasterGrid, canvas: Canvas): void {
  if (secrets.size === 0) return;
  const [{ side }, { colors, heightsM }] = [grid, canvas];
  const uses = usesOf(world, secrets, grid);
  const around = (sample: number): number[] => [sample - side, sample - 1, sample + 1, sample + side];
  // By secret sample, the nearest wild one. It grows as it is read, from the edges inward.
  const edges = new Map<number, number>();
  uses.forEach((use, sample) => {
    const edge = use === SECRET ? around(sample).find((other) => uses[other] === WILD) : undefined;
    if (edge !== undefined) edges.set(sample, edge);
  });
  for (const [sample, edge] of edges) {
    const mirrored = 2 * edge - sample;
    const source = uses[mirrored] === WILD ? mirrored : edge;
    colors.copyWithin(3 * sample, 3 * source, 3 * source + 3);
    heightsM[sample] = heightsM[source];
    for (const other of around(sample)) if (uses[other] === SECRET && !edges.has(other)) edges.set(other, edge);
  }
  // Where the images of two edges meet there is a seam, and a mirrored cliff is a row of stripes. A coast stays sharp.
  const isDry = heightsM.map((heightM) => Number(heightM > 0));
  for (const stride of BLUR_STRIDES) {
    for (const sample of edges.keys()) {
      const near = [-side, -1, 1, side]
        .map((step) => sample + stride * step)
        .filter((other) => uses[other] < KNOWN && isDry[other] === isDry[sample]);
      const meanOf = (valueAt: (other: number) => number): number =>
        near.reduce((sum, other) => sum + valueAt(other), valueAt(sample)) / (near.length + 1);
      heightsM[sample] = meanOf((other) => heightsM[other]);
      for (const channel of [0, 1, 2]) colors[3 * sample + channel] = meanOf((other) => colors[3 * other + channel]);
    }
  }
}
