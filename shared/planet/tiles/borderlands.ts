import { lazy } from '../../cache/remembered';
import { lerp, square } from '../../geometry/maths';
import type { Borderlands, Brushed } from '../../tiles/dabs';
import { biomeRowsOf, WATER_BIOMES, type BiomeRow } from '../../vocabulary/planet/biomeTable';
import { valuesOf, type Globe } from '../globe';
import { fringesOn, runAt } from '../paint/fringe';
import { biomeFinderOf } from './growBiomes';

/** Rain is kept as its root, since the biomes of dry land lie closer together than those of wet. */
type Climate = [celsius: number, rootMm: number];

/** The middle of the climates in which each row grows. One that grows nowhere has none. */
function usualClimatesOf(rows: readonly BiomeRow[]): (Climate | undefined)[] {
  const biomeIn = biomeFinderOf(rows);
  return rows.map(({ aboveM = 0 }, row) => {
    let [sumC, sumRoot, count] = [0, 0, 0];
    for (let celsius = -20; celsius <= 30; celsius += 2) {
      for (let rootMm = 8; rootMm <= 48; rootMm += 2) {
        if (biomeIn(celsius, square(rootMm), aboveM + 1) !== row) continue;
        [sumC, sumRoot, count] = [sumC + celsius, sumRoot + rootMm, count + 1];
      }
    }
    return count > 0 ? [sumC / count, sumRoot / count] : undefined;
  });
}

/**
 * Grown biomes meet softly because each lies beside those of a like climate. So a painted one runs a little past the
 * brush, and then gives way through the climates between its own and the land's: desert, scrub, savanna, forest.
 */
export function borderlandsOn(globe: Globe, project: Brushed): Borderlands {
  const rows = biomeRowsOf(project.planet.biomes);
  const [biomeIn, usualOf, fringeOf] = [
    biomeFinderOf(rows),
    lazy(() => usualClimatesOf(rows)),
    fringesOn(globe, project),
  ];
  return ({ stroke, tiles }, painted, biomes, brushed) => {
    const isLand = (tile: number): boolean => biomes[tile] >= WATER_BIOMES.length;
    const covered = new Map([...tiles].filter(([tile]) => isLand(tile)));
    const [elevation, grown] = [valuesOf(globe, 'elevation'), valuesOf(globe, 'biome')];
    const [temperature, rainfall] = [valuesOf(globe, 'temperature'), valuesOf(globe, 'rainfall')];
    const [usual, changes] = [usualOf(), new Map<number, number>()];
    for (const [tile, out] of fringeOf({ stroke, tiles: covered }, (each) => isLand(each) && !brushed.has(each))) {
      if (biomes[tile] === painted) continue;
      const run = runAt(globe, tile);
      const [from, to] = [
        usual[painted],
        biomes[tile] === grown[tile] ? [temperature[tile], Math.sqrt(rainfall[tile])] : usual[biomes[tile]],
      ];
      // The change begins part of the way along, or the paint's own climate would make it wider still.
      const share = (out - run) / Math.min(0.6, 1 - run) + 0.2;
      if (out < run) changes.set(tile, painted);
      else if (from && to && share < 1) {
        const between = biomeIn(lerp(from[0], to[0], share), square(lerp(from[1], to[1], share)), elevation[tile]);
        if (between !== biomes[tile]) changes.set(tile, between);
      }
    }
    return changes;
  };
}
