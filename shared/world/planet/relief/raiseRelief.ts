import { mix } from '../../../geometry/hash';
import { hexSphere, organicSphere, type SphereTiling } from '../../../geometry/sphere/sphereTiling';
import { textOf } from '../../../graph/read';
import { LANDFORMS } from '../../../library/planet/profiles';
import { counted } from '../../../text/wording';
import { defineOperator } from '../../recipe/stage';
import { groundRegionOf } from '../../regions/regionIds';
import { coarseCells, CRUSTS, type Globe, type Town } from '../globe';
import type { WrappedSketch } from '../wrapSketch';
import { spinesOn } from './coasts';
import { Relief } from './Relief';

const TILES_BETWEEN_YIELDS = 8192;
const ISTHMUS_M = 30;
const CHANNEL_M = -40;

/** Makes sure, tile by tile, of what the relief only tends to: land joins each zone's bubbles, and sea parts the zones. */
function keepLandmasses(
  tiling: SphereTiling,
  sketch: WrappedSketch,
  elevation: Float32Array,
  landmass: Int32Array,
): Town[] {
  const spines = spinesOn(tiling, sketch);
  const isSpine = new Uint8Array(tiling.count);
  spines.forEach((spine, at) => {
    for (const tile of spine) {
      isSpine[tile] = 1;
      landmass[tile] = sketch.bubbles[at].landmass;
      elevation[tile] = Math.max(elevation[tile], ISTHMUS_M);
    }
  });
  const { count, neighborStart, neighborList } = tiling;
  for (let tile = 0; tile < count && sketch.zones.length > 1; tile++) {
    if (elevation[tile] < 0 || isSpine[tile]) continue;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      if (landmass[other] !== landmass[tile] && elevation[other] >= 0) elevation[tile] = CHANNEL_M;
    }
  }
  return sketch.bubbles.map(({ id }, at) => ({ id, tile: spines[at][0] }));
}

export const raiseRelief = defineOperator({
  reads: ['terranes', 'sketch'],
  writes: ['globe', 'cellHeights', 'towns'],
  effort: 12,
  *run(context, { terranes, sketch }) {
    const { project, memo, seedOf } = context;
    const { tiles: wanted } = project.planet;
    const tiling = memo.recall('sphere', `${project.tiling} ${wanted}`, () =>
      project.tiling === 'hex' ? hexSphere(wanted) : organicSphere(wanted),
    );
    yield 0.4;
    const relief = new Relief(context, terranes, sketch);
    const { regions, sample } = relief;
    const seeds = regions.map(({ id }) => seedOf(id));
    const { count, sites } = tiling;
    const [elevation, stress] = [new Float32Array(count), new Float32Array(count)];
    const [region, landmass] = [new Int32Array(count), new Int32Array(count)];
    const [crust, landform, keys] = [new Uint8Array(count), new Uint8Array(count), new Uint32Array(count)];
    const raise = (first: number, end: number): void => {
      for (let tile = first; tile < end; tile++) {
        elevation[tile] = relief.heightM(sites[3 * tile], sites[3 * tile + 1], sites[3 * tile + 2]);
        region[tile] = sample.region;
        crust[tile] = sample.crust;
        landform[tile] = sample.landform;
        landmass[tile] = sample.landmass;
        stress[tile] = sample.stress;
        keys[tile] = mix(seeds[sample.region], tile);
      }
    };
    for (let first = 0; first < count; first += TILES_BETWEEN_YIELDS) {
      yield 0.45 + (0.55 * first) / count;
      raise(first, Math.min(count, first + TILES_BETWEEN_YIELDS));
    }
    const cells = coarseCells().sites;
    const cellHeights = new Float32Array(cells.length / 3).map((_, cell) =>
      relief.heightM(cells[3 * cell], cells[3 * cell + 1], cells[3 * cell + 2]),
    );

    const towns = keepLandmasses(tiling, sketch, elevation, landmass);
    const regionIds = regions.map(({ id }) => id);
    for (const { id, tile } of towns) {
      const ground = regionIds.indexOf(groundRegionOf(id));
      if (textOf(regions[ground], 'plate') === textOf(regions[region[tile]], 'plate')) region[tile] = ground;
    }
    const columns = {
      elevation: { values: elevation },
      stress: { values: stress },
      crust: { values: crust, names: CRUSTS },
      landform: { values: landform, names: ['none', ...LANDFORMS] },
    };
    const globe: Globe = { ...tiling, keys, region, regionIds, columns };
    yield { name: 'Raise the land', detail: counted(count, 'tile'), layers: { globe, cellHeights, towns } };
  },
});
