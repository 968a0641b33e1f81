import { Footprints } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { editOfFix } from '../../../shared/project';
import { startReplay } from '../../analysis/replay';
import { useProblems } from '../../analysis/useProblems';
import { reveal } from '../../elements/reveal';
import { useDescriptions } from '../../elements/useDescriptions';
import { useAnalysisStore } from '../../store/analysisStore';
import { commit } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { SeverityIcon } from '../../ui/SeverityIcon';

export function Problems(): ReactElement {
  const failure = useWorldStore((world) => world.failure);
  // While a build is under way, a fix speaks of an older project.
  const isStale = useWorldStore(({ progress }) => progress !== undefined);
  const isChecking = useAnalysisStore((analysis) => analysis.isChecking);
  const descriptions = useDescriptions();
  const problems = useProblems();
  const isUnchecked = useWorldStore(({ report }) => report?.promise === 'unchecked');
  // A row that goes from under the pointer is never left.
  useEffect(() => () => highlight([]), [isStale]);
  const allClear = isUnchecked
    ? 'The logic is sound. The land has not been checked.'
    : 'Craton has found nothing wrong.';
  return (
    <section className="scroll" aria-label="Problems" onPointerLeave={() => highlight([])}>
      {failure !== undefined && (
        <div className="problem">
          <SeverityIcon severity="error" />
          <span>The land could not be built. {failure}</span>
          <CommandButton id="world.rebuild" text="Build again" />
        </div>
      )}
      {problems.map((problem, at) => (
        <div key={at} className="finding" onPointerEnter={() => highlight(problem.elements)}>
          <button
            className="problem"
            onClick={() => reveal(problem.elements.filter((element) => descriptions.get(element)))}
          >
            <SeverityIcon severity={problem.severity} />
            <span>{problem.message}</span>
            <span className="note">{problem.kind}</span>
          </button>
          {problem.fixes?.map(editOfFix).map(({ label, edit }) => (
            <button key={label} className="button" disabled={isStale} onClick={() => commit(label, edit)}>
              {label}
            </button>
          ))}
          {problem.play && (
            <button className="button" onClick={() => startReplay(problem)}>
              <Footprints />
              Step through
            </button>
          )}
        </div>
      ))}
      {failure === undefined && problems.length === 0 && (
        <p className="empty">{isChecking ? 'Checking the logic…' : allClear}</p>
      )}
    </section>
  );
}
