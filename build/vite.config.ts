import react from '@vitejs/plugin-react';
import { dts } from 'rolldown-plugin-dts';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../shared/host/contentSecurityPolicy.ts';
import { thirdPartyNotices } from './notices.ts';
import { player } from './player.ts';
import { fromRoot } from './project.js';

const notices = thirdPartyNotices();

/** Left to itself the bundler turns each top-level `const` into a `var`, which V8 cannot fold: a tenth of a build's time. */
const KEEP_CONSTANTS = { topLevelVar: false };

/** glTF-Transform names these for a reader of files that the editor does not use. */
const NODE_ONLY = ['node:fs', 'node:path'];

const renderer: UserConfig = {
  root: fromRoot('renderer'),
  base: './',
  plugins: [react(), player(), notices.gather, notices.write],
  worker: {
    format: 'es',
    plugins: () => [player(), notices.gather],
    rolldownOptions: { external: NODE_ONLY, output: KEEP_CONSTANTS },
  },
  // Packages that only the worker imports would otherwise be found late, and the page would reload.
  optimizeDeps: { entries: ['index.html', 'worker/world.worker.ts'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1', headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY } },
  build: {
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: true,
    // The page is read from the disk, so a large chunk costs little.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      external: NODE_ONLY,
      // A package's "use no memo" means nothing without React's compiler.
      checks: { moduleLevelDirective: false },
    },
  },
};

/** A bundle that needs no node_modules when it runs. */
function nodeBundle(entry: string, folder: string, fileName: string, external: RegExp[] = []): UserConfig {
  return {
    root: fromRoot(''),
    publicDir: false,
    plugins: [player(), notices.gather, notices.write],
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: entry,
      ssrEmitAssets: true,
      target: 'node20',
      outDir: fromRoot(`dist/${folder}`),
      rolldownOptions: {
        external,
        output: { ...KEEP_CONSTANTS, entryFileNames: fileName, format: fileName.endsWith('.cjs') ? 'cjs' : 'es' },
      },
    },
  };
}

/** The command, its helper threads and the engine that the package exports share their code. */
const cli = mergeConfig(nodeBundle('cli/craton.ts', 'cli', '[name].js'), {
  build: {
    ssr: true,
    rolldownOptions: { input: { craton: 'cli/craton.ts', helper: 'cli/helper.ts', engine: 'shared/index.ts' } },
  },
});

/** The script that is left out finds the repository from its own place, and loads Vite and Playwright. */
const bench = mergeConfig(nodeBundle('tests/bench/bench.ts', 'bench', '[name].js', [/servedEditor\.js$/]), {
  build: {
    ssr: true,
    rolldownOptions: {
      input: { bench: 'tests/bench/bench.ts', helper: 'cli/helper.ts' },
      // From dist/bench. The bundler would reckon it from the folder that the two inputs share.
      output: { paths: (id: string) => (id.endsWith('servedEditor.js') ? '../../build/servedEditor.js' : id) },
      checks: { moduleLevelDirective: false },
    },
  },
});

/** One file, which holds the types of the packages that it names too, since none is installed beside it. */
const types: UserConfig = {
  root: fromRoot(''),
  publicDir: false,
  oxc: false,
  plugins: [dts({ cwd: fromRoot(''), emitDtsOnly: true, tsconfig: fromRoot('build/tsconfig.types.json') })],
  ssr: { noExternal: true },
  build: {
    ssr: 'shared/index.ts',
    outDir: fromRoot('dist/types'),
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

const modes = new Map([
  ['cli', cli],
  ['types', types],
  ['bench', bench],
  ['trial', nodeBundle('tests/witness/trial.ts', 'trial', 'trial.js')],
  ['main', nodeBundle('electron/main.ts', 'electron', 'main.js')],
  // A sandboxed preload script can be neither a module nor more than one file.
  ['preload', nodeBundle('electron/preload.ts', 'preload', 'preload.cjs')],
]);

export default defineConfig(({ mode }) => modes.get(mode) ?? renderer);
