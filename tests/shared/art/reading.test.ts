import { WebIO } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import { zipSync } from 'fflate';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { collapse } from '../../../cli/collapse';
import { convert } from '../../../cli/convert';
import { readBundle } from '../../../shared/formats/art/bundle';
import { readProject } from '../../../shared/formats/craton';
import { artFolderAt } from '../../../shared/node/artFolder';
import { hasReferenceData } from '../../referenceData';
import { scratchFolder } from '../../scratchFolder';
import { documentOf, folderOf, glbOf, imported, PALETTE, TREE, type Block } from './artFiles';

async function writtenIn(folder: string, files: ReadonlyMap<string, Uint8Array>) {
  mkdirSync(folder, { recursive: true });
  for (const [path, bytes] of files) await artFolderAt(folder).write(path, bytes);
  return folder;
}

async function gridOf(kit: string) {
  const [glb, json] = ['grid.glb', 'grid.json'].map((name) => join(scratchFolder(), name));
  expect(await collapse(kit, { output: [glb, json], size: { width: 10, height: 10 }, seed: 4 })).toEqual([]);
  const { tiles, turns, pieces } = JSON.parse(readFileSync(json, 'utf8'));
  const cells = (tiles as number[]).map((tile, at) => ({ name: pieces[tile] as string, turn: turns[at] as number }));
  return { cells, root: (await new WebIO().readBinary(readFileSync(glb))).getRoot() };
}

const strip = (z: [number, number], swatch: Block[3], x: [number, number] = [-0.5, 0.5]): Block => [
  x,
  [-0.1, 0],
  z,
  swatch,
];

test('a folder of pieces fits by its picture, mixes, and is written with it', async () => {
  const verges = [strip([-0.5, -0.25], 'green'), strip([0.25, 0.5], 'green')];
  const files = await folderOf({
    grass: [strip([-0.5, 0.5], 'green')],
    sand: [strip([-0.5, 0.5], 'brown')],
    // Its awning is as wide as a cell, has more corners than its ground, and hangs over a side.
    shop: [
      strip([-0.5, 0.5], 'green'),
      ...[-0.4, 0].map((x): Block => [[x, x + 0.4], [0.4, 0.45], [-0.45, 0.55], 'white']),
    ],
    road: [...verges, strip([-0.25, 0.25], 'grey')],
    road_marked: [...verges, strip([-0.25, 0.15], 'grey'), strip([0.15, 0.25], 'white')],
  });
  const { cells, root } = await gridOf(await writtenIn(join(scratchFolder(), 'town'), files));
  expect(new Set(cells.map(({ name }) => name)).size).toBe(5);
  const isRoad = (at: number) => cells[at].name.startsWith('road');
  const onward = cells.flatMap(({ turn }, at) =>
    !isRoad(at) ? [] : turn % 2 ? [at - 10, at + 10] : [at % 10 ? at - 1 : -1, at % 10 < 9 ? at + 1 : -1],
  );
  expect(onward.filter((at) => cells[at] && !isRoad(at))).toEqual([]);
  expect(root.listTextures().map((texture) => [...texture.getImage()!])).toEqual([[...PALETTE]]);
});

test.skipIf(!hasReferenceData)('every piece of a published city is used', async () => {
  const { cells, root } = await gridOf(join(process.env.CRATON_REFERENCE_DATA!, 'kits/city'));
  expect([new Set(cells.map(({ name }) => name)).size > 12, root.listTextures().length]).toEqual([true, 1]);
});

describe('a model', () => {
  /** As a `.gltf`, once its JSON has been changed. */
  async function changed(change: (json: ReturnType<typeof JSON.parse>) => unknown) {
    const files = await folderOf({ tree: TREE });
    const json = JSON.parse(new TextDecoder().decode(files.get('tree.gltf')));
    change(json);
    return imported(files.set('tree.gltf', new TextEncoder().encode(JSON.stringify(json))));
  }

  test('that is compressed with meshopt is read', async () => {
    const document = documentOf({ tree: TREE });
    document.createExtension(EXTMeshoptCompression).setRequired(true);
    await MeshoptEncoder.ready;
    const io = new WebIO()
      .registerExtensions([EXTMeshoptCompression])
      .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
    const { art } = await imported(new Map([['tree.glb', await io.writeBinary(document)]]));
    const [{ positions, indices }] = art.files.get('art/tree.glb')!.objects[0].meshes;
    expect([indices.length, Math.max(...positions)]).toEqual([72, 1]);
  });

  test.each<[string, Parameters<typeof changed>[0]]>([
    ['compressed with Draco', (json) => (json.extensionsRequired = ['KHR_draco_mesh_compression'])],
    ['and the limit is', (json) => json.accessors.push({ count: 4e9, type: 'VEC3', componentType: 5126 })],
    ['damaged', (json) => (json.accessors[json.meshes[0].primitives[0].attributes.POSITION].count = 3)],
    ['damaged', (json) => (json.meshes = 7)],
    ['"../../secret.bin", which is missing', (json) => (json.buffers[0].uri = '../../secret.bin')],
    ['no meshes', (json) => delete json.nodes[0].mesh],
  ])('is refused by name: %s', async (cause, change) => {
    await expect(changed(change)).rejects.toThrow(new RegExp(`^tree.gltf: .*${cause}`));
  });

  test('whose picture is gone is read without it, and a damaged one beside it is left out', async () => {
    expect((await changed((json) => (json.images[0].uri = 'gone.png'))).warnings).toEqual([
      'tree.gltf: Its picture "gone.png" is missing. Import the folder that holds both.',
    ]);
    const glb = await glbOf({ tree: TREE });
    const { art, warnings } = await imported(
      new Map([
        ['a.glb', glb],
        ['b.glb', glb.subarray(0, 900)],
      ]),
    );
    expect([[...art.files.keys()], warnings]).toEqual([
      ['art/a.glb'],
      [expect.stringContaining('b.glb: this GLB file is damaged or cut short')],
    ]);
  });
});

describe('art beside a project', () => {
  const projectWith = (file: string) =>
    JSON.stringify({ format: 'craton', version: 2, models: [{ id: 'tree', file }] });

  test.each(['../tree.glb', '/tree.glb', 'C:/tree.glb', 'art\\..\\..\\tree.glb', 'art/../../tree.glb', 'notes.txt'])(
    'cannot be at %s',
    async (path) => {
      expect(() => readProject(projectWith(path), 'level')).toThrow(/models\[0\].file.*inside the project's folder/);
      await expect(artFolderAt(scratchFolder()).write(path, PALETTE)).rejects.toThrow('inside the folder');
    },
  );

  test('is not reached through a link that leads out', async () => {
    const [home, other] = [
      await writtenIn(join(scratchFolder(), 'home'), new Map()),
      await writtenIn(join(scratchFolder(), 'other'), new Map([['a.png', PALETTE]])),
    ];
    symlinkSync(other, join(home, 'art'));
    await expect(artFolderAt(home).read('art/a.png')).rejects.toThrow('leads out');
    await expect(artFolderAt(home).write('art/new/b.png', PALETTE)).rejects.toThrow('leads out');
    expect(existsSync(join(other, 'new'))).toBe(false);
  });

  test('travels in a zip, and comes out of it beside the project', async () => {
    const files = await folderOf({ tree: TREE });
    const [from, to] = [
      await writtenIn(join(scratchFolder(), 'from'), files),
      await writtenIn(join(scratchFolder(), 'to'), new Map([['tree.bin', PALETTE]])),
    ];
    writeFileSync(join(from, 'level.craton'), projectWith('tree.gltf'));
    const zip = join(scratchFolder(), 'level.zip');
    const said = vi.spyOn(console, 'error');
    await convert(join(from, 'level.craton'), { output: [zip] });
    await convert(zip, { output: [join(to, 'level.craton')] });
    expect(said).not.toHaveBeenCalled();
    for (const [path, bytes] of files.set('tree.bin.bak', PALETTE))
      expect([...readFileSync(join(to, path))]).toEqual([...bytes]);
  });

  test('is all that is taken from a zip', () => {
    const bytes = zipSync(
      Object.fromEntries(
        ['a/level.craton', 'a/ok.png', 'a/../up.png', 'a/run.sh', 'b/else.png'].map((name) => [name, PALETTE]),
      ),
    );
    expect([...readBundle({ name: 'a.zip', bytes }).sources.keys()]).toEqual(['ok.png']);
    expect(() => readBundle({ name: 'a.zip', bytes: bytes.subarray(0, 99) })).toThrow('a.zip: this zip is damaged');
  });
});
