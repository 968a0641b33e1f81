import { produce } from 'immer';
import { expect, test } from 'vitest';
import { staysIn } from '../../../shared/analysis/wholeGame';
import { checkFlow } from '../../../shared/flow/checkFlow';
import { growProject } from '../../../shared/flow/expand';
import { withBareEnds } from '../../../shared/flow/growFlow';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { createProject, type Project } from '../../../shared/project/schema';
import { dungeonCampaign } from './campaigns';

const errorsOf = (project: Project) => checkFlow(project).filter(({ severity }) => severity === 'error');

test(
  '30 levels of 40 bubbles are decided, and a trap deep among them has a play through the levels',
  { timeout: 120_000 },
  () => {
    const sound = dungeonCampaign(30);
    expect(errorsOf(sound)).toEqual([]);
    const trapped = produce(sound, ({ levels, routes }) => {
      routes[25].requires = 'relic22';
      levels[25].routes.find(({ id }) => id === 'side39')!.oneWay = true;
    });
    const [{ kind, levels, play }] = errorsOf(trapped);
    expect([kind, levels]).toEqual(['softlock', ['level25', 'level25']]);
    expect([...new Set(play!.map(({ level }) => level))]).toEqual([
      '',
      ...[1, 4, 7, 10, 13, 16, 19, 22, 25].map((at) => `level${at}`),
    ]);
  },
);

test('placeholders that are alike in two levels grow keys of their own', () => {
  const bubbles = [
    { id: 'in', kind: 'start' },
    { id: 'maze', kind: 'goal', program: 'outing' },
  ];
  const level = { seed: 1, bubbles, routes: [{ id: 'way', from: 'in', to: 'maze' }] };
  const project = createProject({
    bubbles: [
      { id: 'one', kind: 'start', level: 'one', grants: ['pass'] },
      { id: 'two', kind: 'goal', level: 'two' },
    ],
    routes: [{ id: 'road', from: 'one', to: 'two', requires: 'pass' }],
    levels: ['one', 'two'].map((id) => ({ id, ...level })),
  });
  const stays = staysIn(project, '') as Exclude<ReturnType<typeof staysIn>, string>;
  const [first, second] = ['one', 'two'].map(
    (id) => new Set(stays.find((stay) => stay.level === id)!.beats.map(({ bubble }) => bubble)),
  );
  expect(second).toEqual(first);
});

test(
  'the campaign program grows a sound planet with a level in each place, which need each other',
  { timeout: 60_000 },
  async () => {
    const project = readProject(
      writeProject(await growProject(withBareEnds(createProject({ seed: 2 })), 'campaign')),
      '',
    );
    expect([project.surface, checkFlow(project)]).toEqual(['planet', []]);
    expect(new Set(project.bubbles.map(({ level }) => level))).toEqual(new Set(project.levels.map(({ id }) => id)));
    const relics = project.bubbles.flatMap(({ grants }) => grants);
    const locks = project.levels.flatMap(({ routes }) => routes.filter(({ requires }) => relics.includes(requires)));
    expect(locks.length).toBeGreaterThan(1);
  },
);
