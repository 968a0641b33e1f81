import { KeyRound, Lock, Trophy } from 'lucide-react';
import {
  addItem,
  changeFields,
  everyLevelOf,
  grantItem,
  itemIdFor,
  itemsNamedIn,
  together,
  type Project,
  type Route,
} from '../../shared/project';
import type { Command } from '../commandRegistry/command';
import { localIdsOf } from '../elements/names';
import { selectedBubbles } from '../elements/selected';
import { commit, currentProject } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';

const idsOf = (elements: readonly { id: string }[]): string[] => elements.map(({ id }) => id);

function selectedOpenRoutes(): Route[] {
  const ids = localIdsOf('route', selectedElements());
  return currentProject().routes.filter(({ id, requires }) => requires === '' && ids.includes(id));
}

/** The newest item that a route's lock asks for and no bubble grants. */
export const missingKeyOf = (project: Project): string | undefined =>
  project.items.findLast(
    ({ id }) =>
      !everyLevelOf(project).some(({ bubbles }) => bubbles.some(({ grants }) => grants.includes(id))) &&
      project.routes.some(({ requires }) => requires !== '' && itemsNamedIn(requires).includes(id)),
  )?.id;

const LOGIC = { menu: 'Sketch', section: 'route' } as const;

export const LOGIC_COMMANDS: Command[] = [
  {
    ...LOGIC,
    id: 'logic.lock',
    label: 'Lock with a new key',
    shortcut: 'Shift+L',
    offeredOn: ['route'],
    icon: Lock,
    enabled: () => selectedOpenRoutes().length > 0,
    run() {
      const id = itemIdFor('Key', currentProject().items);
      commit('Lock', together(addItem({ id }), changeFields('routes', idsOf(selectedOpenRoutes()), { requires: id })));
    },
  },
  {
    ...LOGIC,
    id: 'logic.placeKey',
    label: 'Put the missing key here',
    offeredOn: ['bubble'],
    icon: KeyRound,
    enabled: () => selectedBubbles().length === 1 && missingKeyOf(currentProject()) !== undefined,
    run() {
      const key = missingKeyOf(currentProject());
      if (key !== undefined) commit('Grant item', grantItem(idsOf(selectedBubbles()), key));
    },
  },
  {
    ...LOGIC,
    id: 'logic.makeGoal',
    label: 'Make it a goal',
    offeredOn: ['bubble'],
    icon: Trophy,
    enabled: () => selectedBubbles().some(({ kind }) => kind !== 'goal'),
    run: () => commit('Change kind', changeFields('bubbles', idsOf(selectedBubbles()), { kind: 'goal' })),
  },
];
