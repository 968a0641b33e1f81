import { fail, VITE_CONFIG } from './project.js';

export const APP_PARTS = ['main', 'preload', 'renderer'];
export const PARTS = ['cli', 'types', ...APP_PARTS];

/** @param {readonly string[]} parts Each is a mode of the Vite configuration, and is bundled into dist/. */
export async function buildParts(parts) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) fail(`There is no part called "${unknown}". The parts are ${PARTS.join(', ')}.`);
  const { build } = await import('vite');
  for (const mode of parts) await build({ configFile: VITE_CONFIG, mode, logLevel: 'warn' });
  console.log(`Built ${parts.join(', ')}.`);
}
