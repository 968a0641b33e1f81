import { expect, test } from 'vitest';
import { EYE_M } from '../../../shared/play/body';
import { playLevelOf } from '../../../shared/play/level';
import { piecePlacer } from '../../../shared/play/pieces';
import { ALL_SPACES, indoors } from '../built/levels';
import { buildWorld } from '../world/buildWorld';
import { HOUSE } from '../world/house';
import { tester } from './tester';

const level = playLevelOf(buildWorld(HOUSE));
const leavesOf = (me) => piecePlacer(me.playtest)(me.state).find(({ model }) => model === 'doorLeaf')!.placements;

test('stairs, a spiral and a ramp are walked both ways without a jump', () => {
  const me = tester(level);
  const heights = ['study', 'hall', 'kitchen', 'cellar', 'crypt', 'cellar', 'kitchen'].map(
    (room) => me.follow(room) && me.state.body.y,
  );
  expect(heights).toEqual([4, 0, 0, -4, 0, -4, 0].map((heightM) => expect.closeTo(heightM, 1)));
});

test('a locked door holds a player who runs and jumps, swings open for its key, and a drop beyond leads only down', () => {
  const keyless = tester(level, 'study');
  keyless.state = { ...keyless.state, collectedS: new Map([['bubble:study', 0]]) };
  expect([keyless.follow('attic', { runs: true, jumps: true }), keyless.state.prompt]).toEqual([
    false,
    'Locked: needs key',
  ]);

  const me = tester(level);
  expect([me.follow('study'), me.held()]).toEqual([true, { key: 1 }]);
  const shut = leavesOf(me);
  expect([me.follow('attic'), me.held(), me.state.won !== undefined]).toEqual([true, {}, true]);
  expect(leavesOf(me)).not.toEqual(shut);
  expect([me.follow('kitchen'), me.follow('attic', { runs: true, jumps: true })]).toEqual([true, false]);
});

test('a false wall is walked through, and a one-way door only from its own side', () => {
  const me = tester(level);
  expect(['den', 'hall', 'porch', 'hall'].map((room) => me.follow(room))).toEqual([true, true, true, false]);
  expect(me.state.prompt).toBe('No way back by this route');
});

test('a ladder climbs its shaft, and is out of reach from the room beside it', () => {
  const me = tester(level, 'study');
  const [up, on] = level.walks.find(({ isLink }) => isLink)!.legs;
  me.do({ takesLink: true });
  expect(me.state.ride).toBeUndefined();
  expect(up.every((post) => me.goTo(post, 0.4))).toBe(true);
  expect(me.state.prompt).toBe('Press E to take the ladder to loft');
  me.do({ takesLink: true });
  me.do({}, 0.5);
  expect(me.state.body.y).toSatisfy((heightM) => heightM > up.at(-1)!.heightM && heightM < on[0].heightM);
  me.do({}, 3);
  expect([on.every((post) => me.goTo(post, 0.4)), me.state.bubble]).toEqual([true, 'bubble:loft']);
});

test('a player who jumps for ever stays under the ceiling, and in the room', () => {
  const me = tester({ ...level, player: { ...level.player, jumpUpM: 3 } }, 'porch');
  let highestM = 0;
  for (let at = 0; at < 900; at++) {
    me.do({ ahead: 1, runs: true, jumps: true, turn: at % 100 === 0 ? 1.3 : 0 });
    highestM = Math.max(highestM, me.state.body.y);
  }
  expect(highestM + EYE_M).toSatisfy((eyeM) => eyeM > 3 && eyeM < 3.45);
  expect(me.state.bubble).toBe('bubble:porch');
});

test('a stairwell is climbed, and a lift leads back down', () => {
  const rooms = {
    lobby: [0, 0, { kind: 'start', storey: 0 }],
    office: [26, 0, { storey: 6 }],
    bar: [0, 26, { storey: 0 }],
  };
  const tower = playLevelOf(buildWorld(indoors(rooms, ['lobby-office', ['office-bar', { link: 'lift' }]])));
  const me = tester(tower);
  expect([me.follow('office'), me.state.body.y]).toEqual([true, expect.closeTo(24, 1)]);
  const [to, from] = tower.walks.find(({ isLink }) => isLink)!.legs;
  expect(to.every((post) => me.goTo(post, 0.4))).toBe(true);
  me.do({ takesLink: true });
  me.do({}, 8);
  expect([from.every((post) => me.goTo(post, 0.4)), me.state.bubble]).toEqual([true, 'bubble:bar']);
});

test('one walk leads from the land through a door and a cellar into a cave, and back', () => {
  const me = tester(playLevelOf(buildWorld(ALL_SPACES)));
  const stops = ['hall', 'cellar', 'grotto', 'cellar', 'hall', 'meadow'];
  expect(stops.filter((stop) => me.follow(stop))).toEqual(stops);
});
