import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import type { SphereTiling } from '../../geometry/sphere/sphereTiling';
import type { Graph } from '../../graph/graph';
import { textOf } from '../../graph/read';
import type { BiomeRow } from '../../library/planet/biomeTable';
import type { Project } from '../../project/schema';
import type { Layers } from '../recipe/layers';
import { coarseCells, crustIndexOf, CRUSTS, type Globe, type Road, type Town } from './globe';
import { crustOf } from './plates/dividePlates';
import { platesByTerrane, terraneRegionOf } from './plates/terranes';
import { biomeRowsOf } from './tiles/growBiomes';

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
  pieces?: Layers['globePieces'];
}

function coarsePicture(graph: Graph, { terranes, sketch }: Partial<Layers>): Omit<PlanetPicture, 'biomes' | 'roads'> {
  const cells = coarseCells();
  const [plateOf, probe] = [platesByTerrane(graph), new SphereProbe(cells)];
  const crusts = terranes?.ids.map(
    (id) => textOf(graph.node(terraneRegionOf(id)), 'crust') ?? crustOf(id, plateOf.get(id)),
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

export function planetPictureOf(project: Project, graph: Graph, layers: Partial<Layers>): PlanetPicture {
  const { globe, towns = [], roads = [] } = layers;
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
    pieces: layers.globePieces,
  };
}
