import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportWorld, TILED_TILESET } from '../../shared/formats/exportWorld';
import { scratchFolder } from '../scratchFolder';
import { indoors } from '../shared/built/levels';
import { buildWorld } from '../shared/world/buildWorld';
import { programFor } from './program';

const [ROOM, WALL, NOTHING] = ['255,253,246,255', '51,54,61,255', '0,0,0,0'];

// A hall that lies far off makes the layers large enough to be compressed.
test.for([30, 520])('Tiled draws each storey of a map %i m across', async (farM, context) => {
  const rasterizer = programFor(context, 'tmxrasterizer', 'tiled');
  const project = indoors(
    { porch: [0, 0, { kind: 'start', storey: 0 }], loft: [0, 24, { storey: 1 }], hall: [farM, farM, { storey: 0 }] },
    ['porch-loft', ['porch-hall', { link: 'teleporter' }]],
  );
  const [folder, bytes] = [scratchFolder(), await exportWorld(buildWorld(project), 'tmj')];
  writeFileSync(join(folder, 'level.tmj'), bytes);
  writeFileSync(join(folder, TILED_TILESET.fileName), await TILED_TILESET.write());
  const map = JSON.parse(new TextDecoder().decode(bytes));
  const [, westM, northM] = map.properties.map(({ value }: { value: number }) => value);
  const pxPerM = farM > 100 ? 4 : 16;

  /** The colours along a line from the middle of a room to the west edge of the map. */
  function drawnWestOf(storey: number, y: number) {
    const layers = ['floors', 'walls'].flatMap((name) => ['--show-layer', `${name} ${storey}`]);
    const options = ['--no-smoothing', '--ignore-visibility', '--tilesize', String(pxPerM), ...layers];
    execFileSync(rasterizer, [...options, 'level.tmj', 'level.png'], {
      cwd: folder,
      env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
      stdio: 'pipe',
    });
    const { data, width, height } = decode(readFileSync(join(folder, 'level.png')));
    expect([width, height]).toEqual([map.width * pxPerM, map.height * pxPerM]);
    const row = Math.floor((y + 0.5 - northM) * pxPerM) * width;
    return Array.from({ length: -westM * pxPerM }, (_, x) => data.subarray(4 * (row + x), 4 * (row + x + 1)).join());
  }
  expect(drawnWestOf(0, 0)).toEqual(expect.arrayContaining([NOTHING, WALL, ROOM]));
  expect(drawnWestOf(1, 24)).toEqual(expect.arrayContaining([NOTHING, WALL, ROOM]));
  expect(drawnWestOf(0, 24)).not.toContain(ROOM);
});
