import fc from 'fast-check';
import { validateBytes } from 'gltf-validator';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { COURSES } from '../../../shared/land/layout/course';
import { solveDifferences } from '../../../shared/land/layout/heights/differences';
import { CORRIDORS, GROUNDS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { createProject } from '../../../shared/project/schema';
import { hasLand, spacesOf } from '../../../shared/project/spaces';
import { solidsOf } from '../../../shared/scene/scene';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { example, sketch } from '../world/diagrams';
import { buildUpTo, enclosingRadius, median, polygonArea } from '../world/measures';

const levels = readdirSync('examples')
  .filter((file) => file.endsWith('.craton'))
  .map((file) => file.replace('.craton', ''))
  .filter((name) => !('surface' in example(name)) || example(name).surface === 'flat');

describe.each(levels)('the example %s', (name) => {
  const world = buildWorld(example(name));

  test('keeps the promise, with nothing to report', () => {
    expect(world.report).toMatchObject({ promise: 'kept', problems: [] });
  });

  test.runIf(spacesOf(world.project).size === 1 && hasLand(world.project))('is not discs and tubes', () => {
    const fills = world
      .layer(GROUNDS)
      .map(({ outline }) => polygonArea(outline) / (Math.PI * enclosingRadius(outline) ** 2));
    expect(median(fills)).toBeLessThan(0.8);
    const swells = world.layer(CORRIDORS).flatMap(({ stations, threshold }, at) => {
      // Inside an open zone a route is a road over shared ground, and has no width of its own.
      if (threshold === undefined) return [];
      const {
        way,
        ramps: { first, last },
      } = world.layer(COURSES)[at];
      // A width that the designer has given is kept all along.
      if (example(name).routes.some(({ id, width }) => way.route === `route:${id}` && width)) return [];
      const widthsM = stations.slice(first, last + 1).map(({ leftM, rightM }) => leftM + rightM);
      return [Math.max(...widthsM) / Math.min(...widthsM)];
    });
    if (swells.length > 0) expect(median(swells)).toBeGreaterThan(1.5);
  });
});

describe('the exports of a small level', () => {
  const world = buildWorld(
    sketch({ 'a/<b>': [0, 0, { kind: 'goal' }], 'a.<b>': [80, 0] }, [], {
      routes: [{ id: 'r', from: 'a/<b>', to: 'a.<b>' }],
    }),
  );

  test('the GLB is valid, as is that of an empty level, and its names are safe and unique', async () => {
    const [glb, empty] = await Promise.all(
      [world, buildWorld(createProject())].map((each) => exportWorld(each, 'glb')),
    );
    for (const bytes of [glb, empty])
      expect(
        (await validateBytes(bytes)).issues.messages.filter(({ severity }: { severity: number }) => severity === 0),
      ).toEqual([]);
    const { nodes } = JSON.parse(Buffer.from(glb).toString('utf8', 20, 20 + Buffer.from(glb).readUInt32LE(12)));
    const names: string[] = nodes.map(({ name }: { name: string }) => name);
    expect(new Set(names).size).toBe(names.length);
    expect(names.filter((name) => !/^\w+(-col)?$/.test(name))).toEqual([]);
  });

  test('in the JSON, neighbours are mutual, water runs down to the sea or the bottom of a hollow, and a path is a chain between its bubbles', async () => {
    const { tiles, paths, bubbles, regions } = JSON.parse(new TextDecoder().decode(await exportWorld(world, 'json')));
    const count = tiles.position.length;
    expect(Object.values<unknown[]>(tiles).map(({ length }) => length)).toEqual(Object.keys(tiles).map(() => count));
    for (let tile = 0; tile < count; tile++) {
      if (!tiles.neighbors[tile].every((other: number) => tiles.neighbors[other].includes(tile)))
        expect.fail(`tile ${tile}`);
      let end = tile;
      for (let steps = 0; tiles.downstream[end] >= 0 && steps < count; steps++) end = tiles.downstream[end];
      const isBottom = tiles.neighbors[end].every((other: number) => tiles.elevation[other] >= tiles.elevation[end]);
      if (tiles.downstream[end] >= 0 || (tiles.water[end] !== 'sea' && !isBottom))
        expect.fail(`tile ${tile} does not drain`);
      if (tiles.elevation[tiles.downstream[tile]] > tiles.elevation[tile]) expect.fail(`tile ${tile} drains uphill`);
    }
    const tileOf = (id: string) => bubbles.find((bubble: { id: string }) => bubble.id === id).tile;
    const chain: number[] = paths[0].tiles;
    expect([chain[0], chain.at(-1)]).toEqual([tileOf('a/<b>'), tileOf('a.<b>')]);
    chain.slice(1).forEach((tile, at) => expect(tiles.neighbors[chain[at]]).toContain(tile));
    expect(regions[tiles.region[chain[0]]].bubble).toBe('a/<b>');
  });
});

test('a secret route has no worn road, even where a plain one was cached, and the same solid ground', () => {
  const builder = new LevelBuilder();
  const [plain, secret] = [false, true].map((secret) =>
    buildWorld(
      sketch({ a: [0, 0], b: [80, 0] }, [['a-b', { secret }]], { rulesOff: ['hide-secret', 'frame-exit'] }),
      builder,
    ),
  );
  const hasRoad = (world) => world.layer(SCENE).parts.some(({ meshes }) => meshes.some(({ role }) => role === 'road'));
  expect([hasRoad(plain), hasRoad(secret)]).toEqual([true, false]);
  const shapeOf = (world) => JSON.stringify(solidsOf(world.layer(SCENE).parts).map(({ positions }) => positions));
  expect(shapeOf(secret) === shapeOf(plain)).toBe(true);
  expect(secret.report).toMatchObject({ promise: 'kept', problems: [] });
});

test('headings are solved to fit the boundaries that the design chose', () => {
  const graph = buildUpTo('headings', example()).finalGraph();
  const [coast, temple] = ['coast', 'temple'].map(
    (zone) => graph.node(`plate:zone.${zone}`)!.attributes as Record<string, number>,
  );
  expect(graph.edgesBetween('plate:zone.coast', 'plate:zone.temple')[0].attributes.kind).toBe('divergent');
  expect(
    (temple.headingX - coast.headingX) * (temple.x - coast.x) +
      (temple.headingY - coast.headingY) * (temple.y - coast.y),
  ).toBeGreaterThan(0);
});

test('solved heights keep every limit, or else the cycle that is returned cannot be kept', () => {
  const index = fc.nat(5);
  const differences = fc.array(fc.record({ upper: index, lower: index, most: fc.integer({ min: -4, max: 9 }) }), {
    maxLength: 10,
  });
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 20 }), { minLength: 6, maxLength: 6 }),
      differences,
      (preferred, limits) => {
        const result = solveDifferences(
          preferred.map((each) => ({ preferred: each, least: 1, most: Infinity })),
          limits,
        );
        if (!Array.isArray(result))
          return void expect(result.cycle.reduce((sum, { most }) => sum + most, 0)).toBeLessThan(0);
        for (const { upper, lower, most } of limits) expect(result[upper] - result[lower]).toBeLessThan(most + 1e-6);
        expect(Math.min(...result)).toBeGreaterThan(1 - 1e-6);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
