import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { reveal } from '../elements/reveal';
import { useDescriptions } from '../elements/useDescriptions';
import { setPanelOpen } from '../store/layoutStore';
import { highlight } from '../store/selectionStore';
import { useWorldStore } from '../store/worldStore';
import { CommandButton } from '../ui/CommandButton';
import { IconButton } from '../ui/controls';
import { SeverityIcon } from '../ui/SeverityIcon';

export function ProblemsPanel(): ReactElement {
  const report = useWorldStore((world) => world.report);
  const failure = useWorldStore((world) => world.failure);
  const descriptions = useDescriptions();
  const problems = failure === undefined && report ? report.problems : [];
  const errorsFirst = problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return (
    <section className="pane" aria-label="Problems">
      <header className="pane-bar">
        <h2>Problems</h2>
        <IconButton icon={X} label="Close problems" onClick={() => setPanelOpen('problems', false)} />
      </header>
      <div className="scroll" onPointerLeave={() => highlight([])}>
        {failure !== undefined && (
          <div className="problem">
            <SeverityIcon severity="error" />
            <span>The land could not be built: {failure}</span>
            <CommandButton id="world.rebuild" text="Build again" />
          </div>
        )}
        {errorsFirst.map(({ severity, message, kind, elements }, at) => (
          <button
            key={at}
            className="problem"
            onClick={() => reveal(elements.filter((element) => descriptions.has(element)))}
            onPointerEnter={() => highlight(elements)}
          >
            <SeverityIcon severity={severity} />
            <span>{message}</span>
            <span className="note">{kind}</span>
          </button>
        ))}
        {failure === undefined && problems.length === 0 && <p className="empty">Craton has found nothing wrong.</p>}
      </div>
    </section>
  );
}
