import { distance, inBox, signedDistance, type Point } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import { CORRIDORS, GROUNDS, type Corridor, type Ground } from '../land/shapes/features';
import { SCENE } from '../layers/scene';
import type { Player } from '../project/schema';
import { hardSurfaceOf } from '../scene/instances';
import type { Marker, Position } from '../scene/markers';
import { isSolid, isWater, meshesOf, type Instances } from '../scene/scene';
import type { Spot } from '../scene/triangleGrid';
import type { BareTriangles } from '../scene/triangles';
import type { World } from '../world/world';

/** All that a playtest needs of a world, as plain data that can leave the worker. */
export interface PlayLevel {
  player: Player;
  graph: GraphSnapshot;
  markers: readonly Marker[];
  grounds: Ground[];
  corridors: Corridor[];
  /** Gates and items. */
  pieces: Instances[];
  solids: BareTriangles[];
  waters: BareTriangles[];
}

export function playLevelOf(world: World): PlayLevel {
  const { parts, markers } = world.layer(SCENE);
  const surfaces = (meshes: (BareTriangles | undefined)[]): BareTriangles[] =>
    meshes.flatMap((mesh) => (mesh ? [{ positions: mesh.positions, indices: mesh.indices }] : []));
  return {
    player: world.project.player,
    graph: world.finalGraph().snapshot(),
    markers,
    grounds: world.layer(GROUNDS),
    corridors: world.layer(CORRIDORS),
    pieces: parts.flatMap(({ instances }) => instances.filter(({ role }) => role === 'gate' || role === 'item')),
    solids: surfaces(parts.flatMap((part) => [...meshesOf(part, isSolid), hardSurfaceOf(part.instances)])),
    waters: surfaces(parts.flatMap((part) => meshesOf(part, isWater))),
  };
}

export const spotAt = ([x, y, z]: Position): Spot => ({ x, y, z });

export const nearest = <Thing>(things: readonly Thing[], distanceOf: (thing: Thing) => number): Thing | undefined =>
  things.toSorted((one, other) => distanceOf(one) - distanceOf(other)).at(0);

/** The grounds of an open zone overlap, and then the nearest centre decides. */
export const bubbleAt = ({ grounds }: PlayLevel, at: Point): string | undefined =>
  nearest(
    grounds.filter(({ box, outline }) => inBox(box, at.x, at.y) && signedDistance(outline, at.x, at.y) < 0),
    (ground) => distance(ground, at),
  )?.bubble;
