import { lerp } from '../../geometry/maths';
import { direction, distance, grown, type Point } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import type { GraphEdge } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Problem } from '../../project/problem';
import type { Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { OUTLOOK } from '../../vocabulary/builtKinds';
import type { Aperture } from '../../vocabulary/builtWords';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { SIGHTLINE } from '../../vocabulary/flowKinds';
import { CellOwners } from '../plan/cellOwners';
import { FLOOR_PLAN, isEnclosed, withMore, type Compartment, type FloorPlan, type Room } from '../plan/floorPlan';
import { floorOf, mapPointOf, SLAB_M, storeyAt, type Grid } from '../plan/grid';
import { fitted } from '../plan/roomWalls';
import { CONFINES, confinesAround, type Cramped } from '../repairs';
import { outlookIdOf, roomIdOf } from '../rooms/divideRooms';
import { traceView, type Traced } from './traceView';

const EYE_M = 1.9;
/** The heights over its floor at which a room may be seen. Those over its ceiling are passed over. */
const TARGETS_M = [EYE_M, 2.6, 4.5, 6, 9, 14, 19];
const INSET_M = 1.3;
/** A sightline is given up after so many lines. */
const MOST_TRIED = 1500;

/** Places to stand in a room, the middle first. They are off the lines of the grid, so that no line runs along a wall. */
function standsIn(grid: Grid, owners: CellOwners, room: Room): Point[] {
  const { minX, minY, maxX, maxY } = grown(
    room.box,
    -(INSET_M + (owners.under(room, room.box.low)?.space === 'caves' ? 2.5 : 0)) / grid.gridM,
  );
  const shares = [0.5, 0.25, 0.75, 0, 1];
  const stands = shares.flatMap((down) =>
    shares.map((across) => ({ x: lerp(minX, maxX, across) + 0.01, y: lerp(minY, maxY, down) + 0.02 })),
  );
  const isRound = ['round', 'octagon'].includes(owners.under(room, room.box.low)?.shape ?? '');
  const isInCorner = ({ x, y }: Point): boolean =>
    Math.abs((2 * (x - minX)) / (maxX - minX) - 1) + Math.abs((2 * (y - minY)) / (maxY - minY) - 1) > 1.1;
  return stands.filter((stand) => owners.under(stand, room.box.low)?.id === room.id && !(isRound && isInCorner(stand)));
}

/** The squarest and lowest line from one room to another that can be cleared. */
function bestView(
  plan: FloorPlan,
  owners: CellOwners,
  from: Room,
  to: Room,
  form: Aperture,
): (Traced & { eye: Post; target: Post }) | undefined {
  const { grid } = plan;
  const lines = standsIn(grid, owners, from).flatMap((stand) =>
    standsIn(grid, owners, to).flatMap((spot) => {
      const { x, y } = direction(stand, spot);
      const cost =
        12 * Math.min(Math.abs(x), Math.abs(y)) + 0.2 * grid.gridM * (distance(stand, from) + distance(spot, to));
      const eye = { ...stand, heightM: floorOf(grid, from.box.low) + EYE_M };
      const heightsM = distance(stand, spot) > 1 ? TARGETS_M : [];
      return heightsM.map((upM) => ({
        eye,
        target: { ...spot, heightM: floorOf(grid, to.box.low) + upM },
        cost: cost + 0.3 * upM,
      }));
    }),
  );
  const isInRoom = ({ target }: (typeof lines)[number]): boolean => {
    const own = owners.under(target, to.box.low);
    return !isEnclosed(own) || owners.under(target, storeyAt(grid, target.heightM + SLAB_M)) === own;
  };
  for (const { eye, target } of lines
    .filter(isInRoom)
    .sort((one, other) => one.cost - other.cost)
    .slice(0, MOST_TRIED)) {
    const traced = traceView(plan, owners, eye, target, form);
    if (traced) return { ...traced, eye, target };
  }
  return undefined;
}

function unseen(graph: Graph, line: GraphEdge): Problem {
  const [from, to] = [line.from, line.to].map((id) => `"${ELEMENT.label(graph.node(roomIdOf(id))) ?? localIdOf(id)}"`);
  const cause = `No window shows ${to} from ${from}, since a floor, a roof or a corner is always in the way.`;
  return {
    kind: 'sightline',
    severity: 'error',
    message: `${cause} Put them on one storey, give the lower a higher ceiling or open it to the sky, or move them face to face.`,
    elements: [line.id],
  };
}

/** Opens each wall that a sightline passes, and keeps the cells between them empty. */
export const openViews = defineOperator({
  id: 'open-views',
  reads: { graph: GRAPH, plan: FLOOR_PLAN, confined: CONFINES },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, plan: bare, confined, mayRepair, askFor, report }) {
    const { grid } = bare;
    const rooms = new Map(bare.rooms.map((room) => [room.bubble, room]));
    const owners = new CellOwners(bare.compartments);
    const cramped: Cramped[] = [];
    let plan = bare;
    for (const line of graph.edgesOfType('sightline')) {
      const [from, to] = [rooms.get(line.from), rooms.get(line.to)];
      if (!from || !to) continue;
      const postOf = ({ x, y, heightM }: Post): Post => ({ ...mapPointOf(grid, { x, y }), heightM });
      const view = { sightline: line.id, from: line.from, to: line.to, isHidden: SIGHTLINE.hidden(line) };
      if (view.isHidden) {
        const [eye, target] = [from, to].map((room) =>
          postOf({ ...room, heightM: floorOf(grid, room.box.low) + EYE_M }),
        );
        plan = withMore(plan, { views: [{ ...view, eye, target }] });
        continue;
      }
      const element = outlookIdOf(line.id);
      const found = bestView(plan, owners, from, to, OUTLOOK.form(graph.edge(element)));
      const ends = plan.compartments.filter(({ id }) => id === from.id || id === to.id);
      if (!found) {
        report(unseen(graph, line));
        if (from.box.low === to.box.low) cramped.push({ id: line.id, ends: [from, to] });
        continue;
      }
      const isSunk = found.blocks.some(({ low }) => low < 0) || ends.some(({ space }) => space === 'caves');
      const { style, plate, seed } = ends[0];
      const gap: Compartment = {
        id: element,
        element,
        kind: 'gap',
        space: 'rooms',
        style,
        plate,
        seed,
        blocks: found.blocks,
        cover: isSunk ? 'roof' : 'sky',
      };
      const compartments = found.blocks.length > 0 ? [gap] : [];
      compartments.forEach((each) => owners.add(each));
      const openings = found.openings.map((opening) => fitted(grid, owners, opening));
      plan = withMore(plan, {
        compartments,
        openings,
        views: [{ ...view, eye: postOf(found.eye), target: postOf(found.target) }],
      });
    }
    // A room may have grown into the way. None is made smaller for a view.
    if (mayRepair) confinesAround(bare, cramped, confined, 1).forEach(askFor);
    if (plan !== bare)
      yield { name: 'Open the views', detail: counted(plan.views.length, 'sightline'), layers: { plan } };
  },
});
