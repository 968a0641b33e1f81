import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../build/project.js';

const VALUE_IMPORT = /^(?:import|export) \{[^}]*\} from '(\.[^']*)';$/gm;

test('no file of the engine imports values that, in the end, come from itself', () => {
  const files = readdirSync(fromRoot('shared'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const importsOf = (file) =>
    [...readFileSync(fromRoot(`shared/${file}`), 'utf8').matchAll(VALUE_IMPORT)].flatMap(([, path]) =>
      [`${path}.ts`, `${path}/index.ts`].map((each) => join(dirname(file), each)),
    );
  const unsettled = new Map(files.map((file) => [file, importsOf(file)]));
  expect(unsettled.get(join('world', 'levelBuilder.ts')).length).toBeGreaterThan(0);
  for (let before = Infinity; unsettled.size < before;) {
    before = unsettled.size;
    const imported = new Set([...unsettled.values()].flat());
    for (const [file, imports] of unsettled) {
      if (!imported.has(file) || !imports.some((each) => unsettled.has(each))) unsettled.delete(file);
    }
  }
  expect([...unsettled.keys()]).toEqual([]);
});

test('the shells import at most 30 of the engine’s files', () => {
  const imported = ['renderer', 'electron', 'cli'].flatMap((shell) =>
    readdirSync(fromRoot(shell), { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(fromRoot(`${shell}/${file}`), 'utf8').match(/(?<='(\.\.\/)+)shared[^']*/g) ?? []),
  );
  expect(new Set(imported).size).toBeGreaterThan(10);
  expect(new Set(imported).size).toBeLessThanOrEqual(30);
});
