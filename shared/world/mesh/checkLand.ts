import type { Problem } from '../../analysis/problem';
import { findFaults, type Fault } from '../../analysis/promise/findFaults';
import type { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import type { Course } from '../layout/course';
import type { Way } from '../layout/plan';
import { timesRepaired, type Repair } from '../recipe/repairs';
import { counted, defineOperator } from '../recipe/stage';

/** A way this near to a fault may be its cause. */
const BLAME_REACH_M = 16;
const MOST_EASINGS = 2;
const MOST_REROUTES = 3;
const MOST_RAISINGS = 2;

function describe(fault: Fault, graph: Graph, ways: readonly Way[]): Problem {
  const name = (id: string | undefined): string => {
    const element = graph.element(id ?? '');
    return element ? `"${nameOf(element)}"` : 'the wilderness';
  };
  const near = `near x ${Math.round(fault.at.x)}, y ${Math.round(fault.at.z)}`;
  const problem = (kind: string, message: string, ...elements: (string | undefined)[]): Problem => ({
    kind,
    severity: 'error',
    message,
    elements: elements.filter((id) => id !== undefined),
  });
  const way = 'way' in fault ? ways.find(({ id }) => id === fault.way) : undefined;
  switch (fault.kind) {
    case 'leak':
      return problem(
        'leak',
        `The player can get from ${name(fault.bubble)} to ${name(fault.into)} by a way that was not drawn, ${near}. Give the bubbles there more room, or reroll them.`,
        fault.bubble,
        fault.into,
      );
    case 'trap':
      return problem(
        'trap',
        `The player can get stuck in the ground of ${name(fault.bubble)}, ${near}. Reroll it.`,
        fault.bubble,
      );
    case 'no-ground':
      return problem(
        'no-ground',
        `${name(fault.bubble)} has too little ground, or none at its centre, or is cut off from its open zone. Give it more room.`,
        fault.bubble,
      );
    case 'blocked':
      return problem(
        'blocked',
        `Route "${way?.name}" cannot be walked ${near}. Move "${way?.from.name}" and "${way?.to.name}" further apart, or take out its waypoints.`,
        way?.route ?? way?.from.id,
      );
    case 'wrong-way':
      return problem(
        'leak',
        `Route "${way?.name}" also leads from ${name(fault.bubble)} to ${name(fault.into)}. Move its ends further apart.`,
        way?.route,
      );
    default: {
      const line = graph.edge(fault.sightline);
      const ends = `${name(line?.to)} from ${name(line?.from)}`;
      return fault.kind === 'view-blocked'
        ? problem(
            'sightline',
            `Something that cannot be moved hides ${ends}. Raise one of them, or move what lies between.`,
            fault.sightline,
          )
        : problem(
            'sightline',
            `There is no room to hide ${ends}. Move them apart, or bend the route between them.`,
            fault.sightline,
          );
    }
  }
}

/** The next things to try for a fault, mildest first. There are none once all have been tried. */
function repairsFor(fault: Fault, courses: readonly Course[], tried: readonly Repair[]): Repair[] {
  if ('sightline' in fault) return [];
  const place = { x: fault.at.x, y: fault.at.z };
  const suspects = courses.filter(({ way, line }) =>
    'way' in fault ? way.id === fault.way : line.nearest(place).distance < BLAME_REACH_M,
  );
  const onWays = suspects.flatMap(({ way: { id } }): Repair[] => {
    if (timesRepaired(tried, 'ease', id) < MOST_EASINGS) return [{ kind: 'ease', way: id }];
    return timesRepaired(tried, 'reroute', id) < MOST_REROUTES ? [{ kind: 'reroute', way: id }] : [];
  });
  const raisings = tried.filter(
    (each) => each.kind === 'raise' && Math.abs(each.x - place.x) + Math.abs(each.y - place.y) < BLAME_REACH_M,
  ).length;
  const mayRaise = (fault.kind === 'leak' || fault.kind === 'trap') && raisings < MOST_RAISINGS;
  return mayRaise ? [...onWays, { kind: 'raise', ...place, heightM: fault.at.y + 1.5 * (raisings + 1) }] : onWays;
}

/** Checks the triangles against the diagram. What it finds is repaired if it can be, and reported if not. */
export const checkLand = defineOperator({
  reads: ['plan', 'courses', 'grounds', 'corridors', 'views', 'marks', 'parts'],
  writes: ['promise'],
  effort: 10,
  *run({ graph, project, memo, repairs, mayRepair, askFor, report }, layers) {
    const faults = yield* findFaults({ ...layers, player: project.player }, memo);
    const wanted = mayRepair ? faults.flatMap((fault) => repairsFor(fault, layers.courses, repairs)) : [];
    for (const repair of new Map(wanted.map((each) => [JSON.stringify(each), each])).values()) askFor(repair);
    for (const fault of faults) report(describe(fault, graph, layers.plan.ways));
    const mended = repairs.length > 0 ? `, after ${counted(repairs.length, 'repair')}` : '';
    yield {
      name: 'Check the land',
      detail: `${faults.length === 0 ? 'it matches the sketch' : counted(faults.length, 'fault')}${mended}`,
      layers: { promise: faults.length === 0 ? 'kept' : 'broken' },
    };
  },
});
