import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exportWorld } from '../../shared/formats/exportWorld';
import { createProject } from '../../shared/project/schema';
import { scratchFolder } from '../scratchFolder';
import { buildWorld } from '../shared/world/buildWorld';
import { example } from '../shared/world/diagrams';
import { programFor } from './program';

/** Godot 3's editor never quits by itself without a display, so it is ended once the scene is imported. */
async function importInto(godot: string, folder: string) {
  const editor = spawn(godot, ['--path', folder, '--editor'], { stdio: 'ignore' });
  try {
    await vi.waitUntil(
      () =>
        existsSync(join(folder, 'level.glb.import')) &&
        readdirSync(join(folder, '.import')).some((name) => /^level\.glb.*md5$/.test(name)),
      { timeout: 100_000, interval: 250 },
    );
  } finally {
    editor.kill('SIGKILL');
  }
}

test.for([
  ['sunken-temple', 'den'],
  ['barrow-halls', 'throne'],
])('Godot walks every route of %s, and is stopped by its gates and a prop', async ([name, bubble], context) => {
  const godot = programFor(context, 'godot3-server', 'godot3-server');
  const drawn = example(name);
  const objects = [{ id: 'obstruction', model: 'pillar', bubble, x: 1, y: 3 }];
  const world = buildWorld(createProject({ ...drawn, objects }));
  const folder = scratchFolder();
  writeFileSync(join(folder, 'project.godot'), 'config_version=4\n');
  for (const format of ['glb', 'markers.json'] as const)
    writeFileSync(join(folder, `level.${format}`), await exportWorld(world, format));
  await importInto(godot, folder);
  copyFileSync(join(import.meta.dirname, 'walk.gd'), join(folder, 'walk.gd'));
  const printed = execFileSync(godot, ['--path', folder, '--script', 'walk.gd'], {
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 100_000,
  });
  const result = JSON.parse(/^RESULT (.*)$/m.exec(printed)![1]);
  const locked = drawn.routes.filter(({ requires, link }) => requires && !link).map(({ id }) => id);
  expect(locked).not.toEqual([]);
  expect({ ...result, stopped_by_gates: result.stopped_by_gates.sort() }).toEqual({
    failed: [],
    stopped_by_gates: locked.sort(),
    stopped_by_prop: true,
  });
});
