import { SphereProbe } from '../geometry/sphere/sphereProbe';
import type { SphereTiling } from '../geometry/sphere/sphereTiling';
import type { Graph } from '../graph/graph';
import { SCENE } from '../layers/scene';
import type { Layers } from '../pipeline/layers';
import type { Project } from '../project/schema';
import type { Fitted } from '../scene/fitted';
import { biomeRowsOf, type BiomeRow } from '../vocabulary/planet/biomeTable';
import { TERRANE } from '../vocabulary/planetKinds';
import { CRUSTS } from '../vocabulary/words';
import { coarseCells, crustIndexOf, GLOBE, ROADS, TOWNS, type Globe, type Road, type Town } from './globe';
import { crustOf } from './plates/dividePlates';
import { platesByTerrane, terraneRegionOf, TERRANES } from './plates/terranes';
import { WRAPPED_SKETCH } from './wrapSketch';

/** The tiles of a planet or, until it has any, its coarse cells. */
export interface PlanetPicture extends SphereTiling, Pick<Globe, 'columns' | 'typeLooks'> {
  isHex: boolean;
  /** Indices into `ownerIds`, or -1. */
  owner: Int32Array;
  /** Regions, or plates until there are regions. */
  ownerIds: readonly string[];
  /** What the `biome` column indexes. */
  biomes: BiomeRow[];
  towns: Town[];
  roads: Road[];
  pieces?: Fitted[];
}

function coarsePicture(graph: Graph, layers: Layers): Omit<PlanetPicture, 'biomes' | 'roads'> {
  const [terranes, sketch] = [layers.get(TERRANES), layers.get(WRAPPED_SKETCH)];
  const cells = coarseCells();
  const [plateOf, probe] = [platesByTerrane(graph), new SphereProbe(cells)];
  const crusts = terranes?.ids.map(
    (id) => TERRANE.crust(graph.node(terraneRegionOf(id))) ?? crustOf(id, plateOf.get(id)),
  );
  const crust = crusts && Uint8Array.from(terranes?.ofCell ?? [], (at) => crustIndexOf(crusts[at]));
  return {
    ...cells,
    isHex: false,
    columns: crust ? { crust: { values: crust, names: CRUSTS } } : {},
    owner: terranes?.ofCell ?? new Int32Array(cells.count).fill(-1),
    ownerIds: terranes?.ids.map((id) => (graph.node(terraneRegionOf(id)) ?? plateOf.get(id))?.id ?? id) ?? [],
    towns: sketch?.bubbles.map(({ id, place }) => ({ id, tile: probe.tileAt(place) })) ?? [],
  };
}

export function planetPictureOf(project: Project, graph: Graph, layers: Layers): PlanetPicture {
  const [globe, towns = [], roads = []] = [layers.get(GLOBE), layers.get(TOWNS), layers.get(ROADS)];
  const biomes = biomeRowsOf(project.planet.biomes);
  if (!globe) return { ...coarsePicture(graph, layers), biomes, roads };
  const { region: owner, regionIds: ownerIds, keys, ...tiles } = globe;
  return {
    ...tiles,
    isHex: project.tiling === 'hex',
    owner,
    ownerIds,
    biomes,
    towns,
    roads,
    pieces: layers.get(SCENE)?.parts.flatMap(({ kits = [] }) => kits.flatMap(({ pieces }) => pieces)),
  };
}
