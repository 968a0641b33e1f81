import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../shared/cache/fingerprint';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { inBox } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { bubbleSchema, routeSchema } from '../../../shared/project/records/sketchSchema';
import type { Project } from '../../../shared/project/schema';
import { extentOf } from '../../../shared/scene/partScenery';
import { thingsIn } from '../../../shared/scene/things';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { example, lattice, sketch } from '../world/diagrams';
import { buildUpTo, geometryOf, shareKept, tilesOf } from '../world/measures';
import { recipeOf, stagesUpTo } from '../world/recipes';

const moved = (project: Project, id: string, byX: number): Project => ({
  ...project,
  bubbles: project.bubbles.map((bubble) => (bubble.id === id ? { ...bubble, x: bubble.x! + byX } : bubble)),
});

describe('on a level of 50 bubbles', () => {
  const level = lattice(10, 5);
  const land = tilesOf(buildUpTo('cover', level)).filter(({ form }) => form !== 'water');
  const farFrom = (x: number, y: number) => land.filter((tile) => Math.hypot(tile.x - x, tile.y - y) > 150);

  test.each(['b0', 'b24', 'b37'])(
    'moving %s by 10 m keeps nineteen twentieths of the land that is over 150 m away',
    (id) => {
      const { x, y } = level.bubbles.find((bubble) => bubble.id === id)!;
      expect(shareKept(farFrom(x!, y!), buildUpTo('cover', moved(level, id, 10)))).toBeGreaterThan(0.95);
    },
  );

  test('adding a leaf does too', () => {
    const leaf = bubbleSchema.parse({ id: 'a-leaf', x: 360, y: -80 });
    const grown = {
      ...level,
      bubbles: [...level.bubbles, leaf],
      routes: [...level.routes, routeSchema.parse({ id: 'a', from: 'b4', to: leaf.id })],
    };
    expect(shareKept(farFrom(360, -80), buildUpTo('cover', grown))).toBeGreaterThan(0.95);
  });

  test('the rebuild after a move works out no more than a third of each kind of thing again', () => {
    const builder = new LevelBuilder();
    expect(buildWorld(level, builder).report.steps.at(-1)!.detail).toBe('it matches the sketch');
    const full = new Map(builder.memo.misses);
    buildWorld(moved(level, 'b24', 10), builder);
    expect(builder.memo.misses.get('mesh')).toBeGreaterThan(0);
    for (const kind of ['ground', 'corridor', 'tiles', 'mesh', 'grid']) {
      expect(builder.memo.misses.get(kind), kind).toBeLessThan(full.get(kind)! / 3);
    }
    // A territory is tried again if the move is within the longest jump from it.
    expect(builder.memo.misses.get('roam')).toBeLessThanOrEqual(Math.ceil(full.get('roam')! / 3));
  });
});

describe('with a village, a bridge and a coast', () => {
  const level = sketch(
    {
      village: [0, 0, { radius: 52, village: 18, height: 3 }],
      isle: [-30, 130, { kind: 'arena', height: 3 }],
      fork: [140, 30],
      tower: [280, -110, { kind: 'landmark', height: 24 }],
    },
    [['village-isle', { form: 'bridge' }], 'village-fork', 'fork-tower', ['tower>village', { link: 'zipline' }]],
    { seed: 21, sightlines: [{ id: 'view', from: 'village', to: 'tower' }] },
  );
  const builder = new LevelBuilder();
  const built = (project: Project) => buildWorld({ ...project, flatRecipe: recipeOf(stagesUpTo('kits')) }, builder);
  // The route from the fork moves with the tower, and takes its banks along.
  const isFar = (x: number, y: number) => Math.hypot(x - 280, y + 110) > 150 && Math.hypot(x - 140, y - 30) > 90;
  const thingsOf = (world) =>
    world
      .layer(SCENE)
      .parts.flatMap(thingsIn)
      .filter(({ x, z }) => isFar(x, z));
  const nameOf = ({ element, model, x, y, z, size }) =>
    [element, model, ...[x, y, z].map((m) => m.toFixed(1)), size].join();
  const before = built(level);

  test.each([10, -10])(
    'moving the far end of its sightline and its zipline by %i m keeps them, and their names',
    (byX) => {
      const after = built(moved(level, 'tower', byX));
      const [was, now] = [before, after].map(thingsOf);
      const kept = new Set(now.map(nameOf));
      for (const isStrewn of [true, false]) {
        const things = was.filter((thing) => thing.isStrewn === isStrewn);
        expect(things.filter((thing) => kept.has(nameOf(thing))).length / things.length).toBeGreaterThan(0.95);
      }
      const housesIn = (things) => things.filter(({ model }) => model === 'house').map(nameOf);
      expect(housesIn(was).length).toBeGreaterThan(6);
      expect(housesIn(now)).toEqual(housesIn(was));
      // The sea counts too, so that the coast does.
      expect(
        shareKept(
          tilesOf(before).filter(({ x, y }) => isFar(x, y) && Math.hypot(x, y) < 200),
          after,
        ),
      ).toBeGreaterThan(0.95);
      const bridgeIn = (world) =>
        world
          .layer(SCENE)
          .parts.filter((part) => inBox(extentOf(part, builder.memo), -15, 80))
          .flatMap(({ meshes }) => meshes.map(({ positions }) => fingerprint(positions)));
      expect(bridgeIn(after)).toEqual(bridgeIn(before));
    },
  );
});

test('moving the far ends of a village’s roads by 10 m keeps nineteen twentieths of its lots', () => {
  const ends = { east: [170, 10], south: [-60, 160], north: [-70, -165] } as const;
  const roads = Object.keys(ends).map((end) => `town-${end}`);
  const level = sketch({ town: [0, 0, { radius: 44, village: 16 }], ...ends }, roads);
  const builder = new LevelBuilder();
  const lotsOf = (project: Project) =>
    buildWorld({ ...project, flatRecipe: recipeOf(stagesUpTo('villages')) }, builder)
      .finalGraph()
      .nodesOfType('lot')
      .map(({ id, attributes: { x, y, use } }) => [id, use, ...[x, y].map((m) => Number(m).toFixed(1))].join());
  const was = lotsOf(level);
  const kept = Object.keys(ends).flatMap((end) =>
    [10, -10].flatMap((byX) => lotsOf(moved(level, end, byX)).filter((lot) => was.includes(lot))),
  );
  expect(was.length).toBeGreaterThan(10);
  expect(kept.length / (6 * was.length)).toBeGreaterThan(0.95);
});

describe('the example', () => {
  const project = example();
  const builder = new LevelBuilder();
  const world = buildWorld(project, builder);
  const tilesIn = (isIn: (region: string) => boolean) =>
    tilesOf(world).filter(({ region, form }) => form !== 'water' && isIn(region));

  test('gives the same bytes twice, and from a warm cache as from a cold one', async () => {
    const edited = { ...moved(project, 'ferry', 12), rulesOff: ['fray-forest'] };
    const dropped = builder.build({ ...project, seed: 99 });
    for (let step = 0; step < 350; step++) dropped.next();
    const [warm, cold] = [buildWorld(edited, builder), buildWorld(edited)];
    expect(geometryOf(warm)).toBe(geometryOf(cold));
    expect(geometryOf(warm)).not.toBe(geometryOf(world));
    expect(warm.report).toEqual(cold.report);
    for (const format of ['glb', 'json'] as const) {
      expect(Buffer.compare(await exportWorld(warm, format), await exportWorld(cold, format))).toBe(0);
    }
  });

  test('keeps its geometry when everything is renamed and the file is reordered', () => {
    const renamed = <Item extends { label: string }>(items: Item[]) =>
      items.map((item, at) => ({ ...item, label: `Other ${at}` })).reverse();
    const other = {
      ...project,
      bubbles: renamed(project.bubbles),
      routes: renamed(project.routes),
      zones: renamed(project.zones),
    };
    expect(geometryOf(buildUpTo('mesh', other))).toBe(geometryOf(world));
  });

  test.each(['village', 'landing', 'den'])('keeps the pinned ground of %s when the rest is rerolled', (id) => {
    const ground = tilesIn((region) => region === `region:ground.${id}`);
    const rerolled = buildUpTo('cover', { ...project, seed: 8, overrides: world.pin(`bubble:${id}`) });
    const floorAfter = new Map(tilesOf(rerolled).map((tile) => [`${tile.x} ${tile.y}`, tile]));
    const shiftsM = ground.map(({ x, y, elevation }) => Math.abs(floorAfter.get(`${x} ${y}`)!.elevation - elevation));
    expect(Math.max(...shiftsM)).toBeLessThan(0.05);
    expect(shareKept(ground, rerolled)).toBeGreaterThan(0.95);
    expect(
      shareKept(
        tilesIn((region) => region !== `region:ground.${id}`),
        rerolled,
      ),
    ).toBeLessThan(0.2);
  });

  test('keeps what a pinned plate and a pinned region are when the rest is rerolled', () => {
    const graph = world.finalGraph();
    const range = graph
      .nodesOfType('region')
      .find(({ attributes: { terrain, plate } }) => terrain === 'mountain' && plate !== 'plate:zone.temple')!;
    const overrides = [...world.pin('plate:zone.temple'), ...world.pin(range.id)];
    const rerolled = buildUpTo('cover', { ...project, seed: 8, overrides });
    const onPlate = (region: string) => graph.node(region)?.attributes.plate === 'plate:zone.temple';
    expect(
      shareKept(
        tilesIn((region) => onPlate(region) && region.includes('ground.')),
        rerolled,
      ),
    ).toBeGreaterThan(0.95);
    for (const { id, attributes } of graph.nodesOfType('region').filter(({ id }) => onPlate(id) || id === range.id)) {
      const after = rerolled.finalGraph().node(id)?.attributes;
      expect([after?.terrain, after?.form, after?.biome || undefined], id).toEqual([
        attributes.terrain,
        attributes.form,
        attributes.biome,
      ]);
    }
  });

  test('changes only around a bubble that is rerolled', () => {
    const rerolled = buildUpTo('cover', { ...project, overrides: [{ target: 'bubble:hermit', seed: 5 }] });
    expect(
      shareKept(
        tilesIn((region) => region === 'region:ground.hermit'),
        rerolled,
      ),
    ).toBeLessThan(0.2);
    expect(
      shareKept(
        tilesIn(() => true).filter(({ x }) => x > 0),
        rerolled,
      ),
    ).toBeGreaterThan(0.99);
  });

  test('lets a later choice outrank a pin', () => {
    const barrier = world
      .finalGraph()
      .nodesOfType('region')
      .find(({ attributes }) => attributes.form === 'ridge')!;
    const overrides = [
      ...world.pin(barrier.id),
      { target: barrier.id, stage: 'barriers', attributes: { form: 'river' } },
    ];
    expect(
      buildUpTo('features', { ...project, overrides })
        .finalGraph()
        .node(barrier.id)!.attributes.form,
    ).toBe('river');
  });

  test('reports a stage or a rule that no recipe has', () => {
    const overrides = [{ target: 'bubble:den', stage: 'nowhere', attributes: { a: 1 } }];
    const { problems } = buildUpTo('room', { ...project, overrides, rulesOff: ['nothing'] }).report;
    expect(problems.map(({ kind }) => kind)).toEqual(['lapsed-override', 'unknown-name']);
  });

  test('reports an override whose target is gone', () => {
    const { problems } = buildUpTo('features', { ...project, overrides: [{ target: 'bubble:gone', seed: 5 }] }).report;
    expect(problems).toMatchObject([{ kind: 'stranded-override', elements: ['bubble:gone'] }]);
  });
});
