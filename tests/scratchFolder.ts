import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the current test. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'craton-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
