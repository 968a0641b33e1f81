/** Makes the land at each place what its bubble asks for, and blends that into the land around. */
import { cos, lerp, smoothstep } from '../geometry/maths';
import { fractalNoise } from '../geometry/sphere/solidNoise';
import { arcKm, PLANET_RADIUS_KM } from '../geometry/sphere/sphere';
import { dot3, vectorAt } from '../geometry/vec3';
import { defineOperator } from '../pipeline/operator';
import { counted } from '../text/wording';
import { GLOBE, TOWNS, valuesOf, withColumns, type Globe, type Town } from './globe';
import type { Habitat } from './habitats';
import { WRAPPED_SKETCH, type WrappedSketch } from './wrapSketch';

const FRAYING = fractalNoise({ seed: 83, frequency: 14, count: 3, gain: 0.6 });
const CRAGS = fractalNoise({ seed: 89, frequency: 38, count: 3, gain: 0.65 });
/** A place has all of what it asks for within this share of the reach. */
const CORE_SHARE = 0.16;
const REACH_KM = { heightM: 520, celsius: 1500, rainMm: 1100 };
const COLUMNS = { heightM: 'elevation', celsius: 'temperature', rainMm: 'rainfall' } as const;
const LEAST_LAND_M = 1;

/** The nearest place counts most, so that each has just what it asks for on its own tile. */
function suited(globe: Globe, towns: readonly Town[], sketch: WrappedSketch, measure: keyof Habitat): Globe['columns'] {
  const asked = towns.flatMap(({ tile }, at) => {
    const value = sketch.bubbles[at].habitat[measure];
    return value === undefined ? [] : { value, place: vectorAt(globe.sites, tile) };
  });
  if (asked.length === 0) return {};
  const [elevation, reachKm] = [valuesOf(globe, 'elevation'), REACH_KM[measure]];
  const leastNearness = cos((1.5 * reachKm) / PLANET_RADIUS_KM);
  const values = Float32Array.from(valuesOf(globe, COLUMNS[measure]), (usual, tile) => {
    if (measure === 'heightM' && elevation[tile] < 0) return usual;
    const here = vectorAt(globe.sites, tile);
    let [weights, weighted, share, nearestKm] = [0, 0, 0, Infinity];
    for (const { value, place } of asked) {
      if (dot3(here, place) < leastNearness) continue;
      const awayKm = arcKm(here, place);
      const own = smoothstep(reachKm, CORE_SHARE * reachKm, awayKm * (1 + 0.33 * FRAYING(globe.sites, tile)));
      const weight = own / (1 + awayKm * awayKm);
      [weights, weighted] = [weights + weight, weighted + weight * value];
      [share, nearestKm] = [Math.max(share, own), Math.min(nearestKm, awayKm)];
    }
    if (share === 0) return usual;
    if (measure !== 'heightM') return lerp(usual, weighted / weights, share);
    const crags = 1 + 0.55 * CRAGS(globe.sites, tile) * smoothstep(0, CORE_SHARE * reachKm, nearestKm);
    return Math.max(LEAST_LAND_M, lerp(usual, (crags * weighted) / weights, share));
  });
  return { [COLUMNS[measure]]: { values } };
}

const suiting = (id: string, name: string, ...measures: (keyof Habitat)[]): ReturnType<typeof defineOperator> =>
  defineOperator({
    id,
    reads: { globe: GLOBE, towns: TOWNS, sketch: WRAPPED_SKETCH },
    writes: { globe: GLOBE },
    *run({ globe, towns, sketch }) {
      const { length } = sketch.bubbles.filter(({ habitat }) => measures.some((each) => habitat[each] !== undefined));
      if (length === 0) return;
      const columns = Object.assign(
        {},
        ...measures.map((measure) => suited(globe, towns, sketch, measure)),
      ) as Globe['columns'];
      yield { name, detail: counted(length, 'place'), layers: { globe: withColumns(globe, columns) } };
    },
  });

export const suitHeights = suiting('suit-heights', 'Bring places to their heights', 'heightM');
export const suitClimates = suiting('suit-climates', 'Give places their climates', 'celsius', 'rainMm');
