import { Blocks, FileBox } from 'lucide-react';
import { loadReadKit } from '../../shared/formats';
import { KIT_LIMITS, saveKit } from '../../shared/project';
import { counted, InputError } from '../../shared/text';
import type { Command } from '../commandRegistry/command';
import { currentHost } from '../host/host';
import { notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { openInWorkbench } from '../store/workbenchStore';

async function importKit(): Promise<void> {
  const picked = await currentHost().importFile({ name: 'glTF binary', extensions: ['glb'] });
  if (!picked) return;
  const { packKit, readKit } = await loadReadKit();
  const { kit, warnings } = await readKit(picked.bytes, picked.name);
  if (currentProject().kits.filter(({ id }) => id !== kit.id).length >= KIT_LIMITS.kits)
    throw new InputError(
      picked.name,
      '',
      `a project holds at most ${KIT_LIMITS.kits} imported kits. Remove one first.`,
    );
  commit('Import kit', saveKit(packKit(kit)));
  openInWorkbench({ kind: 'kit', id: kit.id });
  notify({
    severity: warnings.length > 0 ? 'warning' : 'success',
    title: `Imported ${counted(kit.pieces.length, 'piece')}.`,
    details: warnings,
  });
}

export const KIT_COMMANDS: readonly Command[] = [
  { id: 'kit.import', label: 'Import kit…', menu: 'File', section: 'packs', icon: FileBox, run: importKit },
  { id: 'kit.show', label: 'Kits', menu: 'World', icon: Blocks, run: () => openInWorkbench({ kind: 'kit', id: '' }) },
];
