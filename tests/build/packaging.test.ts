import { extractFile, listPackage } from '@electron/asar';
import { build as pack, Platform } from 'electron-builder';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import config from '../../build/electron-builder.config.js';
import { NOTICES_FILE } from '../../build/notices';
import { fromRoot, VITE_CONFIG } from '../../build/project.js';
import manifest from '../../package.json';
import { scratchFolder } from '../scratchFolder';

/** Electron's fuses follow this marker in its executable: a version, a count, and a 0 or a 1 for each. */
const FUSE_MARKER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const FUSES = ['runAsNode', 'cookies', 'nodeOptions', 'inspect', 'asarIntegrity', 'onlyAsar', 'snapshot', 'fileUrls'];

/** Enough of a runtime to be packaged. This proves what is in the archive, not that the app starts. */
function stubRuntime() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'resources'));
  writeFileSync(join(folder, 'electron'), `${FUSE_MARKER}10110001`, { mode: 0o755 });
  return folder;
}

test.runIf(process.platform === 'linux')(
  'the packaged app holds its bundles and notices, and nothing else',
  async () => {
    const projectDir = scratchFolder();
    for (const path of ['package.json', 'LICENSE', 'electron']) {
      cpSync(fromRoot(path), join(projectDir, path), { recursive: true });
    }
    for (const [mode, folder] of Object.entries({ main: 'electron', preload: 'preload', renderer: 'renderer' })) {
      await build({
        configFile: VITE_CONFIG,
        mode,
        logLevel: 'error',
        build: { outDir: join(projectDir, 'dist', folder) },
      });
    }
    let packager;
    await pack({
      projectDir,
      targets: Platform.LINUX.createTarget('dir'),
      config: {
        ...config,
        electronDist: stubRuntime(),
        electronVersion: manifest.devDependencies.electron,
        afterPack: (context) => void (packager = context.packager),
      },
    });

    // The tools that make the installers would have to be fetched, so this stops at what they would be handed.
    const targets = new Map();
    packager.createTargets(
      config.linux.target.map((name) => name.toLowerCase()),
      (name, make) => targets.set(name, make(projectDir)),
    );
    expect(await targets.get('appimage').desktopEntry.value).toMatch(/^Exec=AppRun %U$/m);
    await targets.get('deb').checkOptions();
    const { appArmor } = await targets.get('deb').scriptFiles;
    expect(readFileSync(appArmor, 'utf8')).toMatch(/"\/opt\/Craton\/craton-editor".*\n\s*userns,/);

    const app = join(
      projectDir,
      'release',
      process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
    );
    const archive = join(app, 'resources', 'app.asar');
    const paths = listPackage(archive, { isPack: false }).map((path) => path.slice(1));
    expect(paths.filter((path) => path.includes('.') && !path.startsWith('dist/renderer/assets/')).sort()).toEqual([
      `dist/electron/${NOTICES_FILE}`,
      manifest.main,
      'dist/preload/preload.cjs',
      `dist/renderer/${NOTICES_FILE}`,
      'dist/renderer/index.html',
      'package.json',
    ]);

    const textOf = (path: string) => extractFile(archive, path).toString();
    const linked = [...textOf('dist/renderer/index.html').matchAll(/"\.\/(assets\/[^"]+)"/g)];
    expect(linked.length).toBeGreaterThan(0);
    for (const [, asset] of linked) expect(paths).toContain(`dist/renderer/${asset}`);

    // A library, a typeface, a package that only the worker imports, and software inside a package.
    for (const name of ['\nreact ', 'SIL OPEN FONT LICENSE', '\n@gltf-transform/core ', 'Eclipse Public License']) {
      expect(textOf(`dist/renderer/${NOTICES_FILE}`).includes(name), name).toBe(true);
    }

    const wire = readFileSync(join(app, 'craton-editor'), 'latin1').slice(FUSE_MARKER.length);
    expect(FUSES.filter((_, index) => wire[index] === '1')).toEqual(['asarIntegrity', 'onlyAsar']);
  },
);
