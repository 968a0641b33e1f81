import { Box3, Vector3 } from 'three';
import { VOXLoader } from 'three/examples/jsm/loaders/VOXLoader.js';
import { expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { readProject } from '../../../shared/formats/craton';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { writeVox } from '../../../shared/formats/vox';
import { signedDistance } from '../../../shared/geometry/plane';
import { GROUNDS, MARKS } from '../../../shared/land/shapes/features';
import { voxelsOf } from '../../../shared/land/voxels/buildVoxels';
import { cellAt, MATTERS, VOXELS } from '../../../shared/land/voxels/volume';
import { SCENE } from '../../../shared/layers/scene';
import { bakedCopies } from '../../../shared/scene/fitted';
import { sceneryOf } from '../../../shared/scene/partScenery';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { fittedIn } from '../world/measures';

const PLAIN = sketch({ a: [0, 0], b: [56, 0], c: [28, 52] }, ['a-c', 'b-c']);
const builder = new LevelBuilder();
const plain = buildWorld(PLAIN, builder);
const world = buildWorld({ ...PLAIN, voxels: { sizeM: 2 } }, builder);
const voxels = world.layer(VOXELS);
const { width, height, depth, origin, sizeM, cells, palette } = voxels;
const matterAt = (x, y, z) => palette[cells[(z * height + y) * width + x]].matter;
const read = (bytes: Uint8Array) => new VOXLoader().parse(bytes.buffer as ArrayBuffer);

test('voxels are a step of the timeline only for a project that asks for them', () => {
  expect(plain.layers.get(VOXELS)).toBeUndefined();
  expect(world.report.steps.slice(plain.report.steps.length).map(({ name }) => name)).toEqual(['Build the voxels']);
});

test('every kind of matter is there, and a bubble stands on turf, over soil, rock and bedrock', () => {
  expect(new Set([...new Set(cells)].map((cell) => palette[cell].matter))).toEqual(new Set(MATTERS));
  for (const { position } of world.layer(MARKS).bubbles) {
    const [x, z] = [Math.floor(position[0] / sizeM) - origin.x, Math.floor(position[2] / sizeM) - origin.z];
    const column = Array.from({ length: height }, (_, y) => matterAt(x, y, z));
    const top = column.indexOf('turf');
    expect(Math.abs((origin.y + top + 1) * sizeM - position[1])).toBeLessThan(sizeM);
    expect([column[0], column.includes('rock'), column[top - 1]]).toEqual(['bedrock', true, 'soil']);
  }
});

test("a kit's pieces are there: what stands is built, and what lies flat colours the ground", () => {
  const town = buildWorld(
    sketch({ a: [0, 0, { zone: 'town', radius: 26 }] }, [], { zones: [{ id: 'town', kits: ['town'] }] }),
  );
  const [grounds, { parts }] = [town.layer(GROUNDS), town.layer(SCENE)];
  const [built, bare] = [parts, parts.map((part) => ({ ...part, kits: [] }))].map((each) =>
    voxelsOf(town.project, { scene: { parts: each, markers: [] }, grounds }),
  );
  const swatchOf = ({ palette, cells }, cell: number) => palette[cells[cell]];
  const isBuiltNear = ([x, y, z]: number[]) =>
    Array.from({ length: 27 }, (_, step) => {
      const [east, up, south] = [x + (step % 3), y + (Math.floor(step / 3) % 3), z + Math.floor(step / 9)].map(
        (m) => Math.floor(m) - 1,
      );
      return swatchOf(built, cellAt(built, east - built.origin.x, up - built.origin.y, south - built.origin.z)).matter;
    }).includes('built');
  const { positions } = bakedCopies(fittedIn(town));
  const land = sceneryOf(
    parts.filter(({ kits }) => !kits),
    new Memo(),
  );
  const high = Array.from({ length: positions.length / 3 }, (_, at) => [
    ...positions.subarray(3 * at, 3 * at + 3),
  ]).filter(([x, y, z]) => y - land.footingUnder({ x, y: Infinity, z })?.y > 2);
  expect(high.length).toBeGreaterThan(1000);
  expect(high.filter(isBuiltNear).length / high.length).toBeGreaterThan(0.99);
  const paved = built.cells.filter((_, cell) => {
    const [now, before] = [swatchOf(built, cell), swatchOf(bare, cell)];
    return now.matter === 'turf' && now.color.some((byte, channel) => Math.abs(byte - before.color[channel]) > 30);
  });
  expect(paved.length).toBeGreaterThan(200);
});

test('no cave lies under two grounds, or opens to the sky or the sea', () => {
  const grounds = world.layer(GROUNDS);
  const isHollow = (x, y, z) => ['air', 'water', 'lava', 'plant'].includes(matterAt(x, y, z));
  const seen = new Uint8Array(cells.length);
  /** Even diagonally. */
  function flood(start: number[]) {
    const found = [start];
    for (const [x, y, z] of found) {
      for (let step = 0; step < 27; step++) {
        const [a, b, c] = [x + (step % 3) - 1, y + (Math.floor(step / 3) % 3) - 1, z + Math.floor(step / 9) - 1];
        const cell = (c * height + b) * width + a;
        if (a < 0 || b < 0 || c < 0 || a >= width || b >= height || c >= depth || seen[cell]) continue;
        seen[cell] = 1;
        if (isHollow(a, b, c)) found.push([a, b, c]);
      }
    }
    return found;
  }
  const roofOf = (x, z) =>
    Array.from({ length: height }, (_, y) => matterAt(x, y, z)).findLastIndex((matter) => matter === 'rock');
  const roofs = Array.from({ length: width * depth }, (_, at) => roofOf(at % width, Math.floor(at / width)));
  expect(flood([0, height - 1, 0]).filter(([x, y, z]) => y < roofs[z * width + x])).toEqual([]);

  const undermined = new Set();
  for (let cell = 0; cell < cells.length; cell++) {
    const start = [cell % width, Math.floor(cell / width) % height, Math.floor(cell / width / height)];
    if (seen[cell] || !isHollow(...start)) continue;
    const cave = flood(start);
    const over = grounds.filter(({ outline }) =>
      cave.some(([x, , z]) => signedDistance(outline, (origin.x + x + 0.5) * sizeM, (origin.z + z + 0.5) * sizeM) < 0),
    );
    expect(over.length).toBeLessThanOrEqual(1);
    undermined.add(over[0]);
  }
  expect(grounds.filter((ground) => !undermined.has(ground))).toEqual([]);
});

test('three.js reads back every voxel of a .vox file, in its place and its colour', async () => {
  const [{ data, palette: colors }, ...others] = read(await exportWorld(world, 'vox')).chunks;
  expect(others).toEqual([]);
  const copy = new Uint8Array(cells.length);
  for (let at = 0; at < data.length; at += 4)
    copy[((depth - 1 - data[at + 1]) * height + data[at + 2]) * width + data[at]] = data[at + 3];
  expect(Buffer.compare(copy, cells)).toBe(0);
  palette
    .slice(1)
    .forEach(({ color }, at) => expect([0, 8, 16].map((bits) => (colors[at + 1] >> bits) & 255)).toEqual(color));
});

test('a block of more than 256 voxels a side is split into models that meet', () => {
  const slab = { ...voxels, width: 301, height: 1, depth: 259, cells: new Uint8Array(301 * 259).fill(1) };
  const { chunks, scene } = read(writeVox(slab));
  expect(chunks.map(({ data }) => data.length / 4)).toEqual([256 * 256, 45 * 256, 256 * 3, 45 * 3]);
  expect(new Box3().setFromObject(scene).getSize(new Vector3()).toArray()).toEqual([301, 1, 259]);
});

test('a size past the limits is refused, with one that would do', () => {
  expect(() => readProject(JSON.stringify({ ...PLAIN, voxels: { sizeM: 0.01 } }), 'cove.craton')).toThrow(
    /voxels\.sizeM.*0\.5/,
  );
  const far = {
    id: 'far',
    key: 'far',
    instances: [],
    meshes: [{ role: 'land', positions: new Float32Array([0, 5, 0, 900, 5, 900]) }],
  };
  expect(() => voxelsOf({ ...PLAIN, voxels: { sizeM: 0.5 } }, { scene: { parts: [far] }, grounds: [] })).toThrow(
    /limit is 64,000,000 voxels.*Use voxels of 1 m/,
  );
});
