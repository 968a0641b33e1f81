import { ListTree, Plus } from 'lucide-react';
import { newProgram, saveProgram } from '../../shared/grammar';
import type { FlowProgram } from '../../shared/project';
import type { Command } from '../commandRegistry/command';
import { commit, currentProject } from '../store/projectStore';
import { openInWorkbench } from '../store/workbenchStore';

export function addProgram(like?: FlowProgram): void {
  const program = newProgram(currentProject(), like);
  commit(like ? 'Duplicate program' : 'New program', saveProgram(program));
  openInWorkbench({ kind: 'program', id: program.id });
}

const GRAMMAR = { menu: 'World', section: 'grammar' } as const;

export const PROGRAM_COMMANDS: Command[] = [
  { ...GRAMMAR, id: 'program.new', label: 'New program', icon: Plus, run: () => addProgram() },
  {
    ...GRAMMAR,
    id: 'recipe.edit',
    label: 'Edit the recipe',
    icon: ListTree,
    run: () => openInWorkbench({ kind: 'recipe', id: currentProject().surface }),
  },
];
