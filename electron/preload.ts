import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { DesktopBridge, DesktopEvents, DesktopRequests } from '../shared/host';

const request =
  (name: keyof DesktopRequests) =>
  (...args: unknown[]) =>
    ipcRenderer.invoke(name, ...args);

const subscription =
  <Name extends keyof DesktopEvents>(name: Name) =>
  (listener: (...args: DesktopEvents[Name]) => void) => {
    // The event object stays here, since it leads back to `ipcRenderer`.
    const relay = (_event: IpcRendererEvent, ...args: unknown[]): void => listener(...(args as DesktopEvents[Name]));
    ipcRenderer.on(name, relay);
    return () => void ipcRenderer.removeListener(name, relay);
  };

const bridge: DesktopBridge = {
  open: request('open'),
  recentFiles: request('recentFiles'),
  openRecent: request('openRecent'),
  save: request('save'),
  peek: request('peek'),
  saveAs: request('saveAs'),
  importFile: request('importFile'),
  pickArt: request('pickArt'),
  readArt: request('readArt'),
  writeArt: request('writeArt'),
  chooseExport: request('chooseExport'),
  writeExport: request('writeExport'),
  takeSystemFile: request('takeSystemFile'),
  setWindowState: request('setWindowState'),
  setMenu: request('setMenu'),
  finishClosing: request('finishClosing'),
  onMenuCommand: subscription('menuCommand'),
  onSystemFileWaiting: subscription('systemFileWaiting'),
  onSaveBeforeClose: subscription('saveBeforeClose'),
};

contextBridge.exposeInMainWorld('cratonDesktop', bridge);
