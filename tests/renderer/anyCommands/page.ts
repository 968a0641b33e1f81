/** The little of a browser and a host that the stores and the commands need. It must be imported before them. */
import { vi } from 'vitest';
import type { Host } from '../../../renderer/host/host';

/** Seeded, so that ids and rerolls are the same each time that a sequence is run. */
export const chance = { state: 1 };

function random() {
  chance.state = (Math.imul(chance.state, 1664525) + 1013904223) >>> 0;
  return chance.state / 2 ** 32;
}

export const disk = new Map<string, Uint8Array>();
export const clipboard = { text: '' };

const fileCalled = (name: string) => ({ id: name, name });
const newestWith = (extensions: readonly string[]) =>
  [...disk.keys()].findLast((name) => extensions.some((extension) => name.endsWith(`.${extension}`)));
const opened = (name: string) => ({ file: fileCalled(name), bytes: disk.get(name)! });

function write(name: string, content: string | Uint8Array) {
  disk.delete(name);
  disk.set(name, typeof content === 'string' ? new TextEncoder().encode(content) : content);
}

/** Each dialog is answered with the newest file that fits. */
export const host: Partial<Host> = {
  hasNativeMenu: true,
  open: async () => (newestWith(['craton']) ? opened(newestWith(['craton'])!) : null),
  recentFiles: async () => [...disk.keys()].filter((name) => name.endsWith('.craton')).map(fileCalled),
  openRecent: async ({ name }) => opened(name),
  peek: async ({ name }) => disk.get(name) ?? null,
  save: async ({ name }, text) => write(name, text),
  async saveAs(name, text) {
    write(name, text);
    return fileCalled(name);
  },
  async importFile({ extensions }) {
    const name = newestWith(extensions);
    return name ? { name, bytes: disk.get(name)! } : null;
  },
  pickArt: async () => null,
  folderOf: async () => null,
  chooseExport: async (name) => ({ name, write: async (bytes) => write(name, bytes) }),
};

vi.spyOn(Math, 'random').mockImplementation(random);
vi.stubGlobal('crypto', { getRandomValues: (bytes: Uint8Array) => bytes.map(() => 256 * random()) });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('window', { localStorage: { getItem: () => null, setItem: () => undefined } });
vi.stubGlobal('navigator', {
  clipboard: { readText: async () => clipboard.text, writeText: async (text: string) => (clipboard.text = text) },
});
