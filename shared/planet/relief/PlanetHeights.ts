import { Curve } from '../../geometry/curve';
import { mix } from '../../geometry/hash';
import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { crestNoise, fractalNoise } from '../../geometry/sphere/solidNoise';
import { PLANET_RADIUS_KM } from '../../geometry/sphere/sphere';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import type { Vec3 } from '../../geometry/vec3';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import type { SeedOf } from '../../pipeline/inputs';
import type { Planet } from '../../project/schema';
import { LANDFORMS, PROFILES } from '../../vocabulary/planet/profiles';
import { TERRANE } from '../../vocabulary/planetKinds';
import { coarseCells, crustIndexOf, lookedUp } from '../globe';
import { terraneRegionOf, type Terranes } from '../plates/terranes';
import type { WrappedSketch } from '../wrapSketch';
import { baysOf, inlandKmOf, realmsOf, type Realms } from './coasts';
import { LandformFields, type LandformField } from './landformFields';

/** None of these takes the seed, which acts through the plates and regions: so a pinned plate keeps its looks. */
const WARP = [11, 12, 13].map((seed) => fractalNoise({ seed, frequency: 9, count: 3, gain: 0.5 }));
const SHORE = fractalNoise({ seed: 21, frequency: 11, count: 5, gain: 0.64 });
const CRESTS = crestNoise({ seed: 31, frequency: 13, count: 4, gain: 0.55 });
const [HILLS, SEABED] = [5, 3].map((count) => fractalNoise({ seed: 41, frequency: 7, count, gain: 0.58 }));
const WARP_SHARE = 150 / PLANET_RADIUS_KM;
const ABYSS_M = 4300;
const SPINE_KM = 420;
/** Half a strait's width, which takes a share of the room between two zones' bubbles. */
const STRAIT = { leastKm: 130, mostKm: 330, share: 0.3 };
/** A tile belongs to the region of a landform that raises or lowers it by this much. */
const NOTABLE_M = 450;
const STRESS_REACH_KM = 700;

/** Where a place reads the coarse cells, so that their straight sides do not show. */
const warpedAxis = (axis: number, sites: Float32Array, tile: number): number =>
  sites[3 * tile + axis] + WARP_SHARE * WARP[axis](sites, tile);

function warped(place: Vec3): Vec3 {
  const site = Float32Array.from(place);
  return [warpedAxis(0, site, 0), warpedAxis(1, site, 0), warpedAxis(2, site, 0)];
}

/** Hills die away toward the coast, and on land are more often raised than sunk, so that they do not drown the plains. */
function hillsAt(inlandKm: number, sites: Float32Array, tile: number): number {
  if (inlandKm < 0) return inlandKm > -200 ? 0 : 0.8 * smoothstep(-200, -600, inlandKm) * SEABED(sites, tile);
  const hills = HILLS(sites, tile);
  return smoothstep(0, 400, inlandKm) * hills * (hills > 0 ? 1 + hills : 0.45);
}

interface Shape extends LandformField {
  curve: Curve;
  isSubmarine: boolean;
}

/** Gives a bit to each coarse cell that a shape reaches. Most cells have one or none. */
function markReach(bits: Int32Array, bit: number, strength: Float32Array): void {
  for (let cell = 0; cell < bits.length; cell++) if (strength[cell] !== 0) bits[cell] |= bit;
}

/** The height of the planet as a function of place alone, so that any number of tiles samples the same continents. */
export class PlanetHeights {
  /** What else holds at the place that was last asked for. `landform` counts from 1, and is 0 for none. */
  readonly sample = { region: 0, crust: 0, landform: 0, landmass: 0, stress: 0 };
  readonly regions: readonly GraphNode[];
  private readonly probe = new SphereProbe(coarseCells());
  private readonly shelf: Curve;
  private readonly shapes: Shape[];
  private readonly shapesNear = new Int32Array(coarseCells().count);
  private readonly regionOfCell: Int32Array;
  private readonly terraneRegion: number[];
  private readonly crustOfRegion: number[];
  private readonly inlandKm: Float32Array;
  private readonly stress: Float32Array;
  private readonly realms: Realms | undefined;

  constructor(
    { graph, planet, seedOf }: { graph: Graph; planet: Pick<Planet, 'profiles'>; seedOf: SeedOf },
    terranes: Terranes,
    sketch: WrappedSketch,
    private readonly roughness: Record<'hills' | 'capes', number>,
  ) {
    const regions = (this.regions = graph.nodesOfType('region'));
    const indices = new Map(regions.map(({ id }, at) => [id, at]));
    const indexOf = (terrane = ''): number => indices.get(terraneRegionOf(terrane)) ?? 0;
    const regionOfTerrane = terranes.ids.map(indexOf);
    this.regionOfCell = new Int32Array(lookedUp(regionOfTerrane, terranes.ofCell));
    this.terraneRegion = regions.map((region) => indexOf(TERRANE.terrane(region)));
    this.crustOfRegion = regions.map((region) => crustIndexOf(TERRANE.crust(region)));

    const { profiles } = planet;
    const fields = new LandformFields(graph, terranes, regions);
    this.shelf = new Curve(profiles.shelf);
    this.shapes = LANDFORMS.map((landform) => {
      const curve = new Curve(profiles[landform]);
      const { strength, weightedKm, region } = fields.of(landform, curve.to);
      return { strength, weightedKm, region, curve, isSubmarine: PROFILES[landform].isSubmarine ?? false };
    });
    this.shapes.forEach(({ strength }, kind) => markReach(this.shapesNear, 1 << kind, strength));
    this.stress = fields.stress(STRESS_REACH_KM);

    const isContinent = new Uint8Array(lookedUp(this.crustOfRegion.map(Math.sign), this.regionOfCell));
    const bays = baysOf(
      regions.map(({ id }) => mix(7, seedOf(id))),
      this.regionOfCell,
    );
    this.inlandKm = inlandKmOf(isContinent, bays, this.shapes[LANDFORMS.indexOf('trench')]);
    this.realms = sketch.bubbles.length > 0 ? realmsOf(sketch, isContinent, warped) : undefined;
  }

  heightM(sites: Float32Array, tile: number): number {
    const { probe, sample, realms } = this;
    probe.moveTo(warpedAxis(0, sites, tile), warpedAxis(1, sites, tile), warpedAxis(2, sites, tile));
    sample.region = this.regionOfCell[probe.winnerBy(this.regionOfCell)];
    sample.crust = this.crustOfRegion[sample.region];
    sample.stress = probe.read(this.stress);

    let inlandKm = probe.read(this.inlandKm);
    let landformShare = 1;
    if (realms) {
      const straitKm = probe.read(realms.straitKm);
      const spineKm = probe.read(realms.spineKm);
      const fromStraitKm = straitKm - clamp(STRAIT.share * (straitKm + spineKm), STRAIT.leastKm, STRAIT.mostKm);
      inlandKm = Math.min(Math.max(inlandKm, SPINE_KM - spineKm), fromStraitKm);
      landformShare = smoothstep(-160, 60, fromStraitKm);
      sample.landmass = realms.landmass[probe.winnerBy(realms.landmass)];
    }
    if (inlandKm > -850) inlandKm += this.roughness.capes * smoothstep(-850, -400, inlandKm) * SHORE(sites, tile);
    const crustM = this.shelf.at(inlandKm);

    const landformM = landformShare * this.landformsM(clamp(-crustM / ABYSS_M, 0, 1), inlandKm, sites, tile);
    return crustM + landformM + this.roughness.hills * hillsAt(inlandKm, sites, tile);
  }

  private landformsM(depthShare: number, inlandKm: number, sites: Float32Array, tile: number): number {
    const { probe, sample, shapes } = this;
    const terraneRegion = sample.region;
    let highestM = 0;
    let sumM = 0;
    let deepestM = 0;
    let notableM = NOTABLE_M;
    sample.landform = 0;
    const near = this.shapesNear[probe.a] | this.shapesNear[probe.b] | this.shapesNear[probe.c];
    for (let kind = 0; near >> kind !== 0; kind++) {
      if (!(near & (1 << kind))) continue;
      const shape = shapes[kind];
      const strength = probe.read(shape.strength);
      if (strength <= 0) continue;
      const riseM = strength * shape.curve.at(probe.read(shape.weightedKm) / strength);
      // A range on land runs out into the sea as capes and islands.
      const share = shape.isSubmarine ? depthShare : riseM > 0 ? lerp(0.12, 1, smoothstep(-160, 200, inlandKm)) : 1;
      const heightM = share * riseM;
      highestM = Math.max(highestM, heightM);
      deepestM = Math.min(deepestM, heightM);
      sumM += Math.max(0, heightM);
      const region = shape.region[probe.tile];
      if (Math.abs(heightM) < notableM || region < 0) continue;
      notableM = Math.abs(heightM);
      sample.landform = kind + 1;
      sample.region = this.terraneRegion[region] === terraneRegion ? region : terraneRegion;
    }
    if (highestM === 0) return deepestM;
    const roughness = lerp(1.5, 0.6, depthShare);
    return deepestM + lerp(highestM, sumM, 0.2) * (1 + roughness * (CRESTS(sites, tile) - 0.45));
  }
}
