import { hashText, keyedUnit } from '../../geometry/hash';
import { lerp } from '../../geometry/maths';
import { boxAround, boxOf, grown } from '../../geometry/plane';
import type { GraphNode } from '../../graph/elements';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { ROOM } from '../../vocabulary/builtKinds';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { CellOwners } from '../plan/cellOwners';
import { doorwayOn, FLOOR_PLAN, withMore, type Compartment, type FloorPlan, type Room } from '../plan/floorPlan';
import {
  beyond,
  cellsFor,
  faceOf,
  inCells,
  lengthOfSpan,
  overlap,
  shareCells,
  SIDES,
  signOf,
  stretchOf,
  without,
  type Block,
  type Grid,
  type Span,
} from '../plan/grid';
import { imageOfBlock, imageOfSpan } from '../plan/mirror';
import { fitted, wallOf } from '../plan/roomWalls';
import { doorCellsOf } from './footprints';

/** The least of a room's floor that is left between its middle and a wall that is put across it. */
const KEPT_M = 3;

interface Annex {
  block: Block;
  /** It looks out of the parent. */
  door: Span;
}

/** Beside the room, wherever there is nothing yet. */
function closetsOf(grid: Grid, owners: CellOwners, room: Room, size: number): Annex[] {
  return SIDES.flatMap((side) => {
    const wall = wallOf(owners, room, side);
    return [0.5, 0, 1].map((share) => stretchOf(wall, size, lerp(wall.first, wall.last, share)));
  })
    .filter((span) => lengthOfSpan(span) >= doorCellsOf(grid) && owners.isFree(beyond(span, size)))
    .map((span) => ({ block: beyond(span, size), door: stretchOf(span, doorCellsOf(grid)) }));
}

/** A strip along one whole side of the room, which no door, window or line of sight has to do with. */
function backRoomsOf(plan: FloorPlan, owners: CellOwners, room: Room, size: number): Annex[] {
  const { grid } = plan;
  const sights = plan.views.map(({ eye, target }) => boxOf([inCells(grid, eye), inCells(grid, target)], 1));
  if (sights.some((box) => overlap(box, room.box))) return [];
  if (SIDES.some((side) => lengthOfSpan(wallOf(owners, room, side)) < lengthOfSpan(faceOf(room.box, side, 0))))
    return [];
  return SIDES.flatMap((side) => {
    const face = faceOf(room.box, side, room.box.low);
    const block = beyond(face, -size);
    const isInTheWay = plan.openings.some(
      (opening) =>
        opening.storey === face.storey &&
        overlap(grown(block, 0.5), boxAround([beyond(opening, 0.1), beyond(opening, -0.1)])),
    );
    if (isInTheWay || overlap(block, boxOf([room], KEPT_M / grid.gridM))) return [];
    return { block, door: stretchOf({ ...face, line: face.line - signOf(side) * size }, doorCellsOf(grid)) };
  });
}

/** Builds the rooms that rules have added to others. They come after the corridors, so that they are in nobody's way. */
export const addAnnexes = defineOperator({
  id: 'add-annexes',
  reads: { graph: GRAPH, seedOf: SEEDS, sketch: BUILT_SKETCH, plan: FLOOR_PLAN },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, seedOf, sketch: { twins }, plan: before }) {
    const { grid } = before;
    const owners = new CellOwners(before.compartments);
    let plan = before;

    function add(node: GraphNode, id: string, room: Room, { block, door }: Annex, leader?: string): void {
      const parent = plan.compartments.find((each) => each.id === room.id);
      if (!parent) return;
      const [isWithin, seed] = [ROOM.annex(node) === 'back', hashText(node.id, seedOf(node.id))];
      const own = { purpose: ROOM.purpose(node), shape: undefined, hasColumns: false, ceilingM: undefined };
      const annex: Compartment = {
        ...parent,
        ...own,
        id,
        element: leader ? parent.element : id,
        cover: 'roof',
        blocks: [block],
        seed,
        leader,
      };
      owners.add(annex);
      const opening = fitted(grid, owners, doorwayOn(grid, door, 'door'));
      const box = isWithin ? without([room.box], block)[0] : room.box;
      plan = {
        ...withMore(plan, { openings: [opening] }),
        rooms: plan.rooms.map((each) => (each === room ? { ...room, box } : each)),
        compartments: [
          ...plan.compartments.map((each) =>
            each === parent ? { ...parent, blocks: without(parent.blocks, block) } : each,
          ),
          annex,
        ],
      };
    }

    for (const node of graph.nodesOfType('room').filter(ROOM.annex)) {
      const room = plan.rooms.find(({ id }) => id === ROOM.parent(node));
      const twin = room && twins.of(room.bubble);
      if (!room || room.drawn || (twin && (!twin.leads || twin.id === room.bubble))) continue;
      const other = plan.rooms.find(({ bubble }) => bubble === twin?.id);
      const size = cellsFor(grid, Math.sqrt(Math.PI) * ROOM.radius(node));
      const imageOf = ({ block, door }: Annex): Annex => ({
        block: imageOfBlock(twins.flip, block),
        door: imageOfSpan(twins.flip, door),
      });
      const places =
        ROOM.annex(node) === 'back'
          ? backRoomsOf(plan, owners, room, size)
          : closetsOf(grid, owners, room, size).filter(
              (each) => !other || (owners.isFree(imageOf(each).block) && !shareCells(each.block, imageOf(each).block)),
            );
      const chosen = places.at(Math.floor(keyedUnit(seedOf(node.id), node.id) * places.length));
      if (!chosen) continue;
      add(node, node.id, room, chosen);
      if (other) add(node, `${node.id}.twin`, other, imageOf(chosen), node.id);
    }
    const count = plan.compartments.length - before.compartments.length;
    if (count > 0) yield { name: 'Add annexes', detail: counted(count, 'room'), layers: { plan } };
  },
});
