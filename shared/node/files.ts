import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, open, readFile, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { checkFileSize } from '../text/decodeText';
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

const LONGEST_WAIT_MS = 700;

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
async function destinationOf(path: string): Promise<string> {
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

async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const existing = await replaceable(path);
  const temporary = join(dirname(path), `.craton-${randomUUID()}.tmp`);
  const file = await open(temporary, 'wx');
  try {
    try {
      if (existing) await file.chmod(existing.mode);
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Whatever goes wrong, the file holds either all of its old content or all of the new. Links and mode are kept. */
export async function writeFileSafely(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await replaceFile(await destinationOf(path), content);
  } catch (error) {
    throw explain(error, path, 'written');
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

export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((path) => realpath(path).catch(() => resolve(path))));
  return first === second;
}
