import { fingerprint } from '../../geometry/fingerprint';
import { mix } from '../../geometry/hash';
import type { Point } from '../../geometry/plane';
import { OWN_COPY, type PatchSite } from '../../geometry/tiling';
import type { Tiling } from '../../project/vocabulary';
import { counted } from '../../text/wording';
import { TriangleList } from '../../triangles/triangleList';
import { keysOf } from '../features/features';
import { meshHexes } from '../hexes/meshHexes';
import type { MeshPart } from '../picture';
import { defineOperator } from '../recipe/stage';
import { chunkPatch } from '../tiles/chunks';
import { FloorField } from '../tiles/floorField';
import { CHUNK_M } from '../tiles/squares';
import { FLOOR, type PlacedChunk, type TileMap } from '../tiles/tileMap';
import { OPEN_SEA_DEPTH_M } from '../tiles/wildField';
import { Corners } from './corners';
import { addFixture, tintOf } from './fixtures';
import { Roads } from './roads';
import { Props, Scatter } from './scatter';
import { addLanterns, addStructure } from './structures';
import { TerrainMesher, type SurfaceListener } from './terrain';
import { TileView } from './tileView';
import { WaterSheet } from './water';

/** Nobody sees the bed of the open sea. */
const DEEPEST_BED_M = 0.3 - OPEN_SEA_DEPTH_M;

function meshOrganic(
  { elevation }: TileView,
  { firstTiles }: PlacedChunk,
  terrain: TerrainMesher,
  water: WaterSheet,
): void {
  for (const sites of chunkPatch('organic').triangles) {
    if (firstTiles[sites[1].copy] < 0 || firstTiles[sites[2].copy] < 0) continue;
    const a = firstTiles[sites[0].copy] + sites[0].site;
    const b = firstTiles[sites[1].copy] + sites[1].site;
    const c = firstTiles[sites[2].copy] + sites[2].site;
    water.add(a, b, c);
    if (elevation[a] > DEEPEST_BED_M || elevation[b] > DEEPEST_BED_M || elevation[c] > DEEPEST_BED_M)
      terrain.add(a, b, c);
  }
}

function meshChunk(tiles: TileMap, chunk: PlacedChunk, key: string): MeshPart {
  const { column, row, clearances } = chunk;
  const view = new TileView(tiles);
  const { form, theme } = view;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const [solid, water, roads, props] = [new TriangleList(), new WaterSheet(view), new Roads(floors), new Props()];
  const scatter = new Scatter(view, chunk, floors, props);
  const onSurface: SurfaceListener = (a, b, c, upness) => {
    if (form[a.tile] === FLOOR) roads.add(a, b, c, theme[a.tile]);
    scatter.add(a, b, c, upness);
  };
  if (tiles.tiling === 'hex') meshHexes(tiles, chunk, solid, water, onSurface);
  else
    meshOrganic(view, chunk, new TerrainMesher(new Corners(view, floors, clearances.deepM), solid, onSurface), water);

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

const sitesRead: Partial<Record<Tiling, PatchSite[]>> = {};

/** The tiles that a chunk's mesh reads: the corners of its triangles or the hexes beside its own, and their neighbours. */
function readSites(tiling: Tiling): PatchSite[] {
  const { triangles, neighbors } = chunkPatch(tiling);
  const shifted = (copy: number, by: number): number => copy + by - OWN_COPY;
  const all = (tiling === 'hex' ? neighbors : triangles)
    .flat()
    .flatMap((corner) => [
      corner,
      ...neighbors[corner.site].map(({ site, copy }) => ({ site, copy: shifted(corner.copy, copy) })),
    ]);
  return [...new Map(all.map(({ site, copy }) => [9 * site + copy, { site, copy }])).values()];
}

/** A hash of each tile, with whatever the tile rules have made of it. */
function stampsOf({ stamps, columns, laid }: TileMap): Int32Array {
  const all = new Int32Array(stamps);
  for (const [name, column] of Object.entries(columns)) {
    if (name !== 'biome' && name !== 'theme' && column === laid[name]) continue;
    const { values } = column;
    stampWith(all, values instanceof Float32Array ? new Int32Array(values.buffer) : new Int32Array(values));
  }
  return all;
}

function stampWith(stamps: Int32Array, words: Int32Array): void {
  for (let tile = 0; tile < stamps.length; tile++) stamps[tile] = mix(stamps[tile], words[tile]);
}

/** The stamps of the tiles that a chunk's mesh reads. */
function stampsRead(stamps: Int32Array, sites: readonly PatchSite[], firstTiles: Int32Array): Int32Array {
  const read = new Int32Array(sites.length);
  for (let at = 0; at < sites.length; at++) {
    const { site, copy } = sites[at];
    if (firstTiles[copy] >= 0) read[at] = stamps[firstTiles[copy] + site];
  }
  return read;
}

/** Turns the tiles into triangles, water and props, a chunk at a time. */
export const buildMesh = defineOperator({
  reads: ['tiles'],
  writes: ['parts'],
  effort: 16,
  *run({ memo }, { tiles }) {
    const parts: MeshPart[] = [];
    const looksKey = fingerprint(JSON.stringify(tiles.typeLooks ?? []));
    const [stamps, sites] = [stampsOf(tiles), (sitesRead[tiles.tiling] ??= readSites(tiles.tiling))];
    for (const chunk of tiles.chunks) {
      const { column, row, firstTiles, clearances, symmetry, grounds, corridors, fixtures, views } = chunk;
      const features = keysOf(grounds, corridors, fixtures, views);
      const key = fingerprint(
        column,
        row,
        clearances,
        symmetry,
        features,
        stampsRead(stamps, sites, firstTiles),
        looksKey,
      );
      parts.push(memo.recall('mesh', key, () => meshChunk(tiles, chunk, key)));
      yield parts.length / tiles.chunks.length;
    }
    const triangles = parts.reduce((count, { solid }) => count + (solid?.indices.length ?? 0) / 3, 0);
    yield { name: 'Build the mesh', detail: counted(triangles, 'triangle'), layers: { parts } };
  },
});
