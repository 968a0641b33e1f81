// The `electron` package holds only types and an installer. Importing it would start a download, so this does not.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from './project.js';

const PACKAGE = fromRoot('node_modules/electron');
const DOWNLOAD_LIMIT_MS = 5 * 60_000;

export function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** @returns {string | undefined} The path of Electron's executable, if it is on this machine. */
export function findElectron() {
  const pathFile = join(PACKAGE, 'path.txt');
  const executable = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(PACKAGE, 'dist'), executable);
  return existsSync(path) ? path : undefined;
}

/** @returns {string | undefined} The same, after one try at a download, unless the environment rules that out. */
export function findOrFetchElectron() {
  const { ELECTRON_SKIP_BINARY_DOWNLOAD, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
  if (!findElectron() && !ELECTRON_SKIP_BINARY_DOWNLOAD && !ELECTRON_OVERRIDE_DIST_PATH) {
    console.log("Fetching Electron's runtime. `npm start -- --browser` does without it.");
    spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { stdio: 'inherit', timeout: DOWNLOAD_LIMIT_MS });
  }
  return findElectron();
}

/**
 * Where a system denies Electron a sandbox of its own making, as Ubuntu does from 24.04, its helper must belong to root.
 * @param {string} electron The path of the executable.
 * @param {string} complaint What it printed as it failed.
 * @returns {string | undefined} What to do, if that was why.
 */
export function sandboxRemedy(electron, complaint) {
  if (!/SUID sandbox helper|No usable sandbox/.test(complaint)) return undefined;
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return `This system lets Electron use its sandbox only through a helper that belongs to root. Run this once, and start again:
  sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}
