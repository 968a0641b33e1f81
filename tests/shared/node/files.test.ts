import fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build as bundle } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readInputFile, writeFileSafely } from '../../../shared/node/files';
import { scratchFolder } from '../../scratchFolder';

const posixTest = test.skipIf(process.platform === 'win32');

posixTest('saving through a link keeps the link and the mode, even before the file exists', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old'), 'before', { mode: 0o600 });
  for (const name of ['old', 'new']) {
    const link = join(folder, `link-${name}`);
    symlinkSync(name, link);
    await writeFileSafely(link, 'after');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, name), 'utf8')).toBe('after');
  }
  expect(statSync(join(folder, 'old')).mode & 0o777).toBe(0o600);
});

test('a full disk leaves the old file whole, and nothing beside it', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'level.craton');
  writeFileSync(path, 'before');
  const handle = await open(path);
  await handle.close();
  const full = Object.assign(new Error(), { code: 'ENOSPC' });
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockRejectedValue(full);
  onTestFinished(() => sync.mockRestore());

  await expect(writeFileSafely(path, 'after')).rejects.toThrow(`${path}: cannot be written: the disk is full.`);
  expect(readFileSync(path, 'utf8')).toBe('before');
  expect(readdirSync(folder)).toEqual(['level.craton']);
});

test('a path that cannot be used is explained', async () => {
  const folder = scratchFolder();
  await expect(readInputFile(join(folder, 'gone'))).rejects.toThrow('cannot be read: there is no such file or folder.');
  await expect(readInputFile(folder)).rejects.toThrow('it is a folder');
  await expect(writeFileSafely(folder, '')).rejects.toThrow('it is not an ordinary file');
});

/** A folder that holds the module as `files.mjs`, for other processes to import. */
async function folderWithModule() {
  const folder = scratchFolder();
  const build = {
    ssr: 'shared/node/files.ts',
    outDir: folder,
    rolldownOptions: { output: { entryFileNames: 'files.mjs' } },
  };
  await bundle({ configFile: false, logLevel: 'error', build, ssr: { noExternal: true } });
  return folder;
}

posixTest.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s in the middle of a write ends the process, and leaves only the old file',
  async (signal) => {
    const folder = await folderWithModule();
    writeFileSync(join(folder, 'level'), 'before');
    const writer = `import { watch } from 'node:fs';
    import { writeFileSafely } from './files.mjs';
    const watcher = watch('.', () => {
      watcher.close();
      process.kill(process.pid, '${signal}');
    });
    await writeFileSafely('level', new Uint8Array(50_000_000));`;
    const child = spawn(process.execPath, ['--input-type=module', '-e', writer], { cwd: folder });
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(readdirSync(folder).sort()).toEqual(['files.mjs', 'level']);
    expect(readFileSync(join(folder, 'level'), 'utf8')).toBe('before');
  },
);

posixTest('a process that is killed at 200 random moments of its saving leaves the file whole each time', async () => {
  const folder = await folderWithModule();
  const SIZE = 200_000;
  // Disks differ a hundredfold, so the saver says how long one save took, and a moment is a share of the next.
  const saver = `import { saveWithBackup } from './files.mjs';
    const save = (turn) => saveWithBackup(process.argv[1], 'abc'[turn % 3].repeat(${SIZE}));
    const beganMs = performance.now();
    await save(0);
    console.log(String(performance.now() - beganMs));
    for (let turn = 1; ; turn++) await save(turn);`;
  const percents = fc.sample(fc.noBias(fc.nat(100)), { seed: 1, numRuns: 200 });
  const killAgainAndAgain = async (path) => {
    writeFileSync(path, 'z'.repeat(SIZE));
    for (let percent = percents.pop(); percent !== undefined; percent = percents.pop()) {
      const child = spawn(process.execPath, ['--input-type=module', '-e', saver, path], { cwd: folder });
      const [saveMs] = await once(child.stdout, 'data');
      expect(Number(saveMs)).toBeGreaterThan(0);
      await setTimeout((Number(saveMs) * percent) / 100);
      child.kill('SIGKILL');
      await once(child, 'exit');
      for (const text of [path, `${path}.bak`].map((each) => readFileSync(each, 'utf8'))) {
        expect(text === text[0].repeat(SIZE)).toBe(true);
      }
    }
  };
  await Promise.all(['one', 'two', 'three'].map((name) => killAgainAndAgain(join(folder, name))));
  const halfWritten = readdirSync(folder).filter((name) => name.endsWith('.tmp'));
  expect(halfWritten.length, 'kills that fell within a write').toBeGreaterThan(0);
});
