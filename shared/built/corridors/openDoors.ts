import { isOpen } from '../../flow/ways';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { ROUTE_ENDS } from '../../project/outlines';
import { counted } from '../../text/wording';
import { PARTY_WALL, PASSAGE, ROOM } from '../../vocabulary/builtKinds';
import { BUILT_SKETCH, type BuiltWay } from '../plan/builtSketch';
import { ownersOf, type CellOwners } from '../plan/cellOwners';
import { doorwayOn, FLOOR_PLAN, withMore, type Opening, type Passage, type Room } from '../plan/floorPlan';
import { alongOf, cellsFor, fromBehind, lengthOfSpan, shareFaces, type Span } from '../plan/grid';
import {
  distanceToSpan,
  fitted,
  imageOfOpening,
  nearestSpanTo,
  outerWallsOf,
  sharedAmong,
  walkToDoor,
  wantedDoorIn,
} from '../plan/roomWalls';
import { roomIdOf } from '../rooms/divideRooms';
import { doorCellsOf, doorPlaceOf } from '../rooms/footprints';
import { doorOfWay, passageOfWay } from './thresholds';

/** The faces that two rooms share, looking out of the first. The longest come first. */
const sharedWallsOf = (owners: CellOwners, one: Room, other: Room): Span[] =>
  sharedAmong(outerWallsOf(owners, one), outerWallsOf(owners, other));

/** The stretch of a wall that is nearest to a place, of those that have no opening yet. */
function freeStretchOf(wall: Span, length: number, near: number, openings: readonly Opening[]): Span | undefined {
  const stretches = Array.from({ length: lengthOfSpan(wall) - length + 1 }, (_, at) => ({
    ...wall,
    first: wall.first + at,
    last: wall.first + at + length,
  }));
  const awayOf = ({ first, last }: Span): number => Math.abs((first + last) / 2 - near);
  return stretches
    .sort((one, other) => awayOf(one) - awayOf(other))
    .find((stretch) => !openings.some((opening) => shareFaces(opening, stretch)));
}

/** Takes out the walls that rules have opened, and makes the passages that are only a hole in a shared wall. */
export const openDoors = defineOperator({
  id: 'open-doors',
  reads: { graph: GRAPH, sketch: BUILT_SKETCH, plan: FLOOR_PLAN },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, sketch, plan }) {
    const { grid } = plan;
    const [owners, rooms] = [ownersOf(plan), new Map(plan.rooms.map((room) => [room.id, room]))];
    const wallBetween = (from: string, to: string): Span | undefined => {
      const [one, other] = [rooms.get(from), rooms.get(to)];
      return one && other && sharedWallsOf(owners, one, other).at(0);
    };
    const openings: Opening[] = [];
    const gaps = new Map<string, Opening>();
    for (const edge of graph.edgesOfType('partyWall').filter(PARTY_WALL.open)) {
      const [wall, [one, other]] = [
        wallBetween(edge.from, edge.to),
        [edge.from, edge.to].map((id) => ROOM.territory(graph.node(id))),
      ];
      if (!wall || one !== other || lengthOfSpan(wall) < doorCellsOf(grid)) continue;
      const gap = fitted(grid, owners, doorwayOn(grid, wall, 'none'));
      openings.push(gap);
      gaps.set(`${edge.from} ${edge.to}`, gap).set(`${edge.to} ${edge.from}`, { ...gap, ...fromBehind(gap) });
    }

    const doors = new Map<string, Opening>();
    function doorFor(way: BuiltWay, from: Room, to: Room): Opening | undefined {
      const [twin, passage] = [sketch.twins.of(way.id), passageOfWay(graph, sketch, way)];
      const requests = ROUTE_ENDS.flatMap((end) => {
        const place = wantedDoorIn(grid, way, end);
        return place ? { place, walls: outerWallsOf(owners, { from, to }[end]) } : [];
      });
      // A door that was put in another wall is reached by a corridor.
      const wall = sharedWallsOf(owners, from, to).find((shared) =>
        requests.every(
          ({ place, walls }) =>
            distanceToSpan(shared, place) <= distanceToSpan(nearestSpanTo(walls, place) ?? shared, place) + 1,
        ),
      );
      if (twin && !twin.leads) {
        const leader = doors.get(twin.id);
        const image = leader && imageOfOpening(sketch.twins.flip, leader);
        return image && twin.isReversed ? { ...image, ...fromBehind(image) } : image;
      }
      if (!wall || way.link || way.obstacle || !PASSAGE.direct(passage)) return undefined;
      const form = PASSAGE.doorway(passage);
      const wanted =
        form === 'door' || form === 'secret' ? 0 : cellsFor(grid, (PASSAGE.width(passage) ?? grid.corridorM) + 0.6);
      const length = Math.max(doorCellsOf(grid), Math.min(wanted, lengthOfSpan(wall)));
      const span = freeStretchOf(
        wall,
        twin?.id === way.id ? length + (length % 2) : length,
        requests.length > 0 ? alongOf(wall, requests[0].place) : doorPlaceOf(wall, from, to),
        openings,
      );
      return span && fitted(grid, owners, doorOfWay(grid, graph, way, span, form, !isOpen(way)));
    }

    const passages = sketch.ways.flatMap((way): Passage[] => {
      const [from, to] = [way.from, way.to].map(({ id }) => rooms.get(roomIdOf(id)));
      if (!from || !to || way.link) return [];
      const gap = gaps.get(`${from.id} ${to.id}`);
      const door = gap ?? doorFor(way, from, to);
      if (!door) return [];
      if (!gap) openings.push(door);
      doors.set(way.id, door);
      const walk = [
        ...walkToDoor(grid, owners, from, door),
        ...walkToDoor(grid, owners, to, fromBehind(door)).reverse(),
      ];
      return [{ way, legs: [walk], threshold: isOpen(way) ? undefined : door }];
    });
    yield {
      name: 'Open the doors',
      detail: counted(openings.length, 'door'),
      layers: { plan: withMore(plan, { openings, passages }) },
    };
  },
});
