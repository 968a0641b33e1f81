import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice|copying)/i;

/** Software that a package compiles in without saying so. */
const EMBEDDED: Partial<Record<string, string>> = {
  '@hpcc-js/wasm-graphviz': [
    'This package holds Graphviz and Expat, compiled to WebAssembly.',
    'Graphviz is under the Eclipse Public License (https://graphviz.org/license/).',
    'Its source code is available from https://gitlab.com/graphviz/graphviz.',
    'Expat is under the MIT License (https://github.com/libexpat/libexpat/blob/master/COPYING).',
  ].join('\n'),
};

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  return [`${name} ${version} (${license})`, EMBEDDED[name], ...texts].filter(Boolean).join('\n\n');
}

/**
 * Writes the licence of every bundled package beside the bundle. Vite's own list misses what only a worker imports,
 * so a worker's build is given `gather` and the main build both plugins.
 */
export function thirdPartyNotices(): { gather: Plugin; write: Plugin } {
  const folders = new Set<string>();
  return {
    gather: {
      name: 'gather-packages',
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
          if (folder) folders.add(folder);
        }
      },
    },
    write: {
      name: 'write-notices',
      generateBundle() {
        if (folders.size === 0) return;
        const notices = ['This part of Craton includes the following software.', ...[...folders].sort().map(noticeOf)];
        this.emitFile({
          type: 'asset',
          fileName: NOTICES_FILE,
          source: `${notices.join(`\n\n${'-'.repeat(80)}\n`)}\n`,
        });
      },
    },
  };
}
