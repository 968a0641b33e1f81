import { Check, Hand } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useCallback, useEffect, type ReactElement } from 'react';
import { grouped } from '../../../shared/graph';
import type { StepSummary } from '../../../shared/pipeline';
import { chooseMatch, forgetMatch } from '../../../shared/project';
import type { Offer } from '../../../shared/rewrite';
import { counted } from '../../../shared/text';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { commit } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { candidatesAt } from '../../worker/worldClient';

interface CandidatesProps {
  step: number;
  summary: StepSummary;
  offer: Offer;
}

function CandidateList({ step, summary: { stage, choice }, offer }: CandidatesProps): ReactElement {
  const candidates = useLandAnswer(useCallback(() => candidatesAt(step), [step]));
  useEffect(() => () => highlight([]), []);
  if (!candidates) return <p className="explanation">Finding the matches…</p>;
  const hasRivals = offer.among.length > 1;
  return (
    <>
      <p className="explanation">
        {counted(candidates.length, 'match', 'matches')} could be taken at this step. Your choice is saved with the
        project.
      </p>
      <div className="scroll">
        {[...grouped(candidates.map((candidate) => [candidate.rule, candidate] as const))].map(([rule, its]) => (
          <div key={rule} role="group" aria-label={its[0].name}>
            {hasRivals && <h3 className="group-heading">{its[0].name}</h3>}
            {its.map(({ bound, name, detail, isTaken }, at) => {
              const light = (): void => highlight(Object.values(bound));
              return (
                <Popover.Close
                  key={at}
                  className="row"
                  aria-current={isTaken}
                  title={`${name}: ${detail}`}
                  onPointerEnter={light}
                  onFocus={light}
                  onClick={() => commit('Choose a match', chooseMatch(stage, { rule, bound, ...offer }, choice))}
                >
                  <span className="ellipsis">{detail}</span>
                  {isTaken && <Check aria-hidden />}
                </Popover.Close>
              );
            })}
          </div>
        ))}
      </div>
      {choice && (
        <Popover.Close className="button" onClick={() => commit('Forget the chosen match', forgetMatch(stage, choice))}>
          Leave it to chance
        </Popover.Close>
      )}
    </>
  );
}

/** The other matches of a rule's step, any of which can be taken in its place. */
export function Candidates(props: CandidatesProps): ReactElement {
  const isChosen = props.summary.choice !== undefined;
  return (
    <Popover.Root>
      <Popover.Trigger className="button" data-chosen={isChosen} title="See every match, and choose another">
        {isChosen && <Hand />}
        {isChosen ? 'Chosen' : 'Matches'}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="menu candidates" aria-label="Matches" side="top" align="end" sideOffset={14}>
          <CandidateList {...props} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
