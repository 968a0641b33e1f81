import { fingerprint } from '../../geometry/fingerprint';
import type { Point } from '../../geometry/plane';
import { OWN_COPY } from '../../geometry/tiling';
import type { MeshPart } from '../picture';
import { counted, defineOperator } from '../recipe/stage';
import { CHUNK_M, chunkPatch } from '../tiles/chunks';
import { FloorField } from '../tiles/floorField';
import { FLOOR, type PlacedChunk, type TileMap } from '../tiles/tileMap';
import { OPEN_SEA_DEPTH_M } from '../tiles/wildField';
import { Corners } from './corners';
import { addFixture, tintOf } from './fixtures';
import { Roads } from './roads';
import { Props, Scatter } from './scatter';
import { addStructure } from './structures';
import { Terrain } from './terrain';
import { TriangleList } from './triangleList';
import { WaterSheet } from './water';

function meshChunk(tiles: TileMap, chunk: PlacedChunk, key: string): MeshPart {
  const { column, row, firstTiles, clearances } = chunk;
  const { form, theme, elevation } = tiles.columns;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const [solid, water, roads, props] = [new TriangleList(), new WaterSheet(tiles), new Roads(floors), new Props()];
  const scatter = new Scatter(tiles, chunk, floors, props);
  const terrain = new Terrain(new Corners(tiles, floors, clearances.deepM), solid, (a, b, c, upness) => {
    if (form.values[a.tile] === FLOOR) roads.add(a, b, c, theme.values[a.tile]);
    scatter.add(a, b, c, upness);
  });

  for (const [a, b, c] of chunkPatch().triangles) {
    if (firstTiles[b.copy] < 0 || firstTiles[c.copy] < 0) continue;
    const triangle = [firstTiles[a.copy] + a.site, firstTiles[b.copy] + b.site, firstTiles[c.copy] + c.site] as const;
    water.add(triangle);
    // Nobody sees the bed of the open sea.
    if (triangle.some((tile) => elevation.values[tile] > 0.3 - OPEN_SEA_DEPTH_M)) terrain.add(triangle);
  }

  const isOwn = ({ x, y }: Point): boolean => Math.floor(x / CHUNK_M) === column && Math.floor(y / CHUNK_M) === row;
  for (const corridor of chunk.corridors) {
    for (const each of corridor.structures)
      if (isOwn(corridor.stations[each.first])) addStructure(solid, corridor, each, clearances);
  }
  for (const fixture of chunk.fixtures.filter(isOwn)) {
    const { x, y, heightM, model, turn, scale } = fixture;
    if (fixture.isSolid) addFixture(solid, fixture);
    else props.add(model, { x, y: heightM, z: y }, turn, scale, tintOf(fixture));
  }
  const name = `chunk_${column}_${row}`.replaceAll('-', 'n');
  return { name, key, solid: solid.finish(), water: water.finish(), decal: roads.finish(), props: props.finish() };
}

let borrowed: { site: number; copy: number }[] | undefined;

/** The tiles of other chunks that a chunk's triangles, and the neighbours of their corners, reach. */
function borrowedSites(): { site: number; copy: number }[] {
  const { sites } = chunkPatch();
  const isNear = (along: number, shift: number): boolean =>
    shift === 0 ? true : shift < 0 ? along > CHUNK_M - 10 : along < 10;
  return (borrowed ??= Array.from({ length: 9 }, (_, copy) =>
    sites.flatMap(({ x, y }, site) =>
      copy !== OWN_COPY && isNear(x, (copy % 3) - 1) && isNear(y, Math.floor(copy / 3) - 1) ? [{ site, copy }] : [],
    ),
  ).flat());
}

/** A chunk's features, and whatever tile rules may have made of its tiles and of those around it. */
function keyOf({ columns }: TileMap, { key, firstTiles }: PlacedChunk): string {
  const [first, count] = [firstTiles[OWN_COPY], chunkPatch().sites.length];
  const ruled = [columns.biome.values, columns.theme.values];
  const around = Uint8Array.from(borrowedSites(), ({ site, copy }) =>
    firstTiles[copy] < 0 ? 255 : 16 * ruled[1][firstTiles[copy] + site] + ruled[0][firstTiles[copy] + site],
  );
  return fingerprint(
    key,
    around,
    ruled.map((values) => values.subarray(first, first + count)),
  );
}

/** Turns the tiles into triangles, water and props, a chunk at a time. */
export const buildMesh = defineOperator({
  reads: ['tiles'],
  writes: ['parts'],
  effort: 16,
  *run({ memo }, { tiles }) {
    const parts: MeshPart[] = [];
    for (const chunk of tiles.chunks) {
      const key = keyOf(tiles, chunk);
      parts.push(memo.recall('mesh', key, () => meshChunk(tiles, chunk, key)));
      yield parts.length / tiles.chunks.length;
    }
    const triangles = parts.reduce((count, { solid }) => count + (solid?.indices.length ?? 0) / 3, 0);
    yield { name: 'Build the mesh', detail: counted(triangles, 'triangle'), layers: { parts } };
  },
});
