import { placeAt } from '../geometry/sphere/sphere';
import { SphereProbe } from '../geometry/sphere/sphereProbe';
import type { Trace } from '../scene/trace';
import { MAP_UNITS_PER_DEG } from './globe';
import type { PlanetPicture } from './planetPicture';

const STEP_DEG = 1;
const [COLUMNS, ROWS] = [360 / STEP_DEG, 180 / STEP_DEG];
/** East, south, west and north. A pixel's side of each number is walked that way, with the pixel on the right. */
const [DX, DY] = [
  [1, 0, -1, 0],
  [0, 1, 0, -1],
];

type NameOf = (tile: number) => string | undefined;

function rasterOf(picture: PlanetPicture, nameOf: NameOf): (string | undefined)[] {
  const probe = new SphereProbe(picture);
  const meridians = Array.from({ length: COLUMNS }, (_, column) => placeAt((column + 0.5) * STEP_DEG - 180, 0));
  return Array.from({ length: ROWS }, (_, row) => placeAt(0, 90 - (row + 0.5) * STEP_DEG)).flatMap(([, y, ring]) =>
    meridians.map(([x, , z]) => nameOf(probe.tileAt([x * ring, y, z * ring]))),
  );
}

/**
 * What each plate or region, or whatever else the tiles are named for, covers on the map that the graph is drawn on.
 * Pixels have no trouble with seam or poles.
 */
export function mapOutlinesOf(
  picture: PlanetPicture,
  nameOf: NameOf = (tile) => picture.ownerIds[picture.owner[tile]],
): Trace[] {
  const raster = rasterOf(picture, nameOf);
  const ownerAt = (x: number, y: number): string | undefined =>
    x >= 0 && x < COLUMNS && y >= 0 && y < ROWS ? raster[y * COLUMNS + x] : undefined;
  const isWalked = new Uint8Array(raster.length);
  const traces: Trace[] = [];
  raster.forEach((element, first) => {
    const [firstX, firstY] = [first % COLUMNS, Math.floor(first / COLUMNS)];
    if (element === undefined || isWalked[first] || ownerAt(firstX, firstY - 1) === element) return;
    const points: number[] = [];
    let [x, y, way] = [firstX, firstY, 0];
    do {
      const out = (way + 3) % 4;
      if (way === 0) isWalked[y * COLUMNS + x] = 1;
      const [sideX, sideY] = [x + 0.5 + DX[out] / 2 - COLUMNS / 2, y + 0.5 + DY[out] / 2 - ROWS / 2];
      points.push(sideX * STEP_DEG * MAP_UNITS_PER_DEG, 0, sideY * STEP_DEG * MAP_UNITS_PER_DEG);
      const [aheadX, aheadY] = [x + DX[way], y + DY[way]];
      if (ownerAt(aheadX, aheadY) !== element) way = (way + 1) % 4;
      else if (ownerAt(aheadX + DX[out], aheadY + DY[out]) !== element) [x, y] = [aheadX, aheadY];
      else [x, y, way] = [aheadX + DX[out], aheadY + DY[out], out];
    } while (x !== firstX || y !== firstY || way !== 0);
    traces.push({ element, points: Float32Array.from(points) });
  });
  return traces;
}
