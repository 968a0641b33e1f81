import { mix } from '../../geometry/hash';
import { hexSphere, organicSphere, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { GRAPH, projectFields, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { LANDFORMS } from '../../vocabulary/planet/profiles';
import { groundRegionOf } from '../../vocabulary/regionIds';
import { CRUSTS, type Tiling } from '../../vocabulary/words';
import { CELL_HEIGHTS, coarseCells, GLOBE, TOWNS, type Globe, type Town } from '../globe';
import { TERRANES } from '../plates/terranes';
import { planetFields } from '../settings';
import { WRAPPED_SKETCH, type WrappedSketch } from '../wrapSketch';
import { spinesOn } from './coasts';
import { PlanetHeights } from './PlanetHeights';

const TILES_BETWEEN_YIELDS = 8192;
const ISTHMUS_M = 30;
const CHANNEL_M = -40;

const SPHERE_TILINGS: Record<Tiling, (count: number) => SphereTiling> = { organic: organicSphere, hex: hexSphere };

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

type Samples = Record<'elevation' | 'stress', Float32Array> &
  Record<'region' | 'landmass', Int32Array> &
  Record<'crust' | 'landform', Uint8Array> & { keys: Uint32Array };

const samplesFor = (count: number): Samples => ({
  elevation: new Float32Array(count),
  stress: new Float32Array(count),
  region: new Int32Array(count),
  landmass: new Int32Array(count),
  crust: new Uint8Array(count),
  landform: new Uint8Array(count),
  keys: new Uint32Array(count),
});

/** Samples the sites from `first` on. The seeds are the regions'. */
function raise(into: Samples, relief: PlanetHeights, seeds: Int32Array, sites: Float32Array, first: number): void {
  for (let tile = first; 3 * tile < sites.length; tile++) {
    into.elevation[tile] = relief.heightM(sites, tile);
    const { region, crust, landform, landmass, stress } = relief.sample;
    into.region[tile] = region;
    into.crust[tile] = crust;
    into.landform[tile] = landform;
    into.landmass[tile] = landmass;
    into.stress[tile] = stress;
    into.keys[tile] = mix(seeds[region], tile);
  }
}

export const raiseRelief = defineOperator({
  id: 'raise-relief',
  reads: {
    graph: GRAPH,
    seedOf: SEEDS,
    planet: planetFields('tiles', 'profiles'),
    project: projectFields('tiling'),
    terranes: TERRANES,
    sketch: WRAPPED_SKETCH,
  },
  writes: { globe: GLOBE, cellHeights: CELL_HEIGHTS, towns: TOWNS },
  effort: 12,
  parameters: {
    hills: { label: 'Height of hills', unit: 'm', usual: 470, least: 0, most: 2000 },
    capes: { label: 'Reach of capes and inlets', unit: 'km', usual: 300, least: 0, most: 500 },
  },
  *run(context, roughness) {
    const { terranes, sketch } = context;
    const { project, memo, seedOf } = context;
    const { tiles: wanted } = context.planet;
    const tiling = memo.recall('sphere', `${project.tiling} ${wanted}`, () => SPHERE_TILINGS[project.tiling](wanted));
    yield 0.4;
    const relief = new PlanetHeights(context, terranes, sketch, roughness);
    const { regions } = relief;
    const seeds = Int32Array.from(regions, ({ id }) => seedOf(id));
    const [{ count, sites }, cells] = [tiling, coarseCells()];
    const [samples, ofCells] = [samplesFor(count), samplesFor(cells.count)];
    for (let first = 0; first < count; first += TILES_BETWEEN_YIELDS) {
      yield 0.45 + (0.55 * first) / count;
      raise(samples, relief, seeds, sites.subarray(0, 3 * (first + TILES_BETWEEN_YIELDS)), first);
    }
    raise(ofCells, relief, seeds, cells.sites, 0);
    const [{ elevation, stress, region, landmass, crust, landform, keys }, cellHeights] = [samples, ofCells.elevation];

    const towns = keepLandmasses(tiling, sketch, elevation, landmass);
    const regionIds = regions.map(({ id }) => id);
    for (const { id, tile } of towns) {
      const ground = regionIds.indexOf(groundRegionOf(id));
      if (ELEMENT.plate(regions[ground]) === ELEMENT.plate(regions[region[tile]])) region[tile] = ground;
    }
    const columns = {
      elevation: { values: elevation },
      stress: { values: stress },
      crust: { values: crust, names: CRUSTS },
      landform: { values: landform, names: ['none', ...LANDFORMS] },
    };
    const globe: Globe = { keys, region, regionIds, columns, typeLooks: undefined, ...tiling };
    yield { name: 'Raise the land', detail: counted(count, 'tile'), layers: { globe, cellHeights, towns } };
  },
});
