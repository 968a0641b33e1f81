import { nearPlace } from '../flow/drawnFloor';
import { titleOf, type WayBetween } from '../flow/ways';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { Problem } from '../project/problem';
import type { Vector } from '../scene/meshes/triangles';
import { listSome } from '../text/wording';
import type { Fault } from './fault';
import { remedyFor, type Culprit } from './objectAtFault';

/** What the designer did that accounts for a fault. */
export type Handiwork = Culprit | 'stroke';

const remedyOf = (handiwork: Handiwork): string =>
  handiwork === 'stroke' ? 'A brush stroke has changed the land there: undo or erase it.' : remedyFor(handiwork);

/** How far a way out is drawn beyond its boldest jump, in moves. */
const DRAWN_MOVES = 12;

/** From the take-off of the boldest jump on a way out. */
function breachIn({ trail, takeOff }: Extract<Fault, { kind: 'leak' }>): Vector[] {
  const first = trail.findIndex(({ x, y, z }) => x === takeOff.x && y === takeOff.y && z === takeOff.z);
  return first < trail.length - 1 ? trail.slice(first, first + DRAWN_MOVES) : trail.slice(-DRAWN_MOVES);
}

/** A fault in the designer's words, with a remedy. */
export function describeFault(fault: Fault, graph: Graph, ways: readonly WayBetween[], handiwork?: Handiwork): Problem {
  const { thing, jump } = typeof handiwork === 'object' ? handiwork : { thing: undefined, jump: undefined };
  const name = (id: string | undefined): string => {
    const element = graph.element(id ?? '');
    return element ? `"${nameOf(element)}"` : 'the wilderness';
  };
  const spot = fault.kind === 'view-blocked' ? fault.stoppedAt : fault.at;
  const near = nearPlace({ x: spot.x, y: spot.z });
  const problem = (
    kind: string,
    [finding, remedy]: [string, string],
    ...elements: (string | undefined)[]
  ): Problem => ({
    kind,
    severity: 'error',
    message: `${finding} ${handiwork ? remedyOf(handiwork) : remedy}`,
    elements: [thing?.element, ...elements].filter((id) => id !== undefined),
    at: thing ? { x: thing.x, y: thing.y, z: thing.z } : fault.kind === 'view-open' ? undefined : spot,
    ...(jump && { jump }),
  });
  const way = 'way' in fault ? ways.find(({ id }) => id === fault.way) : undefined;
  const route = way && titleOf(way);
  switch (fault.kind) {
    case 'leak':
      if (fault.breaks) {
        const { breaks, bubble, into } = fault;
        const skipped = 'way' in breaks ? ways.find(({ id }) => id === breaks.way) : undefined;
        const journey = `the player can get from ${name(bubble)} to ${name(into)}`;
        const finding =
          'way' in breaks
            ? `Sequence break: without "${breaks.without}", ${journey} past the ${skipped?.obstacle?.kind ?? 'obstacle'}, ${near}.`
            : `Sequence break: with ${listSome(breaks.with.map((item) => `"${item}"`))}, ${journey} by a way that was not drawn, ${near}.`;
        const remedy = 'Give the bubbles there more room, or reroll them.';
        return { jump: breachIn(fault), ...problem('sequence-break', [finding, remedy], skipped?.route, bubble, into) };
      }
      return problem(
        'leak',
        [
          `The player can get from ${name(fault.bubble)} to ${name(fault.into)} by a way that was not drawn, ${near}.`,
          'Give the bubbles there more room, or reroll them.',
        ],
        fault.bubble,
        fault.into,
      );
    case 'trap':
      return problem(
        'trap',
        [`The player can get stuck in the ground of ${name(fault.bubble)}, ${near}.`, 'Reroll it.'],
        fault.bubble,
      );
    case 'no-ground':
      return problem(
        'no-ground',
        [
          `${name(fault.bubble)} has too little ground, or none at its centre, or is cut off from its open zone.`,
          'Give it more room.',
        ],
        fault.bubble,
      );
    case 'blocked':
      return problem(
        'blocked',
        [
          `${route} cannot be walked ${near}.`,
          `Move "${way?.from.name}" and "${way?.to.name}" further apart${way?.waypoints.length ? ', or take out its waypoints' : ''}.`,
        ],
        way?.route ?? way?.from.id,
      );
    case 'wrong-way':
      return problem(
        'leak',
        [`${route} also leads from ${name(fault.bubble)} to ${name(fault.into)}.`, 'Move its ends further apart.'],
        way?.route,
      );
    default: {
      const line = graph.edge(fault.sightline);
      const ends = `${name(line?.to)} from ${name(line?.from)}`;
      return fault.kind === 'view-blocked'
        ? problem(
            'sightline',
            [
              `The view of ${ends} is stopped ${near}, at a height of ${Math.round(spot.y)} m.`,
              'Raise one of them, or move one so that the view passes beside that place.',
            ],
            fault.sightline,
          )
        : problem(
            'sightline',
            [`There is no room to hide ${ends}.`, 'Move them apart, or bend the route between them.'],
            fault.sightline,
          );
    }
  }
}
