import { importOfModels, importOfRoomKit, type Art, type Import } from '../../shared/art';
import { loadBundle, loadReadArt, writeSave } from '../../shared/formats';
import type { PickedArt } from '../../shared/host';
import { kitOfFiles } from '../../shared/kits';
import { KIT_LIMITS, kitSchema, saveKit } from '../../shared/project';
import { spaced } from '../../shared/rewrite';
import type { ModelName } from '../../shared/scene';
import { counted, InputError, listSome } from '../../shared/text';
import { artProblems } from '../../shared/world';
import { currentArt, holdArt } from '../store/artStore';
import { useDocumentStore } from '../store/documentStore';
import { notify } from '../store/noticeStore';
import { commit, currentCampaign, currentProject, useProjectStore } from '../store/projectStore';
import { openInWorkbench } from '../store/workbenchStore';
import { artInUse, reloadArt } from './art';
import type { Export } from './exporting';

/** Reads what was picked, and changes nothing unless `importOf` accepts it. Resolves to the ids of what came in. */
async function bringIn(
  picked: PickedArt,
  label: string,
  importOf: (art: Art, name: string) => Import,
  titleOf: (ids: string[]) => string,
): Promise<string[]> {
  const name = picked.name.replace(/[\\/:\p{Cc}]|[. ]$/gu, '_');
  const { projectsOpened } = useProjectStore.getState();
  const { art, sources, warnings: ofFiles } = await (await loadReadArt()).readPicked(picked, `art/${name}/`);
  if (projectsOpened !== useProjectStore.getState().projectsOpened)
    throw new Error('Another project was opened meanwhile.');
  const { edit, ids, warnings } = importOf(art, name);
  holdArt(sources);
  commit(label, edit);
  // A file that is imported again changes no field.
  useDocumentStore.setState({ savedAt: 'never' });
  await reloadArt({ ...art, files: new Map([...currentArt().files, ...art.files]) });
  const details = [...ofFiles, ...warnings];
  notify({ severity: details.length > 0 ? 'warning' : 'success', title: titleOf(ids), details });
  return ids;
}

/** With a built-in model to `replace`, the level shows what came in, so no panel is opened. */
export async function importModels(picked: PickedArt | null, replace?: ModelName): Promise<void> {
  if (!picked) return;
  const [id] = await bringIn(
    picked,
    replace ? `Replace every ${spaced(replace)}` : 'Import models',
    (art, name) => importOfModels(currentProject(), art, name, replace),
    (ids) =>
      replace
        ? `Every ${spaced(replace)} is now ${listSome(ids)}. World › Models has its size and collision.`
        : `Imported ${counted(ids.length, 'model')}.`,
  );
  if (!replace) openInWorkbench({ kind: 'models', id });
}

export async function importRoomKit(picked: PickedArt | null): Promise<void> {
  if (!picked) return;
  const before = currentProject().metrics;
  const [id] = await bringIn(
    picked,
    'Import room kit',
    (art, name) => importOfRoomKit(currentProject(), art, name),
    () => {
      const { metrics } = currentProject();
      return `Imported the room kit.${metrics === before ? '' : ` The grid is now ${metrics.gridM} m, and a storey ${metrics.storeyM} m.`}`;
    },
  );
  openInWorkbench({ kind: 'roomKit', id });
}

export async function importKit(picked: PickedArt | null): Promise<void> {
  if (!picked) return;
  let count = 0;
  function importOf({ files }: Art, id: string): Import {
    if (currentProject().kits.filter((kit) => kit.id !== id).length >= KIT_LIMITS.kits)
      throw new InputError(id, '', `a project holds at most ${KIT_LIMITS.kits} imported kits. Remove one first.`);
    const {
      kit: { sides, fitBy, pieces },
      warnings,
    } = kitOfFiles(id, files);
    count = pieces.length;
    return { edit: saveKit(kitSchema.parse({ id, sides, fitBy, files: [...files.keys()] })), ids: [id], warnings };
  }
  const [id] = await bringIn(picked, 'Import kit', importOf, () => `Imported ${counted(count, 'piece')}.`);
  openInWorkbench({ kind: 'kit', id });
}

export const PROJECT_WITH_ART: Export = {
  what: 'the project with its art',
  ending: 'craton.zip',
  async make() {
    const [project, { name }] = [currentCampaign(), useDocumentStore.getState()];
    const [{ art, sources }, { writeBundle }] = await Promise.all([artInUse(), loadBundle()]);
    return {
      bytes: writeBundle(name, writeSave(project, name), sources),
      warnings: artProblems(project, art).map(({ message }) => message),
    };
  },
};
