import { lazy } from '../../cache/remembered';
import { blurred } from '../../geometry/adjacency';
import { Curve } from '../../geometry/curve';
import { mix } from '../../geometry/hash';
import { clamp, length2, lerp, smoothstep } from '../../geometry/maths';
import { noiseField } from '../../geometry/sphere/solidNoise';
import { latitudeDegOf, lifted, PLANET_RADIUS_KM } from '../../geometry/sphere/sphere';
import { chordKm, spacingKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { vectorAt, type Vec3 } from '../../geometry/vec3';
import { BY_LATITUDE } from '../../vocabulary/planet/latitudes';

/** The year's means, for each cell. */
export interface Climate {
  windEast: Float32Array;
  windNorth: Float32Array;
  seaLevelC: Float32Array;
  rainMm: Float32Array;
}

/** How far the belts of wind, heat and rain wander from their latitudes. */
const MEANDER = { deg: 7, frequency: 2.2, count: 3, gain: 0.55 };
/** Warm and cold currents, which tell most toward the poles, and the wet and dry lands that lie across the belts. */
const CURRENTS = { celsius: 9, frequency: 3.6, count: 2, gain: 0.6 };
const MONSOONS = { share: 1, frequency: 2.8, count: 3, gain: 0.55 };
/** Over these distances, air comes most of the way to the heat and the moisture of the sea or land under it. */
const SETTLING_KM = { heatAtSea: 700, heatOnLand: 1300, wetAtSea: 800, dryOnLand: 3800 };
/** Air is followed this far upwind. */
const FETCH_KM = 4500;
/** Air at this height can hold no moisture, and what it cannot hold falls on the way up. */
const DRY_HEIGHT_M = 5600;
const WRUNG_OUT_KM = 900;

/** For each neighbour of each cell, its share in the air that arrives there. */
function upwindShares(cells: SphereTiling, windEast: Float32Array, windNorth: Float32Array): Float32Array {
  const { count, sites, neighborStart, neighborList } = cells;
  const shares = new Float32Array(neighborList.length);
  for (let cell = 0; cell < count; cell++) {
    const wind = lifted(vectorAt(sites, cell), { x: windEast[cell], y: windNorth[cell] });
    // Some air comes from every side, and more of it where the wind is slack.
    const stir = (0.12 + 0.02 * length2(windEast[cell], windNorth[cell])) / PLANET_RADIUS_KM;
    let sum = 0;
    for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
      const from = neighborList[at];
      const downwind = wind[0] * sites[3 * from] + wind[1] * sites[3 * from + 1] + wind[2] * sites[3 * from + 2];
      sum += shares[at] = stir + Math.max(0, -downwind) / chordKm(cells, cell, from);
    }
    for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) shares[at] /= sum;
  }
  return shares;
}

/** For each cell: what its air tends toward, the share of the way that it comes in crossing, and the most that can leave. */
type Settling = Record<'toward' | 'rate' | 'most', Float32Array>;
type Air = Record<'arriving' | 'leaving', Float32Array>;

function moveAir(
  { count, neighborStart, neighborList }: SphereTiling,
  shares: Float32Array,
  { toward, rate, most }: Settling,
  before: Float32Array,
  { arriving, leaving }: Air,
): void {
  for (let cell = 0, at = 0; cell < count; cell++) {
    let sum = 0;
    for (const end = neighborStart[cell + 1]; at < end; at++) sum += shares[at] * before[neighborList[at]];
    const air = (arriving[cell] = sum + (toward[cell] - sum) * rate[cell]);
    const limit = most[cell];
    leaving[cell] = air < limit ? air : limit;
  }
}

/** Winds that circle a globe have no first cell, so the air is moved one cell at a time until it has settled. */
function carry(cells: SphereTiling, shares: Float32Array, settling: Settling): Air {
  const air = { arriving: new Float32Array(cells.count), leaving: settling.toward.slice() };
  const before = new Float32Array(cells.count);
  for (let km = 0; km < FETCH_KM; km += spacingKm(cells)) {
    before.set(air.leaving);
    moveAir(cells, shares, settling, before, air);
  }
  return air;
}

const BELTS = lazy(() => ({
  eastward: new Curve(BY_LATITUDE.eastwardWind),
  poleward: new Curve(BY_LATITUDE.polewardWind),
  celsius: new Curve(BY_LATITUDE.seaLevelC),
  rainMm: new Curve(BY_LATITUDE.rainMm),
}));

/** What each cell's latitude and ground make of the air, before that has moved. */
class Weather {
  readonly windEast: Float32Array;
  readonly windNorth: Float32Array;
  readonly heat: Settling;
  readonly moisture: Settling;
  /** From the equator, either way. */
  private readonly latitudes: Float32Array;
  private readonly beltMm: Float32Array;
  private readonly stepKm: number;

  constructor(
    cells: SphereTiling,
    private readonly heightsM: Float32Array,
  ) {
    const field = (): Float32Array => new Float32Array(cells.count);
    [this.windEast, this.windNorth, this.latitudes, this.beltMm] = [field(), field(), field(), field()];
    this.heat = { toward: field(), rate: field(), most: field().fill(Infinity) };
    this.moisture = { toward: field(), rate: field(), most: field() };
    this.stepKm = spacingKm(cells);
  }

  settle(cell: number, place: Vec3, meander: number, current: number): void {
    const { heat, moisture, stepKm } = this;
    const belts = BELTS();
    const latitude = latitudeDegOf(place) + MEANDER.deg * meander * smoothstep(1, 0.9, Math.abs(place[1]));
    const deg = (this.latitudes[cell] = Math.abs(latitude));
    const beltMm = (this.beltMm[cell] = belts.rainMm.at(deg));
    const celsius = belts.celsius.at(deg);
    const isSea = this.heightsM[cell] < 0;
    this.windEast[cell] = belts.eastward.at(deg);
    this.windNorth[cell] = belts.poleward.at(deg) * Math.sign(latitude);
    // Land heats and chills further than the sea does.
    heat.toward[cell] =
      celsius + CURRENTS.celsius * current * smoothstep(30, -8, celsius) + (isSea ? 0 : 0.22) * (celsius - 14);
    heat.rate[cell] = stepKm / (stepKm + (isSea ? SETTLING_KM.heatAtSea : SETTLING_KM.heatOnLand));
    // Where much rain falls, forests give much of it back to the air.
    moisture.toward[cell] = isSea ? 1 : 0.16 + 0.5 * smoothstep(700, 1700, beltMm);
    moisture.rate[cell] = stepKm / (stepKm + (isSea ? SETTLING_KM.wetAtSea : SETTLING_KM.dryOnLand));
    moisture.most[cell] = clamp(1 - this.heightsM[cell] / DRY_HEIGHT_M, 0.05, 1);
  }

  rainMm(cell: number, { arriving, leaving }: Air, monsoons: Float64Array): number {
    const beltMm = this.beltMm[cell];
    const isSea = this.heightsM[cell] < 0;
    const held = leaving[cell];
    const wrungOut = ((arriving[cell] - held) * WRUNG_OUT_KM) / this.stepKm;
    // In the dry belts air sinks and keeps its water, except where it has just come off the sea.
    const isWetBelt = smoothstep(700, 1050, beltMm + 12 * Math.max(0, this.latitudes[cell] - 35));
    const sinking = lerp(isSea ? 1 : 0.55, 1, Math.max(isWetBelt, smoothstep(0.7, 0.95, held)));
    // A monsoon does not touch what a range wrings out, so that it cannot hide the range's shadow.
    const monsoon = clamp(1 + MONSOONS.share * monsoons[cell] * (isSea ? 0.4 : 1), 0.35, 1.6);
    return beltMm * (monsoon * sinking * (0.1 + 1.04 * held * Math.sqrt(held)) + wrungOut);
  }
}

export function climateOf(cells: SphereTiling, heightsM: Float32Array, seed: number): Climate {
  const [meander, currents, monsoons] = [MEANDER, CURRENTS, MONSOONS].map(({ frequency, count, gain }, key) =>
    noiseField({ seed: mix(key, seed) | 0, frequency, count, gain }, cells.sites),
  );
  const weather = new Weather(cells, heightsM);
  heightsM.forEach((_, cell) => weather.settle(cell, vectorAt(cells.sites, cell), meander[cell], currents[cell]));
  const { windEast, windNorth } = weather;
  const shares = upwindShares(cells, windEast, windNorth);
  const [heat, moisture] = [carry(cells, shares, weather.heat), carry(cells, shares, weather.moisture)];
  const rainMm = heightsM.map((_, cell) => weather.rainMm(cell, moisture, monsoons));
  return { windEast, windNorth, seaLevelC: heat.leaving, rainMm: blurred(cells, rainMm, 1) };
}
