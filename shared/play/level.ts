import { distance, inBox, signedDistance, type Point } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import type { Player } from '../project/schema';
import type { Spot } from '../triangles/triangleGrid';
import type { Surface } from '../triangles/triangles';
import type { Corridor, Fixture, Ground, Marks, Position } from '../world/features/features';
import { hardSurfaceOf } from '../world/mesh/hardProps';
import type { World } from '../world/world';

/** All that a playtest needs of a world, as plain data that can leave the worker. */
export interface PlayLevel {
  player: Player;
  graph: GraphSnapshot;
  marks: Marks;
  grounds: Ground[];
  corridors: Corridor[];
  /** Gates and items. */
  pieces: Fixture[];
  solids: Surface[];
  waters: Surface[];
}

export function playLevelOf(world: World): PlayLevel {
  const parts = world.layer('parts');
  const surfaces = (meshes: (Surface | undefined)[]): Surface[] =>
    meshes.flatMap((mesh) => (mesh ? [{ positions: mesh.positions, indices: mesh.indices }] : []));
  return {
    player: world.project.player,
    graph: world.finalGraph().snapshot(),
    marks: world.layer('marks'),
    grounds: world.layer('grounds'),
    corridors: world.layer('corridors'),
    pieces: world.layer('fixtures').filter(({ part }) => part),
    solids: surfaces(parts.flatMap(({ solid, props }) => [solid, hardSurfaceOf(props)])),
    waters: surfaces(parts.map(({ water }) => water)),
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
