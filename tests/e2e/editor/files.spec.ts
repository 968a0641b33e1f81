import { readFileSync, writeFileSync } from 'node:fs';
import { expect, PAIR, test } from './editor';

test('a file that cannot be read says where and why, and offers the rest as a copy', async ({ editor, desktop }) => {
  await editor.sketch(PAIR);
  const before = await editor.saved();
  writeFileSync(
    desktop.path('bad.craton'),
    readFileSync(editor.file, 'utf8').replace('"to": "vault"', '"to": "valut"'),
  );
  desktop.willAnswer(desktop.path('bad.craton'));
  await desktop.menu('File', 'Open…');
  await expect(editor.page.getByRole('alertdialog')).toContainText(
    'bad.craton, routes[0].to: no bubble is called "valut"',
  );
  await editor.press('Escape');
  expect(await editor.saved()).toEqual(before);
  desktop.willAnswer(desktop.path('bad.craton'));
  await desktop.menu('File', 'Open…');
  await editor.page.getByRole('button', { name: 'Open the rest as a copy' }).click();
  await desktop.expectTitle(/bad copy/);
  await expect(editor.page.locator('.route')).toHaveCount(0);
});

test('unsaved work is asked about, and each answer is kept', async ({ editor, desktop }) => {
  await editor.sketch(PAIR);
  const bubbles = editor.page.locator('.bubble');
  const answerOnNew = async (name: string) => {
    await desktop.menu('File', 'New');
    await editor.page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click();
  };
  const addBubble = async (name: string) => {
    await desktop.menu('Sketch', 'Add bubble');
    await editor.name(name);
  };

  await addBubble('Kept');
  await answerOnNew('Cancel');
  await expect(bubbles).toHaveCount(3);
  await answerOnNew('Save');
  await expect(bubbles).toHaveCount(0);

  await desktop.menu('File', 'Open recent', 'level.craton');
  await expect(bubbles).toHaveCount(3);
  await addBubble('Lost');
  await answerOnNew('Don’t save');
  await expect(bubbles).toHaveCount(0);
  expect(readFileSync(editor.file, 'utf8').match(/Kept|Lost/g)).toEqual(['Kept']);
});

test('a change on disk is never saved over in silence, and unsaved work comes back after a crash but not after Don’t save', async ({
  editor,
  desktop,
}) => {
  await editor.sketch(PAIR);
  const theirs = readFileSync(editor.file, 'utf8').replace('"Camp"', '"Pulled"');
  writeFileSync(editor.file, theirs);
  await editor.press('Mod+S');
  await editor.page.getByRole('button', { name: 'Save over it' }).click();
  await expect.poll(() => readFileSync(editor.file, 'utf8')).toContain('"Camp"');
  expect(readFileSync(`${editor.file}.bak`, 'utf8')).toBe(theirs);

  await desktop.menu('Sketch', 'Add bubble');
  await editor.name('Unsaved');
  const journalled = () => editor.journalled();
  await editor.crashHolding('Unsaved');
  await desktop.launch();
  await editor.page.getByRole('button', { name: 'Recover', exact: true }).click();
  await expect(editor.bubble('Unsaved')).toBeVisible();

  await expect.poll(journalled).toContain('Unsaved');
  desktop.willAnswer('Don’t save');
  await desktop.restart();
  await expect.poll(journalled).not.toContain('Unsaved');
  await expect(editor.page.getByRole('alertdialog')).toBeHidden();
});

test('loading a file that has changed on disk is the primary answer only while it would lose nothing', async ({
  editor,
  desktop,
}) => {
  await editor.sketch(PAIR);
  const primary = editor.page.getByRole('alertdialog').locator('.primary');
  const changeOnDisk = async (from: string, to: string) => {
    writeFileSync(editor.file, readFileSync(editor.file, 'utf8').replace(from, to));
    await editor.page.evaluate(() => window.dispatchEvent(new Event('focus')));
  };

  await changeOnDisk('"Camp"', '"Pulled"');
  await expect(primary).toHaveText('Load it');
  await primary.click();
  await expect(editor.bubble('Pulled')).toBeVisible();

  await desktop.menu('Sketch', 'Add bubble');
  await editor.name('Unsaved');
  await changeOnDisk('"Pulled"', '"Pulled again"');
  await expect(primary).toHaveText('Keep this version');
  await expect(primary).toBeFocused();
  await editor.press('Enter');
  await expect(primary).toHaveCount(0);
  await expect(editor.bubble('Unsaved')).toBeVisible();
});

test('the diagram is exported as a picture, and again by one key', async ({ editor, desktop }) => {
  await editor.sketch(PAIR);
  const path = desktop.path('level.png');
  desktop.willAnswer(path);
  await desktop.menu('File', 'Export diagram', 'PNG…');
  await expect(editor.page.getByRole('alert')).toContainText('Exported the diagram as PNG');
  const first = readFileSync(path);
  expect(first.readUInt32BE(16)).toBe(2400);
  await editor.click('Camp');
  await editor.press('Shift+ArrowDown', 'e');
  await expect.poll(() => readFileSync(path).equals(first)).toBe(false);
});
