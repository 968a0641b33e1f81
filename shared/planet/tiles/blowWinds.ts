import { clamp } from '../../geometry/maths';
import { fractalNoise } from '../../geometry/sphere/solidNoise';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Planet } from '../../project/schema';
import { LAPSE_C_PER_M } from '../../vocabulary/planet/latitudes';
import { CELL_HEIGHTS, coarseCells, GLOBE, valuesOf, withColumns, type Globe } from '../globe';
import { planetFields } from '../settings';
import { climateOf, type Climate } from './climate';

/** Frays the edges of biomes and of the ice, which would otherwise follow the smooth lines of the climate. */
const WEATHER = fractalNoise({ seed: 61, frequency: 10, count: 4, gain: 0.78 });
/** A hill that stands this far over the land around it catches twice the rain. */
const DOUBLING_M = 4000;
const ICE_EDGE_C = 3;
const FRAYING_C = 4.2;

function sumOver(areasSr: Float32Array, values: Float32Array): number {
  let sum = 0;
  for (let tile = 0; tile < values.length; tile++) sum += values[tile] * areasSr[tile];
  return sum;
}

const meanOf = ({ areasSr }: Globe, values: Float32Array): number =>
  Math.round(sumOver(areasSr, values) / (4 * Math.PI));

const overTheSea = (heightM: number): number => Math.max(0, heightM);

/** The climate at each site, by how far that stands over the land of the cells around it. */
function handDown(
  {
    windEast,
    windNorth,
    temperature,
    rainfall,
  }: Record<'windEast' | 'windNorth' | 'temperature' | 'rainfall', Float32Array>,
  climate: Climate,
  landM: Float32Array,
  sites: Float32Array,
  elevation: ArrayLike<number>,
  { warmth, wetness }: Pick<Planet, 'warmth' | 'wetness'>,
): void {
  const probe = new SphereProbe(coarseCells());
  for (let tile = 0; tile < elevation.length; tile++) {
    probe.moveTo(sites[3 * tile], sites[3 * tile + 1], sites[3 * tile + 2]);
    const heightM = overTheSea(elevation[tile]);
    const seaLevelC = probe.read(climate.seaLevelC) + warmth;
    const weather = heightM > 0 || seaLevelC < ICE_EDGE_C ? WEATHER(sites, tile) : 0;
    const exposure = clamp(
      1 + (heightM - probe.read(landM)) / DOUBLING_M + (heightM > 0 ? 0.25 * weather : 0),
      0.4,
      1.8,
    );
    windEast[tile] = probe.read(climate.windEast);
    windNorth[tile] = probe.read(climate.windNorth);
    temperature[tile] =
      seaLevelC -
      LAPSE_C_PER_M * heightM -
      FRAYING_C * weather * clamp((ICE_EDGE_C - seaLevelC) / 12, heightM > 0 ? 0.35 : 0, 1);
    rainfall[tile] = (probe.read(climate.rainMm) * exposure * wetness) / 100;
  }
}

/** Works out the climate on the coarse cells, and hands it down to the tiles by their own heights. */
export const blowWinds = defineOperator({
  id: 'blow-winds',
  reads: {
    project: projectFields('seed'),
    planet: planetFields('warmth', 'wetness'),
    globe: GLOBE,
    cellHeights: CELL_HEIGHTS,
  },
  writes: { globe: GLOBE },
  effort: 3,
  *run({ project: { seed }, planet, globe, cellHeights }) {
    const climate = climateOf(coarseCells(), cellHeights, seed);
    yield 0.5;
    const [windEast, windNorth, temperature, rainfall] = [0, 1, 2, 3].map(() => new Float32Array(globe.count));
    const [landM, elevation] = [cellHeights.map(overTheSea), valuesOf(globe, 'elevation')];
    handDown({ windEast, windNorth, temperature, rainfall }, climate, landM, globe.sites, elevation, planet);

    const windy = withColumns(globe, { windEast: { values: windEast }, windNorth: { values: windNorth } });
    yield { name: 'Blow the winds', detail: 'trade winds, westerlies and polar winds', layers: { globe: windy } };
    const warm = withColumns(windy, { temperature: { values: temperature } });
    yield { name: 'Carry heat', detail: `${meanOf(globe, temperature)} °C on average`, layers: { globe: warm } };
    const wet = withColumns(warm, { rainfall: { values: rainfall } });
    yield { name: 'Drop rain', detail: `${meanOf(globe, rainfall)} mm a year on average`, layers: { globe: wet } };
  },
});
