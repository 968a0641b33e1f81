import { windowTitle } from '../../shared/host';
import { canUseFileSystem, fileSystemFiles } from './fileSystemFiles';
import type { Host, Unsubscribe } from './host';
import { transferredFiles, uploadArt } from './transferredFiles';
import { guardUnload } from './unloadGuard';

/** The part of a host that differs between browsers. */
export type BrowserFiles = Pick<
  Host,
  | 'open'
  | 'recentFiles'
  | 'openRecent'
  | 'save'
  | 'peek'
  | 'saveAs'
  | 'importFile'
  | 'chooseExport'
  | 'folderOf'
  | 'askForFolderOf'
>;

/** A page has no native menu, is sent no files by the system, and cannot save while it closes. */
const neverFires = (): Unsubscribe => () => undefined;

export function createBrowserHost(): Host {
  return {
    ...(canUseFileSystem() ? fileSystemFiles() : transferredFiles),
    pickArt: uploadArt,
    hasNativeMenu: false,
    offersToSave: false,
    setWindowState(state) {
      guardUnload(state.unsaved);
      document.title = windowTitle(state);
    },
    setMenu: () => undefined,
    onMenuCommand: neverFires,
    onOpenedBySystem: () => Promise.resolve(false),
    onSaveBeforeClose: neverFires,
  };
}
