import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react';
import { loadImportDiagram, readProject } from '../../shared/formats';
import { fragmentOf, type Fragment } from '../../shared/grammar';
import { elementId, kindOf } from '../../shared/graph';
import {
  belongingsOf,
  elementOfPlaced,
  keepPlaced,
  nameOfRecord,
  PLACED_KINDS,
  removeElements,
  twinsWithMoreThan,
} from '../../shared/project';
import { canvasCamera } from '../canvas/camera';
import type { Command } from '../commandRegistry/command';
import { withPositions } from '../document/files';
import { clipboardTextOf, marked, placeSketch } from '../document/pasting';
import { copiesOf, takenAmong } from '../elements/takenThings';
import { openDialog } from '../store/dialogStore';
import { isGrown } from '../store/growthStore';
import { notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';

const COPIED_KINDS = ['bubble', 'zone', 'stickyNote'] as const;

const canCopy = (): boolean =>
  selectedElements().some((element) => COPIED_KINDS.some((kind) => kind === kindOf(element)) && !isGrown(element));

const selectedFragment = (): Fragment => fragmentOf(currentProject(), selectedElements());

/** A menu has no event to hand the text to, and so asks the browser. */
async function copy(clipboard?: DataTransfer, fragment = selectedFragment()): Promise<void> {
  if (clipboard) clipboard.setData('text/plain', clipboardTextOf(fragment));
  else await navigator.clipboard.writeText(clipboardTextOf(fragment));
}

async function cut(clipboard?: DataTransfer): Promise<void> {
  const fragment = selectedFragment();
  await copy(clipboard, fragment);
  const { bubbles, stickyNotes } = fragment.sketch;
  const elements = [
    ...bubbles.map(({ id }) => elementId('bubble', id)),
    ...stickyNotes.map(({ id }) => elementId('stickyNote', id)),
    ...fragment.wholeZones,
  ];
  const details = twinsWithMoreThan(currentProject(), bubbles).map(
    (twin) => `“${nameOfRecord(twin)}” had notes, tags, properties or a colour of its own. Undo brings it back.`,
  );
  commit('Cut', removeElements(new Set([...elements, ...belongingsOf(currentProject(), new Set(elements))])));
  if (details.length > 0) notify({ severity: 'warning', title: 'A twin was removed, and not copied.', details });
}

async function paste(clipboard?: DataTransfer): Promise<void> {
  const near = canvasCamera()?.aim();
  const text = clipboard ? clipboard.getData('text/plain') : await navigator.clipboard.readText();
  if (/"format"\s*:\s*"craton"/.test(text))
    return placeSketch('Paste', await withPositions(readProject(text, 'The clipboard')), near);
  const { isImportable } = await loadImportDiagram();
  // draw.io copies its shapes as escaped XML.
  const diagram = text.startsWith('%3CmxGraphModel') ? decodeURIComponent(text) : text;
  if (!isImportable(diagram)) throw new Error('The clipboard holds no part of a sketch, and no diagram.');
  openDialog({ kind: 'import', file: { name: 'Clipboard', bytes: new TextEncoder().encode(diagram) } });
}

function duplicate(): void {
  if (canCopy()) return placeSketch('Duplicate', marked(selectedFragment()));
  const copies = copiesOf(selectedElements());
  commit('Duplicate', keepPlaced(copies));
  select(copies.map(elementOfPlaced));
}

const CLIPBOARD = {
  menu: 'Edit',
  section: 'clipboard',
  offeredOn: COPIED_KINDS,
  isSeldomWanted: true,
  enabled: canCopy,
} as const;

export const CLIPBOARD_COMMANDS: Command[] = [
  {
    ...CLIPBOARD,
    id: 'edit.cut',
    label: 'Cut selection',
    shortcut: 'Mod+X',
    clipboardEvent: 'cut',
    icon: Scissors,
    run: cut,
  },
  {
    ...CLIPBOARD,
    id: 'edit.copy',
    label: 'Copy selection',
    shortcut: 'Mod+C',
    clipboardEvent: 'copy',
    icon: Copy,
    run: copy,
  },
  {
    ...CLIPBOARD,
    id: 'edit.paste',
    label: 'Paste into sketch',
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
    offeredOn: [...COPIED_KINDS, ...PLACED_KINDS],
    enabled: () => canCopy() || takenAmong(selectedElements()).length > 0,
    run: duplicate,
  },
];
