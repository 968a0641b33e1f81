import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../../../shared/geometry/plane';
import { onMap } from '../../../shared/play/body';
import { playLevelOf } from '../../../shared/play/level';
import { piecePlacer } from '../../../shared/play/pieces';
import type { Project } from '../../../shared/project/schema';
import { markersOf } from '../../../shared/scene/markers';
import { vectorFrom } from '../../../shared/scene/meshes/triangles';
import { INSTANCE_STRIDE } from '../../../shared/scene/scene';
import { buildWorld } from '../world/buildWorld';
import { example, sketch } from '../world/diagrams';
import { tester } from './tester';

const levelOf = (project: Project) => playLevelOf(buildWorld(project));

describe('a level with locks', { timeout: 30_000 }, () => {
  const level = levelOf(
    sketch(
      {
        camp: [0, 0, { kind: 'start' }],
        shed: [-80, 0, { grants: ['key'] }],
        vault: [80, 0, { kind: 'goal' }],
        cellar: [0, 80],
        tower: [0, -90, { grants: ['bomb'] }],
        pit: [-80, 80],
      },
      [
        'camp-shed',
        ['camp-vault', { requires: 'key' }],
        ['cellar-camp', { requires: 'key or bomb' }],
        ['camp-tower', { link: 'zipline' }],
        'shed>pit',
      ],
      { items: ['key', 'bomb'].map((id) => ({ id, consumable: true })) },
    ),
  );
  const rideFrom = (me: ReturnType<typeof tester>, end: 'a' | 'b') => {
    me.goTo(onMap(vectorFrom(markersOf(level, 'link')[0][end])), 3);
    me.do({ takesLink: true });
    while (me.state.ride) me.do({});
    me.do({});
  };

  test('a gate stops a player who runs and jumps at it, until the key is fetched and spent', () => {
    const me = tester(level);
    expect(me.follow('vault', { runs: true, jumps: true })).toBe(false);
    expect(me.state.prompt).toBe('Locked: needs key');

    me.do({ respawns: true });
    expect([me.shown('key'), me.follow('shed'), me.shown('key'), me.held()]).toEqual([2, true, 1, { key: 1 }]);
    const leaves = me.shown('gateLeaf');
    expect([me.follow('camp'), me.state.won, me.follow('vault'), me.held()]).toEqual([true, undefined, true, {}]);
    expect(me.shown('gateLeaf')).toBeLessThan(leaves);
    expect(me.state.won!.timeS).toBeGreaterThan(200 / level.player.walkMPerS);
    expect([me.follow('camp'), me.follow('cellar')]).toEqual([true, false]);
  });

  test('a link carries the player both ways, and the player chooses what to spend', () => {
    const me = tester(level);
    rideFrom(me, 'a');
    expect([me.state.bubble, me.held()]).toEqual(['bubble:tower', { bomb: 1 }]);
    rideFrom(me, 'b');
    expect([me.follow('shed'), me.follow('camp'), me.follow('cellar')]).toEqual([true, true, false]);
    expect(me.state.prompt).toBe('Press 1 to spend key, or 2 to spend bomb');
    me.do({ choice: 1 });
    me.do({ respawns: true });
    expect([me.follow('cellar'), me.held()]).toEqual([true, { key: 1 }]);
  });

  test('a figure makes way for a player who stands in its place', () => {
    const { playtest, state } = tester(level);
    const figures = piecePlacer(playtest)(state, true).find(({ model }) => model === 'figure')!;
    expect(figures.placements.length / INSTANCE_STRIDE).toBe(markersOf(level, 'bubble').length - 1);
  });

  test('a drop cannot be jumped back up', () => {
    const me = tester(level, 'shed');
    expect([me.follow('pit'), me.follow('shed', { runs: true, jumps: true })]).toEqual([true, false]);
  });

  test('wild play never leaves the bubbles that it may reach, and no jump exceeds the promise', () => {
    const { jumpUpM, jumpAcrossM } = level.player;
    const me = tester(level, 'pit');
    const spell = fc.record({ turn: fc.integer({ min: -3, max: 3 }), jumps: fc.boolean() });
    const most = { upM: 0, acrossM: 0, overArcM: 0 };
    let [takeOffM, steeredM] = [me.state.body.y, 0];
    for (const { turn, jumps } of fc.sample(spell, { seed: 1, numRuns: 40 })) {
      for (let at = 0; at < 300; at++) {
        const idle = me.playtest.step(me.state, {}).body;
        me.do({ ahead: 1, runs: true, jumps, turn: at === 0 ? turn : 0 });
        const { body } = me.state;
        if (body.isStanding) [takeOffM, steeredM] = [body.y, 0];
        else steeredM += distance(onMap(body), onMap(idle));
        most.upM = Math.max(most.upM, body.y - takeOffM);
        most.acrossM = Math.max(most.acrossM, steeredM);
        // The falling half of a parabola through (0, 0), (across / 2, up) and (across, 0).
        const arcM = (jumpAcrossM / 2) * (1 + Math.sqrt(1 - (body.y - takeOffM) / jumpUpM));
        most.overArcM = Math.max(most.overArcM, steeredM - arcM);
      }
      expect(me.state.bubble).toBe('bubble:pit');
    }
    expect(most.upM).toBeGreaterThan(jumpUpM - 0.1);
    expect(most.upM).toBeLessThanOrEqual(jumpUpM);
    expect(most.acrossM).toBeGreaterThan(jumpAcrossM - 0.5);
    // One step of a slide may fall to either of the two that are compared.
    expect(most.overArcM).toBeLessThan(0.1);
  });

  test('deep water sends the player back to the last bubble', () => {
    const me = tester(level, 'shed');
    me.do({});
    me.state = { ...me.state, body: { ...me.state.body, x: 900, isStanding: false } };
    me.do({}, 4);
    expect(me.state.body).toEqual(me.playtest.start.body);
    expect(me.state.news?.text).toBe('Too deep. Back to shed');
  });
});

test('every road of the example is walked without a jump, at the walking speed', () => {
  const project = example();
  const routes = project.routes.map((route) => ({ ...route, requires: '', requiresBack: undefined }));
  const level = levelOf({ ...project, routes });
  for (const { from, to, legs } of level.walks.filter(({ isLink }) => !isLink)) {
    const [ends, stations] = [[from, to], legs.flat()];
    const me = tester(level, ends[0].slice('bubble:'.length));
    expect(
      stations.every((station) => me.goTo(station, 1.5)),
      ends.join(),
    ).toBe(true);
    expect(me.state.bubble).toBe(ends[1]);
    expect(me.state.walkedM / me.state.timeS).toBeCloseTo(project.player.walkMPerS, 0);
  }
}, 60_000);

test("a walk from a goal is for the nearest start's team, and not the goal's", { timeout: 30_000 }, () => {
  const level = levelOf(
    sketch({ spawn: [0, 0, { kind: 'start', team: 'red' }], flag: [70, 0, { kind: 'goal', team: 'blue' }] }, [
      ['spawn-flag', { team: 'red' }],
    ]),
  );
  const me = tester(level, 'flag');
  expect([me.follow('spawn'), me.state.won]).toEqual([true, undefined]);
});

test('a start that wins says what to bring back, and is won on the return', () => {
  const camp = { kind: 'start', wins: true, requires: 'idol', radius: 10 };
  const me = tester(
    levelOf(sketch({ camp: [0, 0, camp], shrine: [45, 0, { grants: ['idol'], radius: 10 }] }, ['camp-shrine'])),
  );
  me.do({});
  expect(me.state.prompt).toBe('Come back with idol to win');
  expect([me.follow('shrine'), me.state.won, me.follow('camp')]).toEqual([true, undefined, true]);
  expect(me.state.won?.walkedM).toBeGreaterThan(60);
});
