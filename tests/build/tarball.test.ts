import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../build/project.js';
import { scratchFolder } from '../scratchFolder';

const SOURCE = ['build', 'cli', 'examples', 'renderer', 'shared', 'package.json', 'tsconfig.json'];
const SKETCH = { format: 'craton', version: 1, bubbles: ['start', 'goal'].map((id) => ({ id, kind: id })) };

test.runIf(process.platform !== 'win32')(
  'the manual’s scripts run against the packed tarball, which has types and needs no other package',
  () => {
    const [source, user] = [scratchFolder(), scratchFolder()];
    for (const path of SOURCE) cpSync(fromRoot(path), join(source, path), { recursive: true });
    symlinkSync(fromRoot('node_modules'), join(source, 'node_modules'));
    const run = (cwd: string, command: string, ...args: string[]) =>
      execFileSync(command, args, { cwd, encoding: 'utf8' });
    run(source, 'npm', 'pack', '--silent', '--pack-destination', user);
    mkdirSync(join(user, 'node_modules/craton'), { recursive: true });
    run(user, 'sh', '-c', 'tar -xzf craton-*.tgz -C node_modules/craton --strip-components 1');

    const scripts = [...readFileSync(fromRoot('docs/scripting.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
    scripts.forEach(([, script], at) => writeFileSync(join(user, `${at}.mjs`), script));
    writeFileSync(join(user, 'sketch.craton'), JSON.stringify(SKETCH));
    expect(run(user, process.execPath, '0.mjs')).toMatch(/^\d\d bubbles, promise kept\n$/);
    expect(readFileSync(join(user, 'level.glb'), 'latin1').slice(0, 4)).toBe('glTF');
    expect(run(user, process.execPath, '1.mjs')).toBe('[ [ 10, 20 ] ]\n');

    const misuse = "// @ts-expect-error A seed is a number.\ncreateProject().seed = '7';\n";
    writeFileSync(join(user, 'typed.mts'), scripts[1][1] + misuse);
    const tsc = fromRoot('node_modules/typescript/bin/tsc');
    expect(
      run(user, process.execPath, tsc, '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'typed.mts'),
    ).toBe('');
  },
  300_000,
);
