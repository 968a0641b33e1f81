import type { Plugin } from 'vite';
import { fromRoot } from './project.js';

const NAMED_IMPORT = /^import (\{[^}]*\}) from (".+");$/gm;

/**
 * Vitest reads an imported name through a getter at every use, which nearly doubles the time of the engine's loops.
 * This reads each once, as its file loads. So two files of the engine cannot import each other's values.
 */
export function directImports(): Plugin {
  const engineFolder = fromRoot('shared/').replaceAll('\\', '/');
  const readOnce = (_: string, names: string, path: string, offset: number): string =>
    `import * as importAt${offset} from ${path}; const ${names.replaceAll(' as ', ': ')} = importAt${offset};`;
  return {
    name: 'direct-imports',
    transform: (code, id) =>
      id.startsWith(engineFolder) ? { code: code.replace(NAMED_IMPORT, readOnce), map: null } : undefined,
  };
}
