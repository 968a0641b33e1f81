import { expect, PAIR, test } from './editor';

test('every field of a project is set in the inspector and reaches the file', async ({ editor }) => {
  await editor.sketch({
    ...PAIR,
    zones: [
      { id: 'isle', label: 'Isle' },
      { id: 'realm', label: 'Realm' },
    ],
    sightlines: [{ id: 'view', from: 'camp', to: 'vault' }],
  });
  const pick = (name: string) =>
    editor.page.getByRole('tabpanel', { name: 'Outline' }).getByRole('button', { name, exact: true }).click();
  const flip = (name: string) => editor.inspector.getByRole('switch', { name }).click();

  await editor.page.getByLabel('Seed', { exact: true }).fill('9');
  await editor.fill({ Theme: 'Swamp', Climbs: '45', 'Jumps up': '1', Leaps: '3', Wades: '0.5' });
  await pick('Camp');
  await editor.fill({ Kind: 'Hub', Zone: 'Isle', 'Centre x': '-70', Radius: '24', Height: '6', Biome: 'Heath' });
  await editor.fill({ 'Grant an item': 'New item', Requires: 'torch' });
  await editor.inspector.getByRole('button', { name: 'Add it' }).click();
  await pick('Camp – Vault');
  await editor.fill({ Form: 'Causeway', Width: '8', Label: 'Out', Style: 'Challenge', Requires: 'key' });
  await editor.fill({
    'Label back': 'Home',
    'Style back': 'Shortcut',
    'Lock back': 'Its own',
    'Requires back': 'not key',
  });
  await expect(editor.page.locator('.lane:is([data-style=challenge], [data-style=shortcut])')).toHaveCount(2);
  await editor.fill({ Travel: 'Lift', Direction: 'One-way' });
  await pick('key');
  await editor.fill({ Name: 'Brass key' });
  await expect(editor.inspector.getByLabel('Id', { exact: true })).toHaveValue('brass_key');
  await editor.fill({ Id: 'brass' });
  await flip('Consumable');
  await pick('Isle');
  await editor.fill({ Inside: 'Realm', Theme: 'Desert' });
  await flip('Open');
  await editor.page.getByRole('region', { name: 'Sightlines' }).getByRole('button').click();
  await flip('Must be hidden');

  expect(await editor.saved()).toMatchObject({
    seed: 9,
    theme: 'swamp',
    player: { slopeDeg: 45, jumpUpM: 1, jumpAcrossM: 3, wadeM: 0.5 },
    zones: [{ parent: 'realm', theme: 'desert', open: true }, { open: false }],
    items: [{ id: 'brass', label: 'Brass key', consumable: true }, { id: 'torch' }],
    bubbles: [
      {
        kind: 'hub',
        zone: 'isle',
        x: -70,
        radius: 24,
        height: 6,
        biome: 'heath',
        grants: ['brass'],
        requires: 'torch',
      },
      PAIR.bubbles[1],
    ],
    routes: [
      {
        form: 'causeway',
        width: 8,
        link: 'lift',
        oneWay: true,
        label: 'Out',
        style: 'challenge',
        requires: 'brass',
        labelBack: 'Home',
        styleBack: 'shortcut',
        requiresBack: 'not brass',
      },
    ],
    sightlines: [{ hidden: true }],
  });
});

test('a number out of range is explained, and changes nothing', async ({ editor }) => {
  await editor.sketch(PAIR);
  await editor.click('Camp');
  await editor.inspector.getByLabel('Radius').click();
  await editor.page.keyboard.type('999');
  await expect(editor.inspector.getByRole('alert')).toHaveText('Enter a number from 6 to 120.');
  await editor.press('Enter');
  await expect(editor.inspector.getByLabel('Radius')).toHaveValue('20');
  await expect(editor.page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a kind that the designer makes up is offered for other bubbles', async ({ editor }) => {
  await editor.sketch(PAIR);
  await editor.click('Camp');
  await editor.fill({ Kind: 'Custom' });
  await editor.inspector.getByLabel('Name of the kind').click();
  await editor.page.keyboard.type('campfire');
  await editor.click('Vault');
  await editor.fill({ Kind: 'Campfire' });
  expect((await editor.saved()).bubbles.map(({ kind }) => kind)).toEqual(['campfire', 'campfire']);
});
