import { app, dialog, type BrowserWindow } from 'electron';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import {
  ART_FILTER,
  OPENING_FILTER,
  PROJECT_FILTER,
  type ArtFolder,
  type DesktopRequests,
  type FileFilter,
  type HostFile,
  type OpenedFile,
  type PickedArt,
  type PickedFile,
} from '../shared/host';
import { artAt, artFolderAt, readInputFile, saveWithBackup, writeFileSafely } from '../shared/node';
import { RecentPaths } from './recentPaths';

const filtersOf = ({ name, extensions }: FileFilter): Electron.FileFilter[] => [{ name, extensions: [...extensions] }];

/** The page knows a file only by an id, and ids are issued only for paths that came from a dialog or the system. */
export class Files {
  private readonly pathsById = new Map<string, string>();
  private readonly pickedById = new Map<string, PickedArt>();
  private readonly recentPaths = new RecentPaths(join(app.getPath('userData'), 'recent-files.json'));
  /** Dialogs do not remember it themselves. */
  private lastFolder: string | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly window: BrowserWindow) {}

  async open(): Promise<OpenedFile | null> {
    const path = await this.askWhatToRead(OPENING_FILTER);
    return path === null ? null : this.read(path);
  }

  /** For a file that the page did not ask for, and so has nowhere to show a failure. */
  async openOrExplain(path: string): Promise<OpenedFile | null> {
    try {
      return await this.read(path);
    } catch (error) {
      const detail = (error as Error).message;
      void dialog.showMessageBox(this.window, { type: 'error', message: 'The file could not be opened.', detail });
      return null;
    }
  }

  async recent(): Promise<HostFile[]> {
    return (await this.recentPaths.list()).map((path) => this.describe(path));
  }

  async openRecent(fileId: string): Promise<OpenedFile> {
    const path = this.pathOf(fileId);
    if (!existsSync(path)) await this.recentPaths.remove(path);
    return this.read(path);
  }

  /** Saves take turns, so that a slow one cannot land on top of a later one. */
  save(fileId: string, text: string): Promise<void> {
    const saving = this.lastSave.then(() => saveWithBackup(this.pathOf(fileId), text));
    this.lastSave = saving.catch(() => undefined);
    return saving;
  }

  async peek(fileId: string): Promise<Uint8Array | null> {
    const path = this.pathOf(fileId);
    return existsSync(path) ? readInputFile(path) : null;
  }

  async saveAs(suggestedName: string, text: string): Promise<HostFile | null> {
    const path = await this.askWhereToWrite(suggestedName, PROJECT_FILTER);
    if (path === null) return null;
    await this.save(this.describe(path).id, text);
    return this.remember(path);
  }

  async import(filter: FileFilter): Promise<PickedFile | null> {
    const path = await this.askWhatToRead(filter);
    return path === null ? null : { name: basename(path), bytes: await readInputFile(path) };
  }

  async pickArt(isFolder: boolean): Promise<ReturnType<DesktopRequests['pickArt']>> {
    const paths = await this.askForPaths(ART_FILTER, isFolder ? ['openDirectory'] : ['openFile', 'multiSelections']);
    if (paths.length === 0) return null;
    const [id, picked] = [randomUUID(), await artAt(paths)];
    this.pickedById.set(id, picked);
    return { id, name: picked.name, paths: picked.paths };
  }

  readArt(id: string, path: string): Promise<Uint8Array | undefined> {
    return (this.pickedById.get(id) ?? this.artBeside(id)).read(path);
  }

  artBeside(fileId: string): ArtFolder {
    return artFolderAt(dirname(this.pathOf(fileId)));
  }

  async chooseExport(suggestedName: string, filter: FileFilter): Promise<HostFile | null> {
    const path = await this.askWhereToWrite(suggestedName, filter);
    return path === null ? null : this.describe(path);
  }

  writeExport(fileId: string, bytes: Uint8Array): Promise<void> {
    return writeFileSafely(this.pathOf(fileId), bytes);
  }

  private async read(path: string): Promise<OpenedFile> {
    const bytes = await readInputFile(path);
    return { bytes, file: await this.remember(path) };
  }

  private async remember(path: string): Promise<HostFile> {
    await this.recentPaths.add(path);
    app.addRecentDocument(path);
    this.lastFolder = dirname(path);
    return this.describe(path);
  }

  private describe(path: string): HostFile {
    const id = [...this.pathsById].find(([, known]) => known === path)?.[0] ?? randomUUID();
    this.pathsById.set(id, path);
    return { id, name: basename(path), folder: dirname(path) };
  }

  private pathOf(fileId: string): string {
    const path = this.pathsById.get(fileId);
    if (path === undefined) throw new Error('That file was not opened in this window.');
    return path;
  }

  private async startFolder(): Promise<string> {
    const [newest] = await this.recentPaths.list();
    return this.lastFolder ?? (newest ? dirname(newest) : app.getPath('documents'));
  }

  private async askWhatToRead(filter: FileFilter): Promise<string | null> {
    return (await this.askForPaths(filter, ['openFile'])).at(0) ?? null;
  }

  private async askForPaths(
    filter: FileFilter,
    properties: Electron.OpenDialogOptions['properties'],
  ): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: await this.startFolder(),
      filters: [...filtersOf(filter), { name: 'All files', extensions: ['*'] }],
      properties,
    });
    if (canceled) return [];
    this.lastFolder = dirname(filePaths[0]);
    return filePaths;
  }

  private async askWhereToWrite(suggestedName: string, filter: FileFilter): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(await this.startFolder(), basename(suggestedName)),
      filters: filtersOf(filter),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    this.lastFolder = dirname(filePath);
    if (filter.extensions.includes(extname(filePath).slice(1).toLowerCase())) return filePath;
    // Linux's dialog adds no ending, so it has not asked about replacing the file that has one.
    const path = `${filePath}.${filter.extensions[0]}`;
    return !existsSync(path) || (await this.mayReplace(path)) ? path : null;
  }

  private async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `“${basename(path)}” already exists. Replace it?`,
      buttons: ['Replace', 'Cancel'],
      defaultId: 1,
      cancelId: 1,
      noLink: true,
    });
    return response === 0;
  }
}
