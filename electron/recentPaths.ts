import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { MAX_RECENT_FILES } from '../shared/host';
import { writeFileSafely } from '../shared/node';

/** The paths of recent projects, newest first. A list that cannot be read or stored never stops an open or a save. */
export class RecentPaths {
  /** Each change waits for the one before, so that the stored list is the latest. */
  private paths: Promise<string[]>;

  constructor(private readonly storePath: string) {
    this.paths = readFile(storePath, 'utf8')
      .then((text) => z.array(z.string()).parse(JSON.parse(text)))
      .catch(() => []);
  }

  list(): Promise<readonly string[]> {
    return this.paths;
  }

  add(path: string): Promise<void> {
    return this.change((paths) => [...new Set([path, ...paths])].slice(0, MAX_RECENT_FILES));
  }

  remove(path: string): Promise<void> {
    return this.change((paths) => paths.filter((other) => other !== path));
  }

  private async change(edit: (paths: string[]) => string[]): Promise<void> {
    this.paths = this.paths.then(edit).then(async (paths) => {
      await writeFileSafely(this.storePath, JSON.stringify(paths)).catch(() => undefined);
      return paths;
    });
    await this.paths;
  }
}
