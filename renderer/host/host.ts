import type {
  ArtFolder,
  FileFilter,
  HostFile,
  MenuCommand,
  OpenedFile,
  PickedArt,
  PickedFile,
  WindowState,
} from '../../shared/host';
import { createBrowserHost } from './browserHost';
import { createDesktopHost } from './desktopHost';
import { withServedFile } from './servedFile';

export type { FileFilter, HostFile, MenuCommand, OpenedFile, PickedFile, WindowState };

export type Unsubscribe = () => void;

/** Where an export goes. It may be written any number of times. */
export interface ExportTarget {
  name: string;
  write(bytes: Uint8Array): Promise<void>;
  /** For a host that made the file as it was chosen: takes it away again, if it is still empty. */
  abandon?(): Promise<void>;
}

/**
 * The editor's only way to files, menus and the window. A cancelled dialog resolves to `null`; a failure
 * rejects with an Error whose message can be shown as it is. A browser opens a dialog only within seconds of a click
 * or a key, so nothing slow, and no other dialog, may come before one.
 */
export interface Host {
  /** Without one, the editor draws its own menu bar. */
  readonly hasNativeMenu: boolean;
  /** Whether the page can close on unsaved work only after the designer has answered “Don’t save”. */
  readonly offersToSave: boolean;

  /** Asks for a `.craton` file. */
  open(): Promise<OpenedFile | null>;
  /** The files that were opened or saved lately, newest first. */
  recentFiles(): Promise<HostFile[]>;
  openRecent(file: HostFile): Promise<OpenedFile>;
  /** Resolves once the write has finished. */
  save(file: HostFile, text: string): Promise<void>;
  /** What the file holds now, or `null` if it is gone or cannot be looked at. */
  peek(file: HostFile): Promise<Uint8Array | null>;
  saveAs(suggestedName: string, text: string): Promise<HostFile | null>;

  importFile(filter: FileFilter): Promise<PickedFile | null>;
  pickArt(isFolder: boolean): Promise<PickedArt | null>;
  /** The art beside a project, if the host may reach it. It opens no dialog. */
  folderOf(file: HostFile): Promise<ArtFolder | null>;
  /** Where a browser must be shown the folder before `folderOf` gives it. */
  askForFolderOf?(file: HostFile): Promise<ArtFolder | null>;
  chooseExport(suggestedName: string, filter: FileFilter): Promise<ExportTarget | null>;

  /** Sets the window's title and its unsaved mark. While there is unsaved work, the host asks before it closes. */
  setWindowState(state: WindowState): void;
  /** `save` runs when the answer to that question is Save, and resolves to whether the project was saved. */
  onSaveBeforeClose(save: () => Promise<boolean>): Unsubscribe;
  /** Files from the command line or the file manager, including one that arrived before this call. Resolves to whether one had. */
  onOpenedBySystem(listener: (opened: OpenedFile) => void): Promise<boolean>;

  /** Replaces the native menus. They only show the shortcuts: the editor handles the keys itself. */
  setMenu(commands: readonly MenuCommand[]): void;
  onMenuCommand(listener: (commandId: string) => void): Unsubscribe;
}

let host: Host | undefined;

export function currentHost(): Host {
  host ??= window.cratonDesktop ? createDesktopHost(window.cratonDesktop) : withServedFile(createBrowserHost());
  return host;
}
