import { CornerLeftUp, DoorOpen, FolderInput, SquarePlus, Trash2 } from 'lucide-react';
import { elementId } from '../../shared/graph';
import { FIRST_LEVEL, zoneAndDescendants, type Bubble, type FlowProgram } from '../../shared/project';
import type { Command } from '../commandRegistry/command';
import {
  deleteLevelInView,
  goToLevel,
  levelProgramsOf,
  moveSelectionIntoLevel,
  openIntoNewLevel,
  wayTakenTo,
} from '../elements/levels';
import { localIdsOf } from '../elements/names';
import { currentCampaign, currentLevel, currentProject } from '../store/projectStore';
import { selectedElements, useSelectionStore } from '../store/selectionStore';

const LEVELS = { menu: 'Sketch', submenu: 'Levels', section: 'rules' } as const;

function onlyBubble(): Bubble | undefined {
  const [only, other] = selectedElements();
  return other ? undefined : currentProject().bubbles.find(({ id }) => elementId('bubble', id) === only);
}

const levelAround = (): string | undefined =>
  currentLevel() === FIRST_LEVEL
    ? undefined
    : (wayTakenTo(currentCampaign(), currentLevel()).at(-1)?.host.id ?? FIRST_LEVEL);

function openSelection(program?: FlowProgram): Promise<void> | undefined {
  const bubble = onlyBubble();
  return bubble && openIntoNewLevel(bubble, program);
}

const isPlainBubble = (): boolean => onlyBubble() !== undefined && onlyBubble()?.level === undefined;

function hasSeveralBubbles(): boolean {
  const [{ bubbles, zones }, { selected }] = [currentProject(), useSelectionStore.getState()];
  const within = new Set(localIdsOf('zone', selected).flatMap((zone) => [...zoneAndDescendants(zones, zone)]));
  return bubbles.filter(({ id, zone = '' }) => within.has(zone) || selected.has(elementId('bubble', id))).length > 1;
}

/** A function, since the project's programs change. */
export const levelCommands = (): Command[] => [
  {
    ...LEVELS,
    id: 'level.enter',
    label: 'Go into the level',
    shortcut: 'Alt+Down',
    icon: DoorOpen,
    offeredOn: ['bubble'],
    enabled: () => onlyBubble()?.level !== undefined,
    run: () => goToLevel(onlyBubble()?.level ?? currentLevel()),
  },
  {
    ...LEVELS,
    id: 'level.leave',
    label: 'Go out of this level',
    shortcut: 'Alt+Up',
    icon: CornerLeftUp,
    enabled: () => levelAround() !== undefined,
    run: () => goToLevel(levelAround() ?? FIRST_LEVEL),
  },
  {
    ...LEVELS,
    id: 'level.new',
    label: 'Open into a new level…',
    icon: SquarePlus,
    offeredOn: ['bubble'],
    enabled: isPlainBubble,
    run: () => openSelection(),
  },
  ...levelProgramsOf(currentProject()).map((program) => ({
    ...LEVELS,
    id: `level.grow.${program.id}`,
    label: `Open into a new ${(program.name || program.id).toLowerCase()}…`,
    enabled: isPlainBubble,
    run: () => openSelection(program),
  })),
  {
    ...LEVELS,
    id: 'level.gather',
    label: 'Move the selection into a level',
    icon: FolderInput,
    offeredOn: ['bubble', 'zone'],
    enabled: () => !currentProject().symmetry && hasSeveralBubbles(),
    whyNot: () => (currentProject().symmetry ? 'Needs symmetry off' : undefined),
    run: moveSelectionIntoLevel,
  },
  {
    ...LEVELS,
    id: 'level.delete',
    label: 'Delete this level…',
    icon: Trash2,
    enabled: () => currentLevel() !== FIRST_LEVEL,
    run: deleteLevelInView,
  },
];
