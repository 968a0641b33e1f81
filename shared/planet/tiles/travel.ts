import { PathSearch, type Path } from '../../geometry/pathSearch';
import { chordKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { WATERS } from '../../vocabulary/tileKinds';
import { valuesOf, type Globe } from '../globe';

type Country = SphereTiling & Pick<Globe, 'columns'>;

const SEA = WATERS.indexOf('sea');
/** Costs are in kilometres of the easiest going. */
const KM_PER_M_CLIMBED = 0.25;
const BOARDING_KM = 450;

/** What it costs to go between neighbours, either way: by their biomes, the slope, and any change between foot and boat. */
export function stepCostOn(country: Country): (from: number, to: number) => number {
  const [travel, water, elevation] = (['travel', 'water', 'elevation'] as const).map((name) => valuesOf(country, name));
  return (from, to) =>
    (chordKm(country, from, to) * (travel[from] + travel[to])) / 2 +
    KM_PER_M_CLIMBED * Math.abs(Math.max(0, elevation[from]) - Math.max(0, elevation[to])) +
    (!water[from] === !water[to] ? 0 : BOARDING_KM);
}

/** The cheapest way between two tiles. There is always one, unless it must keep off the sea. */
export function wayBetween(country: Country, start: number, goal: number, keepsOffSea = false): Path | undefined {
  const { count, neighborStart, neighborList } = country;
  const [costOf, water] = [stepCostOn(country), valuesOf(country, 'water')];
  const search = new PathSearch(count, start);
  for (let tile = search.next(); tile !== undefined; tile = search.next()) {
    if (tile === goal) return search.pathTo(goal);
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const next = neighborList[at];
      if (keepsOffSea && water[next] === SEA) continue;
      const costKm = costOf(tile, next);
      if (search.isShortcut(tile, next, costKm)) search.move(tile, next, costKm, chordKm(country, next, goal));
    }
  }
  return undefined;
}

export const lengthKmOf = (tiling: SphereTiling, tiles: readonly number[]): number =>
  tiles.reduce((sum, tile, at) => sum + chordKm(tiling, tiles[Math.max(0, at - 1)], tile), 0);
