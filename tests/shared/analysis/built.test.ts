import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sight } from '../../../shared/analysis/sight';
import { legsOf, LINK_S, secondsOn } from '../../../shared/analysis/travel/legs';
import { travelOf, withCover } from '../../../shared/analysis/travel/travel';
import { flowOf } from '../../../shared/flow/flowOf';
import { importDiagram } from '../../../shared/formats/importDiagram';
import { SCENE } from '../../../shared/layers/scene';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { HOUSE } from '../world/house';

function measured(project) {
  const builder = new LevelBuilder();
  const world = buildWorld(project, builder);
  const scene = world.layer(SCENE);
  const sight = new Sight(scene, builder.memo);
  const travel = travelOf(flowOf(world.project), legsOf(scene), project.player);
  return { sight, ...withCover(travel, (bubbles) => sight.coverIn(bubbles)) };
}

function expectEqualTeams(project) {
  const [red, blue] = measured(project).sides;
  const timesOf = ({ secondsTo }) => [...secondsTo.values()].sort((one, other) => one - other);
  expect(timesOf(red)).toEqual(timesOf(blue).map((seconds) => expect.closeTo(seconds, 1)));
  expect(red.secondsToGoal).toBeCloseTo(blue.secondsToGoal!, 1);
  expect(red.cover).toBeGreaterThan(0);
  expect(red.cover).toBeCloseTo(blue.cover!, 2);
}

test.each(['rotation', 'left-right'] as const)('two keeps in %s have equal times and equal cover', (kind) => {
  const keep = (team, other, [x, y]) => ({
    [`${team}Yard`]: [16 * x, 0, { radius: 9, kind: 'arena', storey: 0, roofed: false }],
    [`${team}Spawn`]: [40 * x, 8 * y, { radius: 5, kind: 'start', storey: 1, team }],
    [`${team}Flag`]: [20 * x, -26 * y, { radius: 6, kind: 'goal', storey: -1, team: other }],
  });
  const bubbles = { ...keep('red', 'blue', [1, 1]), ...keep('blue', 'red', [-1, kind === 'left-right' ? 1 : -1]) };
  const routes = ['redSpawn-redYard', 'redYard-redFlag', 'blueSpawn-blueYard', 'blueYard-blueFlag', 'redYard-blueYard'];
  expectEqualTeams(sketch(bubbles, routes, { space: 'rooms', symmetry: { kind } }));
});

const FORTS = `${process.env.CRATON_REFERENCE_DATA}/briefs/forts.craton`;

test.skipIf(!existsSync(FORTS))('the reference forts have equal times and equal cover', async () => {
  expectEqualTeams((await importDiagram(readFileSync(FORTS), FORTS)).project);
});

test('indoors, nobody sees through a floor or a false wall, and a ladder takes its walk as well', () => {
  const { sight, legs } = measured(HOUSE);
  const seen = sight.viewshedOf('bubble:hall');
  expect(seen.filter(({ x, y }) => Math.hypot(x, y) < 4).length).toBeGreaterThan(10);
  expect(seen.filter(({ x, storey }) => x < -12 || storey === 2 || storey === -1)).toEqual([]);
  expect(sight.undrawnViews().filter(({ from, to }) => [from, to].includes('bubble:den'))).toEqual([]);
  const ladder = legs.find(({ to }) => to === 'bubble:loft')!;
  expect(secondsOn(ladder, HOUSE.player)).toBeGreaterThan(LINK_S + 20 / HOUSE.player.walkMPerS);
});
