import { length3 } from '../geometry/maths';
import type { Segment } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import { grouped } from '../graph/grouped';
import { SCENE } from '../layers/scene';
import type { Player } from '../project/schema';
import type { Floor, Walk } from '../scene/floors';
import { hardSurfaceOf } from '../scene/instances';
import type { Marker } from '../scene/markers';
import { sliceOf } from '../scene/meshes/slice';
import type { BareTriangles, Vector } from '../scene/meshes/triangles';
import { isSolid, isWater, looksSolid, meshesOf, type Instances, type ScenePart } from '../scene/scene';
import { floorHeightOf, type Storeys } from '../scene/storeys';
import type { World } from '../world/world';
import type { Playable } from './playable';

/** All that a playtest needs of a world, as plain data that can leave the worker. */
export interface PlayLevel {
  player: Player;
  graph: GraphSnapshot;
  markers: readonly Marker[];
  floors: readonly Floor[];
  walks: readonly Walk[];
  storeys?: Storeys;
  /** By storey, for a map of it. */
  walls: Map<number, Segment[]>;
  /** Gates and items. */
  pieces: Instances[];
  solids: BareTriangles[];
  waters: BareTriangles[];
}

/** Low enough to pass under a window. */
const WALL_SLICE_M = 0.6;

const wallsOf = ({ storey, element, meshes }: ScenePart, storeys?: Storeys): [number, Segment][] =>
  storeys && storey !== undefined && element !== undefined
    ? meshes
        .filter(looksSolid)
        .flatMap((mesh) => sliceOf(mesh, floorHeightOf(storeys, storey) + WALL_SLICE_M))
        .map((wall) => [storey, wall])
    : [];

export function playLevelIn({ scene, graph, player }: Pick<Playable, 'scene' | 'graph' | 'player'>): PlayLevel {
  const { parts, markers, floors = [], walks = [], storeys } = scene;
  const surfaces = (meshes: (BareTriangles | undefined)[]): BareTriangles[] =>
    meshes.flatMap((mesh) => (mesh ? [{ positions: mesh.positions, indices: mesh.indices }] : []));
  return {
    player,
    graph,
    markers,
    floors,
    walks,
    storeys,
    walls: grouped(parts.flatMap((part) => wallsOf(part, storeys))),
    pieces: parts.flatMap(({ instances }) => instances.filter(({ role }) => role === 'gate' || role === 'item')),
    solids: surfaces(parts.flatMap((part) => [...meshesOf(part, isSolid), hardSurfaceOf(part.instances)])),
    waters: surfaces(parts.flatMap((part) => meshesOf(part, isWater))),
  };
}

export const playLevelOf = (world: World): PlayLevel =>
  playLevelIn({ scene: world.layer(SCENE), graph: world.finalGraph().snapshot(), player: world.project.player });

export const apartM = (one: Vector, other: Vector): number =>
  length3(one.x - other.x, one.y - other.y, one.z - other.z);
