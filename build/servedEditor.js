// The real editor in a real browser, for the scripts that take pictures of it and measure it.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { build, preview } from 'vite';
import { findBrowser, HOW_TO_GET_A_BROWSER } from './findBrowser.js';
import { fail, fromRoot, VITE_CONFIG } from './project.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * Unpacks a commit beside today's packages, and returns its configuration for Vite.
 * @param {string} commit
 * @param {string} folder
 */
function checkOut(commit, folder) {
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: fromRoot('') });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
  return join(folder, 'build', 'vite.config.ts');
}

/**
 * Bundles the editor and serves it on loopback, for as long as the work takes.
 * @template Result
 * @param {(browser: import('@playwright/test').Browser, address: string) => Promise<Result>} work
 * @param {{ minify?: boolean, commit?: string }} options With a `commit`, the editor is as that commit has it.
 * @returns {Promise<Result>}
 */
export async function withServedEditor(work, { minify = true, commit } = {}) {
  const executablePath = findBrowser() ?? fail(HOW_TO_GET_A_BROWSER);
  const folder = mkdtempSync(join(tmpdir(), 'craton-editor-'));
  const outDir = join(folder, 'bundle');
  /** @type {import('vite').InlineConfig} */
  const config = {
    configFile: commit ? checkOut(commit, folder) : VITE_CONFIG,
    logLevel: 'error',
    build: { outDir, minify },
    preview: { port: Number(process.env.CRATON_TEST_PORT ?? 0) },
  };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  try {
    return await work(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {Page} page
 * @param {string} address
 */
export async function visitEditor(page, address) {
  // Without the file system's own picker, the editor opens files through one that a script can answer.
  await page.addInitScript(() => Reflect.deleteProperty(window, 'showSaveFilePicker'));
  // Listening only as a picker is about to open would be too late to take it over.
  page.on('filechooser', () => undefined);
  await page.goto(address);
  await page.getByRole('button', { name: /^Go to / }).click();
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function openProject(page, path) {
  const chooser = page.waitForEvent('filechooser');
  await page.keyboard.press('ControlOrMeta+O');
  await (await chooser).setFiles(path);
  await page.waitForFunction(
    (stem) => document.title.includes(stem) || document.querySelector('[role=alert]'),
    parse(path).name,
  );
  if (!(await page.title()).includes(parse(path).name)) throw new Error(await page.getByRole('alert').innerText());
}
