import { drawnFloorOf, unevenOutline } from '../../flow/drawnFloor';
import type { Place } from '../../flow/ways';
import { digest, hashText, keyedUnit } from '../../geometry/hash';
import { boxOf, grown, offsetOf, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphEdge, GraphNode } from '../../graph/elements';
import { Graph, otherEnd } from '../../graph/graph';
import { positionOf } from '../../graph/read';
import { GRAPH, SEEDS, type SeedOf } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { ROUTE_ENDS } from '../../project/outlines';
import { counted } from '../../text/wording';
import { PASSAGE, ROOM } from '../../vocabulary/builtKinds';
import { USUAL_ROOM_STYLE } from '../../vocabulary/builtWords';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { FLOOR_PLAN, type Compartment, type FloorPlan } from '../plan/floorPlan';
import { blockOf, lengthOfSpan, overlap, storeysUnder, without, type Block, type Grid } from '../plan/grid';
import { wantedDoorIn } from '../plan/roomWalls';
import { CONFINES } from '../repairs';
import { passageIdOf, roomIdOf } from './divideRooms';
import { drawnFootprintOf, drawnRoomOf, imageOfDrawnRoom, wishesAt } from './drawnRooms';
import { doorCellsOf, Footprints, roomFootprintOf, wallBetween, type RoomFootprint } from './footprints';
import { lowCeilingsIn, nestedAmong, noRoom, shrunkAmong, squeezedAmong } from './misfits';

/** What each further `confine` leaves of a room's radius. */
const CONFINED_SHARE = 0.85;

/** A long room lies so that one end is free to head it and, if it can, the other is entered. */
function axisOf(graph: Graph, room: GraphNode, seed: number): keyof Point {
  const doors = graph.edgesAt(room.id, 'passage').map((passage) => ({
    offset: offsetOf(positionOf(room), positionOf(graph.node(otherEnd(passage, room.id)) ?? room)),
    isWayIn: passage.to === room.id,
  }));
  const meritOf = (along: keyof Point, across: keyof Point): number => {
    const ends = doors.filter(({ offset }) => Math.abs(offset[along]) > Math.abs(offset[across]));
    if (new Set(ends.map(({ offset }) => offset[along] > 0)).size === 2) return 0;
    return ends.some(({ isWayIn }) => isWayIn) ? 2 : 1;
  };
  return meritOf('x', 'y') - meritOf('y', 'x') > keyedUnit(seed, room.id, 'axis') - 0.5 ? 'x' : 'y';
}

/** A tall room leaves to each room above it the cells that that stands on, so that one can be a gallery within another. */
function blocksOf(grid: Grid, { box, cuts, node, drawn }: RoomFootprint, higher: readonly Block[]): Block[] {
  const ceilingM = ROOM.cover(node) === 'roof' ? ROOM.ceiling(node) : undefined;
  const storeys = ceilingM === undefined ? 1 : storeysUnder(grid, ceilingM);
  const blocks = drawn ? [...drawn.blocks] : cuts.reduce(without, [box]);
  let layer = blocks;
  for (let storey = box.low + 1; storey < box.low + storeys; storey++) {
    const above = higher.filter(({ low, high }) => low <= storey && storey <= high);
    layer = above.reduce(without, layer).map((block) => blockOf(block, storey));
    blocks.push(...layer);
  }
  return blocks;
}

function compartmentsOf(grid: Grid, footprints: readonly RoomFootprint[], seedOf: SeedOf): Compartment[] {
  const taken: Block[] = [];
  const highestFirst = footprints.toSorted((one, other) => other.box.low - one.box.low);
  const blocks = new Map(
    highestFirst.map((footprint) => {
      const own = blocksOf(
        grid,
        footprint,
        taken.filter((block) => overlap(block, footprint.box)),
      );
      taken.push(...own);
      return [footprint, own];
    }),
  );
  return footprints.map((footprint) => {
    const { place, node, drawn } = footprint;
    const id = roomIdOf(place.id);
    return {
      id,
      element: id,
      kind: 'room',
      space: place.space === 'land' ? 'rooms' : place.space,
      style: ROOM.style(node) ?? USUAL_ROOM_STYLE,
      plate: place.plate,
      territory: place.territory,
      blocks: blocks.get(footprint) ?? [],
      cover: ROOM.cover(node),
      ceilingM: ROOM.cover(node) === 'roof' ? ROOM.ceiling(node) : undefined,
      shape: drawn ? 'box' : ROOM.shape(node),
      outline: place.space === 'caves' ? drawn?.edge : undefined,
      purpose: ROOM.purpose(node),
      hasColumns: ROOM.columns(node),
      seed: hashText(node.id, seedOf(node.id)),
      leader: node.id === id ? undefined : node.id,
    };
  });
}

function partyWallsOf(grid: Grid, footprints: readonly RoomFootprint[]): GraphEdge[] {
  const index = new SpatialIndex(footprints, ({ box }) => box);
  return footprints.flatMap((one) =>
    index.within(grown(one.box, 1)).flatMap((other) => {
      const span = one.place.id < other.place.id && wallBetween(one, other);
      if (!span) return [];
      const [from, to] = [one, other].map(({ place }) => roomIdOf(place.id));
      return {
        id: `partyWall:${digest(from, to)}`,
        type: 'partyWall',
        from,
        to,
        attributes: { length: lengthOfSpan(span) * grid.gridM },
      };
    }),
  );
}

/** Stands each room where it was drawn, and grows it toward those that it is joined to. */
export const placeRooms = defineOperator({
  id: 'place-rooms',
  reads: { graph: GRAPH, seedOf: SEEDS, sketch: BUILT_SKETCH, confined: CONFINES },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, seedOf, sketch: { grid, places, ways, twins }, confined, report }) {
    const timesConfined = ({ id }: Place): number =>
      confined.filter(({ room }) => twins.leaderOf(room) === twins.leaderOf(id)).length;
    const byBubble = new Map<string, RoomFootprint>();
    const floors = new Map(places.map(({ id, space }) => [id, drawnFloorOf(graph.node(id), space, report)]));
    const outlined = places.map((place) => ({ outline: floors.get(place.id)?.outline, ...place }));
    for (const place of outlined) unevenOutline(place, outlined, twins).forEach(report);
    for (const place of places) {
      const leader = twins.leaderOf(place.id);
      const node = graph.node(roomIdOf(leader));
      if (!node) continue;
      const [floor, first] = [floors.get(leader), byBubble.get(leader)];
      if (floor && (leader === place.id || first?.drawn)) {
        const drawn = first?.drawn
          ? imageOfDrawnRoom(twins.flip, first.drawn)
          : drawnRoomOf(grid, place, floor, wishesAt(grid, place, ways), report);
        byBubble.set(
          place.id,
          drawnFootprintOf(grid, place, node, drawn, first ? twins.image(floor.heart) : floor.heart),
        );
        continue;
      }
      const at = leader === place.id ? positionOf(node) : twins.image(positionOf(node));
      const share = Array.from({ length: timesConfined(place) - 1 }).reduce((left: number) => left * CONFINED_SHARE, 1);
      const axis = axisOf(graph, node, seedOf(node.id));
      const footprint = roomFootprintOf(grid, place, node, at, axis, share);
      if (share < 1) footprint.unshrunkArea = roomFootprintOf(grid, place, node, at, axis, 1).wantedArea;
      byBubble.set(place.id, footprint);
    }
    for (const [id, footprint] of byBubble) footprint.twin = byBubble.get(twins.of(id)?.id ?? '');

    const footprints = new Footprints(grid, twins.flip, [...byBubble.values()]);
    for (const [lost, other] of footprints.part()) {
      byBubble.delete(lost.place.id);
      report(noRoom(lost.place, other.place));
    }
    const planOf = (): FloorPlan => ({
      grid,
      rooms: footprints.all.map(({ place, centre, box, drawn }) => ({
        id: roomIdOf(place.id),
        bubble: place.id,
        x: centre.x,
        y: centre.y,
        box,
        drawn,
      })),
      compartments: compartmentsOf(grid, footprints.all, seedOf),
      openings: [],
      passages: [],
      views: [],
    });
    yield { name: 'Place the rooms', detail: counted(byBubble.size, 'room'), layers: { plan: planOf() } };

    const joined = ways.flatMap((way) => {
      const [one, other] = [byBubble.get(way.from.id), byBubble.get(way.to.id)];
      return one && other && !way.link ? [{ way, one, other }] : [];
    });
    for (const { way, one, other } of joined) {
      if (timesConfined(way.from) + timesConfined(way.to) === 0)
        footprints.meet(one, other, PASSAGE.reach(graph.edge(passageIdOf(way))));
    }
    for (const { one, other } of joined) footprints.keepDoor(one, other);
    for (const way of ways)
      for (const end of ROUTE_ENDS) {
        const [room, door] = [byBubble.get(way[end].id), wantedDoorIn(grid, way, end)];
        if (door) room?.kept.push(boxOf([room.centre, door]), boxOf([door], doorCellsOf(grid) / 2));
      }
    for (const room of footprints.all)
      if (!room.drawn && room.node.id === roomIdOf(room.place.id)) footprints.trim(room, seedOf(room.node.id));
    const [plan, walls] = [planOf(), partyWallsOf(grid, footprints.all)];
    const told = [...nestedAmong(footprints.all), ...shrunkAmong(footprints.all)];
    [...told, ...squeezedAmong(footprints.all, told), ...lowCeilingsIn(graph, plan)].forEach(report);
    yield {
      name: 'Grow the rooms together',
      detail: counted(walls.length, 'shared wall'),
      layers: { plan },
      edit: (draft) => walls.forEach((wall) => draft.addEdge(wall)),
    };
  },
});
