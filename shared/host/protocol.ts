import { ART_ENDINGS } from './artPaths';

/** The plain data that passes between the editor and whatever hosts it. */

export interface HostFile {
  /** Issued by the host, and meaningless elsewhere: the page names no path but that of art, within a folder. */
  id: string;
  /** With its ending: `temple.craton`. */
  name: string;
  /** For display, where the host knows it. */
  folder?: string;
}

export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

export interface OpenedFile {
  file: HostFile;
  bytes: Uint8Array;
}

export interface FileFilter {
  name: string;
  /** Without dots. */
  extensions: readonly string[];
}

export const PROJECT_FILTER: FileFilter = { name: 'Craton project', extensions: ['craton'] };

/** A zip holds a project with its art. */
export const OPENING_FILTER: FileFilter = { name: 'Craton project', extensions: ['craton', 'zip'] };
export const ART_FILTER: FileFilter = { name: 'glTF models', extensions: ART_ENDINGS };
export const MAX_RECENT_FILES = 10;

export interface WindowState {
  /** What the designer calls the project. */
  name: string;
  unsaved: boolean;
}

export const windowTitle = ({ name, unsaved }: WindowState): string => `${name}${unsaved ? ' •' : ''} – Craton`;

/** One menu item. Menus and their items appear in the order of the list. */
export interface MenuCommand {
  id: string;
  label: string;
  /** `File`, `Edit` and `View` are also given the standard items of the system. */
  menu: string;
  /** Items that share one are gathered under it, as with `Open recent`. */
  submenu?: string;
  /** A separator goes between neighbours of different groups. */
  group?: string;
  /** Such as `Mod+Shift+S`, where `Mod` is Command on macOS and Control elsewhere. */
  shortcut?: string;
  enabled: boolean;
  /** Present only on an item that toggles. */
  checked?: boolean;
}

/** What the page may ask of the desktop app. */
export interface DesktopRequests {
  open: () => OpenedFile | null;
  recentFiles: () => HostFile[];
  openRecent: (fileId: string) => OpenedFile;
  save: (fileId: string, text: string) => void;
  peek: (fileId: string) => Uint8Array | null;
  saveAs: (suggestedName: string, text: string) => HostFile | null;
  importFile: (filter: FileFilter) => PickedFile | null;
  /** Its id is one to read art by. */
  pickArt: (isFolder: boolean) => { id: string; name: string; paths: string[] } | null;
  /** By its path from a project's folder, or from what was picked. */
  readArt: (id: string, path: string) => Uint8Array | undefined;
  writeArt: (fileId: string, path: string, bytes: Uint8Array) => void;
  chooseExport: (suggestedName: string, filter: FileFilter) => HostFile | null;
  writeExport: (fileId: string, bytes: Uint8Array) => void;
  /** The file that the system last asked to have opened, once. */
  takeSystemFile: () => OpenedFile | null;
  setWindowState: (state: WindowState) => void;
  setMenu: (commands: readonly MenuCommand[]) => void;
  /** Answers the `saveBeforeClose` event. */
  finishClosing: (saved: boolean) => void;
}

/** What the desktop app tells the page, with each event's arguments. */
export interface DesktopEvents {
  menuCommand: [commandId: string];
  systemFileWaiting: [];
  saveBeforeClose: [];
}

/** Failures travel as values, because Electron wraps a thrown message in words of its own. */
export type Reply<Value> = { value: Value } | { failure: string };

/** The object that the preload script gives the page: one function for each request and each event. */
export type DesktopBridge = {
  [Name in keyof DesktopRequests]: (
    ...args: Parameters<DesktopRequests[Name]>
  ) => Promise<Reply<ReturnType<DesktopRequests[Name]>>>;
} & {
  [Name in keyof DesktopEvents as `on${Capitalize<Name>}`]: (
    listener: (...args: DesktopEvents[Name]) => void,
  ) => () => void;
};

/** Where `craton edit` serves its file, relative to the page. */
export const SERVED_FILE = 'served-file';
/** And the art in that file's folder, by its path after this. */
export const SERVED_ART = 'served-art/';
