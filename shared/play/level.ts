import { distance, inBox, signedDistance, type Point } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import {
  CORRIDORS,
  FIXTURES,
  GROUNDS,
  MARKS,
  type Corridor,
  type Fixture,
  type Ground,
  type Marks,
  type Position,
} from '../land/shapes/features';
import { PARTS } from '../layers/parts';
import type { Player } from '../project/schema';
import { hardSurfaceOf } from '../scene/hardProps';
import type { Spot } from '../scene/triangleGrid';
import type { Surface } from '../scene/triangles';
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
  const parts = world.layer(PARTS);
  const surfaces = (meshes: (Surface | undefined)[]): Surface[] =>
    meshes.flatMap((mesh) => (mesh ? [{ positions: mesh.positions, indices: mesh.indices }] : []));
  return {
    player: world.project.player,
    graph: world.finalGraph().snapshot(),
    marks: world.layer(MARKS),
    grounds: world.layer(GROUNDS),
    corridors: world.layer(CORRIDORS),
    pieces: world.layer(FIXTURES).filter(({ part }) => part),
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
