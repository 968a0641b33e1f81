import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportWorld } from '../../shared/formats/exportWorld';
import { SCENE } from '../../shared/layers/scene';
import { markersOf } from '../../shared/scene/markers';
import { scratchFolder } from '../scratchFolder';
import { buildWorld } from '../shared/world/buildWorld';
import { example } from '../shared/world/diagrams';
import { programFor } from './program';

/** It is kept, with a JPEG that `npm run pictures -- blender` takes for the manual. */
const PICTURE = join(process.cwd(), 'test-results', 'blender.png');

test('Blender renders a level in its colours, by its own sun', async (context) => {
  const blender = programFor(context, 'blender', 'blender python3-numpy');
  const [world, level] = [buildWorld(example()), join(scratchFolder(), 'level.glb')];
  writeFileSync(level, await exportWorld(world, 'glb'));
  const { position } = markersOf(world.layer(SCENE), 'bubble').find(({ id }) => id === 'bubble:village')!;
  mkdirSync(join(PICTURE, '..'), { recursive: true });
  const script = ['--python-exit-code', '1', '--python', join(import.meta.dirname, 'render.py')];
  execFileSync(blender, ['--background', ...script, '--', level, PICTURE, ...position.map(String)], { stdio: 'pipe' });

  const { data, channels } = decode(readFileSync(PICTURE));
  const pixels = Array.from({ length: data.length / channels }, (_, at) =>
    data.subarray(channels * at, channels * at + 3),
  );
  const shareOf = (isSo) => pixels.filter(isSo).length / pixels.length;
  expect(shareOf(([red, green, blue]) => green > 100 && green > red + 8 && green > blue + 25)).toBeGreaterThan(0.2);
  expect(shareOf((pixel) => Math.min(...pixel) > 235)).toBeLessThan(0.02);
  expect(shareOf((pixel) => Math.max(...pixel) < 25)).toBeLessThan(0.02);
});
