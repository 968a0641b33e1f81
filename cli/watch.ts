import { watchFile } from 'node:fs';

/** Looking by the clock finds a file that was replaced whole, as editors and git do, and one on a network drive. */
const LOOK_EVERY_MS = 200;

/** Runs now, and again after each change to one of the files, until the process is stopped. Runs never overlap. */
export async function onEachSave(paths: readonly string[], run: () => Promise<void>): Promise<never> {
  let onChange = (): void => undefined;
  for (const path of paths) watchFile(path, { interval: LOOK_EVERY_MS }, () => onChange());
  for (;;) {
    const changed = new Promise<void>((resolve) => (onChange = resolve));
    await run();
    await changed;
  }
}
