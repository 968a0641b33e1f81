import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

test('craton edit opens a file and saves it in place, for the printed address alone', async ({ page, request }, {
  config,
}) => {
  const outDir = join(config.metadata.appFolder, 'dist', 'cli');
  await build({ configFile: 'build/vite.config.ts', mode: 'cli', logLevel: 'error', build: { outDir } });
  const file = test.info().outputPath('my level.craton');
  writeFileSync(file, '{ "format": "craton", "version": 1, "bubbles": [{ "id": "camp", "x": 0, "y": 0 }] }');
  const server = spawn(process.execPath, [join(outDir, 'craton.js'), 'edit', file, '--port', '0', '--no-open']);
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')))!;
    await page.addInitScript(() =>
      localStorage.setItem('craton.layout', '{"version":0,"state":{"open":{"canvas":true}}}'),
    );
    await page.goto(address);
    await expect(page).toHaveTitle(/^my level/);
    await page.getByLabel('Seed', { exact: true }).fill('77');
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => readFileSync(file, 'utf8')).toContain('"seed": 77');
    expect((await request.get(new URL('/guess/served-file', address).href)).status()).toBe(404);
  } finally {
    server.kill();
  }
});
