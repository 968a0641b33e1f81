import {
  ART_FILTER,
  isModelPath,
  OPENING_FILTER,
  stemOfModel,
  type FileFilter,
  type PickedArt,
  type PickedFile,
} from '../../shared/host';
import { checkFileSize } from '../../shared/text';
import type { BrowserFiles } from './browserHost';

/** The browser reads a download's address some time after the click, and does not say when. */
const DOWNLOAD_ADDRESS_LIFE_MS = 60_000;

async function chooseFiles(
  { extensions }: FileFilter,
  more: { multiple?: boolean; webkitdirectory?: boolean } = {},
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), more);
  input.type = 'file';
  input.accept = extensions.map((extension) => `.${extension}`).join(',');
  await new Promise((settle) => {
    input.addEventListener('change', settle);
    input.addEventListener('cancel', settle);
    input.click();
  });
  return [...(input.files ?? [])];
}

async function upload(filter: FileFilter): Promise<PickedFile | null> {
  const file = (await chooseFiles(filter)).at(0);
  return file ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } : null;
}

/** Files that were chosen or dropped. Those of a folder know their paths from it. */
export function artAmong(files: readonly File[]): PickedArt {
  const byPath = new Map(files.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file]));
  const paths = [...byPath.keys()];
  return {
    name: files[0].webkitRelativePath.split('/')[0] || stemOfModel(paths.find(isModelPath) ?? paths[0]),
    paths,
    async read(path) {
      const file = byPath.get(path);
      if (file) checkFileSize(file.size, path);
      return file && new Uint8Array(await file.arrayBuffer());
    },
  };
}

export async function uploadArt(isFolder: boolean): Promise<PickedArt | null> {
  const files = await chooseFiles(ART_FILTER, { multiple: true, webkitdirectory: isFolder });
  return files.length > 0 ? artAmong(files) : null;
}

function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, DOWNLOAD_ADDRESS_LIFE_MS);
}

/** Files by upload and download, for a browser that cannot keep hold of one. Its name is all that identifies a file. */
export const transferredFiles: BrowserFiles = {
  async open() {
    const picked = await upload(OPENING_FILTER);
    return picked && { file: { id: picked.name, name: picked.name }, bytes: picked.bytes };
  },
  recentFiles: () => Promise.resolve([]),
  openRecent: ({ name }) => Promise.reject(new Error(`This browser cannot reopen ${name} by itself. Use Open.`)),
  save({ name }, text) {
    download(name, text);
    return Promise.resolve();
  },
  saveAs(name, text) {
    download(name, text);
    return Promise.resolve({ id: name, name });
  },
  importFile: upload,
  folderOf: () => Promise.resolve(null),
  chooseExport: (name) =>
    Promise.resolve({ name, write: (bytes) => Promise.resolve(download(name, new Uint8Array(bytes))) }),
  peek: () => Promise.resolve(null),
};
