import type { SphereTiling } from '../../geometry/sphere/sphereTiling';
import type { Vector } from '../../scene/meshes/triangles';
import type { BiomeRow } from '../../vocabulary/planet/biomeTable';
import type { Globe } from '../globe';

/** Of the model. */
export const GLOBE_RADIUS_M = 100;

/** As shares of the radius. True heights would not show at all. */
export const LIFT_PER_M = 3.4e-6;

const SEA_LIFT = -0.0062;

/** How far over the sphere a tile is drawn, as a share of the radius. The sea lies below the land's edge, under cliffs. */
export const liftOf = (elevationM: number): number => (elevationM < 0 ? SEA_LIFT : LIFT_PER_M * elevationM);

/** What a planet's scene is made of. Part way through a build, some columns are missing. */
export interface GlobeTiles extends SphereTiling, Pick<Globe, 'columns' | 'typeLooks'> {
  isHex: boolean;
  /** What the `biome` column indexes. */
  biomes: BiomeRow[];
}

/** `outward` of the way from one tile to the side between two others, and `across` of the way along that. */
export function placeAmong(
  places: ArrayLike<number>,
  tile: number,
  first: number,
  last: number,
  outward: number,
  across: number,
): Vector {
  const own = 1 - outward;
  const ofLast = outward * across;
  const ofFirst = outward - ofLast;
  return {
    x: own * places[3 * tile] + ofFirst * places[3 * first] + ofLast * places[3 * last],
    y: own * places[3 * tile + 1] + ofFirst * places[3 * first + 1] + ofLast * places[3 * last + 1],
    z: own * places[3 * tile + 2] + ofFirst * places[3 * first + 2] + ofLast * places[3 * last + 2],
  };
}
