import { createElement, useEffect, type ComponentType, type ReactElement } from 'react';
import { FaultBoundary } from '../shell/FaultBoundary';
import type { Subject } from '../store/workbenchStore';
import { useLoaded } from '../ui/useLoaded';
import { ignoreRepeatClicks } from './ignoreRepeatClicks';

type Editor = ComponentType<{ id: string }>;

/** Each begins with a `WorkbenchBar`. */
const EDITORS: Record<Subject['kind'], () => Promise<{ default: Editor }>> = {
  rule: () => import('./rule/RuleEditor'),
  program: () => import('./program/ProgramEditor'),
  recipe: () => import('./program/RecipeEditor'),
  kit: () => import('./kit/KitEditor'),
  seeds: () => import('./seeds/SeedBrowser'),
  types: () => import('./types/TypeEditor'),
};

function LoadedEditor({ kind, id }: Subject): ReactElement | undefined {
  const editor = useLoaded(EDITORS[kind]);
  return editor && createElement(editor, { id });
}

export function Workbench({ kind, id }: Subject): ReactElement {
  // As it closes, the inspector's bin comes to lie under the button that closed it.
  useEffect(() => ignoreRepeatClicks, []);
  return (
    <section className="pane workbench" aria-label="Workbench" tabIndex={-1}>
      <FaultBoundary key={`${kind} ${id}`}>
        <LoadedEditor kind={kind} id={id} />
      </FaultBoundary>
    </section>
  );
}
