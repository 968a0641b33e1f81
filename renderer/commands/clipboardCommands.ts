import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { readProject, writeProject } from '../../shared/formats/craton';
import { between, boxOf, distance, offsetOf, type Point } from '../../shared/geometry/plane';
import type { Edit } from '../../shared/project/edit';
import { together } from '../../shared/project/edits/change';
import { addFragment, copyOf, fragmentOf, type Fragment } from '../../shared/project/edits/fragment';
import { removeElements } from '../../shared/project/edits/remove';
import { elementId } from '../../shared/project/elementId';
import { createProject, type Zone } from '../../shared/project/schema';
import { canvasCamera } from '../canvas/camera';
import { freePlaceNear } from '../canvas/gestures/drawing';
import { discOf } from '../canvas/sketch/sketchElements';
import { randomId } from '../elements/randomId';
import { reveal } from '../elements/reveal';
import { selectedBubbles } from '../elements/selected';
import { openDialog } from '../store/dialogStore';
import { notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import type { Command } from './command';

const hasBubbles = (): boolean => selectedBubbles().length > 0;
const selectedFragment = (): Fragment =>
  fragmentOf(
    currentProject(),
    selectedBubbles().map(({ id }) => id),
  );

/** Bubbles travel as the text of a project. A menu has no event to hand it to, and so asks the browser. */
async function copy(clipboard?: DataTransfer): Promise<void> {
  const text = writeProject(createProject({ ...selectedFragment(), zones: currentProject().zones }));
  if (clipboard) clipboard.setData('text/plain', text);
  else await navigator.clipboard.writeText(text);
}

async function cut(clipboard?: DataTransfer): Promise<void> {
  const elements = new Set(selectedBubbles().map(({ id }) => elementId('bubble', id)));
  await copy(clipboard);
  commit('Cut', removeElements(elements));
}

/** Puts a copy in the nearest free place to `near` or, without it, to the original. */
export function placeFragment(label: string, fragment: Fragment, near?: Point): void {
  const { zones = [] } = fragment as { zones?: Zone[] };
  const discs = fragment.bubbles.map(discOf);
  const { minX, minY, maxX, maxY } = boxOf(discs);
  const centre = between({ x: minX, y: minY }, { x: maxX, y: maxY }, 0.5);
  const radiusM = Math.max(...discs.map((disc) => distance(disc, centre) + disc.radius));
  const copied = copyOf(fragment, offsetOf(centre, freePlaceNear(near ?? centre, radiusM)), randomId);
  const addZones: Edit = (draft) =>
    void draft.zones.push(...zones.filter((zone) => !draft.zones.some(({ id }) => id === zone.id)));
  commit(label, together(addZones, addFragment(copied)));
  reveal(copied.bubbles.map(({ id }) => elementId('bubble', id)));
}

async function paste(clipboard?: DataTransfer): Promise<void> {
  const near = canvasCamera()?.aim();
  const text = clipboard ? clipboard.getData('text/plain') : await navigator.clipboard.readText();
  const fragment = text.trimStart().startsWith('{') ? readProject(text, 'The clipboard') : undefined;
  if (fragment?.bubbles.length) return placeFragment('Paste', fragment, near);
  const { isImportable } = await import('../../shared/formats/importDiagram');
  // draw.io copies its shapes as escaped XML.
  const diagram = text.startsWith('%3CmxGraphModel') ? decodeURIComponent(text) : text;
  if (fragment || !isImportable(diagram))
    return notify({ severity: 'warning', title: 'The clipboard holds no bubbles, and no diagram.' });
  openDialog({ kind: 'import', file: { name: 'Clipboard', bytes: new TextEncoder().encode(diagram) } });
}

const CLIPBOARD = { menu: 'Edit', section: 'clipboard', offeredOn: ['bubble'], enabled: hasBubbles } as const;

export const CLIPBOARD_COMMANDS: Command[] = [
  {
    ...CLIPBOARD,
    id: 'edit.cut',
    label: 'Cut bubbles',
    shortcut: 'Mod+X',
    clipboardEvent: 'cut',
    icon: Scissors,
    run: cut,
  },
  {
    ...CLIPBOARD,
    id: 'edit.copy',
    label: 'Copy bubbles',
    shortcut: 'Mod+C',
    clipboardEvent: 'copy',
    icon: Copy,
    run: copy,
  },
  {
    ...CLIPBOARD,
    id: 'edit.paste',
    label: 'Paste bubbles',
    shortcut: 'Mod+V',
    clipboardEvent: 'paste',
    icon: ClipboardPaste,
    offeredOn: ['canvas'],
    enabled: undefined,
    run: paste,
  },
  {
    ...CLIPBOARD,
    id: 'edit.duplicate',
    label: 'Duplicate',
    shortcut: 'Mod+D',
    icon: CopyPlus,
    run: () => placeFragment('Duplicate', selectedFragment()),
  },
];
