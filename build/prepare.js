// npm runs this before it packs the project, and when it installs it from git. It builds what the `craton` command and programs that import the engine need.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildParts } from './parts.js';
import { fail, fromRoot } from './project.js';

const { env } = process;
const isFromGit = env._PACOTE_NO_PREPARE_ !== undefined;

/** npm prepares its clone with an install that inherits `--global`, and so gives the clone no packages. */
function installIntoClone() {
  const options = { cwd: fromRoot(''), shell: true, env: { ...env, npm_config_global: 'false' } };
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { ...options, stdio: 'inherit' });
  if (status !== 0) fail('The packages could not be installed.');
}

/** That install also links the global package to the clone, which npm is about to delete. */
function unlinkClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(env.npm_config_global_prefix ?? '', modules, 'craton');
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(fromRoot(''))) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// An ordinary install in a checkout runs this too, and has no need of a build.
if (isFromGit || !['ci', 'install'].includes(env.npm_command ?? '') || env.npm_config_global === 'true') {
  if (!existsSync(fromRoot('node_modules/vite'))) installIntoClone();
  await buildParts(['cli', 'types', 'renderer']);
  if (isFromGit && env.npm_config_global === 'true') unlinkClone();
}
