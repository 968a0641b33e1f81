import { lazy, Suspense, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import { FaultBoundary } from '../shell/FaultBoundary';
import type { Subject } from '../store/workbenchStore';

/** Each begins with a `WorkbenchBar`. */
const EDITORS: Record<Subject['kind'], ComponentType<{ id: string }>> = {
  rule: lazy(() => import('./rule/RuleEditor')),
  program: lazy(() => import('./program/ProgramEditor')),
  recipe: lazy(() => import('./program/RecipeEditor')),
  seeds: lazy(() => import('./seeds/SeedBrowser')),
};

/** Pressed here, these are not meant for what is selected in the sketch. */
function keepFromSketch(press: KeyboardEvent): void {
  if (['Delete', 'Backspace', 'Enter'].includes(press.key) || press.key.startsWith('Arrow')) press.stopPropagation();
}

export function Workbench({ kind, id }: Subject): ReactElement {
  const Editor = EDITORS[kind];
  return (
    <section className="pane workbench" aria-label="Workbench" tabIndex={-1} onKeyDown={keepFromSketch}>
      <FaultBoundary key={`${kind} ${id}`}>
        <Suspense>
          <Editor id={id} />
        </Suspense>
      </FaultBoundary>
    </section>
  );
}
