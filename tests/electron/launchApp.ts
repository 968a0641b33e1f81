import { EventEmitter } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { createDesktopHost } from '../../renderer/host/desktopHost';
import type { DesktopBridge } from '../../shared/host/protocol';
import { scratchFolder } from '../scratchFolder';
import type { StandInElectron } from './standIn/electron';
import { codeOf, launchMain, type Launch } from './standIn/launch';

async function runPreload(electron: StandInElectron) {
  const exposed: Record<string, unknown> = {};
  const ipcRenderer = Object.assign(new EventEmitter(), {
    invoke: (channel: string, ...args: unknown[]) => electron.invoke(channel, args),
  });
  electron.window.webContents.toPage.on('message', (channel, args) => ipcRenderer.emit(channel, {}, ...args));
  const contextBridge = { exposeInMainWorld: (name: string, api: unknown) => (exposed[name] = api) };
  compileFunction(await codeOf('preload'), ['require'])((name: string) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload script cannot load ${name}.`);
    return { contextBridge, ipcRenderer };
  });
  return exposed.cratonDesktop as DesktopBridge;
}

/** The main process, the preload script and the editor's host, joined as they are in the app. */
export async function launchApp({ home = scratchFolder(), ...launch }: Partial<Launch> = {}) {
  const electron = await launchMain({ appFolder: home, home, ...launch });
  const bridge = await runPreload(electron);
  const { dialogs, window } = electron;
  return { electron, dialogs, window, home, bridge, host: createDesktopHost(bridge) };
}

export function fileIn(folder: string, name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
