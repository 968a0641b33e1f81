import { SERVED_ART, SERVED_FILE, type ArtFolder, type HostFile } from '../../shared/host';
import type { Host } from './host';

async function request(options?: RequestInit, address = SERVED_FILE): Promise<Uint8Array> {
  const response = await fetch(address, options).catch(() => {
    throw new Error('The "craton edit" command that served this file has stopped.');
  });
  if (!response.ok) throw new Error(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

const servedArt: ArtFolder = {
  async read(path) {
    const bytes = await request(undefined, SERVED_ART + encodeURIComponent(path));
    return bytes.length > 0 ? bytes : undefined;
  },
  write: async (path, bytes) =>
    void (await request({ method: 'PUT', body: new Uint8Array(bytes) }, SERVED_ART + encodeURIComponent(path))),
};

/** `craton edit FILE` serves one file beside the editor, and names it after the address's `#`. */
export function withServedFile(host: Host): Host {
  if (location.hash.length < 2) return host;
  const served: HostFile = { id: SERVED_FILE, name: decodeURIComponent(location.hash.slice(1)) };
  return {
    ...host,
    save: async (file, text) =>
      void (await (file === served ? request({ method: 'PUT', body: text }) : host.save(file, text))),
    peek: (file) => (file === served ? request().catch(() => null) : host.peek(file)),
    folderOf: (file) => (file === served ? Promise.resolve(servedArt) : host.folderOf(file)),
    onOpenedBySystem(listener) {
      void request().then((bytes) => listener({ file: served, bytes }));
      return Promise.resolve(true);
    },
  };
}
