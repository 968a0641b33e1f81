import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../scratchFolder';
import { fileIn, launchApp } from './launchApp';
import { launchMain } from './standIn/launch';
import { goesAhead } from './standIn/window';

test('the page is isolated and sandboxed, and can neither leave nor open another', async () => {
  const { window, electron } = await launchApp();
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  expect(electron.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect(goesAhead(window.webContents, 'will-navigate')).toBe(false);
  expect(window.webContents.openHandler!({} as never)).toEqual({ action: 'deny' });
});

test.each([
  ['pointerLock', true],
  ['clipboard-read', true],
  ['media', false],
  ['geolocation', false],
] as const)('the permission %s is granted: %s', async (permission, isGranted) => {
  const { electron } = await launchApp();
  const answer = vi.fn();
  electron.permissionRequest!({} as never, permission, answer, {} as never);
  expect(answer.mock.calls).toEqual([[isGranted]]);
  expect(electron.permissionCheck!(null, permission, 'app://craton', {} as never)).toBe(isGranted);
});

test('only the bundle is served, and always with the content security policy', async () => {
  const { electron, home } = await launchApp();
  const bundle = join(home, 'dist', 'renderer');
  mkdirSync(bundle, { recursive: true });
  fileIn(bundle, 'index.html', 'the page');
  fileIn(join(home, 'dist'), 'renderer-notes.txt', 'not in the bundle');

  const page = await electron.fetch('app://craton/');
  expect([await page.text(), page.headers.get('Content-Type')]).toEqual(['the page', 'text/html; charset=utf-8']);
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  for (const address of ['craton/..%2Frenderer-notes.txt', 'craton/%', 'craton/gone.js', 'other/index.html']) {
    expect((await electron.fetch(`app://${address}`)).status, address).toBe(404);
  }
});

test('requests from another origin, or of the wrong shape, do nothing', async () => {
  const { electron, dialogs } = await launchApp();
  const refusal = { failure: expect.any(String) };
  expect(await electron.invoke('open', [], 'app://other')).toEqual(refusal);
  expect(await electron.invoke('open', [], null)).toEqual(refusal);
  expect(await electron.invoke('saveAs', ['a.craton', 7])).toEqual(refusal);
  expect(await electron.invoke('importFile', [{ name: 'Any', extensions: ['../x'] }])).toEqual(refusal);
  expect(dialogs.shown).toEqual([]);
});

test('the page cannot close the window by claiming to have saved', async () => {
  const { bridge, window } = await launchApp();
  await bridge.finishClosing(true);
  expect(window.closed).toBe(false);
});

test.each([
  { args: [], answers: [], asks: false, opens: true },
  { args: ['--no-sandbox'], answers: [], asks: true, opens: false },
  { args: ['--no-sandbox'], answers: ['Run without it'], asks: true, opens: true },
])('an AppImage that is started with $args and told $answers opens: $opens', async ({ args, answers, asks, opens }) => {
  const home = scratchFolder();
  const { dialogs, windows, hasQuit } = await launchMain({
    appFolder: home,
    home,
    args,
    env: { APPIMAGE: 'Craton.AppImage' },
    beforeReady: (electron) => electron.dialogs.willAnswer(...answers),
  });
  expect([dialogs.shown.length, windows.length, hasQuit]).toEqual([Number(asks), Number(opens), !opens]);
});
