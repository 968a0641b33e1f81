import { writeFileSync } from 'node:fs';
import { stopGenerator } from '../withoutLand';
import { expect, test } from './editor';

test('a newcomer is offered ways to begin, but not over a file or over recovered work', async ({
  editor,
  desktop,
  context,
}) => {
  await stopGenerator(context);
  const start = () => editor.page.getByRole('dialog', { name: 'Craton' });
  const button = (name: string) => editor.page.getByRole('button', { name, exact: true });
  await desktop.launch();
  await expect(button('Go to Sunken Temple')).toBeFocused();
  const pictures = await start().getByRole('region', { name: 'Open an example' }).locator('img').all();
  expect(pictures).toHaveLength(6);
  for (const picture of pictures) await picture.evaluate((image: HTMLImageElement) => image.decode());
  await editor.press('Escape');
  await expect(start()).toHaveCount(0);
  await expect(editor.bubble('Landing')).toBeVisible();

  await button('Start screen').click();
  await button('Dungeon').click();
  await button('Cancel').click();
  await button('Rooms').click();
  await expect(start()).toHaveCount(0);
  await editor.press('B');
  await editor.name('Cell');
  await expect(editor.inspector.getByLabel('Storey')).toBeVisible();
  await expect(editor.inspector.getByLabel('Tags')).toHaveCount(0);
  await button('Notes on the bubble').click();
  await editor.fill({ Tags: 'dark' });
  await button('Notes on the bubble').click();

  await editor.crashHolding('dark');
  await desktop.launch();
  await button('Recover').click();
  await editor.click('Cell');
  await expect(editor.inspector.getByLabel('Tags')).toHaveValue('dark');
  await expect(start()).toHaveCount(0);

  writeFileSync(editor.file, '{ "format": "craton", "version": 1, "bubbles": [{ "id": "camp", "x": 0, "y": 0 }] }');
  await desktop.launch(editor.file);
  await desktop.expectTitle('level – Craton');
  await expect(start()).toHaveCount(0);
});
