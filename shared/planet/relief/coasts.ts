import { blurred, isAtEdge, walkToward } from '../../geometry/adjacency';
import { mix, unit } from '../../geometry/hash';
import { lerp, square } from '../../geometry/maths';
import { fractalNoise, noiseField } from '../../geometry/sphere/solidNoise';
import { dot3, vectorAt, type Vec3 } from '../../geometry/sphere/sphere';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { chordKm, spacingKm, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { coarseCells } from '../globe';
import { spread, type Source } from '../spread';
import type { WrappedSketch } from '../wrapSketch';

/** Further than any profile reaches. */
const FAR_KM = 3000;
const BAYS = { reachKm: 900, frequency: 3.8, count: 3, gain: 0.72 };

/** For each coarse cell, how far it is from the nearest cell with another label. */
function kmToEdge(labels: ArrayLike<number>): Float32Array {
  const cells = coarseCells();
  const edge: Source[] = [];
  for (let cell = 0; cell < cells.count; cell++)
    if (isAtEdge(cells, labels, cell)) edge.push({ cell, km: spacingKm(cells) / 2 });
  return spread(cells, edge, (cell, from, km) => km + chordKm(cells, from, cell)).km.map((km) => Math.min(km, FAR_KM));
}

/**
 * How far inland each cell is, or minus how far out to sea: from the edge of the continental crust, pushed in and out
 * into gulfs and capes. A coast is left where it is as far as it is `pinched` against a trench.
 */
export function inlandKmOf(isContinent: Uint8Array, seeds: Uint32Array, pinched: Float32Array): Float32Array {
  const cells = coarseCells();
  const fromEdge = kmToEdge(isContinent).map((km, cell) => (isContinent[cell] ? km : -km));
  const [{ sites }, { frequency, count, gain }] = [cells, BAYS];
  const bays = fromEdge.map((_, cell) =>
    fractalNoise(
      { seed: mix(7, seeds[cell]) | 0, frequency, count, gain },
      sites[3 * cell],
      sites[3 * cell + 1],
      sites[3 * cell + 2],
    ),
  );
  const smoothBays = blurred(cells, bays, 1);
  return blurred(cells, fromEdge, 1).map((km, cell) => km + lerp(BAYS.reachKm * smoothBays[cell], -60, pinched[cell]));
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
  const spineKm = spread(cells, sources, (cell, from, km) => km + chordKm(cells, from, cell)).km;
  // A realm crosses land far faster than ocean, so that most straits fall where there is sea anyway.
  const lie = noiseField({ seed: 9, frequency: 7, count: 2, gain: 0.6 }, cells.sites);
  const going = spineKm.map(
    (_, cell) => (isContinent[cell] ? 1 : 4) * square(Math.max(0.3, 1 + lie[cell])) * (0.5 + unit(mix(9, cell))),
  );
  const { source } = spread(cells, sources, (cell, from, km) => km + going[cell] * chordKm(cells, from, cell));
  const landmass = source.map((index) => sources[index].landmass);
  return { landmass, spineKm: blurred(cells, spineKm, 1), straitKm: kmToEdge(landmass) };
}
