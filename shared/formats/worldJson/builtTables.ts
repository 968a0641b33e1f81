import { passageIdOf } from '../../built/rooms/divideRooms';
import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { SCENE } from '../../layers/scene';
import { markersOf } from '../../scene/markers';
import { standingAt } from '../../scene/post';
import { floorHeightOf, storeysIn, type StoreyBlock } from '../../scene/storeys';
import { ROOM } from '../../vocabulary/builtKinds';
import type { World } from '../../world/world';
import { rounded } from './tileTable';

const toMillimetres = (metres: readonly number[]): number[] => metres.map((each) => rounded(each));

const boxesOf = (blocks: readonly StoreyBlock[]): object[] =>
  blocks.map(({ kind, box, low, high }) => ({
    kind,
    min: toMillimetres([box.minX, box.minY]),
    max: toMillimetres([box.maxX, box.maxY]),
    storeys: [low, high],
  }));

/** The storeys, rooms and passages of a world that has any. */
export function builtTablesOf(world: World): object {
  const [scene, graph] = [world.layers.get(SCENE), world.finalGraph()];
  if (!scene?.storeys) return {};
  const { storeys, walks = [] } = scene;
  const blocksOf = grouped(storeys.blocks.map((block) => [block.element, block] as const));
  const rooms = graph.nodesOfType('room').flatMap((room) => {
    const blocks = blocksOf.get(room.id) ?? [];
    if (blocks.length === 0) return [];
    const [{ bubble, space, floor, isRoofed }] = blocks;
    return {
      id: localIdOf(room.id),
      bubble: bubble && localIdOf(bubble),
      storey: floor,
      space,
      roofed: isRoofed,
      shape: ROOM.shape(room),
      purpose: ROOM.purpose(room),
      style: ROOM.style(room),
      boxes: boxesOf(blocks),
    };
  });
  const isBuilt = new Set(rooms.map(({ bubble }) => bubble));
  const passages = walks
    .filter(({ from, to }) => [from, to].some((end) => isBuilt.has(localIdOf(end))))
    .map(({ way, route, from, to, oneWay, legs }) => {
      const [threshold, link] = [markersOf(scene, 'threshold'), markersOf(scene, 'link')].map((all) =>
        all.find((each) => each.way === way),
      );
      return {
        id: localIdOf(way),
        route: route && localIdOf(route),
        from: localIdOf(from),
        to: localIdOf(to),
        oneWay,
        link: link?.role === 'link' ? link.kind : undefined,
        threshold: threshold && [threshold.a, threshold.b].map(toMillimetres),
        boxes: boxesOf(blocksOf.get(passageIdOf({ id: way })) ?? []),
        legs: legs.map((posts) => posts.map(standingAt).map(toMillimetres)),
      };
    });
  return {
    storeys: storeysIn(storeys).map((storey) => ({
      storey,
      elevation: rounded(floorHeightOf(storeys, storey)),
      height: storeys.storeyM,
    })),
    rooms,
    passages,
  };
}
