import { Redo2, Search, Trash2, Undo2 } from 'lucide-react';
import { planOfStorey, withStoreys } from '../../shared/drawing';
import { keepingStoreys } from '../../shared/flow';
import { elementId, kindOf } from '../../shared/graph';
import { belongingsOf, isPlacedKind, itemsNamedIn, removeElements, together, type Project } from '../../shared/project';
import { counted } from '../../shared/text';
import { canStepReplay, endReplay } from '../analysis/replay';
import type { Command } from '../commandRegistry/command';
import { commitDeletion } from '../elements/commitDeletion';
import { isDerived } from '../elements/names';
import { reveal } from '../elements/reveal';
import { deletionOf } from '../elements/takenThings';
import { isItem } from '../elements/things';
import { setRenaming, useCanvasStore } from '../store/canvasStore';
import { openDialog } from '../store/dialogStore';
import { useHandStore } from '../store/handStore';
import { setPanelOpen } from '../store/layoutStore';
import { dismissNotice, useNoticeStore } from '../store/noticeStore';
import { cancelGesture, commit, currentProject, redo, undo, useProjectStore } from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';
import { takeTool, useToolStore } from '../store/toolStore';

const NAMED = ['bubble', 'route', 'zone', 'item', 'stickyNote'] as const;

const selectedInSketch = (): string[] => selectedElements().filter((element) => !isDerived(element));

function deleteSelection(): void {
  const [project, elements] = [currentProject(), new Set(selectedInSketch())];
  const ofTheSketch = [...elements].filter((element) => !isPlacedKind(kindOf(element)));
  const edit = together(
    deletionOf([...elements]),
    keepingStoreys(removeElements(new Set([...ofTheSketch, ...belongingsOf(project, elements)]))),
  );
  const items = project.items.filter(({ id }) => elements.has(elementId('item', id)));
  if (items.length === 0) {
    commit('Delete', edit);
    return select(selectedElements().filter(isDerived));
  }
  const locks = [...project.bubbles, ...project.routes].filter((lock) =>
    itemsNamedIn(`${lock.requires} ${'to' in lock ? (lock.requiresBack ?? '') : ''}`).some((id) =>
      elements.has(elementId('item', id)),
    ),
  );
  const losses =
    locks.length > 0
      ? [`${counted(locks.length, 'lock')} asked for it. One that asked for nothing else is now open.`]
      : [];
  commitDeletion(items.map(({ id, label }) => label || id).join(', '), edit, losses);
}

/** Each Escape ends the innermost thing that is going on. */
function stepBack(): void {
  if (cancelGesture()) return;
  if (useHandStore.getState().tracing) useHandStore.setState({ tracing: undefined });
  else if (useToolStore.getState().tool) takeTool(undefined);
  else if (useCanvasStore.getState().connector !== 'two-way') useCanvasStore.setState({ connector: 'two-way' });
  else if (canStepReplay(0)) endReplay();
  else select([]);
}

const allPlaced = ({ bubbles, stickyNotes }: Project): string[] => [
  ...bubbles.map(({ id }) => elementId('bubble', id)),
  ...stickyNotes.map(({ id }) => elementId('stickyNote', id)),
];

export const HISTORY_COMMANDS: Command[] = [
  {
    id: 'edit.undo',
    label: 'Undo',
    menu: 'Edit',
    section: 'history',
    shortcut: 'Mod+Z',
    repeats: true,
    icon: Undo2,
    enabled: () => useProjectStore.getState().past.length > 0,
    run() {
      // News of the edit would no longer be true.
      if (useNoticeStore.getState().notice?.severity !== 'error') dismissNotice();
      undo();
    },
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    menu: 'Edit',
    section: 'history',
    shortcut: 'Mod+Shift+Z',
    otherShortcut: 'Mod+Y',
    repeats: true,
    icon: Redo2,
    enabled: () => useProjectStore.getState().future.length > 0,
    run: redo,
  },
];

export const EDIT_COMMANDS: Command[] = [
  {
    id: 'edit.rename',
    offeredOn: NAMED,
    label: 'Rename',
    menu: 'Edit',
    section: 'change',
    shortcut: 'Enter',
    enabled: () => selectedElements().length === 1 && NAMED.some((kind) => kind === kindOf(selectedElements()[0])),
    run() {
      if (kindOf(selectedElements()[0]) === 'item') setPanelOpen('inspector', true);
      else reveal(selectedElements());
      setRenaming(selectedElements()[0]);
    },
  },
  {
    id: 'edit.delete',
    offeredOn: ['bubble', 'route', 'sightline', 'zone', 'item', 'stickyNote', 'object', 'entity'],
    label: 'Delete',
    menu: 'Edit',
    section: 'change',
    shortcut: 'Delete',
    icon: Trash2,
    enabled: () => selectedInSketch().some((element) => !isItem(element)),
    run: deleteSelection,
  },
  {
    id: 'edit.selectAll',
    offeredOn: ['canvas'],
    label: 'Select all',
    menu: 'Edit',
    section: 'select',
    shortcut: 'Mod+A',
    enabled: () => currentProject().bubbles.length + currentProject().stickyNotes.length > 0,
    run: () => select(allPlaced(planOfStorey(withStoreys(currentProject()), useCanvasStore.getState().storey))),
  },
  {
    id: 'edit.deselect',
    label: 'Deselect',
    menu: 'Edit',
    section: 'select',
    shortcut: 'Escape',
    run: stepBack,
  },
  {
    id: 'edit.find',
    label: 'Find a place…',
    menu: 'Edit',
    section: 'select',
    shortcut: 'Mod+F',
    worksInFields: true,
    icon: Search,
    run: () => openDialog({ kind: 'find' }),
  },
];
