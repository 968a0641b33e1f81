import { piecesOf } from '../../geometry/adjacency';
import { smoothstep, square } from '../../geometry/maths';
import { PLANET_RADIUS_KM } from '../../geometry/sphere/sphere';
import { chordKm, spacingKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { drainageOf, type Drainage } from '../../tiles/drainage';
import { WATERS } from '../../vocabulary/tileKinds';
import { GLOBE, TOWNS, valuesOf, withColumns, type Globe } from '../globe';

type Values = ArrayLike<number>;

const [SEA, LAKE] = [WATERS.indexOf('sea'), WATERS.indexOf('lake')];
const KM2_PER_SR = square(PLANET_RADIUS_KM);
/** Water that is cut off from the ocean is a lake, unless it is larger than this. */
const LARGEST_LAKE_KM2 = 250_000;
/** Of the rain that does not evaporate at once. */
const RUNOFF_SHARE = 0.5;
/** How far upstream a river of 1 km³ a year levels its bed. It grows with the root of the flow. */
const CUTTING_KM = 3.2;
const MOST_CUT_SHARE = 0.45;
/** A shallower hollow silts up into a plain: sooner in the mountains, and sooner where little rain falls. */
const LEAST_LAKE = { depthM: 55, perMOfHeight: 0.16, whenDryM: 160 };
const LEAST_LAND_M = 1;

/** A river is drawn once it has this much water, and the rain of a few tiles, unless it is frozen. */
const LEAST_RIVER = { km3: 4, tilesOfRain: 3.5, celsius: -12 };
/** Half a metre. */
const USUAL_RUNOFF_KM = 5e-4;

/** For each tile, whether a river worth drawing leaves it. */
export function riversOf(tiles: SphereTiling & Pick<Globe, 'columns'>): Uint8Array {
  const [{ flow, water, temperature }, isRiver] = [tiles.columns, new Uint8Array(tiles.count)];
  const leastKm3 = Math.max(LEAST_RIVER.km3, LEAST_RIVER.tilesOfRain * USUAL_RUNOFF_KM * square(spacingKm(tiles)));
  if (flow && water && temperature) markRivers(isRiver, leastKm3, flow.values, water.values, temperature.values);
  return isRiver;
}

function markRivers(isRiver: Uint8Array, leastKm3: number, flow: Values, water: Values, celsius: Values): void {
  for (let tile = 0; tile < isRiver.length; tile++)
    isRiver[tile] = celsius[tile] >= LEAST_RIVER.celsius && water[tile] !== SEA && flow[tile] >= leastKm3 ? 1 : 0;
}

function areasKm2Of({ areasSr }: Globe, piece: Int32Array): number[] {
  const areasKm2: number[] = [];
  for (let tile = 0; tile < piece.length; tile++) {
    // Pieces are numbered in the order of their first tiles.
    if (piece[tile] === areasKm2.length) areasKm2.push(0);
    if (piece[tile] >= 0) areasKm2[piece[tile]] += KM2_PER_SR * areasSr[tile];
  }
  return areasKm2;
}

function seaOf(globe: Globe): Uint8Array {
  const elevation = valuesOf(globe, 'elevation');
  const basin = piecesOf(globe, (tile) => elevation[tile] < 0);
  const areasKm2 = areasKm2Of(globe, basin);
  const water = new Uint8Array(globe.count);
  for (let tile = 0; tile < water.length; tile++)
    if (basin[tile] >= 0 && areasKm2[basin[tile]] > LARGEST_LAKE_KM2) water[tile] = SEA;
  // Rivers need somewhere to end, even on a planet whose profiles leave it no sea.
  if (!water.includes(SEA))
    water[elevation.indexOf(Float32Array.from(elevation).reduce((a, b) => Math.min(a, b)))] = SEA;
  return water;
}

function gatherRain(globe: Globe, { downstream, seaToRidge }: Drainage, evaporatedMm: number): Float32Array {
  const rainfall = valuesOf(globe, 'rainfall');
  const flow = new Float32Array(globe.count);
  for (let at = seaToRidge.length - 1; at >= 0; at--) {
    const tile = seaToRidge[at];
    const runoffMm = RUNOFF_SHARE * Math.max(0.1 * rainfall[tile], rainfall[tile] - evaporatedMm);
    flow[tile] += (runoffMm / 1e6) * KM2_PER_SR * globe.areasSr[tile];
    flow[downstream[tile]] += flow[tile];
  }
  return flow;
}

/** From the sea upward, each river cuts its valley, and each hollow fills to the level of its outlet. */
function cutAndFill(
  globe: Globe,
  { downstream, seaToRidge }: Drainage,
  flow: Float32Array,
  water: Uint8Array,
  cuttingShare: number,
): Float32Array {
  const elevation = new Float32Array(valuesOf(globe, 'elevation'));
  const rainfall = valuesOf(globe, 'rainfall');
  for (let at = 0; at < seaToRidge.length; at++) {
    const tile = seaToRidge[at];
    const outletM = Math.max(LEAST_LAND_M, elevation[downstream[tile]]);
    const overM = elevation[tile] - outletM;
    const cutting = (cuttingShare * CUTTING_KM * Math.sqrt(flow[tile])) / chordKm(globe, tile, downstream[tile]);
    const { depthM, perMOfHeight, whenDryM } = LEAST_LAKE;
    water[tile] = -overM > depthM + perMOfHeight * outletM + whenDryM * smoothstep(700, 200, rainfall[tile]) ? LAKE : 0;
    const cutM = Math.min((overM * cutting) / (1 + cutting), MOST_CUT_SHARE * elevation[tile]);
    elevation[tile] = overM > 0 ? outletM + overM - cutM : outletM;
  }
  return elevation;
}

export const drainLand = defineOperator({
  id: 'drain-land',
  reads: { globe: GLOBE, towns: TOWNS },
  writes: { globe: GLOBE },
  effort: 2,
  parameters: {
    evaporation: { label: 'Rain that evaporates in a year', unit: 'mm', usual: 200, least: 0, most: 2000 },
    valleys: { label: 'How deep rivers cut', unit: '%', usual: 100, least: 0, most: 500 },
  },
  *run({ globe, towns }, { evaporation, valleys }) {
    const water = seaOf(globe);
    const { count, neighborStart, neighborList } = globe;
    const drainage = drainageOf({
      count,
      neighborStart,
      neighborList,
      heightsM: valuesOf(globe, 'elevation'),
      isSea: water,
    });
    yield 0.7;
    const flow = gatherRain(globe, drainage, evaporation);
    const elevation = cutAndFill(globe, drainage, flow, water, valleys / 100);
    for (const { tile } of towns) if (water[tile] === LAKE) water[tile] = 0;
    const lakes = areasKm2Of(
      globe,
      piecesOf(globe, (tile) => water[tile] === LAKE),
    ).length;
    const columns = {
      elevation: { values: elevation },
      water: { values: water, names: WATERS },
      downstream: { values: drainage.downstream },
      flow: { values: flow },
    };
    yield { name: 'Run rivers', detail: counted(lakes, 'lake'), layers: { globe: withColumns(globe, columns) } };
  },
});
