import { build, type Plugin, type Rolldown } from 'vite';
import { NOTICES_FILE, thirdPartyNotices } from './notices.ts';
import { fromRoot } from './project.js';

const NAME = 'virtual:player';

const WITHOUT_THE_EDITOR: Plugin = {
  name: 'without-the-editor',
  resolveId(id, importer) {
    if (/\/(worldClient|projectStore)$/.test(id))
      this.error(`The player has no project and no worker, but it reaches ${importer}, which imports ${id}.`);
  },
};

/** It is a production build even under the tests or the development server, since it goes into an export. */
async function bundlePlayer(): Promise<string> {
  const { gather, write } = thirdPartyNotices();
  const [{ output }] = (await build({
    configFile: false,
    root: fromRoot('renderer'),
    logLevel: 'error',
    plugins: [gather, write, WITHOUT_THE_EDITOR],
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    build: {
      write: false,
      lib: { entry: 'player/main.tsx', formats: ['iife'], name: 'player', cssFileName: 'player' },
    },
  })) as Rolldown.RolldownOutput[];
  const files = { script: /\.iife\.js$/, style: /^player\.css$/, notices: new RegExp(NOTICES_FILE) };
  const lines = output.map((file) => {
    const [name] = Object.entries(files).find(([, pattern]) => pattern.test(file.fileName)) ?? [];
    if (!name) throw new Error(`The player must fit in one file, but needs ${file.fileName}.`);
    return `export const ${name} = ${JSON.stringify(file.type === 'chunk' ? file.code : file.source)};`;
  });
  return lines.join('\n');
}

/** Gives the engine the text of the player, to put into a `.play.html`. */
export const player = (): Plugin => ({
  name: 'player',
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  load: (id) => (id === `\0${NAME}` ? bundlePlayer() : undefined),
});
