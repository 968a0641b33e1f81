import { Cuboid, Footprints, Ruler } from 'lucide-react';
import type { Command } from '../../commandRegistry/command';
import { useLayoutStore } from '../../store/layoutStore';
import { currentProject } from '../../store/projectStore';
import { isInHand, toggleMeasuring } from '../../store/toolStore';
import { currentSurface } from '../../surfaces/currentSurface';
import { useViewportStore } from '../viewportStore';
import { isPlaying, isWalking, startWalking, stopWalking } from './walkStore';

const { getState, setState } = useViewportStore;

const showsLevel = (): boolean => currentSurface().isWalked && useLayoutStore.getState().open.land;

export const WALK_COMMANDS: Command[] = [
  {
    id: 'walk.toggle',
    label: 'Walk the level',
    menu: 'World',
    section: 'walk',
    shortcut: 'W',
    icon: Footprints,
    offeredOn: ['bubble', 'route'],
    enabled: () => currentProject().bubbles.length > 0,
    checked: isPlaying,
    run: () => (isPlaying() ? stopWalking() : startWalking()),
  },
  {
    id: 'viewport.blockout',
    label: 'Blockout look',
    menu: 'View',
    submenu: '3D display',
    section: 'land',
    shortcut: 'Shift+B',
    icon: Cuboid,
    enabled: showsLevel,
    checked: () => getState().isBlockout,
    run: () => setState(({ isBlockout }) => ({ isBlockout: !isBlockout })),
  },
  {
    id: 'viewport.tape',
    label: 'Tape measure',
    menu: 'View',
    section: 'land',
    shortcut: 'M',
    icon: Ruler,
    enabled: () => showsLevel() && !isWalking(),
    checked: () => isInHand('measure'),
    run: toggleMeasuring,
  },
];
