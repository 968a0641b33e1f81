import { readFileSync, writeFileSync } from 'node:fs';
import { expect, PAIR, test } from './editor';

test('a file that cannot be read says where and why, and leaves the project open', async ({ editor, desktop }) => {
  await editor.sketch(PAIR);
  const before = await editor.saved();
  writeFileSync(
    desktop.path('bad.craton'),
    readFileSync(editor.file, 'utf8').replace('"to": "vault"', '"to": "valut"'),
  );
  desktop.willAnswer(desktop.path('bad.craton'));
  await desktop.menu('File', 'Open…');
  await expect(editor.page.getByRole('alert')).toContainText('bad.craton, routes[0].to: no bubble is called "valut"');
  expect(await editor.saved()).toEqual(before);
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
