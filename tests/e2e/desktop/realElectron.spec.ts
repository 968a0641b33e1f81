import { _electron, expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findElectron, hasDisplay } from '../../../build/electronRuntime.js';
import { APP_PARTS, buildParts } from '../../../build/parts.js';
import { fromRoot } from '../../../build/project.js';

const executablePath = findElectron();
const obstacle = !executablePath
  ? "Electron's runtime is not installed; `npx install-electron` fetches it"
  : !hasDisplay() && 'there is no display';

// The list reporter prints titles and not reasons.
test(`real Electron opens a project and saves a copy${obstacle ? ` (skipped: ${obstacle})` : ''}`, async () => {
  test.skip(Boolean(obstacle), obstacle || undefined);
  await buildParts(APP_PARTS);
  const copy = test.info().outputPath('copy.craton');
  const profile = `--user-data-dir=${test.info().outputPath('profile')}`;
  const app = await _electron.launch({
    executablePath,
    args: [fromRoot(''), profile, fromRoot('examples/sunken-temple.craton')],
  });
  try {
    const page = await app.firstWindow();
    const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
    await expect.poll(title).toBe('sunken-temple – Craton');
    expect(await page.evaluate('[location.origin, typeof require]')).toEqual(['app://craton', 'undefined']);

    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, copy);
    await page.keyboard.press('ControlOrMeta+Shift+S');
    await expect.poll(title).toBe('copy – Craton');
    expect(JSON.parse(readFileSync(copy, 'utf8')).format).toBe('craton');
  } finally {
    await app.close();
  }
});
