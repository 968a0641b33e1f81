import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/** The path of a program. Where it is not installed, the test is skipped, and names the Debian package that has it. */
export function programFor({ skip }: Pick<TestContext, 'skip'>, name: string, debianPackage: string): string {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file));
  return paths.find(existsSync) ?? skip(`${name} is not on the PATH. On Debian: apt install ${debianPackage}`);
}
