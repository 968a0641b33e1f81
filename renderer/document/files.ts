import { readProject, writeProject } from '../../shared/formats/craton';
import type { ExportOptions } from '../../shared/formats/exportWorld';
import type { FlowProgram } from '../../shared/project/grammarSchema';
import { createProject, type Project } from '../../shared/project/schema';
import { counted } from '../elements/names';
import { otherSeed } from '../elements/randomId';
import { currentHost, type HostFile, type OpenedFile, type PickedFile } from '../host/host';
import { useCanvasStore } from '../store/canvasStore';
import { askAboutUnsavedChanges, openDialog } from '../store/dialogStore';
import { hasUnsavedChanges, placeInHistory, useDocumentStore, type DocumentState } from '../store/documentStore';
import { attempt, dismissNotice, notify } from '../store/noticeStore';
import { currentProject, loadProject } from '../store/projectStore';
import { select } from '../store/selectionStore';
import { exportCurrentWorld } from '../worker/worldClient';
import type { ExportFormat } from '../worker/worldService';
import type { Example } from './examples';

type Origin = Omit<DocumentState, 'recentFiles'>;

const stemOf = (fileName: string): string => fileName.replace(/(?<=.)\.[^.]*$/, '');

export async function refreshRecentFiles(): Promise<void> {
  const recentFiles = await attempt('The recent files could not be listed.', () => currentHost().recentFiles());
  if (recentFiles) useDocumentStore.setState({ recentFiles });
}

/** Resolves to whether the project was saved. */
async function saveTo(known: HostFile | undefined): Promise<boolean> {
  const host = currentHost();
  const savedAt = placeInHistory();
  const file = await attempt('The project was not saved. Save as can put it somewhere else.', async () => {
    const text = writeProject(currentProject());
    if (!known) return host.saveAs(`${useDocumentStore.getState().name}.craton`, text);
    await host.save(known, text);
    return known;
  });
  if (!file) return false;
  useDocumentStore.setState({ file, name: stemOf(file.name), savedAt });
  await refreshRecentFiles();
  return true;
}

export const save = (): Promise<boolean> => saveTo(useDocumentStore.getState().file);
export const saveAs = (): Promise<boolean> => saveTo(undefined);

async function mayDiscard(): Promise<boolean> {
  if (!hasUnsavedChanges()) return true;
  const answer = await askAboutUnsavedChanges();
  return answer === 'save' ? save() : answer === 'discard';
}

function show(project: Project, origin: Origin): void {
  dismissNotice();
  select([]);
  useCanvasStore.setState({ view: 'flow', renaming: undefined });
  loadProject(project);
  useDocumentStore.setState(origin);
}

async function placed(project: Project): Promise<Project> {
  if (project.bubbles.every(({ x, y }) => x !== undefined && y !== undefined)) return project;
  const { placeBubbles } = await import('../../shared/project/placeBubbles');
  return placeBubbles(project);
}

/** Reads before it replaces anything, so that a bad file leaves the open project untouched. */
async function read({ name, bytes }: PickedFile, file: HostFile): Promise<void> {
  const { importDiagram } = await import('../../shared/formats/importDiagram');
  const { project, warnings } = await importDiagram(bytes, name);
  // Save must never write a project over a diagram of another format.
  const isProjectFile = /\.craton$/i.test(name);
  const origin: Origin = isProjectFile
    ? { name: stemOf(name), file, savedAt: 'start' }
    : { name: stemOf(name), file: undefined, savedAt: 'never' };
  show(await placed(project), origin);
  if (warnings.length > 0) {
    notify({
      severity: 'warning',
      title: `${name} was read with ${counted(warnings.length, 'warning')}.`,
      details: warnings,
    });
  }
}

async function openWith(choose: () => Promise<OpenedFile | null>): Promise<void> {
  if (!(await mayDiscard())) return;
  await attempt('The file could not be opened.', async () => {
    const opened = await choose();
    if (opened) await read({ name: opened.file.name, bytes: opened.bytes }, opened.file);
  });
  await refreshRecentFiles();
}

export const open = (): Promise<void> => openWith(() => currentHost().open());
export const openRecent = (file: HostFile): Promise<void> => openWith(() => currentHost().openRecent(file));
export const openFromSystem = (opened: OpenedFile): Promise<void> => openWith(() => Promise.resolve(opened));

export async function openImported(project: Project, fileName: string): Promise<void> {
  if (await mayDiscard()) show(project, { name: stemOf(fileName), file: undefined, savedAt: 'never' });
}

export async function importFile(): Promise<void> {
  await attempt('The file could not be imported.', async () => {
    const { IMPORT_EXTENSIONS } = await import('../../shared/formats/importDiagram');
    const picked = await currentHost().importFile({ name: 'Diagrams', extensions: IMPORT_EXTENSIONS });
    if (picked) openDialog({ kind: 'import', file: picked });
  });
}

export async function newProject(): Promise<void> {
  if (await mayDiscard()) show(createProject(), { name: 'Untitled', file: undefined, savedAt: 'start' });
}

/** Starts a project from what a program grows between a start and a goal. */
export async function newFromProgram({ name, program }: FlowProgram): Promise<void> {
  if (!(await mayDiscard())) return;
  await attempt('The level could not be grown.', async () => {
    const { BARE_ENDS, expand } = await import('../../shared/world/flow/expand');
    show(await expand(createProject({ seed: otherSeed(), ...BARE_ENDS }), program), {
      name,
      file: undefined,
      savedAt: 'start',
    });
  });
}

export async function openExample({ name, fileName, text }: Example): Promise<void> {
  if (!(await mayDiscard())) return;
  show(await placed(readProject(await text(), fileName)), { name, file: undefined, savedAt: 'start' });
}

export async function exportAs(format: ExportFormat, formatName: string, options?: ExportOptions): Promise<void> {
  await attempt('The world could not be exported.', async () => {
    const bytes = await exportCurrentWorld(format, options);
    const fileName = `${useDocumentStore.getState().name}.${format}`;
    if (await currentHost().exportFile(fileName, { name: formatName, extensions: [format] }, bytes)) {
      notify({ severity: 'success', title: `Exported the world as ${formatName}.` });
    }
  });
}
