import { ChevronRight, CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { capitalised } from '../../../shared/rewrite';
import type { RuleReport } from '../../../shared/rulePreview';
import { highlight } from '../../store/selectionStore';
import { useWorkbenchStore } from '../../store/workbenchStore';
import { useBench } from './bench';
import { PreviewPicture } from './PreviewPicture';
import type { Applying } from './useApply';

const MOST_MATCHES_LISTED = 50;

const PARTS: [RegExp, string][] = [
  [/^match\.where\[(\d+)\]/, 'condition'],
  [/^forbid\[(\d+)\]/, 'forbidden context'],
  [/^guard\[(\d+)\]/, 'guard'],
];

/** `match.where[0]` is "condition 1", as the editor calls it. */
function partAt(place: string): string {
  for (const [pattern, noun] of PARTS) {
    const at = pattern.exec(place)?.[1];
    if (at !== undefined) return `${noun} ${Number(at) + 1}`;
  }
  return place.startsWith('match') ? 'the pattern' : place.startsWith('replace') ? 'the replacement' : `the ${place}`;
}

/** Every match is lit on the canvas, or only the one that is pointed at. */
function MatchList({ trial, onChoose }: { trial: RuleReport; onChoose: (key: string) => void }): ReactElement {
  const [pointedAt, pointAt] = useState<string>();
  const { matches, chosen } = trial;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest' }), [chosen]);
  useEffect(() => {
    const one = matches.find(({ key }) => key === pointedAt);
    highlight((one ? [one] : matches).flatMap(({ bound }) => Object.values(bound)));
    return () => highlight([]);
  }, [matches, pointedAt]);
  return (
    <div className="scroll" role="group" aria-label="Matches">
      {matches
        .filter(({ key }, at) => at < MOST_MATCHES_LISTED || key === chosen)
        .map(({ key, name }) => (
          <button
            key={key}
            ref={key === chosen ? current : undefined}
            className="row"
            title={name}
            aria-current={key === chosen}
            onPointerEnter={() => pointAt(key)}
            onFocus={() => pointAt(key)}
            onPointerLeave={() => pointAt(undefined)}
            onBlur={() => pointAt(undefined)}
            onClick={() => onChoose(key)}
          >
            <span className="ellipsis">{name}</span>
          </button>
        ))}
    </div>
  );
}

function Outcome({ trial: { preview, refusal, tileChanges, matches } }: { trial: RuleReport }): ReactElement {
  const { fault } = useBench();
  if (fault ?? refusal) {
    const heading = fault ? `The rule cannot run: see ${partAt(fault.place)}.` : 'This match cannot be applied.';
    return (
      <p className="verdict-on-rule error" role="alert">
        <strong>{heading}</strong> {capitalised(fault?.problem ?? refusal ?? '')}
      </p>
    );
  }
  const changes = preview?.changes ?? tileChanges ?? [];
  return (
    <>
      {preview && <PreviewPicture preview={preview} when="before" />}
      {preview && <ChevronRight className="note" />}
      {preview && <PreviewPicture preview={preview} when="after" />}
      <ul className="scroll" aria-label="Result" tabIndex={0}>
        {changes.map((change, at) => (
          <li key={at}>{change}</li>
        ))}
        {changes.length === 0 && (
          <li>{matches.length > 0 ? 'It changes nothing here.' : 'There is nothing to preview.'}</li>
        )}
      </ul>
    </>
  );
}

function Applied({ at }: { at: string }): ReactElement {
  return (
    <p className="why-not" role="status">
      <CircleCheck className="success" />
      <span>Applied at {at}.</span>
    </p>
  );
}

function WhyNot({ explanation }: Pick<RuleReport, 'explanation'>): ReactElement {
  const { rule } = useBench();
  const Icon = !explanation ? CircleHelp : explanation.place === undefined ? CircleCheck : CircleX;
  const canvas = useWorkbenchStore(({ isMaximised }) =>
    isMaximised ? 'the canvas, behind the workbench,' : 'the canvas',
  );
  const things = rule.level === 'flow' ? 'bubbles or routes' : rule.level;
  return (
    <p className="why-not" role="status" aria-label="Why does this not match here?">
      <Icon className={explanation && (explanation.place === undefined ? 'success' : 'warning')} />
      <span className={explanation ? undefined : 'note'}>
        {explanation?.place !== undefined && <strong>No match here. See {partAt(explanation.place)}. </strong>}
        {explanation?.text ?? `Why does this not match here? Select ${things} on ${canvas} to find out.`}
      </span>
    </p>
  );
}

interface TrialStripProps {
  trial: RuleReport;
  applying: Applying;
  onChoose: (key: string) => void;
}

/** What the rule matches now, and what it would make of one match. */
export function TrialStrip({ trial, applying, onChoose }: TrialStripProps): ReactElement {
  const { apply, isStale, appliedAt, madeTheSelection } = applying;
  const { rule, fault } = useBench();
  const match = trial.matches.find(({ key }) => key === trial.chosen);
  return (
    <section className="trial" aria-label="Trial">
      <div className="trial-matches">
        <header>
          <h3 className="ellipsis">{trial.tally}</h3>
          {rule.level === 'flow' && (
            <button
              className="button primary"
              disabled={!match || fault !== undefined || !trial.preview?.changes.length}
              aria-disabled={isStale}
              onClick={() => match && !isStale && apply(match)}
            >
              Apply
            </button>
          )}
        </header>
        {trial.stage !== undefined && <p className="note ellipsis">At “{trial.stage}”</p>}
        <MatchList trial={trial} onChoose={onChoose} />
      </div>
      <div className="trial-outcome">
        <Outcome trial={trial} />
      </div>
      {appliedAt !== undefined ? (
        <Applied at={appliedAt} />
      ) : (
        rule.level !== 'tiles' && <WhyNot explanation={madeTheSelection ? undefined : trial.explanation} />
      )}
    </section>
  );
}
