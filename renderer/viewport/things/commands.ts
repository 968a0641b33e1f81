import { ArrowDownToLine, Grid2x2, PackagePlus, RotateCcw, RotateCw, Undo2 } from 'lucide-react';
import {
  changeThings,
  middleOfThings,
  PLACED_KINDS,
  placedById,
  removeElements,
  takesGeneratedPlace,
  tidyTurn,
  turnedAbout,
} from '../../../shared/project';
import type { Command } from '../../commandRegistry/command';
import { takenAmong } from '../../elements/takenThings';
import { useHandStore } from '../../store/handStore';
import { useLayoutStore } from '../../store/layoutStore';
import { commit, currentProject } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { isWalking } from '../walk/walkStore';

export const TURN_STEP_DEG = 15;

const { getState, setState } = useHandStore;

const mayPlace = (): boolean =>
  useLayoutStore.getState().open.land && !isWalking() && SURFACE_TRAITS[currentProject().surface].isWalked;

const THINGS = { menu: 'World', submenu: 'Objects', section: 'detail' } as const;

function turn(byDeg: number): void {
  const { held } = getState();
  if (held) return void setState({ held: { ...held, turn: tidyTurn(held.turn + byDeg) } });
  const taken = takenAmong(selectedElements());
  commit('Turn', changeThings(taken, turnedAbout(middleOfThings(taken), byDeg)));
}

const turnCommand = (way: string, byDeg: number, shortcut: string, icon: Command['icon']): Command => ({
  ...THINGS,
  id: `things.turn.${way}`,
  label: `Turn ${way}`,
  shortcut,
  icon,
  repeats: true,
  offeredOn: PLACED_KINDS,
  enabled: () => getState().held !== undefined || takenAmong(selectedElements()).length > 0,
  run: () => turn(byDeg),
});

/** The selected elements that stand in for generated things, and those that were deleted. */
function restorable(): string[] {
  const project = currentProject();
  return selectedElements().filter((element) =>
    placedById(project).has(element)
      ? takesGeneratedPlace({ id: element })
      : project.overrides.some(({ target, removed }) => removed && target === element),
  );
}

export const THING_COMMANDS: Command[] = [
  {
    ...THINGS,
    id: 'things.palette',
    label: 'Place something…',
    submenu: undefined,
    shortcut: 'I',
    icon: PackagePlus,
    enabled: mayPlace,
    run: () => setState({ isPaletteOpen: true }),
  },
  turnCommand('left', TURN_STEP_DEG, 'Q', RotateCcw),
  turnCommand('right', -TURN_STEP_DEG, 'Shift+Q', RotateCw),
  {
    ...THINGS,
    id: 'things.restore',
    label: 'Hand back to the generator',
    icon: Undo2,
    offeredOn: PLACED_KINDS,
    enabled: () => restorable().length > 0,
    run: () => commit('Hand back', removeElements(new Set(restorable()))),
  },
  {
    ...THINGS,
    id: 'things.snapToGrid',
    label: 'Snap to the grid',
    shortcut: 'G',
    icon: Grid2x2,
    checked: () => getState().snapsToGrid,
    run: () => setState(({ snapsToGrid }) => ({ snapsToGrid: !snapsToGrid })),
  },
  {
    ...THINGS,
    id: 'things.snapToGround',
    label: 'Snap to the ground',
    icon: ArrowDownToLine,
    checked: () => getState().snapsToGround,
    run: () => setState(({ snapsToGround }) => ({ snapsToGround: !snapsToGround })),
  },
];
