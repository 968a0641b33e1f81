import { PROJECT_FILTER, type FileFilter, type PickedFile } from '../../shared/host';
import type { BrowserFiles } from './browserHost';

/** The browser reads a download's address some time after the click, and does not say when. */
const DOWNLOAD_ADDRESS_LIFE_MS = 60_000;

async function upload({ extensions }: FileFilter): Promise<PickedFile | null> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = extensions.map((extension) => `.${extension}`).join(',');
  await new Promise((settle) => {
    input.addEventListener('change', settle);
    input.addEventListener('cancel', settle);
    input.click();
  });
  const file = input.files?.item(0);
  return file ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } : null;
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
    const picked = await upload(PROJECT_FILTER);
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
  chooseExport: (name) =>
    Promise.resolve({ name, write: (bytes) => Promise.resolve(download(name, new Uint8Array(bytes))) }),
  peek: () => Promise.resolve(null),
};
