import type { DesktopBridge, OpenedFile, Reply } from '../../shared/host';
import type { Host } from './host';
import { guardUnload } from './unloadGuard';

declare global {
  interface Window {
    /** Set by the desktop app's preload script. */
    cratonDesktop?: DesktopBridge;
  }
}

async function valueOf<Value>(request: Promise<Reply<Value>>): Promise<Value> {
  const reply = await request;
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value;
}

export function createDesktopHost(bridge: DesktopBridge): Host {
  // Held here, since a listener may be replaced while its file is on the way.
  let openSystemFile: ((opened: OpenedFile) => void) | undefined;
  const takeSystemFile = async (): Promise<boolean> => {
    const opened = openSystemFile && (await valueOf(bridge.takeSystemFile()));
    if (opened) openSystemFile?.(opened);
    return Boolean(opened);
  };
  bridge.onSystemFileWaiting(() => void takeSystemFile());

  return {
    hasNativeMenu: true,
    offersToSave: true,
    open: () => valueOf(bridge.open()),
    recentFiles: () => valueOf(bridge.recentFiles()),
    openRecent: (file) => valueOf(bridge.openRecent(file.id)),
    save: (file, text) => valueOf(bridge.save(file.id, text)),
    peek: (file) => valueOf(bridge.peek(file.id)),
    saveAs: (suggestedName, text) => valueOf(bridge.saveAs(suggestedName, text)),
    importFile: (filter) => valueOf(bridge.importFile(filter)),
    async pickArt(isFolder) {
      const picked = await valueOf(bridge.pickArt(isFolder));
      return picked && { ...picked, read: (path) => valueOf(bridge.readArt(picked.id, path)) };
    },
    folderOf: ({ id }) =>
      Promise.resolve({
        read: (path) => valueOf(bridge.readArt(id, path)),
        write: (path, bytes) => valueOf(bridge.writeArt(id, path, bytes)),
      }),
    async chooseExport(suggestedName, filter) {
      const file = await valueOf(bridge.chooseExport(suggestedName, filter));
      return file && { name: file.name, write: (bytes) => valueOf(bridge.writeExport(file.id, bytes)) };
    },
    setWindowState(state) {
      guardUnload(state.unsaved);
      void valueOf(bridge.setWindowState(state));
    },
    setMenu: (commands) => void valueOf(bridge.setMenu(commands)),
    onMenuCommand: (listener) => bridge.onMenuCommand(listener),
    onSaveBeforeClose: (save) =>
      bridge.onSaveBeforeClose(() => {
        void save().then(bridge.finishClosing, () => bridge.finishClosing(false));
      }),
    onOpenedBySystem(listener) {
      openSystemFile = listener;
      return takeSystemFile();
    },
  };
}
