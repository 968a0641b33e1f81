import { spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromRoot, isInRange } from '../../build/project.js';
import manifest from '../../package.json';
import { scratchFolder } from '../scratchFolder';

const SOURCE = ['build', 'cli', 'electron', 'examples', 'renderer', 'shared', 'package.json', 'tsconfig.json'];

/** Emptied, these make a build take a moment. One test builds the whole. */
const ENTRIES = ['cli/craton.ts', 'cli/helper.ts', 'shared/index.ts', 'renderer/main.ts'];

/** A copy of the project, and an environment with no display, no browser and no Electron but what a test adds. */
function freshCopy() {
  const root = scratchFolder();
  for (const path of SOURCE) cpSync(fromRoot(path), join(root, path), { recursive: true });
  symlinkSync(fromRoot('node_modules'), join(root, 'node_modules'));
  const env = { PATH: root, BROWSER: 'none', ELECTRON_OVERRIDE_DIST_PATH: join(root, 'runtime'), INIT_CWD: root };
  return { root, env };
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  /** Resolves to what it has printed, once it serves the editor or has ended. */
  function start(args: string[], { display, electron }: { display?: string; electron?: string }, isWhole = false) {
    const { root, env } = freshCopy();
    if (!isWhole) for (const entry of ENTRIES) writeFileSync(join(root, entry), 'export {};');
    if (electron) {
      mkdirSync(join(root, 'runtime'));
      writeFileSync(join(root, 'runtime', 'electron'), `#!/bin/sh\n${electron}\n`, { mode: 0o755 });
    }
    const child = spawn(process.execPath, [join(root, 'build/start.js'), '--port', '0', ...args], {
      cwd: root,
      env: { ...env, DISPLAY: display },
    });
    onTestFinished(() => void child.kill());
    let output = '';
    return new Promise<{ root: string; output: string }>((resolve) => {
      child.stderr.on('data', (text) => (output += text));
      child.stdout.on('data', (text) => (output += text).includes('Craton is at') && resolve({ root, output }));
      child.on('close', () => resolve({ root, output }));
    });
  }

  test('builds the app, and hands it and the file to Electron', async () => {
    const { root, output } = await start(['a.craton'], { display: ':test', electron: 'echo "Started with $@"' }, true);
    expect(output).toContain(`Started with ${root}/ ${root}/a.craton`);
    expect(output).not.toContain('Craton is at');
    expect(readFileSync(join(root, 'dist/electron/main.js'), 'utf8')).toContain('requestSingleInstanceLock');
  });

  test.each([
    ['There is no display', [], { electron: 'exit 0' }],
    ["Electron's runtime is not installed", [], { display: ':test' }],
    ['Electron did not start', [], { display: ':test', electron: 'exit 127' }],
    [
      "/runtime/chrome-sandbox' && sudo chmod 4755",
      [],
      { display: ':test', electron: 'echo The SUID sandbox helper binary was found >&2; exit 133' },
    ],
    ['Built', ['--browser'], { display: ':test', electron: 'exit 0' }],
  ])('serves the editor on loopback after "%s" %j', async (reason, args, machine) => {
    const { output } = await start(args, machine);
    expect(output).toContain(reason);
    const page = await fetch(/http:\/\/127\.0\.0\.1:\d+\//.exec(output)![0]);
    expect(await page.text()).toContain('<title>Craton</title>');
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  });
});

test.runIf(process.platform === 'linux').each([
  { CI: '', passes: true, status: 0, says: 'Browser tests: skipped, since no browser was found. Install Chrome' },
  { CI: 'true', passes: true, status: 1, says: 'Browser tests: FAILED, since no browser was found.' },
  { CI: '', passes: false, status: 1, says: 'Unit tests: FAILED.' },
])('npm test without a browser exits with $status and says $says', ({ CI, passes, status, says }) => {
  const { root, env } = freshCopy();
  writeFileSync(
    join(root, 'one.test.js'),
    `import { test } from 'vitest'; test('one', ({ expect }) => expect(${passes}).toBe(true));`,
  );
  const run = spawnSync(process.execPath, [join(root, 'build/test.js')], { env: { ...env, CI }, encoding: 'utf8' });
  expect(run).toMatchObject({ status, stdout: expect.stringContaining(says) });
});

test('the versions of Node that pass are those that Vite runs on', () => {
  const vite = JSON.parse(readFileSync(fromRoot('node_modules/vite/package.json'), 'utf8'));
  expect(manifest.engines.node).toBe(vite.engines.node);
  const versions = ['18.20.8', '20.9.0', '20.19.0', '20.20.2', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '24.1.0'];
  expect(versions.filter((version) => isInRange(version, manifest.engines.node))).toEqual([
    '20.19.0',
    '20.20.2',
    '22.12.0',
    '24.1.0',
  ]);
});
