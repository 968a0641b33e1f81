import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const DECLARATION = /^export (?:async )?(?:const|function\*?|class|interface|type) (\w+)/gm;

test('each name that the engine exports is declared in one file, so that it has one meaning', () => {
  const files = new Map<string, Set<string>>();
  for (const file of readdirSync('shared', { recursive: true, encoding: 'utf8' }).filter((each) =>
    each.endsWith('.ts'),
  ))
    for (const [, name] of readFileSync(join('shared', file), 'utf8').matchAll(DECLARATION))
      files.set(name, (files.get(name) ?? new Set()).add(file));
  expect(files.size).toBeGreaterThan(1000);
  expect([...files].filter(([, found]) => found.size > 1)).toEqual([]);
});
