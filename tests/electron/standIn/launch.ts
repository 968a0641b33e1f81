import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { build, type Rolldown } from 'vite';
import { VITE_CONFIG } from '../../../build/project.js';
import { StandInElectron, type Machine } from './electron';

const bundles = new Map<string, Promise<string>>();

async function bundle(mode: string) {
  const result = await build({
    configFile: VITE_CONFIG,
    mode,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { output: { format: 'cjs' } } },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

/** The real bundle, as CommonJS, so that it can be run many times and handed its own `require` and `process`. */
export function codeOf(part: 'main' | 'preload'): Promise<string> {
  if (!bundles.has(part)) bundles.set(part, bundle(part));
  return bundles.get(part)!;
}

export interface Launch extends Machine {
  args?: string[];
  platform?: NodeJS.Platform;
  env?: NodeJS.ProcessEnv;
  beforeReady?: (electron: StandInElectron) => void;
}

/** Runs the main process against a stand-in of its own, as far as the opening of its window. */
export async function launchMain({ args = [], platform = 'linux', env = {}, beforeReady, ...machine }: Launch) {
  const electron = new StandInElectron(machine);
  const electronModule = electron.module();
  const require = (name: string) => (name === 'electron' ? electronModule : createRequire(import.meta.url)(name));
  const ownProcess = {
    argv: ['craton-editor', ...args],
    platform,
    env,
    versions: { electron: 'stand-in' },
    cwd: () => machine.home,
  };
  compileFunction(await codeOf('main'), ['require', 'process'])(require, ownProcess);
  beforeReady?.(electron);
  await electron.becomeReady();
  await setImmediate();
  return electron;
}
