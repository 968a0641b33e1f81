import { expect, test, type Page } from '@playwright/test';
import { setLandPane } from './withoutLand';

/**
 * The browser's own picker is called, and refuses with a SecurityError unless a click is still active. With no desktop
 * to show it on, it is then dismissed, and a file in the page's private file system stands for the choice.
 */
const WATCHED_PICKER = `
  const pick = window.showSaveFilePicker;
  window.picks = [];
  window.showSaveFilePicker = async (options) => {
    const wasActive = navigator.userActivation.isActive;
    window.picks.push([wasActive, await pick(options).catch(({ name }) => name)]);
    return (await navigator.storage.getDirectory()).getFileHandle(options.suggestedName, { create: true });
  };`;

const sizesOnDisk = (page: Page) =>
  page.evaluate(async () => {
    const sizes: Record<string, number> = {};
    for await (const [name, file] of await navigator.storage.getDirectory()) sizes[name] = (await file.getFile()).size;
    return sizes;
  });

test('an export asks where it goes while the click is active, shows its progress, and can be cancelled', async ({
  page,
  context,
}) => {
  await setLandPane(context, false);
  await page.addInitScript(WATCHED_PICKER);
  // The land is held back, so that a picker that waited for it would never be called.
  let release!: () => void;
  const isReleased = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/world.worker*', (route) => isReleased.then(() => route.continue()));
  await page.goto('/');
  const progress = page.locator('.export-progress');
  const exportAs = async (...names: string[]) => {
    await page.getByRole('button', { name: 'Other formats' }).click();
    for (const name of names) await page.getByRole('menuitem', { name }).click();
  };

  await exportAs('Export for an engine', 'Heightmaps');
  await expect(progress).toContainText('Waiting for the land');
  expect(await page.evaluate('picks')).toEqual([[true, 'AbortError']]);
  release();
  await expect(progress).toContainText('Making the file', { timeout: 90_000 });
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect(progress).toHaveCount(0);
  expect(await sizesOnDisk(page)).toEqual({});

  await page.getByRole('button', { name: 'Other formats' }).click();
  await page.getByRole('menuitem', { name: 'Include in exports' }).click();
  const spoilers = page.getByRole('menuitemcheckbox', { name: 'Secrets, keys and gates' });
  await expect(spoilers).not.toBeChecked();
  await spoilers.click();
  await exportAs('Export a map', 'With names…');
  await expect(page.getByRole('alert')).toContainText('Exported the map', { timeout: 90_000 });
  const map = await page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle('Sunken Temple.map.svg');
    return (await handle.getFile()).text();
  });
  expect(map.includes('<g id="keys"')).toBe(true);

  await exportAs('Export for an engine', 'Voxels');
  await expect(page.getByRole('alert')).toContainText('to Sunken Temple.vox', { timeout: 90_000 });
  expect((await sizesOnDisk(page))['Sunken Temple.vox']).toBeGreaterThan(1000);
  await expect(page.getByRole('alert')).toContainText('In the voxels, these routes cannot be walked: "');

  await page.getByRole('menuitem', { name: 'World' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Build as a planet' }).click();
  await page.getByRole('button', { name: 'Other formats' }).click();
  await expect(page.getByRole('menuitem', { name: 'Export again' })).toBeDisabled();
});
