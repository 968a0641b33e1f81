import { useEffect, useState, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import { FaultBoundary } from '../shell/FaultBoundary';
import type { Subject } from '../store/workbenchStore';

type Editor = ComponentType<{ id: string }>;

/** Each begins with a `WorkbenchBar`. */
const EDITORS: Record<Subject['kind'], () => Promise<{ default: Editor }>> = {
  rule: () => import('./rule/RuleEditor'),
  program: () => import('./program/ProgramEditor'),
  recipe: () => import('./program/RecipeEditor'),
  seeds: () => import('./seeds/SeedBrowser'),
  types: () => import('./types/TypeEditor'),
};

/** Pressed here, these are not meant for what is selected in the sketch. */
function keepFromSketch(press: KeyboardEvent): void {
  if (['Delete', 'Backspace', 'Enter'].includes(press.key) || press.key.startsWith('Arrow')) press.stopPropagation();
}

/** Not `lazy`: React shows what was suspended only when it is idle, and a long build's progress never leaves it so. */
function LoadedEditor({ kind, id }: Subject): ReactElement | undefined {
  const [loaded, setLoaded] = useState<{ default?: Editor; error?: unknown }>({});
  useEffect(() => void EDITORS[kind]().then(setLoaded, (error) => setLoaded({ error })), [kind]);
  if (loaded.error) throw loaded.error;
  return loaded.default && <loaded.default id={id} />;
}

export function Workbench({ kind, id }: Subject): ReactElement {
  return (
    <section className="pane workbench" aria-label="Workbench" tabIndex={-1} onKeyDown={keepFromSketch}>
      <FaultBoundary key={`${kind} ${id}`}>
        <LoadedEditor kind={kind} id={id} />
      </FaultBoundary>
    </section>
  );
}
