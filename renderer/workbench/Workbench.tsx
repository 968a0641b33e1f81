import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import { FaultBoundary } from '../shell/FaultBoundary';
import type { Subject } from '../store/workbenchStore';

/** Each begins with a `WorkbenchBar`. */
const EDITORS: Partial<Record<Subject['kind'], ComponentType<{ id: string }>>> = {
  rule: lazy(() => import('./rule/RuleEditor')),
};

export function Workbench({ kind, id }: Subject): ReactElement {
  const Editor = EDITORS[kind];
  return (
    <section className="pane workbench" aria-label="Workbench">
      <FaultBoundary key={`${kind} ${id}`}>
        <Suspense>{Editor && <Editor id={id} />}</Suspense>
      </FaultBoundary>
    </section>
  );
}
