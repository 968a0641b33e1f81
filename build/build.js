// `npm run build` bundles every part into dist/; `npm run build -- cli` only the parts that it names.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const PARTS = ['cli', 'main', 'preload', 'renderer'];
const configFile = fileURLToPath(new URL('vite.config.ts', import.meta.url));

const asked = process.argv.slice(2);
for (const mode of asked.length > 0 ? asked : PARTS) {
  if (!PARTS.includes(mode)) throw new Error(`There is no part called "${mode}". The parts are ${PARTS.join(', ')}.`);
  await build({ configFile, mode, logLevel: 'warn' });
  console.log(`Built ${mode}.`);
}
