import { misplaced } from '../../flow/drawnFloor';
import { titleOf } from '../../flow/ways';
import { distance } from '../../geometry/plane';
import { warning } from '../../logic/findings';
import { ROUTE_ENDS } from '../../project/outlines';
import type { Problem } from '../../project/problem';
import type { RouteForm } from '../../vocabulary/words';
import { ownersOf } from '../plan/cellOwners';
import type { FloorPlan, Passage } from '../plan/floorPlan';
import { mapPointOf, SLAB_M } from '../plan/grid';
import { nearestOnSpan, nearestSpanTo, outerWallsOf, wantedDoorIn } from '../plan/roomWalls';
import { passageIdOf } from '../rooms/divideRooms';

/** Warnings for what the designer asked of the ways, and could not have. */

const CLIMBING_FORMS: readonly (RouteForm | undefined)[] = ['stairs', 'spiral', 'ramp'];

/** Why a way is not of the form that the designer chose. */
function whyNotOfItsForm({ way, legs, landing }: Passage, hasCorridor: boolean): string | undefined {
  const { form, from, to } = way;
  if (way.obstacle && (form === 'drop' || form === 'door' || form === 'arch'))
    return 'is a corridor, to hold its obstacle. Set its obstacle to Gate';
  if (form === 'drop' && !landing)
    return 'is no drop, since that takes a one-way route between built places, and a storey of at most 6 m. Make it one-way';
  if (CLIMBING_FORMS.includes(form) && legs.flat().every(({ heightM }) => heightM === legs[0][0].heightM))
    return 'does not climb, since its ends are on one storey. Put one on another';
  // A tunnel, a street or a path may well end in a door.
  if ((form !== 'door' && form !== 'arch') || !hasCorridor || from.space !== 'rooms' || to.space !== 'rooms')
    return undefined;
  const each = `with ${form === 'door' ? 'a door' : 'an arch'} at each end`;
  return from.storey === to.storey
    ? `is a corridor ${each}, since its rooms share no wall that has room for one. Move them side by side`
    : `has stairs, ${each}, since its rooms are on different storeys. Put them side by side on one`;
}

/** Beyond what the grid rounds off. */
const DOOR_TOLERANCE_M = 1.5;

function misplacedDoorsOf(plan: FloorPlan, { way, legs }: Passage): Problem[] {
  return ROUTE_ENDS.flatMap((end) => {
    const wanted = wantedDoorIn(plan.grid, way, end);
    const room = wanted && plan.rooms.find(({ bubble }) => bubble === way[end].id);
    const wall = room && nearestSpanTo(outerWallsOf(ownersOf(plan), room), wanted);
    if (!wall || legs.length === 0) return [];
    const place = mapPointOf(plan.grid, nearestOnSpan(wall, wanted));
    const awayM = Math.min(...legs.flat().map((post) => distance(post, place)));
    const remedy = 'Put it further from corners and other doors, with room for a corridor before it.';
    return awayM > DOOR_TOLERANCE_M + plan.grid.gridM
      ? misplaced(way, `its door into "${way[end].name}"`, awayM, remedy)
      : [];
  });
}

export function unheededIn(plan: FloorPlan): Problem[] {
  const { grid, passages, compartments } = plan;
  const { gridM, corridorM, doorHeightM, storeyM } = grid;
  const laid = new Set(compartments.map(({ element }) => element));
  const corridors = passages.map(({ way }) => way).filter((way) => laid.has(passageIdOf(way)));
  const problems = passages.flatMap((passage) => {
    const { way } = passage;
    const reason = whyNotOfItsForm(passage, laid.has(passageIdOf(way)));
    return reason ? warning('lost-form', `${titleOf(way)} ${reason}, or choose another form.`, way.route ?? '') : [];
  });
  const onGrid = (widthM: number): string =>
    `${gridM} m wide, and not ${widthM} m, since nothing is narrower than the grid.`;
  for (const way of corridors) {
    if (way.widthM === undefined || way.widthM >= gridM) continue;
    const message = `${titleOf(way)} is at least ${onGrid(way.widthM)} Widen it, or use a finer grid.`;
    problems.push(warning('metrics', message, way.route ?? ''));
  }
  if (corridorM < gridM && corridors.some(({ widthM }) => widthM === undefined))
    problems.push(warning('metrics', `Corridors are at least ${onGrid(corridorM)} Widen them, or use a finer grid.`));
  if (doorHeightM > storeyM - SLAB_M + 1e-6 && passages.length > 0) {
    const [isM, needsM] = [storeyM - SLAB_M, doorHeightM + SLAB_M].map((heightM) => Number(heightM.toFixed(2)));
    const cause = `Doors are at most ${isM} m high, and not ${doorHeightM} m, since they must fit in a storey.`;
    problems.push(warning('metrics', `${cause} Lower them, or make a storey ${needsM} m or more.`));
  }
  return [...problems, ...passages.flatMap((passage) => misplacedDoorsOf(plan, passage))];
}
