// The scripts in this folder start before anything is installed, so they load packages only after `installMissing`.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const VITE_CONFIG = fromRoot('build/vite.config.ts');

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * As the `semver` package would answer, which may not be installed yet.
 * @param {string} version
 * @param {string} range Alternatives of two forms, such as `^20.19.0 || >=22.12.0`.
 */
export function isInRange(version, range) {
  return range.split(' || ').some((alternative) => {
    const least = alternative.replace(/^\D+/, '');
    const isLateEnough = version.localeCompare(least, 'en', { numeric: true }) >= 0;
    return isLateEnough && (alternative.startsWith('>=') || parseInt(version) === parseInt(least));
  });
}

/** @param {string} range */
function checkNodeVersion(range) {
  if (isInRange(process.versions.node, range)) return;
  const wanted = range
    .replace(/\^((\d+)\S*)/g, '$2 from $1')
    .replace(/>=(\S+)/, 'any from $1')
    .replaceAll(' || ', ', or ');
  fail(`Craton needs Node ${wanted}, and this is ${process.versions.node}.`);
}

/** Installs the locked packages, unless each is already there in the version that package.json pins. */
export function installMissing() {
  const { engines, devDependencies } = readJson(fromRoot('package.json'));
  checkNodeVersion(engines.node);
  const isComplete = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = fromRoot(`node_modules/${name}/package.json`);
    return existsSync(manifest) && readJson(manifest).version === version;
  });
  if (isComplete) return;
  console.log('Installing packages…');
  // Through a shell, because on Windows npm is a batch file.
  const install = 'npm install --no-save --include=dev --loglevel=error';
  const { status } = spawnSync(install, { cwd: fromRoot(''), shell: true, stdio: 'inherit' });
  if (status !== 0) fail('The packages could not be installed.');
}
