import { mix, unit } from '../../../../shared/geometry/hash';
import { clamp, length3, lerp } from '../../../../shared/geometry/maths';
import { SEA_LIFT } from '../../../../shared/planet/globeMesh';
import type { PlanetPicture } from '../../../../shared/planet/planetPicture';
import { liftAt } from '../PlanetTiles';
import type { Spot } from './Lines';

/** These agree with `ground.vert`. */
export const PARTS = { sea: 0, land: 1, cliff: 2 };

/** A point of a triangle, by the shares that its three tiles have in it. */
export interface Corner {
  shares: number[];
  spot: Spot;
}

export interface Facet {
  part: number;
  corners: Corner[];
}

/** How far a cliff's foot lies beyond its brink, as a share of the way between tiles. Its face then shows from above. */
const FLARE = 0.13;
const RAGGEDNESS = 0.3;
/** With more tiles than this, a coast is ragged enough without bays inside a triangle. */
const MOST_TILES_WITH_BAYS = 60_000;

/** The straight pieces of a cut across one triangle. */
const spansOf = ({ isHex, count }: PlanetPicture): number => (isHex || count > MOST_TILES_WITH_BAYS ? 2 : 4);

/** Each span has a facet on either side and two of cliff, and one more closes the far side. */
export const facetsPerCut = (planet: PlanetPicture): number => 4 * spansOf(planet) + 1;

/** Where the brink of the cliff crosses between a tile of land and one of sea, as a share of the way from the first. */
export function brinkShare({ columns: { elevation }, isHex }: PlanetPicture, from: number, to: number): number {
  if (isHex || !elevation) return 0.5;
  return clamp(elevation.values[from] / (elevation.values[from] - elevation.values[to]), 0.3, 0.7);
}

const blend = (shares: readonly number[], values: readonly number[]): number =>
  shares[0] * values[0] + shares[1] * values[1] + shares[2] * values[2];

/** The triangles between a chain of corners and the two tiles that it faces. */
function skirt(chain: Corner[], first: Corner, last: Corner): Corner[][] {
  const middle = (chain.length - 1) / 2;
  const fans = chain.slice(1).map((corner, at) => [chain[at], at < middle ? first : last, corner]);
  return [...fans, [chain[middle], first, last]];
}

/**
 * Cuts a triangle of both land and sea into a piece of each, on their own levels, and the cliff between them. The cut
 * crosses a side where that side's two tiles say, so the next triangle's cut meets it. Hexagons keep their own sides.
 */
export function shoreFacets(planet: PlanetPicture, tiles: readonly number[]): Facet[] {
  const { sites, isHex } = planet;
  const isDry = tiles.map((tile) => liftAt(planet, tile) >= 0);
  const dryness = isDry.map(Number);
  const landLifts = tiles.map((tile) => Math.max(0, liftAt(planet, tile)));
  const [xs, ys, zs] = [0, 1, 2].map((axis) => tiles.map((tile) => sites[3 * tile + axis]));
  const lone = isDry.findIndex((each, at) => each !== isDry[(at + 1) % 3] && each !== isDry[(at + 2) % 3]);
  const [first, last] = [(lone + 1) % 3, (lone + 2) % 3];

  /** It lies `outward` of the way from the lone tile to the far side, and `across` of the way along that. */
  function cornerAt(outward: number, across: number, isOnLand: boolean): Corner {
    const shares = [0, 0, 0];
    shares[lone] = 1 - outward;
    shares[first] = outward * (1 - across);
    shares[last] = outward * across;
    const x = blend(shares, xs);
    const y = blend(shares, ys);
    const z = blend(shares, zs);
    const length = length3(x, y, z);
    const lift = isOnLand ? blend(shares, landLifts) / blend(shares, dryness) : SEA_LIFT;
    return { shares, spot: [x / length, y / length, z / length, lift] };
  }

  const [start, end] = [first, last].map((other) => brinkShare(planet, tiles[lone], tiles[other]));
  const spans = spansOf(planet);
  const chainOf = (isBrink: boolean): Corner[] =>
    Array.from({ length: spans + 1 }, (_, at) => {
      const isInside = at > 0 && at < spans;
      const bay = isInside ? RAGGEDNESS * (unit(mix(mix(tiles[0], tiles[1]), at)) - 0.4) : 0;
      const cut = isHex && isInside ? 2 / 3 : lerp(start, end, at / spans) + bay;
      const flare = isBrink ? 0 : isDry[lone] ? FLARE : -FLARE;
      return cornerAt(clamp(cut + flare, 0.05, 0.95), at / spans, isBrink);
    });

  const [brink, foot] = [chainOf(true), chainOf(false)];
  const [near, far] = isDry[lone] ? [brink, foot] : [foot, brink];
  const [nearPart, farPart] = isDry[lone] ? [PARTS.land, PARTS.sea] : [PARTS.sea, PARTS.land];
  const tip = cornerAt(0, 0, isDry[lone]);
  return [
    ...near.slice(1).flatMap((corner, at): Facet[] => [
      { part: nearPart, corners: [tip, near[at], corner] },
      { part: PARTS.cliff, corners: [near[at], far[at], corner] },
      { part: PARTS.cliff, corners: [corner, far[at], far[at + 1]] },
    ]),
    ...skirt(far, cornerAt(1, 0, isDry[first]), cornerAt(1, 1, isDry[last])).map((corners) => ({
      part: farPart,
      corners,
    })),
  ];
}
