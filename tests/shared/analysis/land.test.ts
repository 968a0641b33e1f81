import { describe, expect, test } from 'vitest';
import { progressionFrom } from '../../../shared/analysis/progression';
import { Sight } from '../../../shared/analysis/sight';
import { legsOf } from '../../../shared/analysis/travel/legs';
import { travelOf } from '../../../shared/analysis/travel/travel';
import { flowOf } from '../../../shared/flow/flowOf';
import { markerNodeOf } from '../../../shared/formats/glb/nodes/markerNodes';
import { SCENE } from '../../../shared/layers/scene';
import { checkLogic } from '../../../shared/logic/checkLogic';
import { createProject, type Project } from '../../../shared/project/schema';
import { markersOf } from '../../../shared/scene/markers';
import { solidsOf } from '../../../shared/scene/scene';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { sketch } from '../logic/sketch';
import { buildWorld } from '../world/buildWorld';

test('travel finds times by team, the meeting, the loop, the chokepoint and the dead end', () => {
  const project = sketch(['start1-a', 'a-b', 'b-start2', 'a-c', 'c-b', 'c-goal', 'b-nook'], {
    start1: { team: 'red' },
    start2: { team: 'blue' },
    'a-c': { team: 'blue' },
  });
  const legs = project.routes.flatMap(({ id, from, to }) =>
    [
      [from, to],
      [to, from],
    ].map(([one, other]) => ({
      way: id,
      route: `route:${id}`,
      from: `bubble:${one}`,
      to: `bubble:${other}`,
      lengthM: 45,
    })),
  );
  const { sides, meetings, loops, chokepoints, deadEnds } = travelOf(flowOf(project), legs, project.player);
  expect(sides.map(({ team, secondsToGoal }) => [team, secondsToGoal])).toEqual([
    ['red', 40],
    ['blue', 30],
  ]);
  expect(meetings).toEqual([{ elements: ['route:a-b'], seconds: 15 }]);
  expect(loops.map(({ seconds }) => seconds)).toEqual([30]);
  expect([chokepoints, deadEnds]).toEqual([['route:c-goal'], ['bubble:nook']]);
});

test('a start that wins is the end of the critical path, and travel times the way there and back', () => {
  const project = sketch(['start-a', 'a-shrine'], {
    start: { wins: true, requires: 'idol' },
    shrine: { grants: ['idol'] },
  });
  const graph = flowOf(project);
  expect(checkLogic(graph)).toEqual([]);
  const { criticalPath } = progressionFrom(graph, graph.node('bubble:start')!);
  expect(criticalPath).toMatchObject(['start', 'a', 'shrine', 'a', 'start'].map((id) => ({ bubble: `bubble:${id}` })));
  const legs = graph.edgesOfType('route').flatMap(({ id, from, to }) => [
    { way: id, from, to, lengthM: 45 },
    { way: id, from: to, to: from, lengthM: 45 },
  ]);
  expect(travelOf(graph, legs, project.player).sides[0].secondsToGoal).toBe(40);
  expect(checkLogic(flowOf(sketch(['start-a'], { start: { wins: true } }))).map(({ kind }) => kind)).toContain(
    'won-at-once',
  );
});

describe('on built land', { timeout: 120_000 }, () => {
  const plain = createProject({
    zones: [{ id: 'vale' }],
    bubbles: [
      { id: 'a', x: 0, y: 0, zone: 'vale' },
      { id: 'b', x: 100, y: 0 },
    ],
    routes: [{ id: 'road', from: 'a', to: 'b', waypoints: [[50, 40]] }],
  });
  const landOf = (project: Project) => buildWorld(project).layers.all({ scene: SCENE })!;

  test('a way is as long as its bends make it', () => {
    const [there, back] = legsOf(landOf(plain).scene);
    expect(there.lengthM).toBe(back.lengthM);
    expect(there.lengthM! / (2 * Math.hypot(50, 40))).toBeCloseTo(1.05, 0.7);
  });

  function sightOn(project: Project) {
    const builder = new LevelBuilder();
    const land = buildWorld(project, builder).layer(SCENE);
    const seen = new Sight(land, builder.memo).viewshedOf('bubble:a');
    return {
      seesMiddles: project.bubbles.map(({ x }) => seen.some((point) => Math.hypot(point.x - x!, point.y) < 8)),
      undrawn: new Sight(land, builder.memo).undrawnViews().map(({ lengthM }) => lengthM),
      open: new Sight({ ...land, markers: markersOf(land, 'bubble') }, builder.memo).undrawnViews().length,
    };
  }

  test('a view across open ground is listed until it is drawn, and one that the land screens is not', () => {
    const bubbles = [0, 44].map((x) => ({ id: x ? 'b' : 'a', x, y: 0, zone: 'vale', height: 8 }));
    const field = createProject({ zones: [{ id: 'vale', open: true }], bubbles });
    const lines = (hidden: boolean) => ({ sightlines: [{ id: 'view', from: 'b', to: 'a', hidden }] });
    expect(sightOn(field)).toEqual({ seesMiddles: [true, true], undrawn: [expect.closeTo(44, -1)], open: 1 });
    expect(sightOn({ ...field, ...lines(false) })).toMatchObject({ undrawn: [], open: 1 });
    expect(sightOn({ ...plain, ...lines(true) })).toEqual({ seesMiddles: [true, false], undrawn: [], open: 0 });
  });

  test('annotations reach the marks, and change no geometry', () => {
    const written = { color: 'red', tags: ['wet'], notes: 'Drips.', properties: { music: 'cave', level: 3 } };
    const more = { ...written, team: 'blue', intensity: 9, duration: 3 };
    const annotated = createProject({
      player: { walkMPerS: 9 },
      zones: [{ ...plain.zones[0], ...written }],
      bubbles: plain.bubbles.map((bubble) => ({ ...bubble, ...more })),
      routes: [{ ...plain.routes[0], ...more }],
      stickyNotes: [{ id: 'note', x: 500, y: 500 }],
    } as Project);
    const land = landOf(annotated);
    const shapesOf = ({ scene: { parts } }: typeof land) =>
      JSON.stringify([solidsOf(parts).map(({ positions }) => positions), parts.map(({ instances }) => instances)]);
    expect(shapesOf(land) === shapesOf(landOf(plain))).toBe(true);
    const withSecret = { ...annotated, routes: [{ ...annotated.routes[0], secret: true }] };
    expect(
      land.scene.markers.map((marker) => markerNodeOf(marker, { graph: flowOf(withSecret), notes: true }).craton),
    ).toMatchObject([
      { id: 'a', ...written, team: 'blue', zone: { id: 'vale', ...written } },
      { id: 'b' },
      { id: 'road', ...written, team: 'blue', secret: true },
    ]);
  });
});
