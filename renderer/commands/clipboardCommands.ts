import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { readProject, writeProject } from '../../shared/formats/craton';
import { between, boxOf, distance, offsetOf, type Point } from '../../shared/geometry/plane';
import { addFragment, copyOf, fragmentOf, type Fragment } from '../../shared/project/edits/fragment';
import { removeElements } from '../../shared/project/edits/remove';
import { elementId } from '../../shared/project/elementId';
import { createProject } from '../../shared/project/schema';
import { canvasCamera } from '../canvas/camera';
import { freePlaceNear } from '../canvas/gestures/drawing';
import { discOf } from '../canvas/sketch/sketchElements';
import { randomId } from '../elements/randomId';
import { reveal } from '../elements/reveal';
import { selectedBubbles } from '../elements/selected';
import { useClipboardStore } from '../store/clipboardStore';
import { commit, currentProject } from '../store/projectStore';
import type { Command } from './command';

const hasBubbles = (): boolean => selectedBubbles().length > 0;
const selectedFragment = (): Fragment =>
  fragmentOf(
    currentProject(),
    selectedBubbles().map(({ id }) => id),
  );

function copy(): void {
  useClipboardStore.setState({
    text: writeProject(createProject({ ...selectedFragment(), zones: currentProject().zones })),
  });
}

function cut(): void {
  copy();
  commit('Cut', removeElements(new Set(selectedBubbles().map(({ id }) => elementId('bubble', id)))));
}

/** Puts a copy in the nearest free place to `near` or, without it, to the original. */
function place(label: string, fragment: Fragment, near?: Point): void {
  const discs = fragment.bubbles.map(discOf);
  const { minX, minY, maxX, maxY } = boxOf(discs);
  const centre = between({ x: minX, y: minY }, { x: maxX, y: maxY }, 0.5);
  const radiusM = Math.max(...discs.map((disc) => distance(disc, centre) + disc.radius));
  const copied = copyOf(fragment, offsetOf(centre, freePlaceNear(near ?? centre, radiusM)), randomId);
  commit(label, addFragment(copied));
  reveal(copied.bubbles.map(({ id }) => elementId('bubble', id)));
}

const CLIPBOARD = { menu: 'Edit', section: 'clipboard', offeredOn: ['bubble'], enabled: hasBubbles } as const;

export const CLIPBOARD_COMMANDS: Command[] = [
  { ...CLIPBOARD, id: 'edit.cut', label: 'Cut bubbles', shortcut: 'Mod+X', icon: Scissors, run: cut },
  { ...CLIPBOARD, id: 'edit.copy', label: 'Copy bubbles', shortcut: 'Mod+C', icon: Copy, run: copy },
  {
    ...CLIPBOARD,
    id: 'edit.paste',
    label: 'Paste bubbles',
    shortcut: 'Mod+V',
    icon: ClipboardPaste,
    offeredOn: ['canvas'],
    enabled: () => useClipboardStore.getState().text !== '',
    run: () => place('Paste', readProject(useClipboardStore.getState().text, 'The clipboard'), canvasCamera()?.aim()),
  },
  {
    ...CLIPBOARD,
    id: 'edit.duplicate',
    label: 'Duplicate',
    shortcut: 'Mod+D',
    icon: CopyPlus,
    run: () => place('Duplicate', selectedFragment()),
  },
];
