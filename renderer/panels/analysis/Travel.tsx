import type { ReactElement } from 'react';
import type { StartGroup } from '../../../shared/analysis';
import { elementId, kindOf } from '../../../shared/graph';
import { nameOfRecord } from '../../../shared/project';
import { clock } from '../../../shared/text';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { titleCase } from '../../elements/names';
import { useDescriptions } from '../../elements/useDescriptions';
import { useFlowStore } from '../../store/growthStore';
import { useProjectStore } from '../../store/projectStore';
import { measureTravel } from '../../worker/worldClient';
import { FindingList, FindingRow } from './FindingList';

function Times({ seconds }: { seconds: readonly (number | undefined)[] }): ReactElement[] {
  return seconds.map((each, at) => <td key={at}>{each === undefined ? '–' : clock(each, 1)}</td>);
}

function TimeTable({ sides }: { sides: readonly StartGroup[] }): ReactElement {
  const bubbles = useFlowStore(({ whole }) => whole.bubbles);
  const speed = useProjectStore(({ project }) => project.player.walkMPerS);
  const descriptions = useDescriptions();
  const toGoals = sides.map(({ secondsToGoal }) => secondsToGoal);
  const known = toGoals.filter((seconds) => seconds !== undefined);
  const soonest = (id: string): number =>
    Math.min(...sides.map(({ secondsTo }) => secondsTo.get(id) ?? Number.MAX_VALUE));
  const places = bubbles
    .filter(({ kind }) => kind !== 'start')
    .map((bubble) => ({ id: elementId('bubble', bubble.id), name: nameOfRecord(bubble) }))
    .sort((one, other) => soonest(one.id) - soonest(other.id));
  return (
    <section className="column wide" aria-label="Times">
      <table>
        <thead>
          <tr>
            <th scope="col" title="Along the built ways, from middle to middle, with every lock open">
              Times <span className="note">in min:s, at {speed} m/s</span>
            </th>
            {sides.map(({ team, starts: [start] }) => (
              <th key={start} scope="col">
                {team ? titleCase(team) : descriptions.get(start)?.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" className="goal-time">
              To the goal{' '}
              {known.length > 1 && (
                <span className="note">{(100 * (Math.max(...known) / Math.min(...known) - 1)).toFixed(1)}% apart</span>
              )}
            </th>
            <Times seconds={toGoals} />
          </tr>
          {sides.some(({ cover }) => cover !== undefined) && (
            <tr>
              <th
                scope="row"
                className="goal-time"
                title="In the places that a team reaches first: how much of the floor hides someone who crouches from someone who comes in"
              >
                Cover at home
              </th>
              {sides.map(({ cover }, at) => (
                <td key={at}>{cover === undefined ? '–' : `${(100 * cover).toFixed(1)}%`}</td>
              ))}
            </tr>
          )}
          {places.map(({ id, name }) => (
            <tr key={id}>
              <th scope="row">
                <FindingRow name={name} elements={[id]} />
              </th>
              <Times seconds={sides.map(({ secondsTo }) => secondsTo.get(id))} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Travel(): ReactElement {
  const travel = useLandAnswer(measureTravel);
  const descriptions = useDescriptions();
  if (!travel) return <p className="empty">Travel is measured on a flat level, once it is built.</p>;
  const named = (elements: readonly string[]): string =>
    elements.map((element) => descriptions.get(element)?.name).join(', ');
  const rowOf = (element: string): { name: string; elements: string[] } => ({
    name: named([element]),
    elements: [element],
  });
  const { sides, meetings, chokepoints, loops, deadEnds } = travel;
  return (
    <>
      {sides.length > 0 && <TimeTable sides={sides} />}
      {meetings.length > 0 && (
        <FindingList
          title="Teams meet"
          rows={meetings.map(({ elements, seconds }) => ({ name: named(elements), elements, note: clock(seconds, 1) }))}
        />
      )}
      <FindingList title="Chokepoints" rows={chokepoints.map(rowOf)} />
      <FindingList
        title="Loops"
        rows={loops.map(({ elements, seconds }) => ({
          name: named(elements.filter((element) => kindOf(element) === 'bubble')),
          elements,
          note: clock(seconds, 1),
        }))}
      />
      <FindingList title="Dead ends" rows={deadEnds.map(rowOf)} />
    </>
  );
}
