import type { Point } from '../../geometry/plane';
import { InstanceList } from '../../scene/instances';
import { TriangleList } from '../../scene/meshes/triangleList';
import { meshOf, type ScenePart } from '../../scene/scene';
import { swatchesOf, type Swatches } from '../mesh/paint';
import { Railings } from '../mesh/Railings';
import { Roads } from '../mesh/roads';
import { Scatter } from '../mesh/scatter';
import { Screens } from '../mesh/screens';
import { addLanterns, addStructure } from '../mesh/structures';
import type { SurfaceListener } from '../mesh/terrain';
import { TileView } from '../mesh/tileView';
import { WaterMesher } from '../mesh/water';
import { placeFixture, type Cover } from '../shapes/features';
import { FloorField } from '../shapes/floorField';
import { CHUNK_M } from '../squares';
import { FLOOR } from '../tiles/tileMap';
import { tilesAround, type Neighborhood } from './neighborhood';
import { TILING_STRATEGIES } from './tilings';

export function meshChunk({ key, ...neighborhood }: Neighborhood & { key: string }): ScenePart {
  const { chunk } = neighborhood;
  const tiles = tilesAround(neighborhood);
  const { column, row, clearances } = chunk;
  const view = new TileView(tiles, chunk.edges);
  const { form } = view;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const [solid, water, roads, instances] = [
    new TriangleList(),
    new WaterMesher(view),
    new Roads(floors),
    new InstanceList(),
  ];
  const railings = new Railings();
  const scatter = new Scatter(view, chunk, floors, instances);
  const onSurface: SurfaceListener = (a, b, c, upness) => {
    if (form[a.tile] === FLOOR) roads.add(a, b, c, view.swatchesAt(a.tile));
    scatter.add(a, b, c, upness);
  };
  TILING_STRATEGIES[neighborhood.tiling].mesh(tiles, chunk, {
    view,
    floors,
    solid,
    water,
    onSurface,
    screens: new Screens(view, solid, instances, railings),
  });

  const swatchesFor = ({ theme }: Cover): Swatches =>
    swatchesOf(tiles.themes.find(({ id }) => id === theme) ?? tiles.themes[0]);
  const isOwn = ({ x, y }: Point): boolean => Math.floor(x / CHUNK_M) === column && Math.floor(y / CHUNK_M) === row;
  for (const corridor of chunk.corridors) {
    for (const structure of corridor.structures.filter(({ first }) => isOwn(corridor.stations[first]))) {
      addStructure(solid, railings, corridor, structure, clearances, swatchesFor);
      addLanterns(instances, corridor, structure);
    }
  }
  for (const fixture of chunk.fixtures.filter(isOwn)) placeFixture(instances, fixture);
  const id = `chunk_${column}_${row}`.replaceAll('-', 'n');
  const meshes = [
    ...meshOf(`${id}_land`, 'land', solid.finishPacked()),
    ...railings.finish(id),
    ...water.finish(`${id}_water`),
    ...meshOf(`${id}_roads`, 'road', roads.finish()).map((mesh) => ({ givesWay: true, ...mesh })),
  ];
  return { id, key, meshes, instances: instances.finish() };
}
