import { distanceToSegment, grown, inBox, moved, signedDistance } from '../../geometry/plane';
import { toCentimetres } from '../../project/edits/sketch/move';
import type { EntityType } from '../../project/presets/entityTypes';
import { Presets } from '../../project/presets/presets';
import type { Problem } from '../../project/problem';
import { elementOfPlaced, type Entity } from '../../project/records/placedSchema';
import type { EntityMarker } from '../../scene/markers';
import type { Scene } from '../../scene/scene';
import { blockAt, floorHeightOf } from '../../scene/storeys';
import { Footholds, type Foothold } from '../Footholds';

/** Land or a building's plinth may lie under an entity that the player can never get to. */

/** The land's triangles, and hexes more so, stray this far from the outline of a floor. */
const SLACK_M = 3;
/** A marker or a trigger may be anywhere: a camera, a sound, a volume whose middle is in a wall. */
const ON_FOOT: readonly EntityMarker['playsAs'][] = ['spawn', 'enemy', 'boss', 'pickup', 'checkpoint', 'gateway'];

function isOnAFloor({ floors = [], walks = [], storeys }: Scene, { x, z, storey }: Foothold): boolean {
  const block = storeys && storey !== undefined && blockAt(storeys, { x, y: floorHeightOf(storeys, storey), z });
  if (block) return block.kind !== 'mass';
  return floors.some(({ box, own, road }) => {
    if (!own && !road) return inBox(box, x, z);
    if (!inBox(grown(box, SLACK_M), x, z)) return false;
    if (own)
      return (
        signedDistance(own.outline, x, z) < SLACK_M && !storeys?.blocks.some(({ bubble }) => bubble === own.bubble)
      );
    const posts = walks.find(({ way }) => way === road?.way)?.legs.flat() ?? [];
    return posts.slice(1).some((post, at) => distanceToSegment(posts[at], post, x, z) < (road?.reachM ?? 0) + SLACK_M);
  });
}

/** Of some entities, those that stand on the floor, and the paths that they name. */
export function walkersAmong(entities: readonly Entity[], types: Presets<EntityType>): Set<string> {
  const walkers = entities.filter(({ type }) => ON_FOOT.includes(types.get(type).playsAs));
  const paths = new Set(entities.flatMap(({ id, type }) => (types.get(type).shape === 'path' ? id : [])));
  const named = walkers.flatMap(({ fields }) => Object.values(fields).map(String)).filter((id) => paths.has(id));
  return new Set([...walkers.map(({ id }) => id), ...named]);
}

/** Of one that has something to stand on. */
export function offFloorProblems(entity: Entity, title: string, scene: Scene, footholds: Footholds): Problem[] {
  const places = [[0, 0], ...entity.points].map(([x, y]) => footholds.of({ ...entity, ...moved(entity, { x, y }, 1) }));
  const off = places.find((place) => place.fault !== undefined || !isOnAFloor(scene, place));
  if (!off || places[0].fault) return [];
  const where = `${off === places[0] ? 'stands' : 'has a point'} off every floor, at x ${toCentimetres(off.x)}, y ${toCentimetres(off.z)}`;
  return [
    {
      kind: 'off-the-land',
      severity: 'warning',
      message: `${title} ${where}, where the player cannot go. Move it onto a ground, a route or a room's floor.`,
      elements: [elementOfPlaced(entity)],
      at: { x: off.x, y: off.y, z: off.z },
    },
  ];
}
