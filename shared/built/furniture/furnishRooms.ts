import { fingerprint, keyOfRecord } from '../../cache/fingerprint';
import { TAU } from '../../geometry/maths';
import { direction, distance, heading, imageOfPoint, moved, offsetOf, type Point } from '../../geometry/plane';
import { elementId } from '../../graph/elementId';
import { ablestIn } from '../../obstacles/powers';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineLayer } from '../../pipeline/layers';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { ModelName } from '../../scene/models/catalogue';
import type { Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { itemsLyingIn } from '../../vocabulary/flowKinds';
import { FLOOR_CELLS, markingOf } from '../cells/layCells';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { FLOOR_PLAN, lowestOf, postAtCell, type Room } from '../plan/floorPlan';
import { inCells } from '../plan/grid';
import { roomRepairs } from '../repairs';
import { imageOfBalcony } from './balcony';
import { FloorSpace, halfSizeOf, imageOfStanding, turnToward } from './FloorSpace';
import { furnish, type Furnished } from './furnish';
import { fromTheMiddle } from './places';
import { teamDyer } from './teamColors';

export interface Furnishings {
  /** Parallel to the cells' interiors. */
  furnished: Furnished[];
  /** By the way's id, a space and the bubble's: where the player stands to take a link that has no shaft. */
  linkEnds: ReadonlyMap<string, Post>;
}

export const FURNISHINGS = defineLayer<Furnishings>('furniture');

/** What the sketch puts in a room, which must stand there whatever else does. */
interface Needs {
  items: string[];
  links: { way: string; model: ModelName; toward: Point }[];
}

const ITEM = { scale: 1.1, awayM: 1.1 };
/** The models of links are made for the open land. */
const LINK_SCALE = 0.6;

function standNeeds(floor: FloorSpace, room: Room, { items, links }: Needs): [way: string, end: Point][] {
  const { grid } = floor.interior;
  items.forEach((item, at) => {
    const place = moved(room, heading((TAU * at) / items.length), ITEM.awayM / grid.gridM);
    floor.standing.push({
      model: 'key',
      x: place.x,
      y: place.y,
      turn: 0,
      scale: ITEM.scale,
      use: { role: 'item', id: elementId('item', item) },
    });
  });
  return links.map(({ way, model, toward }) => {
    const places = fromTheMiddle(floor.spots).sort((one, other) => distance(one, toward) - distance(other, toward));
    // With a `use`, it is not mirrored within its room.
    const stand = places.find((each) =>
      floor.tryToStand({ model, scale: LINK_SCALE, turn: turnToward(offsetOf(each, room)), use: {}, ...each }, false),
    );
    return [
      way,
      stand
        ? moved(
            stand,
            direction(stand, room),
            (LINK_SCALE * Math.max(halfSizeOf(model).x, halfSizeOf(model).y) + 0.7) / grid.gridM,
          )
        : room,
    ];
  });
}

/** Stands items, the ends of links, columns, furniture and lamps in each compartment. A twin's are the image of its leader's. */
export const furnishRooms = defineOperator({
  id: 'furnish-rooms',
  reads: {
    graph: GRAPH,
    project: projectFields('player'),
    styles: projectPresets('roomStyles', ['furniture', 'lamp']),
    sketch: BUILT_SKETCH,
    plan: FLOOR_PLAN,
    cells: FLOOR_CELLS,
    bare: roomRepairs('unfurnish'),
  },
  writes: { furnishings: FURNISHINGS },
  *run({ graph, project, styles, sketch: { twins }, plan, cells, bare, memo }) {
    const [{ grid }, player] = [plan, ablestIn(graph, project.player)];
    const rooms = new Map(plan.rooms.map((room) => [room.id, room]));
    const links = plan.passages.filter(({ legs }) => legs.length === 0).map(({ way }) => way);
    const leaderOf = new Map(plan.compartments.map(({ id, leader }) => [id, leader ?? id]));
    const bared = new Set(bare.map(({ compartment }) => leaderOf.get(compartment)));
    const [linkEnds, byId] = [new Map<string, Post>(), new Map<string, Furnished>()];
    const dyed = teamDyer(graph, grid);
    const furnished = cells.interiors.map((interior, at) => {
      const { id, style, leader } = interior.compartment;
      const [room, spots] = [rooms.get(id), markingOf(cells, at, 'spot')];
      const needs: Needs = {
        items: room ? itemsLyingIn(graph.node(room.bubble)) : [],
        links: links.flatMap(({ id: way, from, to, link = 'cave' }) =>
          [
            [from, to],
            [to, from],
          ].flatMap(([here, there]) =>
            here.id === room?.bubble ? [{ way, model: link, toward: inCells(grid, there) }] : [],
          ),
        ),
      };
      const flip = room && twins.of(room.bubble)?.id === room.bubble ? twins.flip : undefined;
      const [original, isBare, record] = [
        leader === undefined ? undefined : byId.get(leader),
        bared.has(leader ?? id),
        styles.get(style),
      ];
      const key = fingerprint(interior.key, spots.values, needs, player, flip, isBare, keyOfRecord(record), original);
      const { ends, ...own } = memo.recall('furniture', key, () => {
        const floor = new FloorSpace(interior, spots, player, flip);
        const ends = room ? standNeeds(floor, room, needs) : [];
        if (!original) return { ends, ...furnish(floor, record, isBare) };
        const images = original.standing.filter(({ use }) => !use).map((each) => imageOfStanding(twins.flip, each));
        return {
          ends,
          standing: [...floor.standing, ...images],
          columns: original.columns.map((each) => imageOfPoint(twins.flip, each)),
          balconies: original.balconies.map((each) => imageOfBalcony(twins.flip, each)),
        };
      });
      for (const [way, end] of ends)
        linkEnds.set(`${way} ${room?.bubble}`, postAtCell(grid, end, lowestOf(interior.compartment)));
      byId.set(id, own);
      return dyed(own, room);
    });
    const count = furnished.reduce((sum, { standing, columns }) => sum + standing.length + columns.length, 0);
    yield {
      name: 'Furnish the rooms',
      detail: counted(count, 'piece'),
      layers: { furnishings: { furnished, linkEnds } },
    };
  },
});
