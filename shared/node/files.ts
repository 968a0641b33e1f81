import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, open, readFile, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { checkFileSize } from '../text/fileSize';
import { InputError } from '../text/inputError';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EBUSY: 'another program is using it',
  ELOOP: 'its symbolic links form a loop',
};

type Content = string | Uint8Array | Iterable<Uint8Array>;

const LONGEST_WAIT_MS = 700;

/** Electron has its own handlers for these, which listening would unseat. */
const STOP_SIGNALS: readonly NodeJS.Signals[] = process.versions.electron ? [] : ['SIGINT', 'SIGTERM', 'SIGHUP'];

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

function explain(error: unknown, path: string, action: 'read' | 'written'): InputError {
  if (error instanceof InputError) return error;
  return new InputError(path, '', `cannot be ${action}: ${CAUSES[codeOf(error)] ?? (error as Error).message}.`);
}

export async function readInputFile(path: string): Promise<Uint8Array> {
  try {
    checkFileSize((await stat(path)).size, path);
    return await readFile(path);
  } catch (error) {
    throw explain(error, path, 'read');
  }
}

/** Where `path` leads through symbolic links, even if no file is there yet. */
export async function destinationOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const target = await readlink(path).catch(() => undefined);
    return target === undefined ? path : destinationOf(resolve(await realpath(dirname(path)), target));
  }
}

/** What is at `path` now, if anything. Throws if a file cannot take its place. */
async function replaceable(path: string): Promise<Stats | undefined> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
  // A rename would replace a read-only file without complaint.
  if (existing) await access(path, constants.W_OK);
  await access(dirname(path), constants.W_OK);
  return existing;
}

/** On Windows, a virus scanner or a sync client may hold the file for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let waitMs = 20; ; waitMs *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (waitMs > LONGEST_WAIT_MS || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error))) throw error;
      await setTimeout(waitMs);
    }
  }
}

/** Ctrl+C aborts the work, and ends the process only when the work has cleared up after itself. */
async function stoppably(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of STOP_SIGNALS) process.on(name, abort);
  try {
    await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}

async function replaceFile(path: string, content: Content, stop: AbortSignal): Promise<void> {
  const existing = await replaceable(path);
  const temporary = join(dirname(path), `.craton-${randomUUID()}.tmp`);
  const file = await open(temporary, 'wx');
  try {
    try {
      if (existing) await file.chmod(existing.mode);
      await writeFile(file, content, { signal: stop });
      await file.sync();
    } finally {
      await file.close();
    }
    stop.throwIfAborted();
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Whatever goes wrong, the file holds either all of its old content or all of the new. Links and mode are kept. */
export async function writeFileSafely(path: string, content: Content): Promise<void> {
  try {
    await stoppably(async (stop) => replaceFile(await destinationOf(path), content, stop));
  } catch (error) {
    // Content may be made as it is written, and a fault in that is not the disk's.
    throw codeOf(error) ? explain(error, path, 'written') : error;
  }
}

/** As `writeFileSafely`, and what it replaces is kept beside it. An empty file never takes the place of a backup. */
export async function saveWithBackup(path: string, text: string): Promise<void> {
  await checkWritable(path);
  const before = await readFile(path).catch(() => undefined);
  if (before?.length && !before.equals(Buffer.from(text))) await writeFileSafely(`${path}.bak`, before);
  await writeFileSafely(path, text);
}

/** Throws what `writeFileSafely` would, as far as that can be known without writing. */
export async function checkWritable(path: string): Promise<void> {
  try {
    await replaceable(await destinationOf(path));
  } catch (error) {
    throw explain(error, path, 'written');
  }
}

/** The same for all paths that lead to one file, by links of either kind, or to the one place where it is yet to be. */
export async function identityOf(path: string): Promise<string> {
  const existing = await stat(path, { bigint: true }).catch(() => undefined);
  // Some network drives number no files.
  if (existing?.ino) return `${existing.dev} ${existing.ino}`;
  return resolve(await destinationOf(path).catch(() => path));
}
