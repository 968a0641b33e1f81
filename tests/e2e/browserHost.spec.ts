import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { glbOf, TREE } from '../shared/art/artFiles';
import { withoutLand } from './withoutLand';

const PROJECT = JSON.stringify({ format: 'craton', version: 1, bubbles: [{ id: 'camp', x: 0, y: 0 }] });

async function choose(page: Page, ...labels: string[]) {
  for (const name of labels)
    await page
      .getByRole('menuitem', { name: new RegExp(`^${name}`) })
      .first()
      .click();
}

// These tests are about files, so the example that the editor opens on is neither built nor drawn.
test.beforeEach(({ context }) => withoutLand(context));

test('with the File System Access API, a project is saved in place and is a recent file after a reload', async ({
  page,
}) => {
  // A test cannot work the system's picker, so this one answers with a real file in the page's private file system.
  await page.addInitScript(`
    const pick = async () => (await navigator.storage.getDirectory()).getFileHandle('camp.craton', { create: true });
    window.showSaveFilePicker = pick;`);
  await page.goto('/');
  await choose(page, 'File', 'New');
  await choose(page, 'File', 'Save as');
  await expect(page).toHaveTitle('camp – Craton');
  await choose(page, 'Sketch', 'Add bubble');
  await expect(page).toHaveTitle('camp • – Craton');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page).toHaveTitle('camp – Craton');

  await page.reload();
  await choose(page, 'File', 'Open recent', 'camp.craton');
  await expect(page).toHaveTitle('camp – Craton');
  await expect(page.locator('.react-flow__node')).toHaveCount(1);
});

test('art outlives a crash, and is saved into the folder that the designer shows', async ({ page, context }) => {
  await context.addInitScript(`
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
    window.showSaveFilePicker = async () => (await showDirectoryPicker()).getFileHandle('camp.craton', { create: true });`);
  await page.goto('/');
  await choose(page, 'File', 'New');
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'File', 'Import art', 'Models');
  await (
    await chooser
  ).setFiles({ name: 'elm.glb', mimeType: 'model/gltf-binary', buffer: Buffer.from(await glbOf({ elm: TREE })) });
  await expect(page.locator('.kit-pieces img')).toBeVisible();

  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await page.getByRole('button', { name: 'Recover', exact: true }).click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await choose(page, 'File', 'Save as');
  await page.getByRole('button', { name: 'Choose the folder…' }).click();
  await expect(page).toHaveTitle('camp – Craton');

  await page.reload();
  await choose(page, 'File', 'Open recent', 'camp.craton');
  await expect(page).toHaveTitle('camp – Craton');
  await choose(page, 'World', 'Models');
  await expect(page.locator('.kit-pieces img')).toBeVisible();
});

test('without it, a project is uploaded and downloaded, and leaving with unsaved work is questioned', async ({
  page,
}) => {
  await page.addInitScript('window.showSaveFilePicker = undefined');
  await page.goto('/');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'File', 'Open…')]);
  await chooser.setFiles({ name: 'camp.craton', mimeType: 'application/json', buffer: Buffer.from(PROJECT) });
  await expect(page).toHaveTitle('camp – Craton');
  await choose(page, 'Sketch', 'Add bubble');
  await expect(page).toHaveTitle('camp • – Craton');

  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();

  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('ControlOrMeta+S')]);
  expect(download.suggestedFilename()).toBe('camp.craton');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).bubbles).toHaveLength(2);
});

test('a submenu in which nothing applies is dimmed', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'View');
  await expect(page.getByRole('menuitem', { name: 'Planet overlay' })).toBeDisabled();
  await expect(page.getByRole('menuitem', { name: 'Panels' })).toBeEnabled();
});

test('an edit just before a reload is recovered, and a double click discards one of two recoveries', async ({
  page,
}) => {
  page.on('dialog', (question) => void question.accept());
  const question = page.getByRole('alertdialog');
  await page.goto('/');
  for (const bubbleCount of [1, 2]) {
    await expect(page.locator('.bubble').first()).toBeVisible();
    if (bubbleCount > 1) await question.getByRole('button', { name: 'Ask next time' }).click();
    await page.keyboard.press('Alt+N');
    await expect(page).toHaveTitle('Untitled – Craton');
    for (let drawn = 0; drawn < bubbleCount; drawn++) {
      await page.keyboard.press('b');
      await page.getByLabel('Name in place').press('Enter');
    }
    await page.reload();
  }
  await expect(question).toContainText(/1 of 2.*2 bubbles and 0 routes, and was last changed on .*\d:\d\d/);
  await question.getByRole('button', { name: 'Discard it' }).dblclick({ delay: 150 });
  await expect(question).toContainText(/2 of 2.*1 bubble and/);
  await question.getByRole('button', { name: 'Recover' }).click();
  await expect(page.locator('.bubble')).toHaveCount(1);
});
