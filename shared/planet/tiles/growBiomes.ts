import { defineOperator } from '../../pipeline/operator';
import type { Column } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { biomeRowsOf, RESOURCES, TREES, WATER_BIOMES, type BiomeRow } from '../../vocabulary/planet/biomeTable';
import { WATERS } from '../../vocabulary/tileKinds';
import { GLOBE, lookedUp, valuesOf, withColumns } from '../globe';
import { planetFields } from '../settings';

const [SEA, LAKE, PACK_ICE] = WATER_BIOMES.keys();
const FREEZING_C = -15;

/** Gives the first row of land whose limits a place is within, or else the last. */
export function biomeFinderOf(rows: readonly BiomeRow[]): (celsius: number, rainMm: number, heightM: number) => number {
  const limits = rows.map(({ belowC = Infinity, belowMm = Infinity, aboveM = -Infinity }) => ({
    belowC,
    belowMm,
    aboveM,
  }));
  return (celsius, rainMm, heightM) => {
    for (let row = WATER_BIOMES.length; row < rows.length; row++) {
      const { belowC, belowMm, aboveM } = limits[row];
      if (celsius < belowC && rainMm < belowMm && heightM > aboveM) return row;
    }
    return rows.length - 1;
  };
}

export const travelIn = (rows: readonly BiomeRow[], biome: Column['values']): Column => ({
  values: new Float32Array(
    lookedUp(
      rows.map(({ travel }) => travel),
      biome,
    ),
  ),
});

export const growBiomes = defineOperator({
  id: 'grow-biomes',
  reads: { planet: planetFields('biomes'), globe: GLOBE },
  writes: { globe: GLOBE },
  *run({ planet, globe }) {
    const rows = biomeRowsOf(planet.biomes);
    const biomeIn = biomeFinderOf(rows);
    const [elevation, water] = [valuesOf(globe, 'elevation'), valuesOf(globe, 'water')];
    const [temperature, rainfall] = [valuesOf(globe, 'temperature'), valuesOf(globe, 'rainfall')];
    const biome = new Uint8Array(globe.count).map((_, tile) => {
      if (water[tile]) return temperature[tile] < FREEZING_C ? PACK_ICE : WATERS[water[tile]] === 'sea' ? SEA : LAKE;
      return biomeIn(temperature[tile], rainfall[tile], elevation[tile]);
    });
    const treesOfRow = rows.map(({ trees }) => TREES.indexOf(trees));
    const columns = {
      biome: { values: biome, names: rows.map(({ name }) => name) },
      trees: { values: new Uint8Array(lookedUp(treesOfRow, biome)), names: TREES },
      travel: travelIn(rows, biome),
      resource: { values: new Uint8Array(globe.count), names: RESOURCES },
    };
    const grown = rows.filter((_, row) => biome.includes(row));
    yield {
      name: 'Grow biomes',
      detail: counted(grown.length, 'biome'),
      layers: { globe: withColumns(globe, columns) },
    };
  },
});
