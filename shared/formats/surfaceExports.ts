import type { Project } from '../project/schema';
import type { World } from '../world/world';
import { paintLandAndPlans } from './floorPlans/paintPlans';
import type { MapContent, MapPages } from './namedMap/content';
import { contentOfPlanet } from './namedMap/planetContent';
import { pagesOfLevel, sheetOfLandAndPlans } from './namedMap/planSheet';
import type { Canvas } from './raster/grid';
import { levelHeightmap, planetHeightmap, type HeightFormat, type Heightmap } from './raster/heightmap';
import { paintPlanet } from './raster/planetMap';
import { levelViewerOf, planetViewerOf, type Viewer } from './raster/views';
import { landTileTable } from './worldJson/landTileTable';
import { planetTileTable } from './worldJson/planetTileTable';
import type { TileTable } from './worldJson/tileTable';

/** All that the exports know of one kind of surface. Whatever reads only the scene, as the GLB does, needs none of it. */
export interface SurfaceExports {
  tileTableOf(world: World): TileTable;
  heightmapOf(world: World, format: HeightFormat): Heightmap;
  /** These two leave out the places and routes in `secrets`. */
  paint(world: World, secrets: ReadonlySet<string>): Canvas;
  sheetOf(world: World, secrets: ReadonlySet<string>): MapContent;
  /** These two are for the design document, and leave nothing out. */
  pagesOf(world: World): MapPages;
  viewerOf(world: World): Viewer;
}

export const SURFACE_EXPORTS: Readonly<Record<Project['surface'], SurfaceExports>> = {
  flat: {
    tileTableOf: landTileTable,
    heightmapOf: levelHeightmap,
    paint: paintLandAndPlans,
    sheetOf: sheetOfLandAndPlans,
    pagesOf: pagesOfLevel,
    viewerOf: levelViewerOf,
  },
  planet: {
    tileTableOf: planetTileTable,
    heightmapOf: planetHeightmap,
    paint: paintPlanet,
    sheetOf: contentOfPlanet,
    pagesOf: (world) => ({ land: contentOfPlanet(world, new Set()), plans: [] }),
    viewerOf: planetViewerOf,
  },
};
