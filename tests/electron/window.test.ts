import { setImmediate as settle } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import type { MenuCommand } from '../../shared/host/protocol';
import { launchApp } from './launchApp';
import { goesAhead } from './standIn/window';

describe('closing', () => {
  async function withUnsavedWork(platform?: NodeJS.Platform) {
    const app = await launchApp({ platform });
    await app.bridge.setWindowState({ name: 'Temple', unsaved: true });
    return app;
  }

  test('asks nothing when all is saved', async () => {
    const { window, dialogs, electron } = await launchApp();
    window.close();
    expect([electron.hasQuit, dialogs.shown]).toEqual([true, []]);
  });

  test('unsaved work is marked in the title, and on macOS in the close button', async () => {
    expect((await withUnsavedWork('darwin')).window).toMatchObject({
      title: 'Temple • – Craton',
      documentEdited: true,
    });
  });

  test.each([
    { answer: 'Cancel', save: async () => true, saves: 0, quits: false },
    { answer: 'Don’t save', save: async () => true, saves: 0, quits: true },
    { answer: 'Save', save: async () => true, saves: 1, quits: true },
    { answer: 'Save', save: async () => false, saves: 1, quits: false },
    { answer: 'Save', save: () => Promise.reject(new Error('full')), saves: 1, quits: false },
  ])('on $answer, saves $saves times and quits: $quits', async ({ answer, save, saves, quits }) => {
    const { host, window, dialogs, electron } = await withUnsavedWork();
    const saver = vi.fn(save);
    host.onSaveBeforeClose(saver);
    dialogs.willAnswer(answer);
    window.close();
    window.close();
    await settle();
    expect([dialogs.shown.length, saver.mock.calls.length, electron.hasQuit]).toEqual([1, saves, quits]);
  });

  test("the page's objection to unloading stands until the designer has answered", async () => {
    const { window, dialogs } = await withUnsavedWork();
    expect(goesAhead(window.webContents, 'will-prevent-unload')).toBe(true);
    dialogs.willAnswer('Don’t save');
    window.close();
    await settle();
    expect(goesAhead(window.webContents, 'will-prevent-unload')).toBe(false);
  });

  test('a page that never finishes saving does not hold the window for ever', async () => {
    const { window, dialogs, electron } = await withUnsavedWork();
    for (const answer of ['Save', 'Don’t save']) {
      dialogs.willAnswer(answer);
      window.close();
      await settle();
    }
    expect(electron.hasQuit).toBe(true);
  });

  test('a page that has crashed can be restarted', async () => {
    const { window, dialogs } = await withUnsavedWork();
    dialogs.willAnswer('Restart');
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await settle();
    expect(window.loaded).toEqual(['app://craton/', 'app://craton/']);
  });
});

describe('menus', () => {
  const command = (menu: string, label: string, more: Partial<MenuCommand> = {}) => ({
    id: label,
    label,
    menu,
    enabled: true,
    ...more,
  });
  const COMMANDS = [
    command('File', 'Open', { group: 'open', shortcut: 'Mod+O' }),
    command('File', 'R&D.craton', { group: 'open', submenu: 'Recent' }),
    command('File', 'b.craton', { group: 'open', submenu: 'Recent' }),
    command('File', 'Save', { group: 'save' }),
    command('Edit', 'Undo', { shortcut: 'Mod+Z', enabled: false }),
    command('World', 'Grid', { shortcut: 'G', checked: true }),
  ];

  async function withMenus(platform: NodeJS.Platform) {
    const app = await launchApp({ platform });
    const chosen = vi.fn();
    app.host.onMenuCommand(chosen);
    await app.bridge.setMenu(COMMANDS);
    return { ...app, chosen };
  }

  const outline = (items: Electron.MenuItemConstructorOptions[]): string =>
    items
      .map(
        ({ label, role, submenu }) => (label ?? role ?? '|') + (Array.isArray(submenu) ? `(${outline(submenu)})` : ''),
      )
      .join(' ');

  test('hold the commands in order, and then the standard items', async () => {
    const { electron, chosen } = await withMenus('win32');
    expect(outline(electron.menu)).toBe(
      'File(Open Recent(R&&D.craton b.craton) | Save | quit) Edit(Undo | cut copy paste) World(Grid)',
    );
    expect(electron.menuItem('File', 'Open')).toMatchObject({ accelerator: 'CmdOrCtrl+O', registerAccelerator: false });
    expect(electron.menuItem('Edit', 'Undo')).toMatchObject({ enabled: false });
    expect(electron.menuItem('World', 'Grid')).toMatchObject({ type: 'checkbox', checked: true, accelerator: 'G' });
    electron.clickMenu(['File', 'Recent', 'b.craton']);
    expect(chosen.mock.calls).toEqual([['b.craton']]);
  });

  test.each(['linux', 'win32', 'darwin'] as const)(
    'on %s, answer the mouse, the keyboard and a screen reader alike',
    async (platform) => {
      const { electron, chosen } = await withMenus(platform);
      for (const triggeredByAccelerator of [false, true])
        electron.clickMenu(['File', 'Open'], { triggeredByAccelerator });
      expect(chosen.mock.calls).toEqual([['Open'], ['Open']]);
    },
  );

  test('on macOS, leave typing and its shortcuts to the field or the dialog that has the focus', async () => {
    const { electron, bridge, chosen } = await withMenus('darwin');
    await bridge.setMenu([
      ...COMMANDS,
      command('Edit', 'Paste into sketch', { shortcut: 'Mod+V' }),
      command('Edit', 'Select all', { shortcut: 'Mod+A' }),
    ]);
    expect(outline(electron.menu)).toMatch(/^appMenu File.* cut copy paste.* windowMenu$/);
    expect(electron.menuItem('World', 'Grid')!.accelerator).toBeUndefined();
    expect(electron.menuItem('Edit', 'Paste into sketch')!.accelerator).toBeUndefined();
    for (const labels of [
      ['Edit', 'Undo'],
      ['Edit', 'Select all'],
      ['File', 'Open'],
    ]) {
      electron.clickMenu(labels, { triggeredByAccelerator: true, metaKey: true });
    }
    expect([electron.sentActions, chosen.mock.calls]).toEqual([['undo:', 'selectAll:'], []]);
  });
});

test('the window shows without waiting for a first frame, which Wayland gives no hidden window', async () => {
  expect((await launchApp()).window.options.show).not.toBe(false);
});
