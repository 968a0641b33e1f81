import { describe, expect, test } from 'vitest';
import { beatsOf, playThrough } from '../../../shared/analysis/pacing';
import { backtrackingIn, progressionFrom } from '../../../shared/analysis/progression';
import { flowOf } from '../../../shared/flow/flowOf';
import { localIdOf } from '../../../shared/graph/elementId';
import { checkLogic } from '../../../shared/logic/checkLogic';
import type { Play } from '../../../shared/logic/plays';
import { startsOf } from '../../../shared/logic/search';
import { readRequirement } from '../../../shared/project/requirement';
import { keyDungeon } from './dungeons';
import { sketch } from './sketch';

const findingsOf = (...given: Parameters<typeof sketch>) =>
  checkLogic(flowOf(sketch(...given))).map(({ kind, elements }) =>
    `${kind} ${elements.map(localIdOf).join(' ')}`.trim(),
  );
const bubblesOf = (play: Play) => play.map(({ bubble }) => localIdOf(bubble)).join(' ');

test.each([
  ['key and', 'and', 'Expected an item after "and".'],
  ['key rope', 'rope', 'Expected "and" or "or", but found "rope".'],
  ['(key or 2)', ')', 'Expected an item, but found ")".'],
  ['(key', 'key', 'Expected "and", "or" or ")" after "key".'],
  ['key & rope', '&', 'Expected "and" or "or", but found "&".'],
  ['('.repeat(20_000), '(', 'This is nested more than 64 deep.'],
])('a mistake in a requirement has a place (%#)', (text, marked, reason) => {
  const { mistake } = readRequirement(text);
  expect([text.slice(mistake?.start, mistake?.end), mistake?.reason]).toEqual([marked, reason]);
});

describe('findings', () => {
  const KEY_IN_A = { a: { grants: ['key'] } };

  test.each<[string, Parameters<typeof sketch>, string[]]>([
    ['a sound lock and key', [['start-a', 'start-goal: key'], KEY_IN_A], []],
    ['a drop before the key', [['start-a', 'start>b', 'b-goal: key'], KEY_IN_A], ['softlock start>b b']],
    [
      'a key behind its own lock',
      [['start-a: key', 'a-goal'], KEY_IN_A],
      ['unwinnable start goal start-a', 'key-behind-lock start-a a', 'unreachable a goal'],
    ],
    [
      'a bubble that needs what only it grants',
      [['start-a', 'start-goal'], { a: { grants: ['key'], requires: 'key' } }],
      ['key-behind-lock a'],
    ],
    [
      'a bubble that can do without what it grants',
      [['start-a', 'start-goal'], { start: { grants: ['rope'] }, a: { grants: ['key'], requires: 'key or rope' } }],
      [],
    ],
    [
      'a lock with a way round',
      [['start-b: rope', 'start-a', 'a-b', 'b-goal'], { a: { grants: ['rope'] } }],
      ['bypassed-lock start-b'],
    ],
    [
      'a shortcut',
      [['start-b: rope', 'start-a', 'a-b', 'b-goal'], { a: { grants: ['rope'] }, 'start-b': { style: 'shortcut' } }],
      [],
    ],
    ['a point of no return', [['start-a', 'a>b', 'b-goal']], ['no-return a>b']],
    ['a drop that loops back', [['start-a', 'a>b', 'b-start', 'b-goal']], []],
    ['an unused item', [['start-a', 'a-goal'], KEY_IN_A], ['unused-item a key']],
    ['an item that nothing grants', [['start-goal: not curse']], ['missing-item start-goal']],
    ['a needed secret', [['start-goal'], { 'start-goal': { secret: true } }], ['needs-secret start-goal']],
    [
      'a one-way route in the open',
      [['start>goal'], { start: { zone: 'open' }, goal: { zone: 'open' } }],
      ['open-zone start>goal'],
    ],
    [
      "a team's route in the open",
      [['start-goal'], { start: { zone: 'open' }, goal: { zone: 'open' }, 'start-goal': { team: 'red' } }],
      ['team-in-the-open start-goal'],
    ],
    ['an unreadable lock', [['start-goal: or']], ['bad-requirement start-goal']],
    ['no ends', [['a-b']], ['missing-start', 'missing-goal']],
    ['an item named like a built-in', [['start-goal: __proto__'], { start: { grants: ['__proto__'] } }], []],
  ])('%s', (_, given, expected) => expect(findingsOf(...given)).toEqual(expected));

  const wings = [...'0123456789'];
  const keys = Object.fromEntries(wings.map((wing) => [`k${wing}`, { grants: ['key'] }]));
  const rooms = wings.flatMap((n) => [
    `start-a${n}`,
    `a${n}-k${n}`,
    `start-d${n}: key`,
    `d${n}-e${n}`,
    `e${n}-f${n}`,
    `f${n}-g${n}`,
  ]);

  test('ten keys and ten doors in any order are decided on a twentieth of the budget, drops and all', () => {
    const drops = wings.map((wing) => `g${wing}>start`);
    const graph = flowOf(
      sketch([...rooms, ...drops, 'g9>pit', 'pit-goal: rope'], { ...keys, pit: { grants: ['rope'] } }),
    );
    expect(checkLogic(graph, 100_000).map(({ kind }) => kind)).toEqual(['no-return']);
  });

  test('what a drop demands cannot have been skipped, so ten keys and doors before it are decided', () => {
    const hall = wings.flatMap((n, at) => [`${at ? `h${at - 1}` : 'start'}-h${n}`, `h${n}-k${n}`, `h${n}-d${n}: key`]);
    const project = sketch([...hall, 'h9>pit: hook', 'pit-goal: hook'], { ...keys, d9: { grants: ['hook'] } });
    expect(checkLogic(flowOf(project), 100_000).map(({ kind }) => kind)).toEqual(['no-return']);
  });

  test.each([
    ['lies beyond it', ['start>pit'], { pit: { grants: ['key'] } }, []],
    ['lies between two drops', ['start>ledge', 'ledge>pit'], { ledge: { grants: ['key'] } }, ['no-return']],
    ['can be left behind', ['start>pit'], { e9: { grants: ['key'] } }, ['softlock']],
  ])('ten keys and ten doors, then a drop and a door whose key %s, are decided', (_, drop, spare, kinds) => {
    const hall = wings.flatMap((n) => [`start-a${n}`, `a${n}-k${n}`, `k${n}-c${n}`, `start-d${n}: key`, `d${n}-e${n}`]);
    const graph = flowOf(sketch([...hall, ...drop, 'pit-goal: key'], { ...keys, ...spare }));
    expect(checkLogic(graph, 200_000).map(({ kind }) => kind)).toEqual(kinds);
  });

  test.each([
    ['hook', '2 hook'],
    ['hook or rope', 'hook'],
    ['key', 'key'],
  ])('a drop that needs %s does not vouch for %s', (drop, gap) => {
    const grants = { a: { grants: ['hook', 'key'] }, b: { grants: ['hook', 'key'] }, start: { grants: ['rope'] } };
    const lines = ['start-a', 'start-b', `start>pit: ${drop}`, `pit-goal: ${gap}`];
    expect(findingsOf(lines, grants)).toContain('softlock start>pit pit');
  });

  test('keys that a drop leaves behind, and a door leads back to, are not taken for lost', () => {
    const kinds = checkLogic(flowOf(keyDungeon(22)), 500_000).map(({ kind }) => kind);
    expect(kinds.filter((kind) => ['undecided', 'softlock'].includes(kind))).toEqual([]);
  });

  test('a player who drops to a goal without the key that it asks for is stuck', () => {
    const fields = { start: { grants: ['key'] }, a: { grants: ['key'] }, goal: { requires: 'key' } };
    expect(findingsOf(['start-a', 'start>goal: key'], fields)).toContain('softlock start>goal goal');
  });

  test.each([
    [['start-goal', 'start>pit'], 'from where no way leads to a goal'],
    [['start-shed', 'start>pit', 'pit-goal: rope'], 'too early'],
  ])('a drop is said to be taken too early only if a later time could do (%#)', (routes, reason) => {
    const findings = checkLogic(flowOf(sketch(routes, { shed: { grants: ['rope'] } })));
    expect(findings.find(({ kind }) => kind === 'softlock')!.message).toContain(reason);
  });

  test('a softlock too deep for a shortest play still gets one', () => {
    const findings = checkLogic(flowOf(sketch([...rooms, 'g9-goal'], { ...keys, k0: {} })), 100_000);
    expect(findings).toHaveLength(9);
    for (const { message, play = [] } of findings) {
      const doors = new Set(play.flatMap(({ bubble }) => /:d\d/.exec(bubble) ?? []));
      expect([message, doors.size, doors.has(':d9')]).toEqual([expect.stringMatching(/fewer may do/), 9, false]);
    }
  });

  test('a wasted key is found at the end of forty doors, by a shortest play', () => {
    const halls = Array.from({ length: 41 }, (_, at) => (at ? `h${at}` : 'start'));
    const doors = halls.map((hall, at) => `${hall}-${halls[at + 1] ?? 'goal'}: key`);
    const grants = Object.fromEntries(halls.map((hall) => [hall, { grants: ['key'] }]));
    const findings = checkLogic(flowOf(sketch([...doors, 'h40-nook', 'h40-closet: key'], grants)));
    expect(findings.map(({ play = [] }) => play.map(({ bubble }) => localIdOf(bubble)))).toEqual([
      [...halls, 'closet'],
    ]);
  });

  test('a search that runs out says so', () => {
    const [finding] = checkLogic(flowOf(sketch([...rooms, 'g9-goal'], keys)), 100);
    expect(finding).toMatchObject({
      kind: 'undecided',
      severity: 'error',
      message: expect.stringMatching(/^Not decided/),
    });
  });
});

describe('progression and pacing', () => {
  const project = sketch(['start-a', 'start-b: key', 'b-goal', 'start-spare', 'start-goal'], {
    a: { grants: ['key'], kind: 'arena', x: 90, y: 0 },
    start: { x: 0, y: 0, duration: 10 },
    'start-a': { intensityBack: 9, durationBack: 7 },
    'start-goal': { secret: true },
  });
  const graph = flowOf(project);
  const { criticalPath, waves } = progressionFrom(graph, startsOf(graph)[0]);
  const play = criticalPath as Play;

  test('the critical path fetches the key and avoids the secret', () => {
    expect(bubblesOf(play)).toBe('start a start b goal');
    expect([...backtrackingIn(play)]).toEqual([['route:start-a', 2]]);
    expect(waves.map((wave) => wave.map(localIdOf).sort())).toEqual([
      ['a', 'spare', 'start'],
      ['b', 'goal'],
    ]);
  });

  test('each direction has its own pace, and a bubble counts once', () => {
    expect(beatsOf(project, play).slice(0, 5)).toMatchObject([
      { element: 'bubble:start', startS: 0 },
      { element: 'route:start-a', startS: 10, durationS: 90 / 4.5, isRepeat: false },
      { element: 'bubble:a', startS: 30, intensity: 7 },
      { element: 'route:start-a', intensity: 9, durationS: 7, isRepeat: true },
      { element: 'route:start-b' },
    ]);
  });

  test('a chosen path leads through its stops in order', () => {
    expect(bubblesOf(playThrough(project, ['bubble:spare', 'bubble:b', 'bubble:a']))).toBe('spare start b start a');
  });
});

test('a softlock’s play ends at the bubble that its message names', () => {
  const softlocks = Array.from({ length: 40 }, (_, seed) => checkLogic(flowOf(keyDungeon(seed))))
    .flat()
    .filter(({ kind }) => kind === 'softlock');
  expect(softlocks.length).toBeGreaterThan(10);
  expect(softlocks.map(({ play }) => play!.at(-1)!.bubble)).toEqual(softlocks.map(({ elements }) => elements.at(-1)));
});
