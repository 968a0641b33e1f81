import { loadExpand, withBareEnds } from '../../shared/flow';
import { loadBundle, loadImportDiagram, readProject, salvage } from '../../shared/formats';
import {
  createProject,
  everyLevelOf,
  isLaidOut,
  loadPlaceBubbles,
  withPlainNames,
  type FlowProgram,
  type Project,
} from '../../shared/project';
import { counted, isBundleName, listSome, loadDecodeText } from '../../shared/text';
import type { Space } from '../../shared/vocabulary';
import { askForSpace } from '../elements/askForSpace';
import { otherSeed } from '../elements/randomId';
import { currentHost, type HostFile, type OpenedFile, type PickedFile } from '../host/host';
import { useArtStore } from '../store/artStore';
import { useCanvasStore } from '../store/canvasStore';
import { ask, closeDialog, openDialog, useDialogStore } from '../store/dialogStore';
import { UNTITLED, useDocumentStore, type DocumentState } from '../store/documentStore';
import { attempt, dismissNotice, messageOf, notify } from '../store/noticeStore';
import { loadProject } from '../store/projectStore';
import { select } from '../store/selectionStore';
import { reachArtOf } from './art';
import type { Example } from './examples';
import { mayDiscard, previousVersionOf, refreshRecentFiles, stemOf } from './saving';

type Origin = Omit<DocumentState, 'recentFiles'>;

function show(project: Project, origin: Origin, art: ReadonlyMap<string, Uint8Array> = new Map()): void {
  useArtStore.setState({ held: art, unsaved: new Set(art.keys()) });
  dismissNotice();
  if (useDialogStore.getState().dialog?.kind === 'start') closeDialog();
  select([]);
  useCanvasStore.setState({ view: 'flow', connector: 'two-way', renaming: undefined });
  loadProject(project);
  useDocumentStore.setState({ onDisk: undefined, ...origin });
}

export async function withPositions(project: Project): Promise<Project> {
  if (everyLevelOf(project).every(isLaidOut)) return project;
  const { placeBubbles } = await loadPlaceBubbles();
  return placeBubbles(project);
}

/** Offers what is sound in a project that was refused. If nothing can be offered, the refusal stands. */
async function offerTheRest({ name, bytes }: PickedFile, refusal: unknown): Promise<void> {
  const rest = salvage(new TextDecoder().decode(bytes));
  if (!rest) throw refusal;
  const without = rest.leftOut.length > 0 ? ` The copy leaves out ${listSome(rest.leftOut)}.` : '';
  const answer = await ask({
    title: 'The file cannot be opened as it is.',
    text: messageOf(refusal) + without,
    answers: { cancel: 'Cancel', copy: 'Open the rest as a copy' },
  });
  if (answer === 'copy')
    show(await withPositions(rest.project), { name: `${stemOf(name)} copy`, file: undefined, savedAt: 'never' });
}

const letThePageBreathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Reads before it replaces anything, so that a bad file leaves the open project untouched. */
export async function read(picked: PickedFile, file: HostFile): Promise<void> {
  const bundle = isBundleName(picked.name) ? (await loadBundle()).readBundle(picked) : undefined;
  const { name, bytes } = bundle?.project ?? picked;
  const { importDiagram } = await loadImportDiagram();
  // Loading the readers, reading and showing are each about as long as a task may be.
  await letThePageBreathe();
  const imported = await importDiagram(bytes, name).catch((error: unknown) => offerTheRest({ name, bytes }, error));
  if (!imported) return;
  await letThePageBreathe();
  const { project, warnings } = imported;
  // Save must never write a project over a diagram of another format.
  const isProjectFile = /\.craton$/i.test(name);
  const origin: Origin =
    isProjectFile && !bundle
      ? { name: stemOf(name), file, savedAt: 'start', onDisk: bytes }
      : { name: stemOf(name), file: undefined, savedAt: 'never' };
  show(await withPositions(isProjectFile ? project : withPlainNames(project)), origin, bundle?.sources);
  if (warnings.length > 0) {
    notify({
      severity: 'warning',
      title: `${name} was read with ${counted(warnings.length, 'warning')}.`,
      details: warnings,
    });
  }
  if (origin.file) await reachArtOf(file);
}

async function openWith(choose: () => Promise<OpenedFile | null>): Promise<void> {
  await attempt('The file could not be opened.', async () => {
    const opened = await choose();
    if (!opened || !(await mayDiscard())) return;
    const { file, bytes } = opened;
    // The answer may have been to save into this very file.
    await read({ name: file.name, bytes: (await currentHost().peek(file)) ?? bytes }, file);
  });
  await refreshRecentFiles();
}

export const open = (): Promise<void> => openWith(() => currentHost().open());
export const openRecent = (file: HostFile): Promise<void> => openWith(() => currentHost().openRecent(file));
export const openFromSystem = (opened: OpenedFile): Promise<void> => openWith(() => Promise.resolve(opened));

/** Opens a project that has no file, and resolves to whether it did. */
export async function openCopy(
  project: Project,
  name: string,
  art?: ReadonlyMap<string, Uint8Array>,
): Promise<boolean> {
  const mayOpen = await mayDiscard();
  if (mayOpen) show(await withPositions(project), { name, file: undefined, savedAt: 'never' }, art);
  return mayOpen;
}

export async function openPreviousVersion(): Promise<void> {
  const { file, name } = useDocumentStore.getState();
  const bytes = file && (await previousVersionOf(file));
  const { decodeText } = await loadDecodeText();
  if (bytes) await openCopy(readProject(decodeText(bytes, name), name), `${name} before`, useArtStore.getState().held);
  else notify({ severity: 'warning', title: 'No save here has replaced an earlier version of this file.' });
}

export async function importFile(): Promise<void> {
  await attempt('The file could not be imported.', async () => {
    const { IMPORT_EXTENSIONS } = await loadImportDiagram();
    const picked = await currentHost().importFile({ name: 'Diagrams', extensions: IMPORT_EXTENSIONS });
    if (picked) openDialog({ kind: 'import', file: picked });
  });
}

export async function newProject(space: Space = 'land'): Promise<void> {
  if (await mayDiscard()) show(createProject({ space }), { name: UNTITLED, file: undefined, savedAt: 'start' });
}

/** Starts a project from what a program grows between a start and a goal. */
export async function newFromProgram(program: FlowProgram): Promise<void> {
  const { id, name, surface } = program;
  const space = surface === 'planet' ? 'land' : await askForSpace(`Build “${name}” as which space?`, program);
  if (space === 'cancel' || !(await mayDiscard())) return;
  await attempt('The level could not be grown.', async () => {
    const { growProject } = await loadExpand();
    show(await growProject(withBareEnds(createProject({ seed: otherSeed(), space })), id), {
      name,
      file: undefined,
      savedAt: 'never',
    });
  });
}

export async function openExample({ name, fileName, text }: Example): Promise<void> {
  if (!(await mayDiscard())) return;
  show(await withPositions(readProject(await text(), fileName)), { name, file: undefined, savedAt: 'start' });
}
