import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Axe,
  BrickWall,
  Dices,
  Eraser,
  Footprints,
  ListTree,
  Paintbrush,
  PaintbrushVertical,
  Pin,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import { BRUSHES, clearStrokes, hasLand, type Brush, type Stroke } from '../../../shared/project';
import type { Command } from '../../commandRegistry/command';
import { useLayoutStore } from '../../store/layoutStore';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { brushOf, isInHand, takeTool, useToolStore } from '../../store/toolStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { whyNoLand } from '../../surfaces/currentSurface';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { isWalking } from '../walk/walkStore';

export const BRUSH_LOOKS: Record<Brush, { label: string; icon: LucideIcon }> = {
  paint: { label: 'Paint a type', icon: PaintbrushVertical },
  raise: { label: 'Raise', icon: ArrowUpFromLine },
  lower: { label: 'Lower', icon: ArrowDownToLine },
  smooth: { label: 'Smooth', icon: Waves },
  reroll: { label: 'Reroll the cover', icon: Dices },
  pin: { label: 'Pin the land', icon: Pin },
  wall: { label: 'Draw a wall', icon: BrickWall },
  path: { label: 'Draw a path', icon: Footprints },
  weed: { label: 'Erase trees and stones', icon: Axe },
  erase: { label: 'Erase strokes', icon: Eraser },
};

export const brushesFor = (surface: Stroke['surface']): Brush[] =>
  BRUSHES.filter((brush) => SURFACE_TRAITS[surface].takes('walls') || !['wall', 'path', 'weed'].includes(brush));

const mayBrush = (): boolean => useLayoutStore.getState().open.land && !isWalking() && hasLand(currentProject());
const isBrushing = (): boolean => brushOf(useToolStore.getState()) !== undefined;
const PLACE = { menu: 'World', submenu: 'Brush', section: 'detail' } as const;

export const BRUSH_COMMANDS: Command[] = [
  {
    ...PLACE,
    id: 'brush.toggle',
    label: 'Brushes',
    submenu: undefined,
    shortcut: 'D',
    icon: Paintbrush,
    enabled: mayBrush,
    whyNot: whyNoLand,
    checked: isBrushing,
    run: () => takeTool(isBrushing() ? undefined : 'paint'),
  },
  ...BRUSHES.map((brush): Command => ({
    ...PLACE,
    ...BRUSH_LOOKS[brush],
    id: `brush.${brush}`,
    enabled: () => mayBrush() && brushesFor(currentProject().surface).includes(brush),
    checked: () => isInHand(brush),
    run: () => takeTool(brush),
  })),
  {
    ...PLACE,
    id: 'brush.clear',
    label: 'Erase all strokes',
    enabled: () => currentProject().strokes.some(({ surface }) => surface === currentProject().surface),
    run: () => commit('Erase all strokes', clearStrokes(currentProject().surface)),
  },
  {
    menu: 'World',
    section: 'detail',
    id: 'types.edit',
    label: 'Edit tile types',
    icon: ListTree,
    run: () => openInWorkbench({ kind: 'types', id: currentProject().surface }),
  },
];

useProjectStore.subscribe(({ project }) => {
  if (isBrushing() && !hasLand(project)) takeTool(undefined);
});
