import { mix, unit } from '../../geometry/hash';
import { hexKey, hexNeighbors, hexParents, type Hex, type HexGrid } from '../../geometry/hexGrid';
import type { Point } from '../../geometry/plane';
import type { CoverSample } from '../shapes/landCover';
import type { HexLand } from '../tiles/chunks';

/** Every hex of an endless grid. An answer depends only on the land nearby, and not on what else has been asked. */
export type HexMap = (hex: Hex) => HexLand;
export type CoverAt = (point: Point) => Readonly<CoverSample>;

/** A hex with fewer neighbours of its own kind than this is a speck. */
const LEAST_COMPANY = 2;
/** A hex may lie this far on the wrong side of the regions' shore. */
const STRAY_M = 4;

function remembered(map: HexMap): HexMap {
  const known = new Map<number, HexLand>();
  return (hex) => {
    let land = known.get(hexKey(hex));
    if (!land) known.set(hexKey(hex), (land = map(hex)));
    return land;
  };
}

const landOf = ({ cover, isLake, reliefM, shoreM }: CoverSample): HexLand => ({
  cover,
  isLake,
  reliefM,
  isWater: shoreM > 0,
});

const isAlike = (one: HexLand, other: HexLand): boolean =>
  one.isWater === other.isWater && (one.isWater || one.cover?.region === other.cover?.region);

/** Each hex is what the regions are at its centre. */
export const sampled = (grid: HexGrid, coverAt: CoverAt): HexMap =>
  remembered((hex) => landOf(coverAt(grid.centreOf(hex))));

/** A hex on a border takes after either parent. The seed acts through their regions, so that a pin holds the border. */
export const magnified = (coarse: HexMap): HexMap =>
  remembered((hex) => {
    const [one, other = one] = hexParents(hex).map(coarse);
    return unit(mix(mix(hexKey(hex), one.cover?.seed ?? 0), other.cover?.seed ?? 0)) < 0.5 ? one : other;
  });

/** A speck joins the commonest kind around it. */
export const cleaned = (rough: HexMap): HexMap =>
  remembered((hex) => {
    const around = hexNeighbors(hex).map(rough);
    const companyOf = (land: HexLand): number => around.filter((other) => isAlike(land, other)).length;
    if (companyOf(rough(hex)) >= LEAST_COMPANY) return rough(hex);
    return around.reduce((best, land) => (companyOf(land) > companyOf(best) ? land : best));
  });

/** Puts back the lakes, straits and spits that were too narrow for the larger hexes to see. */
export const corrected = (map: HexMap, grid: HexGrid, coverAt: CoverAt): HexMap =>
  remembered((hex) => {
    const [land, truth] = [map(hex), coverAt(grid.centreOf(hex))];
    return (land.isWater ? -truth.shoreM : truth.shoreM) > STRAY_M ? landOf(truth) : land;
  });
