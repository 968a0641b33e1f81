// `npm test` runs the unit tests and then the browser tests. `--long` adds the slowest of both.
// To run a few, call `npx vitest` or `npx playwright test`.
import { spawnSync } from 'node:child_process';
import { findBrowser, HOW_TO_GET_A_BROWSER } from './findBrowser.js';
import { fromRoot, installMissing } from './project.js';

const isLong = process.argv.includes('--long');
if (!isLong) {
  process.env.CRATON_QUICK = 'true';
  process.env.CRATON_SEQUENCES ??= '1';
}

/** @type {(script: string, ...args: string[]) => string} */
function run(script, ...args) {
  const options = /** @type {const} */ ({ cwd: fromRoot(''), stdio: 'inherit' });
  const { status } = spawnSync(process.execPath, [fromRoot(`node_modules/${script}`), ...args], options);
  if (status !== 0) process.exitCode = 1;
  return status === 0 ? 'passed.' : 'FAILED.';
}

function runBrowserTests() {
  if (findBrowser()) return run('@playwright/test/cli.js', 'test', ...(isLong ? [] : ['--grep-invert', '@long']));
  const areRequired = process.env.CI === 'true';
  if (areRequired) process.exitCode = 1;
  return `${areRequired ? 'FAILED' : 'skipped'}, since no browser was found. ${HOW_TO_GET_A_BROWSER}`;
}

installMissing();
const unitTests = run('vitest/vitest.mjs', 'run');
const browserTests = runBrowserTests();
console.log(`\nUnit tests: ${unitTests}\nBrowser tests: ${browserTests}`);
