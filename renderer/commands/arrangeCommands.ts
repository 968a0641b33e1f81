import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceAround,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceAround,
  Sparkles,
  type LucideIcon,
} from 'lucide-react';
import { discOf } from '../../shared/drawing';
import { moved, type Point } from '../../shared/geometry';
import { elementId } from '../../shared/graph';
import {
  alignBubbles,
  changeFields,
  changeThings,
  distributeBubbles,
  loadTidy,
  moveBubbles,
  together,
  type AlignedPart,
  type Axis,
} from '../../shared/project';
import type { Command } from '../commandRegistry/command';
import { selectedBubbles } from '../elements/selected';
import { takenAmong } from '../elements/takenThings';
import { useCanvasStore } from '../store/canvasStore';
import { openDialog } from '../store/dialogStore';
import { useLayoutStore } from '../store/layoutStore';
import { commit, currentProject } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';

const ARRANGING = { menu: 'Sketch', section: 'arrange' } as const;
const ALIGNING = { ...ARRANGING, submenu: 'Align', offeredOn: ['bubble'] } as const;
const WAYS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

const alignCommand = (way: string, label: string, icon: LucideIcon, axis: Axis, side: AlignedPart): Command => ({
  ...ALIGNING,
  id: `arrange.${way}`,
  label,
  icon,
  enabled: () => selectedBubbles().length > 1,
  run: () => commit(label, alignBubbles(selectedBubbles(), axis, side)),
});

const distributeCommand = (way: string, icon: LucideIcon, axis: Axis): Command => ({
  ...ALIGNING,
  id: `arrange.${way}`,
  label: `Distribute ${way}`,
  icon,
  enabled: () => selectedBubbles().length > 2,
  run: () => commit('Distribute', distributeBubbles(selectedBubbles(), axis)),
});

const nudgeCommand = (name: string, way: Point, byM: number, modifier: string): Command => ({
  ...ARRANGING,
  id: `nudge.${name}.${byM}`,
  label: `${name} ${byM} m`,
  submenu: 'Nudge',
  shortcut: `${modifier}${name}`,
  onCanvasOnly: true,
  repeats: true,
  enabled: () => selectedBubbles().length + takenAmong(selectedElements()).length > 0,
  run: () =>
    commit(
      'Nudge',
      together(
        moveBubbles(new Map(selectedBubbles().map((bubble) => [bubble.id, moved(discOf(bubble), way, byM)]))),
        changeThings(takenAmong(selectedElements()), (record) => moved(record, way, byM)),
      ),
    ),
});

/** Lays out the selected bubbles afresh among the others or, with none selected, the whole sketch. */
async function tidy(): Promise<void> {
  const project = currentProject();
  const loose = new Set((selectedBubbles().length > 0 ? selectedBubbles() : project.bubbles).map(({ id }) => id));
  const centres = await (await loadTidy()).tidyPlaces(project, loose);
  if (currentProject() !== project) return;
  const bent = project.routes.filter(
    ({ from, to, waypoints }) => waypoints.length > 0 && (centres.has(from) || centres.has(to)),
  );
  commit(
    'Tidy',
    together(
      changeFields(
        'routes',
        bent.map(({ id }) => id),
        { waypoints: [] },
      ),
      moveBubbles(centres),
    ),
  );
  useCanvasStore.setState({ revealing: [...centres.keys()].map((id) => elementId('bubble', id)) });
}

export const ARRANGE_COMMANDS: Command[] = [
  alignCommand('left', 'Align left', AlignStartVertical, 'x', -1),
  alignCommand('centre', 'Align in a column', AlignCenterVertical, 'x', 0),
  alignCommand('right', 'Align right', AlignEndVertical, 'x', 1),
  alignCommand('top', 'Align top', AlignStartHorizontal, 'y', -1),
  alignCommand('middle', 'Align in a row', AlignCenterHorizontal, 'y', 0),
  alignCommand('bottom', 'Align bottom', AlignEndHorizontal, 'y', 1),
  distributeCommand('across', AlignHorizontalSpaceAround, 'x'),
  distributeCommand('down', AlignVerticalSpaceAround, 'y'),
  ...Object.entries(WAYS).map(([name, way]) => nudgeCommand(name, way, 1, '')),
  ...Object.entries(WAYS).map(([name, way]) => nudgeCommand(name, way, 10, 'Shift+')),
  {
    ...ARRANGING,
    id: 'arrange.tidy',
    label: 'Tidy layout',
    shortcut: 'Shift+T',
    icon: Sparkles,
    offeredOn: ['canvas', 'bubble'],
    isSeldomWanted: true,
    enabled: () => currentProject().bubbles.length > 1,
    run: tidy,
  },
  {
    ...ARRANGING,
    id: 'arrange.scale',
    label: 'Scale the whole sketch…',
    offeredOn: ['canvas'],
    enabled: () => currentProject().bubbles.length > 0,
    run: () => openDialog({ kind: 'scale' }),
  },
  {
    ...ARRANGING,
    id: 'arrange.snap',
    label: 'Snap to other bubbles',
    checked: () => useLayoutStore.getState().snap,
    run: () => useLayoutStore.setState(({ snap }) => ({ snap: !snap })),
  },
];
