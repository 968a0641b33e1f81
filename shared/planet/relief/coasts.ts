import { blurred, isAtEdge, walkToward } from '../../geometry/adjacency';
import { mix, unit } from '../../geometry/hash';
import { lerp, square } from '../../geometry/maths';
import { fractalNoise, noiseField, type SolidNoise } from '../../geometry/sphere/solidNoise';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { spacingKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { dot3, vectorAt, type Vec3 } from '../../geometry/vec3';
import { floodFrom, type FloodSource } from '../flood';
import { coarseCells } from '../globe';
import type { WrappedSketch } from '../wrapSketch';
import type { LandformField } from './landformFields';

/** Further than any profile reaches. */
const FAR_KM = 3000;
const BAYS = { reachKm: 900, frequency: 3.8, count: 3, gain: 0.72 };

function edgeOf(cells: SphereTiling, labels: Int32Array): FloodSource[] {
  const [edge, km] = [[] as FloodSource[], spacingKm(cells) / 2];
  for (let cell = 0; cell < labels.length; cell++) if (isAtEdge(cells, labels, cell)) edge.push({ cell, km });
  return edge;
}

/** For each coarse cell, how far it is from the nearest cell with another label. */
function kmToEdge(labels: ArrayLike<number>): Float32Array {
  const cells = coarseCells();
  return floodFrom(cells, edgeOf(cells, new Int32Array(labels))).km.map(cappedKm);
}

const cappedKm = (km: number): number => Math.min(km, FAR_KM);

/** For each cell, noise by the seed of its region. */
export function baysOf(seeds: readonly number[], regionOfCell: Int32Array): Float32Array {
  const [{ count, sites }, noises] = [coarseCells(), [] as SolidNoise[]];
  const bays = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const region = regionOfCell[cell];
    bays[cell] = (noises[region] ??= fractalNoise({ seed: seeds[region], ...BAYS }))(sites, cell);
  }
  return bays;
}

/**
 * How far inland each cell is, or minus how far out to sea: from the edge of the continental crust, pushed in and out
 * into gulfs and capes. Beside a trench, a coast is left where it is.
 */
export function inlandKmOf(isContinent: Uint8Array, bays: Float32Array, trench: LandformField): Float32Array {
  const cells = coarseCells();
  const [fromEdge, atTrench] = [kmToEdge(isContinent), new Float32Array(cells.count)];
  for (let cell = 0; cell < fromEdge.length; cell++) {
    fromEdge[cell] *= isContinent[cell] ? 1 : -1;
    atTrench[cell] = trench.weightedKm[cell] < 300 && trench.strength[cell] > 0 ? 1 : 0;
  }
  return pushedAbout(blurred(cells, fromEdge, 1), blurred(cells, bays, 1), blurred(cells, atTrench, 3));
}

function pushedAbout(inlandKm: Float32Array, bays: Float32Array, atTrench: Float32Array): Float32Array {
  for (let cell = 0; cell < inlandKm.length; cell++)
    inlandKm[cell] += lerp(BAYS.reachKm * bays[cell], -60, Math.min(0.85, 2.5 * atTrench[cell]));
  return inlandKm;
}

/** The tiles under the joins between the bubbles of each landmass, in the order of the bubbles. */
export function spinesOn(
  tiling: SphereTiling,
  { bubbles }: WrappedSketch,
  move = (place: Vec3): Vec3 => place,
): number[][] {
  const probe = new SphereProbe(tiling);
  return bubbles.map(({ place, joinedTo }) => {
    const [start, end] = [probe.tileAt(move(place)), probe.tileAt(move(joinedTo))];
    const goal = vectorAt(tiling.sites, end);
    return walkToward(tiling, start, (tile) => -dot3(vectorAt(tiling.sites, tile), goal));
  });
}

/** The globe shared out among the sketch's landmasses, for each coarse cell. Straits will run between the shares. */
export interface Realms {
  landmass: Int32Array;
  spineKm: Float32Array;
  straitKm: Float32Array;
}

export function realmsOf(sketch: WrappedSketch, isContinent: Uint8Array, move: (place: Vec3) => Vec3): Realms {
  const cells = coarseCells();
  const sources = spinesOn(cells, sketch, move).flatMap((spine, at) =>
    spine.map((cell) => ({ cell, km: 0, landmass: sketch.bubbles[at].landmass })),
  );
  const spineKm = floodFrom(cells, sources).km;
  // A realm crosses land far faster than ocean, so that most straits fall where there is sea anyway.
  const lie = noiseField({ seed: 9, frequency: 7, count: 2, gain: 0.6 }, cells.sites);
  const going = spineKm.map(
    (_, cell) => (isContinent[cell] ? 1 : 4) * square(Math.max(0.3, 1 + lie[cell])) * (0.5 + unit(mix(9, cell))),
  );
  const { source } = floodFrom(cells, sources, { ofCells: going });
  const landmass = source.map((index) => sources[index].landmass);
  return { landmass, spineKm: blurred(cells, spineKm, 1), straitKm: kmToEdge(landmass) };
}
