import { ImagePlus, StickyNote, Trash2 } from 'lucide-react';
import { discOf } from '../../shared/drawing';
import { elementId } from '../../shared/graph';
import { addStickyNote, changeSettings, chooseSymmetry } from '../../shared/project';
import { SYMMETRY_KINDS, type SymmetryKind } from '../../shared/vocabulary';
import { canvasCamera } from '../canvas/camera';
import type { Command } from '../commandRegistry/command';
import { chooseReference } from '../document/reference';
import { randomId } from '../elements/randomId';
import { selectedBubbles } from '../elements/selected';
import { setRenaming, showView } from '../store/canvasStore';
import { setPanelOpen } from '../store/layoutStore';
import { commit, currentProject } from '../store/projectStore';
import { select } from '../store/selectionStore';

export const SYMMETRY_NAMES: Record<SymmetryKind, string> = {
  'left-right': 'Left and right',
  'top-bottom': 'Top and bottom',
  rotation: 'Half turn',
};

const symmetryCommand = (kind: SymmetryKind | undefined): Command => ({
  id: `symmetry.${kind ?? 'none'}`,
  label: kind ? SYMMETRY_NAMES[kind] : 'None',
  menu: 'Sketch',
  submenu: 'Symmetry',
  section: 'board',
  checked: () => currentProject().symmetry?.kind === kind,
  run() {
    const centres = selectedBubbles().map(discOf);
    commit('Change symmetry', chooseSymmetry(kind, centres.length === 1 ? centres[0] : undefined));
  },
});

/** What stands on the canvas besides the diagram. */
export const BOARD_COMMANDS: Command[] = [
  {
    id: 'sketch.addStickyNote',
    label: 'Add sticky note',
    menu: 'Sketch',
    section: 'board',
    offeredOn: ['canvas'],
    shortcut: 'T',
    icon: StickyNote,
    run() {
      setPanelOpen('canvas', true);
      showView('flow');
      const id = randomId();
      commit('Add sticky note', addStickyNote({ id, ...(canvasCamera()?.aim() ?? { x: 0, y: 0 }) }));
      select([elementId('stickyNote', id)]);
      setRenaming(elementId('stickyNote', id));
    },
  },
  {
    id: 'reference.choose',
    label: 'Choose reference image…',
    menu: 'Sketch',
    section: 'board',
    icon: ImagePlus,
    run: chooseReference,
  },
  {
    id: 'reference.remove',
    label: 'Remove reference image',
    menu: 'Sketch',
    section: 'board',
    icon: Trash2,
    enabled: () => currentProject().reference !== undefined,
    run: () => commit('Remove reference image', changeSettings({ reference: undefined })),
  },
  ...[undefined, ...SYMMETRY_KINDS].map(symmetryCommand),
];
