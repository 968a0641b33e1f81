import { keyedUnit } from '../../geometry/hash';
import { length3, smoothstep } from '../../geometry/maths';
import { PLANET_RADIUS_KM } from '../../geometry/sphere/sphere';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { spacingKm } from '../../geometry/sphere/sphereTiling';
import { cross3, moved3, unit3, vectorAt, type Vec3 } from '../../geometry/vec3';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import type { PlanetLandform } from '../../vocabulary/planet/profiles';
import { LANDFORM, PLANET_BOUNDARY, PLANET_PLATE, TERRANE } from '../../vocabulary/planetKinds';
import { coarseCells, lookedUp } from '../globe';
import { velocityAt } from '../plates/motion';
import { boundaryIdOf, platesByTerrane, terraneRegionOf, type Seam, type Terranes } from '../plates/terranes';
import { floodFrom, type FloodSource, type Flooded } from '../flood';

/** For each coarse cell, the nearest landform of one kind. */
export interface LandformField {
  /** 0 where none is in reach. */
  strength: Float32Array;
  /** Times the strength, so that the two can be blended between cells. It is negative across the boundary. */
  weightedKm: Float32Array;
  /** Indices into the regions. */
  region: Int32Array;
}

interface Origin extends FloodSource {
  place: Vec3;
  strength: number;
  region: number;
  /** The cell across the boundary. */
  opposite: number | undefined;
}

const VOLCANOES = { count: 6, apartKm: 330, wanderKm: 170, sinking: 0.09 };

function kmFrom(place: Vec3, cell: number): number {
  const { sites } = coarseCells();
  const at = 3 * cell;
  return PLANET_RADIUS_KM * length3(sites[at] - place[0], sites[at + 1] - place[1], sites[at + 2] - place[2]);
}

function fieldOf(origins: readonly Origin[], { source, km }: Flooded): LandformField {
  const [strength, weightedKm] = [new Float32Array(km.length), new Float32Array(km.length)];
  const field = { strength, weightedKm, region: new Int32Array(km.length).fill(-1) };
  for (let cell = 0; cell < km.length; cell++) {
    if (source[cell] < 0) continue;
    strength[cell] = origins[source[cell]].strength;
    weightedKm[cell] = strength[cell] * km[cell];
    field.region[cell] = origins[source[cell]].region;
  }
  return field;
}

export class LandformFields {
  private readonly seams: Map<string, Seam>;
  /** The same number for all the cells of one plate. */
  private readonly plateOfCell: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly terranes: Terranes,
    private readonly regions: readonly GraphNode[],
  ) {
    const plateOf = platesByTerrane(graph);
    this.seams = new Map(terranes.seams.map((seam) => [boundaryIdOf(seam.sides), seam]));
    const plates = terranes.ids.map((id) => plateOf.get(id));
    const numbers = plates.map((plate) => plates.indexOf(plate));
    this.plateOfCell = new Int32Array(lookedUp(numbers, terranes.ofCell));
  }

  /** A landform along a boundary spreads over its own plate only. */
  of(landform: PlanetLandform, reachKm: number): LandformField {
    const cells = coarseCells();
    const origins = this.regions.flatMap((region, index) => {
      if (LANDFORM.landform(region) !== landform) return [];
      const seam = this.seams.get(boundaryIdOf([TERRANE.terrane(region) ?? '', LANDFORM.facing(region) ?? '']));
      return seam ? this.alongSeam(region, index, seam) : this.alongDrift(region, index);
    });
    const { source, km } = floodFrom(cells, origins, {
      labels: this.plateOfCell,
      reachKm: reachKm + spacingKm(cells),
      origins: new Float32Array(origins.flatMap(({ place }) => place)),
    });
    origins.forEach(({ opposite, km: ownKm }, index) => {
      if (opposite === undefined || source[opposite] >= 0) return;
      source[opposite] = index;
      km[opposite] = -ownKm;
    });
    return fieldOf(origins, { source, km });
  }

  /** How fast the plates close at the nearest boundary, fading to nothing at `reachKm` from it. */
  stress(reachKm: number): Float32Array {
    const sources = [...this.seams].flatMap(([id, { cellPairs }]) => {
      const opening = PLANET_BOUNDARY.opening(this.graph.edge(id));
      return opening === undefined ? [] : cellPairs.flat().map((cell) => ({ cell, km: 0, opening }));
    });
    const { source, km } = floodFrom(coarseCells(), sources, { reachKm });
    return km.map((each, cell) => (each > reachKm ? 0 : -sources[source[cell]].opening * smoothstep(reachKm, 0, each)));
  }

  private alongSeam(node: GraphNode, region: number, { sides, cellPairs }: Seam): Origin[] {
    const { sites } = coarseCells();
    const own = sides.indexOf(TERRANE.terrane(node) ?? '');
    const strength = LANDFORM.strength(node);
    return cellPairs.map((pair) => {
      const place = unit3(moved3(vectorAt(sites, pair[0]), vectorAt(sites, pair[1])));
      return { cell: pair[own], opposite: pair[1 - own], km: kmFrom(place, pair[own]), place, strength, region };
    });
  }

  /** A chain from the middle of the terrane, the way that its plate goes. The oldest volcanoes have sunk the most. */
  private alongDrift(node: GraphNode, region: number): Origin[] {
    const cells = coarseCells();
    const probe = new SphereProbe(cells);
    const pole = PLANET_PLATE.pole(this.graph.node(ELEMENT.plate(node) ?? ''));
    let place = TERRANE.centre(this.graph.node(terraneRegionOf(TERRANE.terrane(node) ?? '')));
    return Array.from({ length: VOLCANOES.count }, (_, age) => {
      const cell = probe.tileAt(place);
      const drift = unit3(velocityAt(pole, place));
      const wanderKm = VOLCANOES.wanderKm * (keyedUnit(age, node.id) - 0.5);
      const onward = moved3(place, drift, VOLCANOES.apartKm / PLANET_RADIUS_KM);
      place = unit3(moved3(onward, cross3(place, drift), wanderKm / PLANET_RADIUS_KM));
      const strength = LANDFORM.strength(node) * (1 - VOLCANOES.sinking * age);
      return { cell, opposite: undefined, km: 0, place: vectorAt(cells.sites, cell), strength, region };
    });
  }
}
