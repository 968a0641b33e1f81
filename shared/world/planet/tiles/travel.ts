import { cheapestPath, type Path } from '../../../geometry/cheapestPath';
import { chordKm, type SphereTiling } from '../../../geometry/sphere/sphereTiling';
import { WATERS } from '../../tiles/tileMap';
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
  return cheapestPath({
    count,
    start,
    isGoal: (tile) => tile === goal,
    estimate: (tile) => chordKm(country, tile, goal),
    movesFrom(tile, step) {
      for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
        const next = neighborList[at];
        if (!keepsOffSea || water[next] !== SEA) step(next, costOf(tile, next));
      }
    },
  });
}

export const lengthKmOf = (tiling: SphereTiling, tiles: readonly number[]): number =>
  tiles.reduce((sum, tile, at) => sum + chordKm(tiling, tiles[Math.max(0, at - 1)], tile), 0);
