import { readFileSync } from 'node:fs';
import { centreOf, expect, PAIR, test } from './editor';

test('a field keeps what was typed however it is left, and says when it cannot', async ({ editor, desktop }) => {
  await editor.sketch({
    bubbles: [
      { ...PAIR.bubbles[0], grants: ['key'] },
      { ...PAIR.bubbles[1], id: 'x7f3kq0z' },
    ],
    items: [{ id: 'key' }, { id: 'rope' }],
  });
  const { page, inspector } = editor;
  await desktop.menu('Sketch', 'Add sticky note');
  await expect(page.getByLabel('Note in place')).toBeFocused();
  await page.keyboard.type('Ambush here');
  await editor.press('Escape');
  await expect(page.locator('.sticky-note')).toHaveText('Ambush here');

  await editor.click('Vault');
  await inspector.getByLabel('Notes', { exact: true }).pressSequentially('Dark');
  await desktop.menu('Edit', 'Undo');
  await expect(inspector.getByLabel('Notes', { exact: true })).toHaveValue('');
  await desktop.menu('Edit', 'Redo');
  await expect(inspector.getByLabel('Notes', { exact: true })).toHaveValue('Dark');
  await editor.press('End');
  await page.keyboard.type('er');
  await editor.press('Escape', 'Mod+Z', 'Mod+Y');
  await editor.fill({ Name: '' });
  await expect(editor.bubble('Unnamed place')).toBeVisible();

  await page.getByRole('button', { name: 'key', exact: true }).first().click();
  const id = inspector.getByLabel('Id', { exact: true });
  await id.fill('rope');
  await expect(inspector.getByRole('alert')).toHaveText('Another item has this id.');
  await editor.press('Escape');
  await expect(page.locator('.notice')).toContainText('“rope” cannot be used. Another item has this id.');
  await id.click();
  await editor.press('Mod+A');
  await page.keyboard.type('boss_key');
  expect(await editor.saved()).toMatchObject({
    items: [{ id: 'boss_key' }, { id: 'rope' }],
    bubbles: [{ grants: ['boss_key'] }, { notes: 'Darker' }],
    stickyNotes: [{ text: 'Ambush here' }],
  });
  await expect(id).toBeFocused();
  await editor.press('Enter');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('zones, items and notes are pasted into another project, and merge only with their own earlier copies', async ({
  editor,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const inCoast = PAIR.bubbles.map((bubble) => ({ ...bubble, zone: 'coast' }));
  await editor.sketch({
    zones: [{ id: 'coast', label: 'Dunes', theme: 'desert' }],
    items: [{ id: 'key', label: 'Boss key' }],
    bubbles: inCoast,
    routes: [{ ...PAIR.routes[0], requires: 'key' }],
    stickyNotes: [{ id: 'far', text: 'Wind from the west', x: 0, y: 900 }],
  });
  const { page } = editor;
  const [note, outline] = [
    page.locator('.sticky-note'),
    page.getByRole('button', { name: 'Wind from the west' }).first(),
  ];
  await expect(note).toBeInViewport({ ratio: 1 });
  await editor.press('Mod+F');
  await page.keyboard.type('west');
  await editor.press('Enter');
  await expect(outline).toHaveAttribute('aria-current', 'true');
  await editor.press('Escape');
  await editor.drag(await editor.pixel(-260, 990), await editor.pixel(260, 700));
  await expect(note).toHaveAttribute('data-selected', 'true');
  await page
    .getByRole('button', { name: 'Dunes' })
    .first()
    .click({ modifiers: ['Shift'] });
  await editor.press('Mod+C');

  const other = { zones: [{ id: 'coast', theme: 'alpine' as const }], items: [{ id: 'key', label: 'Small key' }] };
  await editor.switchTo({ ...other, bubbles: [inCoast[0]] }, 'level');
  await expect(page.locator('.bubble')).toHaveCount(1);
  await editor.press('Mod+V');
  await expect(page.locator('.notice')).toContainText('another item “key”, so the new one is “key_2”');
  await editor.press('Mod+V');
  await expect(page.locator('.bubble')).toHaveCount(5);
  expect(await editor.saved()).toMatchObject({
    zones: [other.zones[0], { label: 'Dunes', theme: 'desert' }, { label: 'Dunes' }],
    items: [other.items[0], { id: 'key_2', label: 'Boss key' }],
    routes: [{ requires: 'key_2' }, { requires: 'key_2' }],
    stickyNotes: [{ text: 'Wind from the west' }, { text: 'Wind from the west' }],
  });
});

test('a double click presses once but for a step, a failure is taken back, and a grown level is asked about', async ({
  editor,
  desktop,
}) => {
  await editor.sketch(PAIR);
  const { page } = editor;
  const addItem = page.getByRole('button', { name: 'Add item' });
  await addItem.dblclick();
  await addItem.click();
  await addItem.click();
  await page.getByRole('button', { name: 'Undo' }).dblclick();
  await page.keyboard.down('t');
  await editor.press('Escape');
  await page.keyboard.down('t');
  await page.keyboard.up('t');
  expect(await editor.saved()).toMatchObject({ items: [{ id: 'key' }], stickyNotes: [{ text: '' }] });

  desktop.willAnswer(desktop.path('no/such/folder/level.dot'));
  await desktop.menu('File', 'Export diagram', 'DOT…');
  await expect(page.getByRole('alert')).toContainText('Could not export');
  desktop.willAnswer(desktop.path('level.dot'));
  await desktop.menu('File', 'Export diagram', 'DOT…');
  await expect(page.getByRole('alert')).toContainText(/Exported the diagram as DOT.*Left out.*positions/);
  expect(readFileSync(desktop.path('level.dot'), 'utf8')).toContain('Camp');

  desktop.willAnswer(desktop.path('missing.craton'));
  await desktop.menu('File', 'Import diagram…');
  await expect(page.getByRole('alert')).toContainText('could not be imported');
  desktop.willAnswer(desktop.path('level.dot'));
  await desktop.menu('File', 'Import diagram…');
  await expect(page.getByRole('dialog')).toBeFocused();
  await expect(page.locator('.notice')).toHaveCount(0);
  await editor.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await desktop.menu('File', 'Grow a new level', 'Dungeon');
  await desktop.page.getByRole('alertdialog').getByRole('button', { name: 'Rooms' }).click();
  await desktop.expectTitle('Dungeon • – Craton');
  await desktop.menu('File', 'New');
  const count = await page.locator('.bubble').count();
  // The canvas lies under the button, and would take the rest of the double click for a new bubble.
  await page.mouse.dblclick(...(await centreOf(page.getByRole('button', { name: 'Don’t save' }))), { delay: 80 });
  expect(count).toBeGreaterThan(2);
  await desktop.expectTitle('Untitled – Craton');
  await expect(page.locator('.bubble')).toHaveCount(0);
});

test('keys that are meant for a field never reach the sketch', async ({ editor }) => {
  await editor.sketch({ ...PAIR, bubbles: [PAIR.bubbles[0], { ...PAIR.bubbles[1], notes: 'Dark' }] });
  const { page, inspector } = editor;
  await inspector.getByLabel('Symmetry', { exact: true }).focus();
  await editor.press('ArrowDown', 'Escape');

  await editor.click('Vault');
  await inspector.getByLabel('Notes', { exact: true }).click();
  await page.keyboard.type(' hall\nbats');
  await inspector.getByRole('button', { name: 'Add property' }).click();
  await page.keyboard.type('bounty');
  await editor.press('Tab', '5', 'Enter');
  expect((await editor.saved()).bubbles).toMatchObject([{}, { notes: 'Dark hall\nbats', properties: { bounty: 5 } }]);
});
