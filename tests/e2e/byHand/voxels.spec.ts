import { existsSync, readFileSync } from 'node:fs';
import { soon } from '../desktop/fixture';
import { expect, PAIR, test } from '../editor/editor';

test('a level is built of voxels, cut away, saved and exported', async ({ editor, desktop }) => {
  await editor.open({ bubbles: PAIR.bubbles.slice(0, 1) }, { land: true });
  await editor.fill({ Tiling: 'Hex', Voxels: '3 m' });
  const [slider, pane] = [editor.page.getByLabel('Cut away'), editor.page.getByTestId('viewport')];
  const pictureAt = async (cut: string) => {
    await slider.fill(cut);
    await expect(pane).toHaveAttribute('data-drawn-step', /\d/, { timeout: 60_000 });
    const box = (await pane.boundingBox())!;
    return editor.page.screenshot({ clip: { ...box, height: box.height - 60 } });
  };
  expect((await pictureAt('0')).equals(await pictureAt('60'))).toBe(false);
  expect(await editor.saved()).toMatchObject({ tiling: 'hex', voxels: { sizeM: 3 } });

  const path = desktop.path('level.vox');
  desktop.willAnswer(path);
  await desktop.menu('File', 'Export for an engine', 'Voxels…');
  await soon(() => existsSync(path) && readFileSync(path, 'latin1').slice(0, 4)).toBe('VOX ');
});
