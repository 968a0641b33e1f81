import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../shared/cache/fingerprint';
import { recipeFor } from '../../../shared/grammar/library';
import { GROUNDS } from '../../../shared/land/shapes/features';
import { defineLayer } from '../../../shared/pipeline/layers';
import { defineOperator } from '../../../shared/pipeline/operator';
import { FLAT_RECIPE } from '../../../shared/surfaces/flat';
import { SURFACE_RECORDS } from '../../../shared/surfaces/surfaces';
import { doJob } from '../../../shared/world/doJob';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { ALL_SPACES, indoors } from '../built/levels';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { geometryOf } from '../world/measures';
import { recipeOf, stagesUpTo } from '../world/recipes';

const level = (more = {}) =>
  sketch({ a: [0, 0, { kind: 'start' }], b: [85, 10, { kind: 'hub', village: 4 }] }, ['a-b'], more);

describe('an operator from outside the engine', () => {
  const BEACONS = defineLayer<{ x: number; y: number }[]>('beacons');
  const placeBeacons = defineOperator({
    id: 'place-beacons',
    reads: { grounds: GROUNDS },
    writes: { beacons: BEACONS },
    parameters: { east: { label: 'East', usual: 1, least: 0, most: 9 } },
    *run({ grounds }, { east }) {
      const beacons = grounds.map(({ x, y }) => ({ x: x + east, y }));
      yield { name: 'Place beacons', detail: `${beacons.length} beacons`, layers: { beacons } };
    },
  });
  const stage = {
    id: 'beacons',
    name: 'Beacons',
    level: 'regions',
    operator: 'place-beacons',
    parameters: { east: 5 },
  };
  const build = (stages) => buildWorld(level({ flatRecipe: recipeOf(stages) }), new LevelBuilder([placeBeacons]));

  test('makes a layer of its own, at its step of the timeline', () => {
    const world = build([...stagesUpTo('grounds'), stage]);
    const step = world.report.steps.findIndex(({ stage }) => stage === 'beacons');
    expect(world.report.steps[step]).toMatchObject({ name: 'Place beacons', detail: '2 beacons', tier: 'regions' });
    expect(world.stateAt(step - 1).layers.get(BEACONS)).toBeUndefined();
    expect(world.stateAt(step).layers.get(BEACONS)).toEqual([
      { x: 5, y: 0 },
      { x: 90, y: 10 },
    ]);
  });

  test('is refused before the layer that it reads', () => {
    expect(() => build([...stagesUpTo('places'), stage])).toThrow('"Beacons": It needs the grounds');
  });
});

test('an operator whose edit changed nothing runs again on another graph', () => {
  const relabel = defineOperator({
    id: 'relabel',
    reads: {},
    *run() {
      yield { name: 'Relabel', detail: '', edit: (graph) => graph.setAttributes('bubble:a', { label: 'Home' }) };
    },
  });
  const builder = new LevelBuilder([relabel]);
  const flatRecipe = recipeOf([{ id: 'relabel', name: 'Relabel', level: 'flow', operator: 'relabel' }]);
  for (const label of ['Home', 'Camp']) {
    const world = buildWorld(sketch({ a: [0, 0, { label }] }, [], { flatRecipe }), builder);
    expect(world.finalGraph().node('bubble:a').attributes.label).toBe('Home');
  }
});

test('a zone whose space a flow rule has set is built in that space', () => {
  const rule = { id: 'wall', match: { nodes: { z: { type: 'zone' } } }, replace: { set: { z: { space: '"rooms"' } } } };
  const world = buildWorld(
    sketch({ a: [0, 0, { kind: 'start' }], b: [70, 0, { zone: 'keep', radius: 6 }] }, ['a-b'], {
      zones: [{ id: 'keep' }],
      rules: [rule],
      flatRecipe: recipeOf([
        { id: 'walls', name: 'Walls', level: 'flow', program: { kind: 'once', rules: ['wall'] } },
        ...stagesUpTo('partition'),
      ]),
    }),
  );
  expect(world.finalGraph().node('room:b')?.attributes.space).toBe('rooms');
});

/** Builds with every operator watched. */
function watched(surface: 'flat' | 'planet', onRun, onPass = (_) => {}) {
  return new LevelBuilder(
    SURFACE_RECORDS[surface].recipe.operators.map((operator) => ({
      ...operator,
      *run(context, parameters) {
        onRun(operator.id);
        for (const pass of operator.run(context, parameters)) {
          onPass(pass);
          yield pass;
        }
      },
    })),
  );
}

const RAISE = { id: 's', brush: 'raise', height: 2, radius: 6, points: [[40, 70]] };

test('a stage runs again only if something that it reads has changed', () => {
  let ran: string[] = [];
  const builder = watched('flat', (id) => ran.push(id));
  const rerunBy = (more) => {
    ran = [];
    buildWorld(level(more), builder);
    return ran;
  };
  expect(rerunBy({})).toEqual(recipeFor(level()).stages.flatMap(({ operator }) => operator ?? []));
  expect(rerunBy({ stickyNotes: [{ id: 'n', text: 'Later', x: 0, y: 0 }] })).toEqual([]);
  expect(rerunBy({ voxels: { sizeM: 4 } })).toEqual(['build-voxels']);
  expect(rerunBy({ strokes: [RAISE] })).toContain('build-mesh');
  expect(ran).not.toContain('lay-ways');
  expect(ran).not.toContain('lay-tiles');
});

test('so does a stage of rooms, and a level that has land too runs every operator', () => {
  let ran: string[] = [];
  const builder = watched('flat', (id) => ran.push(id));
  const rerunBy = (project) => {
    ran = [];
    buildWorld(project, builder);
    return ran;
  };
  expect([...new Set(rerunBy(ALL_SPACES))]).toEqual(FLAT_RECIPE.operators.map(({ id }) => id));
  const rooms = indoors({ a: [0, 0], b: [16, 0] }, ['a-b']);
  expect(rerunBy(rooms)).toContain('lay-corridors');
  expect(rerunBy({ ...rooms, stickyNotes: [{ id: 'n', text: 'Later', x: 0, y: 0 }] })).toEqual([]);
  expect(rerunBy({ ...rooms, roomStyles: [{ id: 'stone', postM: 0 }] })).toContain('build-rooms');
  expect(ran).not.toContain('lay-corridors');
});

test('after any edits, a build that skips stages equals a fresh one', () => {
  const edits = {
    seed: [1, 2],
    theme: ['temperate', 'alpine'],
    strokes: [[], [RAISE]],
    rulesOff: [[], ['wash-beach']],
    overrides: [
      [],
      [{ target: 'region:ground.a', stage: 'places', attributes: { dressing: 'bare' } }],
      [{ target: 'bubble:b', seed: 7 }],
    ],
    player: [{}, { jumpUpM: 2 }],
    flatRecipe: [undefined, [{ id: 'wilderness', parameters: { relief: 0.5 } }], [{ id: 'barriers', off: true }]],
  };
  const anyEdit = fc.oneof(
    ...Object.entries(edits).map(([field, values]) => fc.record({ [field]: fc.constantFrom(...values.slice(1)) })),
  );
  const [builder, fields] = [new LevelBuilder(), {}];
  const gist = (world) => [geometryOf(world), world.report, world.finalGraph().snapshot()];
  buildWorld(level(), builder);
  for (const edit of fc.sample(anyEdit, { seed: 3, numRuns: 9 })) {
    const project = level(Object.assign(fields, edit));
    expect(gist(buildWorld(project, builder))).toEqual(gist(buildWorld(project)));
  }
});

test.each(['flat', 'planet'] as const)(
  'no stage of a %s recipe changes a layer that an earlier one made',
  (surface) => {
    const made: [unknown, string][] = [];
    const note = (pass) => Object.values(pass.layers ?? {}).forEach((layer) => made.push([layer, fingerprint(layer)]));
    const strokes = [{ ...RAISE, surface, points: [[40, 40]] }];
    buildWorld(
      level({ surface, strokes, planet: { tiles: 2562 } }),
      watched(surface, () => {}, note),
    );
    expect(made.length).toBeGreaterThan(10);
    expect(made.map(([layer]) => fingerprint(layer))).toEqual(made.map(([, print]) => print));
  },
);

test.each(['organic', 'hex'])(
  'a host that does the jobs of %s tiles on copies of their data gets the same land',
  (tiling) => {
    const project = level({ tiling });
    const build = new LevelBuilder().build(project);
    const kinds = new Set();
    let next = build.next();
    while (!next.done) {
      const jobs = next.value.jobs && [...next.value.jobs].map((job) => structuredClone(job));
      for (const { kind } of jobs ?? []) kinds.add(kind);
      next = build.next(jobs?.map((job) => structuredClone(doJob(job))));
    }
    expect([...kinds]).toEqual(['tiles', 'mesh', 'roam']);
    expect(next.value.report.promise).toBe('kept');
    expect(geometryOf(next.value)).toBe(geometryOf(buildWorld(project)));
  },
);
