import { Footprints } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { kindOf } from '../../../shared/graph';
import type { Finding } from '../../../shared/logic';
import { editOfFix } from '../../../shared/project';
import { startReplay } from '../../analysis/replay';
import { useProblems } from '../../analysis/useProblems';
import { revealInLevel } from '../../elements/levels';
import { reveal } from '../../elements/reveal';
import { useDescriptions } from '../../elements/useDescriptions';
import { useAnalysisStore } from '../../store/analysisStore';
import { commit, currentLevel } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { SeverityIcon } from '../../ui/SeverityIcon';

const elementsIn = (level: string, { elements, levels }: Finding): string[] =>
  elements.filter((element, at) => kindOf(element) === 'item' || (levels?.[at] ?? level) === level);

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
  function show(problem: Finding): void {
    // A finding leads from where a play begins to where it goes wrong.
    const level = problem.levels?.findLast((_, at) => kindOf(problem.elements[at]) !== 'item') ?? currentLevel();
    if (level !== currentLevel()) revealInLevel(level, elementsIn(level, problem));
    else reveal(elementsIn(level, problem).filter((element) => descriptions.get(element)));
  }
  const allClear = isUnchecked
    ? 'The logic is sound. The level has not been checked.'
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
        <div key={at} className="finding" onPointerEnter={() => highlight(elementsIn(currentLevel(), problem))}>
          <button className="problem" onClick={() => show(problem)}>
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
        <p className="empty">
          {isChecking ? 'Checking the logic…' : isStale ? 'The logic is sound. The level is being built…' : allClear}
        </p>
      )}
    </section>
  );
}
