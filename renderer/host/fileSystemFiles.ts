import {
  fileNameOf,
  MAX_RECENT_FILES,
  OPENING_FILTER,
  PROJECT_FILTER,
  type ArtFolder,
  type FileFilter,
  type HostFile,
} from '../../shared/host';
import type { BrowserFiles } from './browserHost';
import { loadRecentHandles, storeRecentHandles, type RecentHandle } from './recentHandles';
import { store, stored } from './storage';

interface PickerOptions {
  suggestedName?: string;
  types: { description: string; accept: Record<string, string[]> }[];
}

// The parts of the File System Access API that only Chromium has, and that TypeScript therefore leaves out.
declare global {
  interface Window {
    showOpenFilePicker(options: PickerOptions): Promise<[FileSystemFileHandle]>;
    showDirectoryPicker(options: { startIn: FileSystemHandle; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
    showSaveFilePicker(options: PickerOptions): Promise<FileSystemFileHandle>;
  }
  interface FileSystemHandle {
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    remove(): Promise<void>;
  }
}

export const canUseFileSystem = (): boolean => typeof window.showSaveFilePicker === 'function';

/** The pickers refuse an extension with a hyphen, so for such a one they show every file. */
const typesOf = ({ name, extensions }: FileFilter): PickerOptions['types'] =>
  extensions.some((extension) => extension.includes('-'))
    ? []
    : [{ description: name, accept: { 'application/x-craton': extensions.map((extension) => `.${extension}`) } }];

function nullIfCancelled(error: unknown): null {
  if (error instanceof DOMException && error.name === 'AbortError') return null;
  throw error;
}

const pickToRead = (filter: FileFilter): Promise<FileSystemFileHandle | null> =>
  window.showOpenFilePicker({ types: typesOf(filter) }).then(([handle]) => handle, nullIfCancelled);

const pickToWrite = (suggestedName: string, filter: FileFilter): Promise<FileSystemFileHandle | null> =>
  window.showSaveFilePicker({ suggestedName, types: typesOf(filter) }).catch(nullIfCancelled);

async function read(handle: FileSystemFileHandle): Promise<Uint8Array> {
  return new Uint8Array(await (await handle.getFile()).arrayBuffer());
}

/** The browser writes to a file of its own, and swaps that in on `close`. */
async function write(handle: FileSystemFileHandle, content: FileSystemWriteChunkType): Promise<void> {
  const stream = await handle.createWritable();
  await stream.write(content);
  await stream.close();
}

/** A browser refuses any name that would lead out of a folder. */
function artFolderOf(folder: FileSystemDirectoryHandle): ArtFolder {
  async function fileAt(path: string, create: boolean): Promise<FileSystemFileHandle> {
    let inner = folder;
    for (const name of path.split('/').slice(0, -1)) inner = await inner.getDirectoryHandle(name, { create });
    return inner.getFileHandle(fileNameOf(path), { create });
  }
  return {
    read: (path) =>
      fileAt(path, false).then(read, (error: unknown) => {
        if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
        throw error;
      }),
    write: async (path, bytes) => write(await fileAt(path, true), new Uint8Array(bytes)),
  };
}

const folderKeyOf = ({ id }: HostFile): string => `folder ${id}`;

const describe = ({ id, handle }: RecentHandle): HostFile => ({ id, name: handle.name });

/** Files that are saved in place and can be reopened, through the File System Access API. */
export function fileSystemFiles(): BrowserFiles {
  const handles = new Map<string, FileSystemFileHandle>();

  async function remember(handle: FileSystemFileHandle): Promise<HostFile> {
    const recents = await loadRecentHandles();
    const isSame = await Promise.all(recents.map((recent) => recent.handle.isSameEntry(handle)));
    const newest = { id: recents.find((_, index) => isSame[index])?.id ?? crypto.randomUUID(), handle };
    handles.set(newest.id, handle);
    await storeRecentHandles([newest, ...recents.filter(({ id }) => id !== newest.id)].slice(0, MAX_RECENT_FILES));
    return describe(newest);
  }

  async function permittedHandle({ id, name }: HostFile): Promise<FileSystemFileHandle> {
    const handle = handles.get(id) ?? (await loadRecentHandles()).find((recent) => recent.id === id)?.handle;
    if (handle && (await handle.requestPermission({ mode: 'readwrite' })) === 'granted') return handle;
    throw new Error(`The browser did not allow access to ${name}.`);
  }

  return {
    async open() {
      const handle = await pickToRead(OPENING_FILTER);
      return handle && { bytes: await read(handle), file: await remember(handle) };
    },
    recentFiles: async () => (await loadRecentHandles()).map(describe),
    async openRecent(file) {
      const handle = await permittedHandle(file);
      return { bytes: await read(handle), file: await remember(handle) };
    },
    save: async (file, text) => write(await permittedHandle(file), text),
    async saveAs(suggestedName, text) {
      const handle = await pickToWrite(suggestedName, PROJECT_FILTER);
      if (!handle) return null;
      await write(handle, text);
      return remember(handle);
    },
    async importFile(filter) {
      const handle = await pickToRead(filter);
      return handle && { name: handle.name, bytes: await read(handle) };
    },
    async folderOf(file) {
      const folder = await stored<FileSystemDirectoryHandle>(folderKeyOf(file));
      return folder && (await folder.queryPermission({ mode: 'readwrite' })) === 'granted' ? artFolderOf(folder) : null;
    },
    async askForFolderOf(file) {
      const handle = handles.get(file.id);
      const folder =
        handle && (await window.showDirectoryPicker({ startIn: handle, mode: 'readwrite' }).catch(nullIfCancelled));
      if (!folder) return null;
      if ((await folder.resolve(handle))?.length !== 1)
        throw new Error(`${file.name} is not in the folder “${folder.name}”.`);
      await store(folderKeyOf(file), folder).catch(() => undefined);
      return artFolderOf(folder);
    },
    async chooseExport(suggestedName, filter) {
      const handle = await pickToWrite(suggestedName, filter);
      if (!handle) return null;
      return {
        name: handle.name,
        write: (bytes) => write(handle, new Uint8Array(bytes)),
        async abandon() {
          if ((await handle.getFile()).size === 0) await handle.remove();
        },
      };
    },
    async peek({ id }) {
      const handle = handles.get(id);
      return handle ? read(handle).catch(() => null) : null;
    },
  };
}
