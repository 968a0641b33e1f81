import { distance } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { localIdOf } from '../../graph/elementId';
import { Graph } from '../../graph/graph';
import { leastBy } from '../../graph/lists';
import { warning } from '../../logic/findings';
import type { Problem } from '../../project/problem';
import { ROOM } from '../../vocabulary/builtKinds';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE } from '../../vocabulary/flowKinds';
import type { BuiltPlace } from '../plan/builtSketch';
import type { FloorPlan, Room } from '../plan/floorPlan';
import { areaOf, commonTo, overlap, shareCells, SLAB_M, storeysUnder } from '../plan/grid';
import { roomIdOf } from './divideRooms';
import type { RoomFootprint } from './footprints';

/** What the designer is told of a room that cannot be as it was drawn. */

/** A gallery may take this share of a tall room's ceiling, and be meant to. */
const GALLERY_SHARE = 1 / 3;

/** A room that is left less than this share of its area is not the room that was drawn. */
const LEAST_AREA_SHARE = 0.6;

const PART_THEM = 'Move them apart, make one smaller, or put one on another storey.';

export function noRoom(lost: BuiltPlace, other: BuiltPlace): Problem {
  const cause = `There is no room for "${lost.name}", since it lies on "${other.name}" on storey ${lost.storey}.`;
  return { kind: 'no-room', severity: 'error', message: `${cause} ${PART_THEM}`, elements: [lost.id, other.id] };
}

/** Rooms whose middles lie in a larger one. */
export function nestedAmong(footprints: readonly RoomFootprint[]): Problem[] {
  const index = SpatialIndex.ofPoints(footprints.map(({ place }) => place));
  const radii = new Map(
    footprints.flatMap(({ place, node, drawn }) => (drawn ? [] : [[place, ROOM.radius(node)] as const])),
  );
  return [...radii].flatMap(([outer, radiusM]) =>
    index
      .around(outer, radiusM)
      .filter((inner) => inner.storey === outer.storey && distance(inner, outer) < radiusM)
      .filter((inner) => (radii.get(inner) ?? Infinity) < radiusM)
      .map((inner): Problem => ({
        kind: 'nested',
        severity: 'warning',
        message: `"${inner.name}" is drawn inside "${outer.name}". No room is built within another, so "${outer.name}" stops short at it. ${PART_THEM}`,
        elements: [inner.id, outer.id],
      })),
  );
}

/** Rooms that have lost much of their area to others, each with the one that took most. Those in `told` are passed over. */
export function squeezedAmong(footprints: readonly RoomFootprint[], told: readonly Problem[]): Problem[] {
  const named = new Set(told.flatMap(({ elements }) => elements));
  return footprints.flatMap(({ place, box, asked }): Problem[] => {
    if (!asked || areaOf(box) >= LEAST_AREA_SHARE * asked.area || named.has(place.id)) return [];
    const taker = leastBy(
      footprints.filter((other) => other.place !== place && shareCells(other.box, asked.box)),
      (other) => -areaOf(commonTo(other.box, asked.box)),
    );
    if (!taker) return [];
    const cause = `"${place.name}" gets only ${Math.round((100 * areaOf(box)) / asked.area)}% of its area, since it lies on "${taker.place.name}" on storey ${place.storey}.`;
    return [
      { kind: 'squeezed', severity: 'warning', message: `${cause} ${PART_THEM}`, elements: [place.id, taker.place.id] },
    ];
  });
}

/** Rooms that a repair has made smaller. */
export const shrunkAmong = (footprints: readonly RoomFootprint[]): Problem[] =>
  footprints.flatMap(({ place, box, unshrunkArea = 0 }) => {
    if (areaOf(box) >= unshrunkArea) return [];
    const cause = `"${place.name}" gets only ${Math.floor((100 * areaOf(box)) / unshrunkArea)}% of its area, to make room for a route.`;
    return warning('shrunk', `${cause} Move it and its neighbours apart, or make that route a link.`, place.id);
  });

/** The ceilings that the designer chose, and that rooms above have cut short. */
export function lowCeilingsIn(graph: Graph, { grid, rooms, compartments }: FloorPlan): Problem[] {
  const index = new SpatialIndex(rooms, ({ box }) => box);
  const blocksById = new Map(compartments.map(({ id, blocks }) => [id, blocks]));
  const nameAt = ({ bubble }: Room): string => `"${ELEMENT.label(graph.node(roomIdOf(bubble))) ?? localIdOf(bubble)}"`;
  return rooms.flatMap((room): Problem[] => {
    const ceilingM = BUBBLE.ceiling(graph.node(room.bubble));
    if (ceilingM === undefined || ROOM.cover(graph.node(room.id)) !== 'roof') return [];
    const { low } = room.box;
    const top = low + storeysUnder(grid, ceilingM) - 1;
    const cellsOn = (storey: number): number =>
      (blocksById.get(room.id) ?? []).reduce((sum, block) => sum + (block.low === storey ? areaOf(block) : 0), 0);
    const above = index
      .within(room.box)
      .filter(({ box }) => box.low > low && box.low <= top && overlap(box, room.box))
      .sort((one, other) => areaOf(commonTo(other.box, room.box)) - areaOf(commonTo(one.box, room.box)))
      .at(0);
    if (!above || cellsOn(top) >= (1 - GALLERY_SHARE) * cellsOn(low)) return [];
    const leftM = Number(((above.box.low - low) * grid.storeyM - SLAB_M).toFixed(2));
    const cause = `The ceiling of ${nameAt(room)} is ${leftM} m high under ${nameAt(above)}, and not ${ceilingM} m.`;
    const message = `${cause} Lower it, or move ${nameAt(above)} aside or up to storey ${top + 1}.`;
    return [{ kind: 'ceiling', severity: 'warning', message, elements: [room.bubble, above.bubble] }];
  });
}
