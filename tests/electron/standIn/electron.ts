/** As much of the `electron` module as the main process uses, written from Electron's types and documentation. */
import type * as Real from 'electron';
import { EventEmitter } from 'node:events';
import { StandInDialogs } from './dialogs';
import { StandInWindow } from './window';

export interface Machine {
  /** Holds `dist/`. */
  appFolder: string;
  /** Stands for every folder that the system gives the user. */
  home: string;
  isPackaged?: boolean;
  /** An instance that already holds the lock. */
  running?: StandInElectron;
}

type MenuItem = Real.MenuItemConstructorOptions;
type Some<Api> = { [Name in keyof Api]?: Api[Name] };
type ArgumentOf<Method extends keyof Real.Session> = Real.Session[Method] extends (first: infer First) => void
  ? First
  : never;

export class StandInElectron {
  readonly dialogs = new StandInDialogs();
  readonly windows: StandInWindow[] = [];
  readonly schemes: Real.CustomScheme[] = [];
  readonly events = new EventEmitter();
  menu: MenuItem[] = [];
  /** What macOS was asked to hand to whichever field or dialog has the keyboard. */
  readonly sentActions: string[] = [];
  hasQuit = false;
  permissionRequest: ArgumentOf<'setPermissionRequestHandler'> = null;
  permissionCheck: ArgumentOf<'setPermissionCheckHandler'> = null;

  private readonly requests = new Map<string, Parameters<Real.IpcMain['handle']>[1]>();
  private readonly protocols = new Map<string, Parameters<Real.Protocol['handle']>[1]>();
  private isReady = false;
  private announceReady?: () => void;
  private readonly ready = new Promise<void>((resolve) => (this.announceReady = resolve));

  constructor(private readonly machine: Machine) {}

  get window() {
    return this.windows[0];
  }

  async becomeReady() {
    this.isReady = true;
    this.announceReady!();
    await this.ready;
  }

  /** A request from a page, with its arguments and its reply copied as they are between processes. */
  async invoke(channel: string, args: unknown[], origin: string | null = 'app://craton'): Promise<unknown> {
    const event = { senderFrame: origin === null ? null : { origin } } as Real.IpcMainInvokeEvent;
    return structuredClone(await this.requests.get(channel)!(event, ...structuredClone(args)));
  }

  async fetch(url: string): Promise<Response> {
    return this.protocols.get(new URL(url).protocol.slice(0, -1))!(new Request(url));
  }

  /** Finds an item by the labels that lead to it: `menuItem('File', 'Open recent', 'temple.craton')`. */
  menuItem(...labels: string[]): MenuItem | undefined {
    const below = (item: MenuItem | undefined, label: string) =>
      (item?.submenu as MenuItem[] | undefined)?.find((child) => child.label === label);
    return labels.reduce(below, { submenu: this.menu });
  }

  /** Electron calls every choice `triggeredByAccelerator` that was not made with a mouse button, as this one is not. */
  clickMenu(labels: string[], event: Real.KeyboardEvent = { triggeredByAccelerator: true }) {
    const item = this.menuItem(...labels);
    if (!item?.click || item.enabled === false) throw new Error(`${labels.join(' > ')} cannot be chosen.`);
    item.click({} as Real.MenuItem, undefined, event);
  }

  /** What `require('electron')` gives. */
  module() {
    const { appFolder, home, isPackaged = true, running } = this.machine;
    const expectReady = (isReady: boolean, what: string) => {
      if (this.isReady !== isReady) throw new Error(`${what} only ${isReady ? 'after' : 'before'} the app is ready.`);
    };
    const openWindow = (options: Real.BrowserWindowConstructorOptions) => {
      expectReady(true, 'A window opens');
      const window = new StandInWindow(options);
      this.windows.push(window);
      this.events.emit('web-contents-created', {}, window.webContents);
      return window.on('closed', () => this.events.emit('window-all-closed'));
    };

    return {
      app: Object.assign(this.events, {
        isPackaged,
        whenReady: () => this.ready,
        quit: () => void (this.hasQuit = true),
        getAppPath: () => appFolder,
        getPath: () => home,
        addRecentDocument: () => undefined,
        requestSingleInstanceLock(data) {
          running?.events.emit('second-instance', {}, [], home, structuredClone(data));
          return !running;
        },
      } satisfies Some<Real.App>),
      BrowserWindow: function (options: Real.BrowserWindowConstructorOptions) {
        return openWindow(options);
      },
      dialog: this.dialogs,
      ipcMain: { handle: (channel, handler) => void this.requests.set(channel, handler) } satisfies Some<Real.IpcMain>,
      Menu: {
        buildFromTemplate: (template: MenuItem[]) => template,
        setApplicationMenu: (menu: MenuItem[]) => void (this.menu = menu),
        sendActionToFirstResponder: (action: string) => void this.sentActions.push(action),
      },
      nativeTheme: { shouldUseDarkColors: true } satisfies Some<Real.NativeTheme>,
      protocol: {
        registerSchemesAsPrivileged: (schemes) => {
          expectReady(false, 'Schemes are registered');
          this.schemes.push(...schemes);
        },
        handle: (scheme, handler) => {
          expectReady(true, 'A protocol is handled');
          this.protocols.set(scheme, handler);
        },
      } satisfies Some<Real.Protocol>,
      session: {
        defaultSession: {
          setPermissionRequestHandler: (handler) => void (this.permissionRequest = handler),
          setPermissionCheckHandler: (handler) => void (this.permissionCheck = handler),
        } satisfies Some<Real.Session>,
      },
    };
  }
}
