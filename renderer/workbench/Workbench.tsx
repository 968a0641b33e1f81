import { createElement, type ComponentType, type ReactElement } from 'react';
import { byPresetList } from '../../shared/project';
import type { Subject } from '../store/workbenchStore';
import { FaultBoundary } from '../ui/FaultBoundary';
import { useLoaded } from '../ui/useLoaded';

type Editor = ComponentType<Subject>;

/** Each begins with a `WorkbenchBar`. */
const EDITORS: Record<Subject['kind'], () => Promise<{ default: Editor }>> = {
  rule: () => import('./rule/RuleEditor'),
  program: () => import('./program/ProgramEditor'),
  recipe: () => import('./program/RecipeEditor'),
  kit: () => import('./kit/KitEditor'),
  models: () => import('./kit/ModelEditor'),
  roomKit: () => import('./kit/RoomKitEditor'),
  seeds: () => import('./seeds/SeedBrowser'),
  types: () => import('./types/TypeEditor'),
  ...byPresetList(() => () => import('./presets/PresetEditor')),
};

function LoadedEditor({ kind, id }: Subject): ReactElement | undefined {
  const editor = useLoaded(EDITORS[kind]);
  return editor && createElement(editor, { kind, id });
}

export function Workbench({ kind, id }: Subject): ReactElement {
  return (
    <section className="pane workbench" aria-label="Workbench" tabIndex={-1}>
      <FaultBoundary key={`${kind} ${id}`}>
        <LoadedEditor kind={kind} id={id} />
      </FaultBoundary>
    </section>
  );
}
