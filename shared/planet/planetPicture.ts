import { SphereProbe } from '../geometry/sphere/sphereProbe';
import type { Graph } from '../graph/graph';
import { SCENE } from '../layers/scene';
import type { Layers } from '../pipeline/layers';
import type { Project } from '../project/schema';
import type { Scene } from '../scene/scene';
import { biomeRowsOf } from '../vocabulary/planet/biomeTable';
import { TERRANE } from '../vocabulary/planetKinds';
import { CRUSTS } from '../vocabulary/words';
import { coarseCells, crustIndexOf, GLOBE, ROADS, TOWNS, type Globe, type Town } from './globe';
import { crustOf } from './plates/dividePlates';
import { platesByTerrane, terraneRegionOf, TERRANES } from './plates/terranes';
import { globeSceneOf } from './scene/buildGlobe';
import type { GlobeTiles } from './scene/globeTiles';
import { WRAPPED_SKETCH } from './wrapSketch';

/** The tiles of a planet or, until it has any, its coarse cells. */
export interface PlanetPicture extends GlobeTiles {
  /** Indices into `ownerIds`, or -1. */
  owner: Int32Array;
  /** Regions, or plates until there are regions. */
  ownerIds: readonly string[];
  /** Until the recipe has made one, it is what the tiles would make as they stand. */
  scene: Scene;
}

function coarsePicture(graph: Graph, layers: Layers): Omit<PlanetPicture, 'biomes' | 'scene'> & { towns: Town[] } {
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
  const [globe, biomes] = [layers.get(GLOBE), biomeRowsOf(project.planet.biomes)];
  const tilesOf = ({
    region: owner,
    regionIds: ownerIds,
    keys,
    ...tiles
  }: Globe): ReturnType<typeof coarsePicture> => ({
    ...tiles,
    isHex: project.tiling === 'hex',
    owner,
    ownerIds,
    towns: layers.get(TOWNS) ?? [],
  });
  const { towns, ...tiles } = { ...(globe ? tilesOf(globe) : coarsePicture(graph, layers)), biomes };
  return { ...tiles, scene: layers.get(SCENE) ?? globeSceneOf(tiles, towns, layers.get(ROADS) ?? [], graph) };
}
