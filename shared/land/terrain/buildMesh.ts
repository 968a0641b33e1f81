import { fingerprint, keyOfRecord } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { remembered } from '../../cache/remembered';
import { hashText, mix } from '../../geometry/hash';
import { OWN_COPY, type PatchSite } from '../../geometry/tiling';
import { SCENE } from '../../layers/scene';
import { projectFields } from '../../pipeline/inputs';
import { resultsOf } from '../../pipeline/jobs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { Theme } from '../../project/presets/themes';
import { meshOf, solidsOf, type ScenePart } from '../../scene/scene';
import { counted } from '../../text/wording';
import { PLAN } from '../layout/plan';
import { farLandOf, type Hinterland } from '../mesh/farLand';
import { landFloorsOf, landWalksOf } from '../mesh/landFloors';
import { landMarkersOf } from '../mesh/landMarkers';
import { openSea } from '../mesh/openSea';
import { BORROWED_RINGS } from '../mesh/refinement';
import { CORRIDORS, GROUNDS, keysOf, MARKS, RIVERS, VIEWS, WILDERNESS } from '../shapes/features';
import { LIE } from '../shapes/lie';
import { TILES, type TileMap } from '../tiles/tileMap';
import { meshChunk } from './meshChunk';
import { neighborhoodOf } from './neighborhood';
import { TILING_STRATEGIES, type TilingStrategy } from './tilings';

/** The corners of a chunk's triangles or the hexes beside its own, and so many rings of tiles around them. */
function sitesAround({ patch, meshedSites }: TilingStrategy, rings: number): PatchSite[] {
  const { neighbors } = patch();
  const shifted = (copy: number, by: number): number => copy + by - OWN_COPY;
  let sites = meshedSites(patch()).flat();
  for (let ring = 0; ring < rings; ring++) {
    const all = sites.flatMap((corner) => [
      corner,
      ...neighbors[corner.site].map(({ site, copy }) => ({ site, copy: shifted(corner.copy, copy) })),
    ]);
    sites = [...new Map(all.map(({ site, copy }) => [9 * site + copy, { site, copy }])).values()];
  }
  return sites;
}

/** The tiles that a chunk's mesh reads, and those that it does where an outline is drawn. */
const sitesRead = remembered((tiling: TilingStrategy) => sitesAround(tiling, 1));
const sitesReadByDrawn = remembered((tiling: TilingStrategy) => sitesAround(tiling, 1 + BORROWED_RINGS));

const stampOfTheme = remembered(({ surfaces, species, lushness, masonry, climate, usualBiome }: Theme) =>
  hashText(fingerprint(surfaces, species, lushness, masonry, climate, usualBiome)),
);

/** A hash of each tile, with whatever the tile rules have made of it. */
function stampsOf({ stamps, columns, laid }: TileMap, themeStamps: readonly number[]): Int32Array {
  const all = new Int32Array(stamps);
  for (const [name, column] of Object.entries(columns)) {
    const { values } = column;
    if (name === 'theme')
      stampWith(
        all,
        new Int32Array(values).map((theme) => themeStamps[theme]),
      );
    else if (name === 'biome' || column !== laid[name])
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

function horizonOf(around: Hinterland, memo: Memo): ScenePart[] {
  const { chunks, lie, wilderness, rivers, themes } = around;
  const squares = chunks.map(({ column, row }) => [column, row]);
  const parts: ScenePart[] = [];
  if (lie.isInland) {
    const features = keysOf(wilderness.cells, wilderness.landforms, rivers);
    const [id, key] = [
      'far_land',
      fingerprint(squares, lie.key, features, around.clearances, around.theme, themes.map(stampOfTheme)),
    ];
    parts.push(memo.recall(id, key, () => ({ id, key, ...farLandOf(around, id) })));
    if (!lie.shoreline) return parts;
  }
  const [id, key] = ['open_sea', fingerprint(squares)];
  return [
    ...parts,
    memo.recall(id, key, () => ({ id, key, meshes: meshOf(id, 'horizon', openSea(chunks)), instances: [] })),
  ];
}

const MESH_CHUNK = { name: 'mesh', run: meshChunk };

/** Turns the tiles into triangles, water and props, a chunk at a time, and begins the scene with them. */
export const buildMesh = defineOperator({
  id: 'build-mesh',
  reads: {
    tiles: TILES,
    marks: MARKS,
    views: VIEWS,
    plan: PLAN,
    grounds: GROUNDS,
    corridors: CORRIDORS,
    lie: LIE,
    project: projectFields('theme'),
    setPieces: projectPresets('setPieces', ['isWalked', 'entities']),
    wilderness: WILDERNESS,
    rivers: RIVERS,
  },
  writes: { scene: SCENE },
  jobs: [MESH_CHUNK],
  effort: 16,
  *run({ memo, tiles, marks, views, lie, wilderness, rivers, setPieces, project, ...land }) {
    const looksKey = fingerprint(JSON.stringify(tiles.typeLooks ?? []));
    const themeStamps = new Map(tiles.themes.map((theme) => [theme.id, stampOfTheme(theme)]));
    const [stamps, tiling] = [stampsOf(tiles, [...themeStamps.values()]), TILING_STRATEGIES[tiles.tiling]];
    const wanted = tiles.chunks.map((chunk) => {
      const { column, row, firstTiles, clearances, symmetry, grounds, corridors, fixtures, views } = chunk;
      const features = keysOf(grounds, corridors, fixtures, views);
      const key = fingerprint(
        column,
        row,
        clearances,
        symmetry,
        features,
        // A deck may reach into a theme that none of the chunk's tiles has.
        corridors.map(({ stations, structures }) =>
          structures.flatMap(({ first, last }) =>
            [first, last].map((end) => themeStamps.get(stations[end].cover.theme)),
          ),
        ),
        stampsRead(stamps, (grounds.some(({ drawn }) => drawn) ? sitesReadByDrawn : sitesRead)(tiling), firstTiles),
        looksKey,
        keyOfRecord(chunk.edges),
      );
      return { key, input: () => ({ key, ...neighborhoodOf(tiles, chunk) }) };
    });
    const parts = yield* resultsOf(MESH_CHUNK, wanted, memo);
    const triangles = solidsOf(parts).reduce((count, { indices }) => count + indices.length / 3, 0);
    const scene = {
      parts: [
        ...parts,
        ...horizonOf(
          {
            ...tiles,
            theme: project.theme,
            lie,
            wilderness,
            rivers,
            clearances: land.plan.clearances,
            edges: tiles.chunks[0]?.edges,
          },
          memo,
        ),
      ],
      markers: landMarkersOf(marks, views),
      floors: landFloorsOf(land),
      walks: landWalksOf(land, setPieces),
    };
    yield { name: 'Build the mesh', detail: counted(triangles, 'triangle'), layers: { scene } };
  },
});
