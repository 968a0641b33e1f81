import { Dices, Expand, Stamp, UnfoldHorizontal } from 'lucide-react';
import { bake, placeholdersAround, programsFor } from '../../shared/flow';
import { assign, runningFlowStagesOf } from '../../shared/project';
import type { Command } from '../commandRegistry/command';
import { makeRoom, pushedAside, unfold } from '../elements/unfold';
import { isGrown, isPlaceholder, useGrowthStore } from '../store/growthStore';
import { notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { openInWorkbench } from '../store/workbenchStore';

const hasGrown = (): boolean => useGrowthStore.getState().grown !== undefined;
const selectedPlaceholders = (): string[] => selectedElements().filter(isPlaceholder);
const isUnfolded = (): boolean => selectedPlaceholders().some((id) => useGrowthStore.getState().unfolded.has(id));

function bakeAndTell(placeholders?: readonly string[]): void {
  const before = currentProject();
  commit('Bake', bake(before, placeholders));
  if (!before.symmetry || currentProject().symmetry) return;
  const details = [
    'What grew lies on both sides of the mirror and is not symmetric. Undo takes back the bake and this.',
  ];
  notify({ severity: 'warning', title: 'Baking has switched Symmetry off', details });
}

/** A selection that has anything from the recipe's own programs bakes all, since those stages cannot run in part. */
function bakeSelection(): void {
  const within = useGrowthStore.getState().grown?.within ?? new Map<string, string>();
  const chosen = selectedElements().filter((element) => isGrown(element) || isPlaceholder(element));
  const outermost = chosen.map((element) => placeholdersAround(element, within).at(-1) ?? element);
  bakeAndTell(outermost.some(isGrown) ? undefined : outermost);
}

/** None where the project grows by itself, even if it has not finished or has failed with this seed. */
function programToBrowse(): string {
  const project = currentProject();
  if (runningFlowStagesOf(project).length > 0 || project.bubbles.some(({ program }) => program)) return '';
  const programs = programsFor(project);
  return (programs.find(({ id }) => id === project.grownBy) ?? programs[0]).id;
}

const GROWTH = { menu: 'Sketch', submenu: 'Grown flow', section: 'rules' } as const;

export const GROWTH_COMMANDS: Command[] = [
  {
    ...GROWTH,
    id: 'growth.unfold',
    label: 'Unfold the placeholder',
    shortcut: 'U',
    icon: UnfoldHorizontal,
    offeredOn: ['bubble'],
    enabled: () => selectedPlaceholders().length > 0,
    checked: isUnfolded,
    run: () => unfold(selectedPlaceholders(), !isUnfolded()),
  },
  {
    ...GROWTH,
    id: 'growth.makeRoom',
    label: 'Make room for placeholders',
    icon: Expand,
    enabled: () => pushedAside().size > 0,
    run: makeRoom,
  },
  {
    ...GROWTH,
    id: 'growth.bake',
    label: 'Bake the selection',
    icon: Stamp,
    offeredOn: ['bubble'],
    enabled: () => selectedElements().some((element) => isGrown(element) || isPlaceholder(element)),
    run: bakeSelection,
  },
  {
    ...GROWTH,
    id: 'growth.bakeAll',
    label: 'Bake everything',
    enabled: hasGrown,
    run: () => bakeAndTell(),
  },
  {
    ...GROWTH,
    id: 'growth.unbake',
    label: 'Run the baked stages again',
    enabled: () => currentProject().bakedStages !== undefined,
    run: () => commit('Run baked stages', (draft) => assign(draft, { bakedStages: undefined })),
  },
  {
    ...GROWTH,
    id: 'growth.hide',
    label: 'Show the sketch alone',
    enabled: hasGrown,
    checked: () => useGrowthStore.getState().isHidden,
    run: () => useGrowthStore.setState(({ isHidden }) => ({ isHidden: !isHidden })),
  },
  {
    menu: 'World',
    section: 'chance',
    id: 'growth.seeds',
    label: 'Browse seeds',
    icon: Dices,
    run: () => openInWorkbench({ kind: 'seeds', id: programToBrowse() }),
  },
];
