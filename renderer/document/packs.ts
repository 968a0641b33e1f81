import { PACK_FORMAT, readPack, writePack } from '../../shared/formats';
import { addPack, type Pack } from '../../shared/grammar';
import { PRESET_KINDS, PRESET_LISTS } from '../../shared/project';
import { counted, loadDecodeText } from '../../shared/text';
import { currentHost } from '../host/host';
import { useDocumentStore } from '../store/documentStore';
import { showLibraryTab } from '../store/layoutStore';
import { notify } from '../store/noticeStore';
import { commit, currentProject } from '../store/projectStore';
import { exportText } from './exporting';

const FILTER = { name: 'Craton packs', extensions: [PACK_FORMAT] };

function contentsOf(pack: Pack): string {
  const recipes = [pack.flatRecipe, pack.planetRecipe].filter(Boolean);
  const presets = PRESET_LISTS.flatMap((list) =>
    pack[list].length > 0 ? counted(pack[list].length, PRESET_KINDS[list].noun) : [],
  );
  const all = [...presets, counted(pack.rules.length, 'rule'), counted(pack.programs.length, 'program')];
  return `${all.join(', ')} and ${counted(recipes.length, 'recipe')}`;
}

export async function exportPack(): Promise<void> {
  const project = currentProject();
  if (await exportText(`${useDocumentStore.getState().name}.${PACK_FORMAT}`, FILTER, writePack(project))) {
    notify({ severity: 'success', title: `Exported ${contentsOf(project)}.` });
  }
}

export async function importPack(): Promise<void> {
  const picked = await currentHost().importFile(FILTER);
  if (!picked) return;
  const { decodeText } = await loadDecodeText();
  const pack = readPack(decodeText(picked.bytes, picked.name), picked.name);
  const before = currentProject();
  const { edit, notes } = addPack(before, pack);
  commit('Import pack', edit);
  showLibraryTab(pack.rules.length === 0 && PRESET_LISTS.some((list) => pack[list].length > 0) ? 'presets' : 'rules');
  const title =
    currentProject() === before ? 'The project has all of this pack already.' : `Imported ${contentsOf(pack)}.`;
  notify({ severity: notes.length > 0 ? 'warning' : 'success', title, details: notes });
}
