import { WebIO } from '@gltf-transform/core';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Matrix4, Vector3 } from 'three';
import { afterAll, describe, expect, test } from 'vitest';
import { collapse } from '../../../cli/collapse';
import { readPicked } from '../../../shared/formats/art/readArt';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { signedDistance } from '../../../shared/geometry/plane';
import { findKit } from '../../../shared/kits/builtIn/catalogue';
import { kitOfFiles } from '../../../shared/kits/kitOfFiles';
import { Palette } from '../../../shared/kits/palette';
import { GROUNDS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { artAt } from '../../../shared/node/artFolder';
import { createProject, type ProjectInput } from '../../../shared/project/schema';
import { bakedCopies, FIT_STRIDE } from '../../../shared/scene/fitted';
import { normalised } from '../../../shared/scene/meshes/triangles';
import { solidsOf } from '../../../shared/scene/scene';
import { buildWorld as buildWithArt } from '../../../shared/world/buildWorld';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { fittedIn } from '../world/measures';

const folder = mkdtempSync(join(tmpdir(), 'craton-kits-'));
afterAll(() => rmSync(folder, { recursive: true }));
/** Made by blenderKit.py. */
const FIXTURE = 'tests/fixtures/hills.glb';

async function readKit(path: string) {
  const { art } = await readPicked(await artAt([path]));
  return { art, ...kitOfFiles('hills', art.files) };
}

/** The middles of the edges that only one triangle has, once points within a millimetre are one. */
function openEdgesOf(corners: Vector3[]): Vector3[] {
  const known: Vector3[] = [];
  const ids = corners.map((corner) => {
    const id = known.findLastIndex((other) => other.distanceToSquared(corner) < 1e-6);
    return id < 0 ? known.push(corner) - 1 : id;
  });
  const open = new Map<string, Vector3>();
  ids.forEach((from, at) => {
    const to = ids[at - (at % 3) + ((at + 1) % 3)];
    if (from !== to && !open.delete(`${to} ${from}`))
      open.set(`${from} ${to}`, known[from].clone().lerp(known[to], 0.5));
  });
  return [...open.values()];
}

async function expectNoGap(kit: string) {
  const [glb, json] = ['grid.glb', 'grid.json'].map((name) => join(folder, name));
  expect(await collapse(kit, { output: [glb, json], size: { width: 12, height: 9 }, seed: 4 })).toEqual([]);
  expect(new Set(JSON.parse(readFileSync(json, 'utf8')).tiles).size).toBeGreaterThan(3);
  const corners = (await new WebIO().readBinary(readFileSync(glb)))
    .getRoot()
    .listNodes()
    .flatMap((node) =>
      node
        .getMesh()!
        .listPrimitives()
        .map((primitive) => ({ node, primitive })),
    )
    .flatMap(({ node, primitive }) => {
      const matrix = new Matrix4().fromArray(node.getWorldMatrix());
      const pointAt = (index: number) =>
        new Vector3().fromArray(primitive.getAttribute('POSITION')!.getElement(index, []));
      return [...primitive.getIndices()!.getArray()!].map((index) => pointAt(index).applyMatrix4(matrix));
    });
  const open = openEdgesOf(corners);
  expect(open).toHaveLength(2 * 4 * (12 + 9));
  expect(open.filter(({ x, z }) => x > -0.99 && x < 22.99 && z > -0.99 && z < 16.99)).toEqual([]);
}

// Blender's glTF exporter needs NumPy, which some packages of it leave out.
describe.skipIf(spawnSync('blender', ['-b', '--python-exit-code', '1', '--python-expr', 'import numpy']).status !== 0)(
  'a kit from Blender',
  { timeout: 60_000 },
  () => {
    function exported(...options: string[]) {
      const path = join(folder, 'hills.glb');
      expect(
        spawnSync('blender', [
          '-b',
          '--python-exit-code',
          '1',
          '-P',
          'tests/shared/kits/blenderKit.py',
          '--',
          path,
          ...options,
        ]).status,
      ).toBe(0);
      return path;
    }

    test('tiles without a gap', () => expectNoGap(exported()));

    test('learns neighbours and weights from an example', async () => {
      const { kit } = await readKit(exported('example'));
      const palette = new Palette([kit]);
      const piece = (wanted: string) => palette.pieces.find(({ name }) => name === wanted)!;
      expect([kit.fitBy, kit.pieces.length, piece('Grass').weight]).toEqual(['example', 9, 2]);
      const beside = palette.neighboursOf(piece('Mound').edges[0]).map(({ name }) => name);
      expect([beside.includes('Grass'), beside.includes('Mound')]).toEqual([true, false]);
    });
  },
);

test('an import finds the cell, the weights and the piece that nothing fits', async () => {
  const { kit, warnings } = await readKit(FIXTURE);
  expect([kit.id, kit.sides, kit.pieces.find(({ name }) => name === 'Mound')!.weight]).toEqual(['hills', 4, 3]);
  expect(kit.size).toBeCloseTo(2);
  expect(warnings).toEqual(['Nothing fits a side of "Odd".']);
});

test('a kit that a project holds opens, and survives a save', () => {
  const saved = writeProject(readProject(readFileSync('tests/fixtures/embedded-kit.craton', 'utf8'), 'old'));
  const { pieces } = new Palette([findKit(readProject(saved, 'saved').kits, 'hills')!]);
  expect(pieces.find(({ name }) => name === 'Plateau')!.height).toBeCloseTo(0.4, 3);
  expect(() => readProject(saved.replace(/"mesh": "..../, '"mesh": "AAAA'), 'saved')).toThrow('kits[0].pieces[0].mesh');
});

test('a file that is no kit is refused by name', async () => {
  const path = join(folder, 'text.glb');
  writeFileSync(path, '{}');
  await expect(collapse(path, { output: [], size: { width: 2, height: 2 }, seed: 1 })).rejects.toThrow('not a GLB');
});

test.each(['town', 'garden', 'highlands'])('every piece of %s has neighbours', (id) => {
  const palette = new Palette([findKit([], id)!]);
  expect(palette.pieces.filter((piece) => palette.isMisfit(piece)).map(({ name }) => name)).toEqual([]);
});

const cornersOf = ({ positions, indices }: { positions: Float32Array; indices: Uint32Array }) =>
  [...indices].map((index) => new Vector3().fromArray(positions, 3 * index));

test(
  'a bent zone of hills is solid, keeps the promise, and is open only under the terrain',
  { timeout: 60_000 },
  async () => {
    const { art } = await readKit(FIXTURE);
    const sketch: ProjectInput = {
      kits: [{ id: 'hills', files: ['hills.glb'] }],
      zones: [{ id: 'hills', kits: ['hills', 'nonesuch'], cellSize: 8 }],
      bubbles: [
        { id: 'a', x: 0, y: 0, radius: 30, zone: 'hills' },
        { id: 'b', x: 70, y: 0, radius: 10 },
      ],
      routes: [{ id: 'ab', from: 'a', to: 'b' }],
    };
    const builder = new LevelBuilder();
    const world = await buildWithArt(createProject(sketch), { art, builder });
    expect(world.report.promise).toBe('kept');
    expect(world.report.problems.map(({ message }) => message)).toContain(
      'Zone "hills" cannot use the kit "nonesuch": there is no kit of that name.',
    );
    expect(solidsOf(world.layer(SCENE).parts.filter(({ kits }) => kits))).not.toEqual([]);
    const pieces = fittedIn(world);
    const sheet = pieces.filter(({ name }) => !name.includes('skirt'));
    const skirtCorners = cornersOf(bakedCopies(pieces.filter((piece) => !sheet.includes(piece)))!);
    const skirtMiddles = skirtCorners.flatMap((corner, at) =>
      at % 6 ? [] : [corner.clone().lerp(skirtCorners[at + 1], 0.5)],
    );
    const open = openEdgesOf(cornersOf(bakedCopies(sheet)!));
    expect(open.length).toBeGreaterThan(0);
    expect(open.filter((middle) => !skirtMiddles.some((other) => other.distanceTo(middle) < 0.01))).toEqual([]);

    await buildWithArt(createProject(sketch), { art, builder });
    expect(builder.memo.misses.get('district')).toBeUndefined();

    const { problems } = buildWorld(createProject(sketch), builder).report;
    expect(problems.map(({ message }) => message).join()).toMatch(
      /a built-in kit in place of hills.*hills.glb is missing/,
    );
  },
);

test('highlands stand as mountains around a glen, and none on its floor', { timeout: 60_000 }, () => {
  const world = buildWorld(
    createProject({
      zones: [{ id: 'hills', kits: ['highlands'] }],
      bubbles: [{ id: 'glen', x: 0, y: 0, radius: 25, zone: 'hills' }],
    }),
  );
  expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  const pieces = fittedIn(world);
  const corners = cornersOf(bakedCopies(pieces.filter(({ name }) => /^Ridge \d+$/.test(name)))!);
  const heightsM = corners.map(({ y }) => y).sort((one, other) => one - other);
  expect(heightsM.at(-1)! - heightsM[0]).toBeGreaterThan(14);
  const [{ outline }] = world.layer(GROUNDS);
  expect(corners.filter(({ x, z }) => signedDistance(outline, x, z) < -1)).toEqual([]);
});

test('ridges join across the hexagons and pentagons of a planet, and face outward', { timeout: 60_000 }, () => {
  const world = buildWorld(
    createProject({ surface: 'planet', tiling: 'hex', planet: { tiles: 2000, ocean: 30, kits: ['highlands'] } }),
  );
  expect(world.report.problems).toEqual([]);
  const pieces = fittedIn(world);
  const cornerCounts = pieces.flatMap(({ fits }) =>
    Array.from(
      { length: fits.length / FIT_STRIDE },
      (_, copy) =>
        new Set(
          [0, 1, 2, 3, 4, 5].map((corner) =>
            fits
              .subarray(FIT_STRIDE * copy + 3 * corner)
              .slice(0, 3)
              .join(),
          ),
        ).size,
    ),
  );
  expect(new Set(cornerCounts)).toEqual(new Set([5, 6]));
  const ridges = pieces.filter(({ name }) => /^Ridge \d+$/.test(name));
  const corners = cornersOf(bakedCopies(ridges, normalised)!);
  const [a, b, c] = corners;
  expect(b.clone().sub(a).cross(c.clone().sub(a)).dot(a)).toBeGreaterThan(0);
  const saddles = ridges.flatMap((ridge) => {
    const { positions } = bakedCopies([ridge], normalised)!;
    const isSaddle = (vertex: number) => {
      const [x, y, z] = ridge.mesh.positions.subarray((3 * vertex) % ridge.mesh.positions.length);
      return y > 0.1 && Math.hypot(x, z) > 0.49;
    };
    const all = Array.from({ length: positions.length / 3 }, (_, vertex) => vertex).filter(isSaddle);
    return all.map((vertex) => ({
      copy: `${ridge.name} ${Math.floor((3 * vertex) / ridge.mesh.positions.length)}`,
      at: new Vector3().fromArray(positions, 3 * vertex),
    }));
  });
  expect(saddles.length).toBeGreaterThan(0);
  expect(
    saddles.filter(({ copy, at }) => !saddles.some((other) => other.copy !== copy && other.at.distanceTo(at) < 0.01)),
  ).toEqual([]);
});
