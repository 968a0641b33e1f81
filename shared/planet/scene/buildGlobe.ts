import { fingerprint } from '../../cache/fingerprint';
import { vectorAt } from '../../geometry/vec3';
import { elementId, localIdOf } from '../../graph/elementId';
import type { Graph } from '../../graph/graph';
import { SCENE } from '../../layers/scene';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Marker, Position } from '../../scene/markers';
import { meshOf, type LineMesh, type Scene } from '../../scene/scene';
import { counted } from '../../text/wording';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { biomeRowsOf } from '../../vocabulary/planet/biomeTable';
import { GLOBE, ROADS, TOWNS, type Road, type Town } from '../globe';
import { planetFields } from '../settings';
import { forestsOf } from './forests';
import { riverLines, roadLines } from './globeLines';
import { globeMeshIn, globeMeshOf } from './globeMesh';
import type { GlobeTiles } from './globeTiles';

export function globeSceneOf(tiles: GlobeTiles, towns: readonly Town[], roads: readonly Road[], graph: Graph): Scene {
  const mesh = globeMeshOf(tiles);
  const { positions } = mesh;
  const instances = forestsOf(tiles, positions);
  const ribbons: LineMesh[] = [
    { id: 'rivers', role: 'river', material: 'sea', lines: riverLines(tiles) },
    ...roads.map(({ route, tiles: chain }): LineMesh => {
      return {
        id: `road_${localIdOf(route)}`,
        role: 'road',
        material: 'ground',
        lines: roadLines(tiles, positions, chain),
      };
    }),
  ];
  const positionOf = (tile: number): Position => [...vectorAt(positions, tile)];
  const markers = [
    ...towns.flatMap(({ id, tile }): Marker[] => [
      { role: 'bubble', id, territory: id, position: positionOf(tile) },
      ...BUBBLE.grants(graph.node(id)).map((item): Marker => ({
        role: 'item',
        id: elementId('item', item),
        position: positionOf(tile),
      })),
    ]),
    ...roads.map(({ route, tiles: chain }): Marker => ({ role: 'route', id: route, points: chain.map(positionOf) })),
  ];
  const { elevation, temperature, flow, biome, type } = tiles.columns;
  const key = fingerprint(tiles.isHex, tiles.biomes, tiles.typeLooks, roads, [
    elevation,
    temperature,
    flow,
    biome,
    type,
  ]);
  return {
    parts: [{ id: 'planet', key, isOnGlobe: true, meshes: meshOf('planet', 'land', mesh), instances, ribbons }],
    markers,
  };
}

export const buildGlobe = defineOperator({
  id: 'build-globe',
  reads: {
    graph: GRAPH,
    project: projectFields('tiling'),
    planet: planetFields('biomes'),
    globe: GLOBE,
    towns: TOWNS,
    roads: ROADS,
  },
  writes: { scene: SCENE },
  *run({ graph, project, planet, globe, towns, roads }) {
    const tiles = { isHex: project.tiling === 'hex', biomes: biomeRowsOf(planet.biomes), ...globe };
    const scene = globeSceneOf(tiles, towns, roads, graph);
    yield {
      name: 'Build the mesh',
      detail: counted(globeMeshIn(scene).indices.length / 3, 'triangle'),
      layers: { scene },
    };
  },
});
