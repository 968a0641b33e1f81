import { useState } from 'react';
import type { Project } from '../../../shared/project';
import type { Match, Rule } from '../../../shared/rewrite';
import { applyAt } from '../../commands/ruleCommands';
import { currentProject, useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';

export interface Applying {
  apply: (match: Match & { name: string }) => Promise<void>;
  /** The trial on show trails an edit or a choice, so its match may be applied already, or not the one meant. */
  isStale: boolean;
  /** Applying selects what it adds, and that is no question about why the rule does not match there. */
  madeTheSelection: boolean;
  /** The name of the match that was applied, until the next edit or selection. */
  appliedAt: string | undefined;
}

export function useApply(rule: Rule, triedOn: Project | undefined): Applying {
  const isStale = useProjectStore(({ project }) => project !== triedOn);
  const [last, setLast] = useState<{ name: string; project: Project; selected: ReadonlySet<string> }>();
  const madeTheSelection = useSelectionStore(({ selected }) => selected === last?.selected);
  const isLatestEdit = useProjectStore(({ project }) => project === last?.project);
  const apply: Applying['apply'] = async (match) => {
    const before = currentProject();
    await applyAt(rule, match);
    const project = currentProject();
    if (project !== before) setLast({ name: match.name, project, selected: useSelectionStore.getState().selected });
  };
  return { apply, isStale, madeTheSelection, appliedAt: madeTheSelection && isLatestEdit ? last?.name : undefined };
}
