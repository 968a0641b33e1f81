import type { Point } from '../../geometry/plane';
import type { MeshPart } from '../../scene/meshPart';
import { TriangleList } from '../../scene/triangleList';
import { addFixture, tintOf } from '../mesh/fixtures';
import { Roads } from '../mesh/roads';
import { Props, Scatter } from '../mesh/scatter';
import { addLanterns, addStructure } from '../mesh/structures';
import type { SurfaceListener } from '../mesh/terrain';
import { TileView } from '../mesh/tileView';
import { WaterMesher } from '../mesh/water';
import { FloorField } from '../shapes/floorField';
import { CHUNK_M } from '../squares';
import { FLOOR } from '../tiles/tileMap';
import { tilesAround, type Neighborhood } from './neighborhood';
import { TILING_STRATEGIES } from './tilings';

export function meshChunk({ key, ...neighborhood }: Neighborhood & { key: string }): MeshPart {
  const { chunk } = neighborhood;
  const tiles = tilesAround(neighborhood);
  const { column, row, clearances } = chunk;
  const view = new TileView(tiles);
  const { form, theme } = view;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const [solid, water, roads, props] = [new TriangleList(), new WaterMesher(view), new Roads(floors), new Props()];
  const scatter = new Scatter(view, chunk, floors, props);
  const onSurface: SurfaceListener = (a, b, c, upness) => {
    if (form[a.tile] === FLOOR) roads.add(a, b, c, theme[a.tile]);
    scatter.add(a, b, c, upness);
  };
  TILING_STRATEGIES[neighborhood.tiling].mesh(tiles, chunk, { view, floors, solid, water, onSurface });

  const isOwn = ({ x, y }: Point): boolean => Math.floor(x / CHUNK_M) === column && Math.floor(y / CHUNK_M) === row;
  for (const corridor of chunk.corridors) {
    for (const structure of corridor.structures.filter(({ first }) => isOwn(corridor.stations[first]))) {
      addStructure(solid, corridor, structure, clearances);
      addLanterns(props, corridor, structure);
    }
  }
  for (const fixture of chunk.fixtures.filter(isOwn)) {
    const { x, y, heightM, model, turn, scale } = fixture;
    if (fixture.isBuilding) addFixture(solid, fixture);
    else props.add(model, { x, y: heightM, z: y }, turn, scale, tintOf(fixture));
  }
  const name = `chunk_${column}_${row}`.replaceAll('-', 'n');
  return {
    name,
    key,
    solid: solid.finishPacked(),
    water: water.finish(),
    decal: roads.finish(),
    props: props.finish(),
  };
}
