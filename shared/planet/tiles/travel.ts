import { PathSearch, type Path } from '../../geometry/pathSearch';
import { chordKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { WATERS } from '../../vocabulary/tileKinds';
import { valuesOf, type Globe } from '../globe';

type Country = SphereTiling & Pick<Globe, 'columns'>;

const SEA = WATERS.indexOf('sea');
/** Costs are in kilometres of the easiest going. */
const KM_PER_M_CLIMBED = 0.25;
const BOARDING_KM = 450;
const TILES_PER_PAUSE = 1000;

/** What it costs to go between neighbours, either way: by their biomes, the slope, and any change between foot and boat. */
export function stepCostOn(country: Country): (from: number, to: number) => number {
  const [travel, water, elevation] = (['travel', 'water', 'elevation'] as const).map((name) => valuesOf(country, name));
  return (from, to) =>
    (chordKm(country, from, to) * (travel[from] + travel[to])) / 2 +
    KM_PER_M_CLIMBED * Math.abs(Math.max(0, elevation[from]) - Math.max(0, elevation[to])) +
    (!water[from] === !water[to] ? 0 : BOARDING_KM);
}

/** Gives the last tile that it reached: the goal, another if it has only paused, or none if there is none left. */
function searchOn(
  search: PathSearch,
  country: Country,
  costOf: (from: number, to: number) => number,
  goal: number,
  keepsOffSea: boolean,
): number | undefined {
  const [{ neighborStart, neighborList }, water] = [country, valuesOf(country, 'water')];
  for (let tried = 1; ; tried++) {
    const tile = search.next();
    if (tile === undefined || tile === goal) return tile;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const next = neighborList[at];
      if (keepsOffSea && water[next] === SEA) continue;
      const costKm = costOf(tile, next);
      if (search.isShortcut(tile, next, costKm)) search.move(tile, next, costKm, chordKm(country, next, goal));
    }
    if (tried === TILES_PER_PAUSE) return tile;
  }
}

/**
 * The cheapest way between two tiles. There is always one, unless it must keep off the sea. It pauses now and then,
 * since it may try a million tiles.
 */
export function* wayBetween(
  country: Country,
  start: number,
  goal: number,
  keepsOffSea = false,
): Generator<void, Path | undefined> {
  const [search, costOf] = [new PathSearch(country.count, start), stepCostOn(country)];
  for (;;) {
    const last = searchOn(search, country, costOf, goal, keepsOffSea);
    if (last === undefined) return undefined;
    if (last === goal) return search.pathTo(goal);
    yield;
  }
}

export const lengthKmOf = (tiling: SphereTiling, tiles: readonly number[]): number =>
  tiles.reduce((sum, tile, at) => sum + chordKm(tiling, tiles[Math.max(0, at - 1)], tile), 0);
