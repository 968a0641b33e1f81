// `npm start -- [--browser] [--port N] [FILE]` opens the desktop app, or serves the same editor where it cannot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findOrFetchElectron, hasDisplay, sandboxRemedy } from './electronRuntime.js';
import { buildParts, PARTS } from './parts.js';
import { fail, fromRoot, installMissing, VITE_CONFIG } from './project.js';

const USAGE = 'Usage: npm start -- [--browser] [--port N] [FILE]';
/** A failure this early means that the system cannot run Electron: a missing library, or a forbidden sandbox. */
const START_UP_MS = 10_000;

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { browser: { type: 'boolean' }, port: { type: 'string' } },
    });
    const port = values.port === undefined ? undefined : Number(values.port);
    if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 0xffff)) {
      throw new Error(`"${values.port}" is not a port number.`);
    }
    // npm runs scripts from the project's root, wherever it was called.
    const files = positionals.map((file) => resolve(process.env.INIT_CWD ?? '', file));
    return { browser: values.browser, port, files };
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

/**
 * @param {string[]} files
 * @returns {Promise<string | undefined>} Why the app did not run.
 */
async function runDesktopApp(files) {
  if (!hasDisplay()) return 'There is no display';
  const electron = findOrFetchElectron();
  if (!electron) return "Electron's runtime is not installed";
  const startedAt = performance.now();
  // Terminals inside other Electron apps set this, and it would start a plain Node instead.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(electron, [fromRoot(''), ...files], { stdio: ['inherit', 'inherit', 'pipe'], env });
  let complaint = '';
  const isStarting = () => performance.now() - startedAt < START_UP_MS;
  app.stderr.on('data', (text) => isStarting() && (complaint += text)).pipe(process.stderr);
  // An executable that cannot be run at all ends in an error, and has no status.
  const [status, signal] = await once(app, 'close').catch(() => []);
  const hasFailed = status !== 0 && signal !== 'SIGINT';
  if (hasFailed && isStarting()) {
    const remedy = sandboxRemedy(electron, complaint);
    if (remedy) console.log(remedy);
    return 'Electron did not start';
  }
  process.exitCode = hasFailed ? 1 : 0;
  return undefined;
}

/** @param {number | undefined} port Without one, the first that is free. */
async function serve(port) {
  const { preview } = await import('vite');
  const server = await preview({
    configFile: VITE_CONFIG,
    preview: { port, strictPort: port !== undefined, open: hasDisplay() },
  }).catch((error) => fail(`The editor cannot be served: ${error.message}.`));
  console.log(`Craton is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it).`);
}

const { browser, port, files } = readArguments();
installMissing();
await buildParts(PARTS);

const obstacle = browser ? undefined : await runDesktopApp(files);
if (obstacle) console.log(`${obstacle}, so the editor will run in a browser.`);
if (browser || obstacle) {
  if (files.length > 0) console.log(`In a browser, use File > Open for ${files[0]}.`);
  await serve(port);
}
