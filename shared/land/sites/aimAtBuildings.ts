import { ownersOf } from '../../built/plan/cellOwners';
import {
  FLOOR_PLAN,
  isEnclosed,
  isOpenAir,
  lowestOf,
  postAtCell,
  wallHeightOf,
  type Compartment,
  type FloorPlan,
} from '../../built/plan/floorPlan';
import { floorOf, inCells, SIDES, STEP_X, STEP_Y, storeyAt } from '../../built/plan/grid';
import { lerp } from '../../geometry/maths';
import { between, boxOf, distance, moved, type Point } from '../../geometry/plane';
import { nameOf } from '../../graph/read';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { postAt, standingAt, type Post } from '../../scene/post';
import { counted } from '../../text/wording';
import { SIGHTLINE } from '../../vocabulary/flowKinds';
import { GROUNDS, keyed, mainGroundsOf, VIEWS, type View } from '../shapes/features';
const EYE_M = 1.8;
/** As high over a place as still counts as seeing it. */
const HIGHEST_M = 19;
const STEP_M = 2;

/** Whether a line keeps out of everything that is built, but for the air over the walls of an open place. */
function passesOver(plan: FloorPlan, from: Post, to: Post): boolean {
  const [{ grid }, count] = [plan, Math.ceil(4 * distance(from, to))];
  return Array.from({ length: count + 1 }, (_, at) => at / count).every((share) => {
    const [point, heightM] = [inCells(grid, between(from, to, share)), lerp(from.heightM, to.heightM, share)];
    const ownerAt = (aside: Point, belowM: number): Compartment | undefined =>
      ownersOf(plan).under(moved(point, aside, 0.6 / grid.gridM), storeyAt(grid, heightM - belowM));
    const around = SIDES.map((side) => ({ x: STEP_X[side], y: STEP_Y[side] }));
    const owners = around.map((aside) => ownerAt(aside, 0));
    const isOverWalls = owners.every(
      (own) =>
        !own ||
        !isOpenAir(own) ||
        (own === owners[0] && owners.every((each) => each === own)) ||
        heightM > floorOf(grid, lowestOf(own)) + wallHeightOf(grid, own) + 0.7,
    );
    return (
      isOverWalls &&
      !owners.some(isEnclosed) &&
      (owners.some(isOpenAir) || !around.some((aside) => isEnclosed(ownerAt(aside, 3))))
    );
  });
}

/** Gives a line to each sightline between the land and a built place, for the wilderness to keep out of. */
export const aimAtBuildings = defineOperator({
  id: 'aim-at-buildings',
  reads: { graph: GRAPH, plan: FLOOR_PLAN, grounds: GROUNDS, views: VIEWS },
  writes: { views: VIEWS },
  *run({ graph, plan, grounds, views, report }) {
    const floors = new Map<string, Post>(
      mainGroundsOf(grounds).map(({ bubble, x, y, heightM }) => [bubble, { x, y, heightM }]),
    );
    const built = new Set(plan.rooms.map(({ bubble }) => bubble));
    for (const room of plan.rooms) floors.set(room.bubble, postAtCell(plan.grid, room, room.box.low));
    const added = graph.edgesOfType('sightline').flatMap((line): View[] => {
      const [from, to] = [floors.get(line.from), floors.get(line.to)];
      if (!from || !to || built.has(line.from) === built.has(line.to)) return [];
      const eye = postAt(from, from.heightM + EYE_M);
      const heightsM = SIGHTLINE.hidden(line)
        ? [EYE_M]
        : Array.from({ length: HIGHEST_M / STEP_M }, (_, at) => HIGHEST_M - at * STEP_M);
      const targets = heightsM.map((upM) => postAt(to, to.heightM + upM));
      const target = SIGHTLINE.hidden(line) ? targets[0] : targets.find((each) => passesOver(plan, eye, each));
      if (!target) {
        const [seer, seen] = [line.from, line.to].flatMap((id) => graph.node(id) ?? []).map(nameOf);
        const message = `"${seen}" cannot be seen from "${seer}". Between the land and a built place, a view needs that place open to the sky, with nothing taller in the way.`;
        report({ kind: 'sightline', severity: 'error', message, elements: [line.id] });
        return [];
      }
      const ends = {
        sightline: line.id,
        from: line.from,
        to: line.to,
        eye: standingAt(eye),
        target: standingAt(target),
      };
      return [keyed({ box: boxOf([eye, target]), ...ends, screen: SIGHTLINE.hidden(line) ? [] : undefined })];
    });
    if (added.length > 0)
      yield {
        name: 'Clear views of buildings',
        detail: counted(added.length, 'sightline'),
        layers: { views: [...views, ...added] },
      };
  },
});
