import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../scratchFolder';
import { fileIn, launchApp } from './launchApp';
import { launchMain } from './standIn/launch';
import { goesAhead } from './standIn/window';

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const namesOf = (files: { name: string }[]) => files.map(({ name }) => name);

test('a project is saved, saved again, and reopened from the recent files after a restart', async () => {
  const { host, dialogs, home } = await launchApp();
  dialogs.willAnswer(join(home, 'Tempel ü.craton'));
  const file = await host.saveAs('Untitled.craton', 'first');
  await Promise.all([host.save(file!, 'x'.repeat(5e6)), host.save(file!, 'last')]);

  const restarted = await launchApp({ home });
  const [recent] = await restarted.host.recentFiles();
  expect(recent).toMatchObject({ name: 'Tempel ü.craton', folder: home });
  expect(textOf((await restarted.host.openRecent(recent)).bytes)).toBe('last');
});

test('cancelled dialogs read and write nothing', async () => {
  const { host, home } = await launchApp();
  const filter = { name: 'GLB', extensions: ['glb'] };
  expect(await host.open()).toBeNull();
  expect(await host.saveAs('a.craton', 'text')).toBeNull();
  expect(await host.importFile(filter)).toBeNull();
  expect(await host.chooseExport('a.glb', filter)).toBeNull();
  expect(readdirSync(home)).toEqual([]);
});

test('imports and exports carry their bytes, and dialogs open in the last folder', async () => {
  const { host, dialogs, home } = await launchApp();
  const folder = join(home, 'levels');
  mkdirSync(folder);
  dialogs.willAnswer(fileIn(folder, 'a.dot', 'graph {}'), join(folder, 'a.glb'));
  expect(textOf((await host.importFile({ name: 'DOT', extensions: ['dot'] }))!.bytes)).toBe('graph {}');
  const target = await host.chooseExport('../a.glb', { name: 'GLB', extensions: ['glb'] });
  expect(readdirSync(folder)).toEqual(['a.dot']);
  await target!.write(Uint8Array.of(0, 255));
  expect([...readFileSync(join(folder, 'a.glb'))]).toEqual([0, 255]);
  expect(dialogs.shown.map(({ defaultPath }) => defaultPath)).toEqual([home, join(folder, 'a.glb')]);
  expect(await host.recentFiles()).toEqual([]);
});

test('a name without its ending gets one, and then replaces a file only with consent', async () => {
  const { host, dialogs, home } = await launchApp();
  const bare = join(home, 'level');
  dialogs.willAnswer(bare, bare, 'Cancel', bare, 'Replace');
  await host.saveAs('a.craton', 'one');
  expect(await host.saveAs('a.craton', 'two')).toBeNull();
  expect(readFileSync(`${bare}.craton`, 'utf8')).toBe('one');
  await host.saveAs('a.craton', 'three');
  expect(readFileSync(`${bare}.craton`, 'utf8')).toBe('three');
});

test('a failed save says why, and does not hold up the next', async () => {
  const { host, dialogs, home } = await launchApp();
  dialogs.willAnswer(join(home, 'gone', 'a.craton'), join(home, 'a.craton'));
  await expect(host.saveAs('a.craton', 'text')).rejects.toThrow(/a\.craton: cannot be written: there is no such/);
  expect(await host.saveAs('a.craton', 'text')).toMatchObject({ name: 'a.craton' });
});

test('the recent files are the last ten, without repeats or files that have gone', async () => {
  const home = scratchFolder();
  fileIn(home, 'recent-files.json', '{ damaged');
  const { host, dialogs } = await launchApp({ home });
  for (const name of 'abcdefghijklc') {
    dialogs.willAnswer(fileIn(home, name, ''));
    await host.open();
  }
  const recent = await host.recentFiles();
  expect(namesOf(recent).join('')).toBe('clkjihgfed');
  rmSync(join(home, 'l'));
  await expect(host.openRecent(recent[1])).rejects.toThrow(/no such file/);
  expect(namesOf(await host.recentFiles()).join('')).toBe('ckjihgfed');
});

test('the page cannot name a path', async () => {
  const { host, home } = await launchApp();
  const path = join(home, 'a.craton');
  await expect(host.save({ id: path, name: 'a.craton' }, 'text')).rejects.toThrow(/was not opened/);
  expect(existsSync(path)).toBe(false);
});

test.each([
  ['the command line', { args: ['--no-sandbox', 'a.craton'] }],
  ['the command line of an unpackaged app', { args: ['--inspect=0', '.', 'a.craton'], isPackaged: false }],
])('a file on %s is opened once', async (_, launch) => {
  const home = scratchFolder();
  fileIn(home, 'a.craton', 'text');
  const { host, bridge } = await launchApp({ home, ...launch });
  const opened = await new Promise<{ bytes: Uint8Array }>((resolve) => host.onOpenedBySystem(resolve));
  expect(textOf(opened.bytes)).toBe('text');
  expect(await bridge.takeSystemFile()).toEqual({ value: null });
});

test('a file that macOS sends before the app is ready is opened', async () => {
  const path = fileIn(scratchFolder(), 'a.craton', '');
  const { bridge } = await launchApp({
    platform: 'darwin',
    beforeReady: ({ events }) => expect(goesAhead(events, 'open-file', path)).toBe(false),
  });
  expect(await bridge.takeSystemFile()).toMatchObject({ value: { file: { name: 'a.craton' } } });
});

test('a missing file on the command line is explained', async () => {
  const { bridge, dialogs } = await launchApp({ args: ['gone.craton'] });
  expect(await bridge.takeSystemFile()).toEqual({ value: null });
  expect(dialogs.shown[0].detail).toMatch(/gone\.craton: cannot be read/);
});

test('a second instance hands its file to the first, and quits', async () => {
  const { host, electron, window } = await launchApp();
  const listener = vi.fn();
  host.onOpenedBySystem(listener);
  window.minimized = true;

  const home = scratchFolder();
  fileIn(home, 'b.craton', '');
  const second = await launchMain({ appFolder: home, home, args: ['b.craton'], running: electron });
  expect(second).toMatchObject({ hasQuit: true, windows: [] });
  expect(window).toMatchObject({ minimized: false, focused: true });
  await expect.poll(() => listener.mock.calls).toMatchObject([[{ file: { name: 'b.craton', folder: home } }]]);
});
