/**
 * The desktop app without Electron's runtime. The real main process runs here against the stand-in, and the real
 * preload script runs in a browser page, so files, menus and the question on closing all pass through the app's code.
 */
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { StandInElectron } from '../../electron/standIn/electron';
import { codeOf, launchMain } from '../../electron/standIn/launch';

/** Runs in the page, and is all that the preload script sees of Electron. */
const PAGE_SIDE = `{
  contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
  ipcRenderer: (() => {
    let listeners = [];
    window.fromMain = (channel, args) => listeners.forEach(([name, listener]) => name === channel && listener({}, ...args));
    return {
      invoke: (channel, ...args) => window.toMain(channel, args),
      on: (channel, listener) => listeners.push([channel, listener]),
      removeListener: (_channel, gone) => (listeners = listeners.filter(([, listener]) => listener !== gone)),
    };
  })(),
}`;

/** As `expect.poll`, without its pauses of up to a second. */
export const soon = <Value>(read: () => Value, message?: string) => expect.poll(read, { message, intervals: [20] });

export class Desktop {
  /** Both are replaced by each launch. */
  page!: Page;
  electron!: StandInElectron;

  constructor(
    private readonly context: BrowserContext,
    private readonly address: string,
    private readonly appFolder: string,
    private readonly home: string,
  ) {}

  /** A path in a folder that lasts for the test, through restarts. */
  path(name: string) {
    return join(this.home, name);
  }

  /** Starts the app with these arguments, and ends any that is running without asking. Resolves to its page. */
  async launch(...args: string[]): Promise<Page> {
    await this.page?.close();
    const electron = (this.electron = await launchMain({ appFolder: this.appFolder, home: this.home, args }));
    const page = (this.page = await this.context.newPage());
    await page.exposeFunction('toMain', (channel: string, values: unknown[]) => electron.invoke(channel, values));
    await page.addInitScript(
      `((require) => {${await codeOf('preload')}\n})(((electron) => () => electron)(${PAGE_SIDE}))`,
    );
    electron.window.webContents.toPage.on('message', (...message) => {
      void page.evaluate(`fromMain(...${JSON.stringify(message)})`);
    });
    await page.goto(this.address);
    await soon(() => electron.menuItem('File', 'Save')).toBeDefined();
    return page;
  }

  /** Queues a path for each coming file dialog, or a button's label for each coming question. */
  willAnswer(...answers: string[]) {
    this.electron.dialogs.willAnswer(...answers);
  }

  /** Chooses from the native menu, once the item is there and enabled: `menu('File', 'Save as…')`. */
  async menu(...labels: string[]) {
    await soon(() => this.electron.menuItem(...labels)?.enabled, labels.join(' > ')).toBe(true);
    this.electron.clickMenu(labels);
  }

  async expectTitle(title: string | RegExp) {
    await soon(() => this.electron.window.title).toMatch(title);
  }

  /** Closes the window as its close button does, and waits until the app has quit. */
  async quit() {
    this.electron.window.close();
    await soon(() => this.electron.hasQuit, 'The app should quit').toBe(true);
    await this.page.close();
  }

  async restart(...args: string[]): Promise<Page> {
    await this.quit();
    return this.launch(...args);
  }
}

export const test = base.extend<{ desktop: Desktop }>({
  async desktop({ context }, provide, testInfo) {
    // A browser cannot load app://, so this hands its requests to the app's own protocol handler.
    const server = createServer(async (request, response) => {
      const served = await desktop.electron.fetch(`app://craton${request.url}`);
      response.writeHead(served.status, Object.fromEntries(served.headers));
      response.end(Buffer.from(await served.arrayBuffer()));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');

    const home = testInfo.outputPath('home');
    mkdirSync(home, { recursive: true });
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const desktop = new Desktop(context, address, testInfo.config.metadata.appFolder, home);
    await provide(desktop);
    server.close().closeAllConnections();
  },
});

export { expect };
