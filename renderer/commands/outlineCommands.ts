import { PenTool, RotateCw } from 'lucide-react';
import { discOf } from '../../shared/drawing';
import { boxOfDiscs } from '../../shared/geometry';
import {
  FIGURE_KINDS,
  figureFor,
  removeOutline,
  setOutline,
  turnOutline,
  type Bubble,
  type Edit,
  type FigureKind,
} from '../../shared/project';
import { canvasCamera } from '../canvas/camera';
import type { Command } from '../commandRegistry/command';
import { bubbleInHand, builtOutlineOf, editOfFigure } from '../elements/outlines';
import { showView } from '../store/canvasStore';
import { useLayoutStore } from '../store/layoutStore';
import { commit, currentProject } from '../store/projectStore';
import { isInHand, takeTool } from '../store/toolStore';
import { useViewportStore } from '../viewport/viewportStore';

export const FIGURE_NAMES: Record<FigureKind, string> = { rectangle: 'Rectangle', ell: 'L', cross: 'Cross' };

const OUTLINE = { menu: 'Sketch', submenu: 'Outline', section: 'route' } as const;

/** So that its handles can be told apart. */
export function closeInOnOutline(): void {
  const bubble = bubbleInHand();
  if (bubble) canvasCamera()?.closeIn(boxOfDiscs([discOf(bubble)]));
}

/** It is offered while there is one bubble, and `suits` that. */
const shaping = (
  id: string,
  label: string,
  editOf: (bubble: Bubble) => Edit,
  suits = (_: Bubble) => true,
): Command => ({
  ...OUTLINE,
  id: `outline.${id}`,
  label,
  enabled() {
    const bubble = bubbleInHand();
    return bubble !== undefined && suits(bubble);
  },
  run() {
    const bubble = bubbleInHand();
    takeTool(undefined);
    if (bubble) commit('Change outline', editOf(bubble));
    if (bubbleInHand()?.outline) closeInOnOutline();
  },
});

const hasOutline = ({ outline }: Bubble): boolean => outline !== undefined;

export const OUTLINE_COMMANDS: Command[] = [
  {
    ...OUTLINE,
    id: 'outline.draw',
    label: 'Draw an outline',
    shortcut: 'Shift+D',
    icon: PenTool,
    offeredOn: ['bubble'],
    enabled: () => bubbleInHand() !== undefined,
    checked: () => isInHand('outline'),
    run() {
      if (isInHand('outline')) return takeTool(undefined);
      takeTool('outline');
      showView('flow');
      closeInOnOutline();
      if (useLayoutStore.getState().open.land) useViewportStore.setState({ wantedShot: 'plan' });
    },
  },
  ...FIGURE_KINDS.map((kind) =>
    shaping(kind, FIGURE_NAMES[kind], (bubble) =>
      editOfFigure(bubble, figureFor(kind, discOf(bubble), currentProject().metrics.gridM)),
    ),
  ),
  shaping(
    'generated',
    'As generated',
    (bubble) => setOutline(bubble.id, builtOutlineOf(bubble) ?? []),
    (bubble) => !hasOutline(bubble) && builtOutlineOf(bubble) !== undefined,
  ),
  { ...shaping('turn', 'Turn the outline', ({ id }) => turnOutline(id), hasOutline), icon: RotateCw, repeats: true },
  shaping('automatic', 'Automatic', ({ id }) => removeOutline(id), hasOutline),
];
