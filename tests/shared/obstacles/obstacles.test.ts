import { WebIO } from '@gltf-transform/core';
import { describe, expect, test } from 'vitest';
import { flowOf } from '../../../shared/flow/flowOf';
import { Twins } from '../../../shared/flow/twins';
import { placeOfBubble, waysAmong } from '../../../shared/flow/ways';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { angleOf, between, distance, offsetOf } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { chooseObstacles } from '../../../shared/obstacles/chooseObstacles';
import { onMap } from '../../../shared/play/body';
import { playLevelOf, type PlayLevel } from '../../../shared/play/level';
import { createProject } from '../../../shared/project/schema';
import { markersOf } from '../../../shared/scene/markers';
import { vectorFrom } from '../../../shared/scene/meshes/triangles';
import { tester } from '../play/tester';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { ITEMS, starOf } from './levels';

/** For each route of a chain whose first bubble holds `grants`: its obstacle, or why it has none. */
function choicesFor(items: object[], routes: object[], more: object = {}, grants: string[][] = []) {
  const bubbles = [0, ...routes].map((_, at) => [
    `b${at}`,
    [90 * at, 0, { grants: grants[at], kind: at ? 'place' : 'start' }],
  ]);
  const project = sketch(
    Object.fromEntries(bubbles),
    routes.map((route, at) => [`b${at}-b${at + 1}`, route]),
    { items, ...more },
  );
  const graph = flowOf(project);
  const places = graph.nodesOfType('bubble').map((bubble) => placeOfBubble(graph, bubble));
  const ways = waysAmong(graph, places, () => false);
  const problems = chooseObstacles(ways, { graph, player: project.player, twins: new Twins(project, places, ways) });
  return ways.map((way) => way.obstacle ?? problems.find(({ elements }) => elements[0] === way.route)?.message);
}

describe('a route gets an obstacle only where that plays as its lock does', () => {
  const boots = (jumpUpM: number, id = 'boots') => ({ id, ability: { jumpUpM } });

  test.each([
    [
      'too small a gain',
      [boots(1.6)],
      { requires: 'boots' },
      {},
      /jumps 1.25 m without "boots".*Make it 1.85 m or more/,
    ],
    ['a player who swims', ITEMS, { requires: 'water' }, { player: { swims: true } }, /swims without "Fins" too/],
    ['an item that is spent', [{ ...boots(3), consumable: true }], { requires: 'boots' }, {}, /is consumable/],
    ['water that is free one way', ITEMS, { requires: 'water', requiresBack: '' }, {}, /free in one direction/],
    [
      'another lock on the way back',
      ITEMS,
      { requires: 'ledge', requiresBack: 'gap' },
      {},
      /other items in one direction/,
    ],
    ['an obstacle of another ability', ITEMS, { requires: 'ledge', obstacle: 'gap' }, {}, /does not pass a gap/],
  ])('%s is warned of', (_, items, route, more, words) => {
    expect(choicesFor(items, [route], more)).toEqual([expect.stringMatching(words)]);
  });

  test('a larger lock, a link and a chosen gate have none, and need no warning', () => {
    const routes = [
      { requires: 'ledge and gap' },
      { requires: 'anchor', link: 'zipline' },
      { requires: 'gap', obstacle: 'gate' },
    ];
    expect(choicesFor(ITEMS, routes)).toEqual([undefined, undefined, undefined]);
  });

  test('an item with several abilities passes the first that is fair, or the one that is chosen', () => {
    const wings = { id: 'wings', ability: { jumpUpM: 1.3, jumpAcrossM: 8, swims: true } };
    const routes = [{ requires: 'wings' }, { requires: 'wings', obstacle: 'water' }];
    expect(choicesFor([wings], routes)).toMatchObject([{ kind: 'gap' }, { kind: 'water' }]);
  });

  test('a better jump spoils the ledges of a lesser one, unless it is found beyond them', () => {
    const [items, routes] = [
      [boots(2.25), boots(3.25, 'better')],
      [{ requires: 'boots' }, { requires: 'better' }],
    ];
    expect(choicesFor(items, routes, {}, [['boots'], ['better']])).toMatchObject([{ sizeM: 1.75 }, { sizeM: 2.75 }]);
    expect(choicesFor(items, routes, {}, [['boots', 'better']])[0]).toMatch(/jumps 3.25 m without "boots"/);
  });
});

/** Runs at an obstacle from one side, with every ability or with none, and tries whatever a person would. */
function getsPast(level: PlayLevel, kind: string, side: number, isAble: boolean) {
  const me = tester(level, 'hub');
  if (isAble) me.do({});
  const { stands } = markersOf(level, 'threshold').find(({ obstacle }) => obstacle?.kind === kind)!.obstacle!;
  const [near, far] = [stands[side], stands[1 - side]].map(vectorFrom);
  const facing = angleOf(offsetOf(onMap(near), onMap(far)));
  // A stride from the edge.
  me.state = { ...me.state, facing, body: me.playtest.groundUnder(near) };
  for (let step = 0; step < 420 && !me.state.news?.text.includes('Back to'); step++) {
    const goneM = distance(onMap(near), onMap(me.state.body));
    if (distance(onMap(far), onMap(me.state.body)) < 0.7 && Math.abs(me.state.body.y - far.y) < 0.3) return true;
    const isPast = goneM > distance(onMap(near), onMap(far));
    if (isPast && me.state.body.isStanding) return true;
    me.do({ ahead: isPast ? 0 : 1, runs: true, takesLink: true, jumps: goneM > (kind === 'ledge' ? 0 : 0.8) });
  }
  return false;
}

describe.each([
  ['land', {}],
  ['hexes', { tiling: 'hex' }],
  ['rooms', { space: 'rooms' }],
  ['caves', { space: 'caves' }],
  ['streets', { space: 'streets' }],
])('in %s', (_, more) => {
  test('the walk passes each obstacle from either side with its ability, and from neither without', () => {
    const world = buildWorld(starOf(more));
    expect(world.report.problems).toEqual([]);
    const level = playLevelOf(world);
    expect(level.pieces.filter(({ role }) => role === 'gate')).toEqual([]);
    const tries = [0, 1].flatMap((side) => [false, true].map((isAble) => [side, isAble] as const));
    expect(ITEMS.map(({ id }) => [id, tries.map((each) => getsPast(level, id, ...each))])).toEqual(
      ITEMS.map(({ id }) => [id, [false, true, false, true]]),
    );
  });
});

test.each(['land', 'rooms'])('in %s, anyone comes down a ledge that is free on the way back', (space) => {
  const world = buildWorld(starOf({ space }, { requiresBack: '' }, ['ledge']));
  expect(world.report.problems).toEqual([]);
  expect([0, 1].map((side) => getsPast(playLevelOf(world), 'ledge', side, false))).toEqual([false, true]);
});

describe('a sequence break is reported, with the way drawn', () => {
  const project = starOf({ items: [{ ...ITEMS[0], ability: { jumpUpM: 3.25 } }] }, {}, ['ledge']);
  const withBoxAt = ({ x, y }, heightM: number) =>
    buildWorld(createProject({ ...project, objects: [{ id: 'step', model: 'box', x, y, size: [1.2, heightM, 1.2] }] }));

  test('where a box is a step up a ledge', () => {
    const [{ obstacle }] = markersOf(buildWorld(project).layer(SCENE), 'threshold');
    const [near, far] = obstacle!.stands.map((stand) => onMap(vectorFrom(stand)));
    const place = between(near, far, -0.1);
    const { problems } = withBoxAt({ x: place.x - 0.4, y: place.y + 2 }, 1.2).report;
    expect(problems).toMatchObject([{ kind: 'sequence-break', severity: 'error' }]);
    expect(problems[0].message).toMatch(
      /without "Spring boots".* from "hub" to "ledge" past the ledge.*The box .* is the step/,
    );
    expect(problems[0].jump![1].y - obstacle!.stands[0][1]).toBeCloseTo(2.25, 0);
  });

  test('where only the higher jump gets onto a box by the rim', () => {
    const { outline } = buildWorld(project).layer(SCENE).floors![0].own!;
    const edge = outline.reduce((most, corner) => (corner.y < most.y ? corner : most));
    const { problems } = withBoxAt({ x: edge.x, y: edge.y + 1.5 }, 3).report;
    expect(problems).toMatchObject([
      { kind: 'sequence-break', message: expect.stringMatching(/with "Spring boots".*The box/), jump: [{}, {}] },
    ]);
  });
});

test('the GLB names each obstacle and ability, has a hazard in each chasm and channel, and bars none', async () => {
  const document = await new WebIO().readBinary(await exportWorld(buildWorld(starOf({ space: 'rooms' })), 'glb'));
  const extras = document
    .getRoot()
    .listNodes()
    .map((node) => node.getExtras().craton ?? {});
  const withRole = (wanted: string) => extras.filter(({ role }) => role === wanted);
  expect(withRole('threshold').map(({ obstacle, anchor }) => [obstacle, anchor?.length])).toEqual(
    ITEMS.map(({ id }) => [id, id === 'anchor' ? 3 : undefined]),
  );
  expect(withRole('item').map(({ ability }) => ability)).toEqual(ITEMS.map(({ ability }) => ability));
  expect(withRole('hazard').map(({ kind }) => kind)).toEqual(['fall', 'water', 'fall']);
  expect(withRole('barrier')).toEqual([]);
});
