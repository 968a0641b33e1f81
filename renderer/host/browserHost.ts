import { windowTitle } from '../../shared/host/protocol';
import { canUseFileSystem, fileSystemFiles } from './fileSystemFiles';
import type { Host, Unsubscribe } from './host';
import { transferredFiles } from './transferredFiles';

/** The part of a host that differs between browsers. */
export type BrowserFiles = Pick<
  Host,
  'open' | 'recentFiles' | 'openRecent' | 'save' | 'saveAs' | 'importFile' | 'exportFile'
>;

/** A page has no native menu, is sent no files by the system, and cannot save while it closes. */
const neverFires = (): Unsubscribe => () => undefined;

export function createBrowserHost(): Host {
  let unsaved = false;
  window.addEventListener('beforeunload', (event) => {
    if (unsaved) event.preventDefault();
  });

  return {
    ...(canUseFileSystem() ? fileSystemFiles() : transferredFiles),
    hasNativeMenu: false,
    setWindowState(state) {
      unsaved = state.unsaved;
      document.title = windowTitle(state);
    },
    setMenu: () => undefined,
    onMenuCommand: neverFires,
    onOpenedBySystem: neverFires,
    onSaveBeforeClose: neverFires,
  };
}
