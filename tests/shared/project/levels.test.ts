import { produce } from 'immer';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../../shared/analysis/seedFigures';
import { checkFlow } from '../../../shared/flow/checkFlow';
import { bake } from '../../../shared/flow/growth/bake';
import { grownFlowOf } from '../../../shared/flow/growth/grow';
import { withSeed } from '../../../shared/flow/withSeed';
import { readProject, writeProject, writeSave } from '../../../shared/formats/craton';
import { addSketch } from '../../../shared/grammar/edits/addSketch';
import { fragmentOf } from '../../../shared/grammar/edits/fragment';
import { moveIntoLevel } from '../../../shared/grammar/edits/moveIntoLevel';
import { addStage, removeStage, resetRecipe } from '../../../shared/grammar/edits/programs';
import { itineraryOf, Playthrough } from '../../../shared/play/playthrough';
import { changeFields, changeSettings, rename } from '../../../shared/project/edits/change';
import { renameItem } from '../../../shared/project/edits/items';
import { inLevel, levelsThatFitIn, removeLevel, renameLevel } from '../../../shared/project/edits/levels';
import { removeElements } from '../../../shared/project/edits/remove';
import { placeBubbles } from '../../../shared/project/layout/placeBubbles';
import { levelsOf, projectOfLevel } from '../../../shared/project/levels';
import { runningFlowStagesOf } from '../../../shared/project/recipeChanges';
import type { Stage } from '../../../shared/project/records/grammarSchema';
import { createProject, type Edit } from '../../../shared/project/schema';
import { scratchFolder } from '../../scratchFolder';

const TEXT = readFileSync('examples/winter-bell.craton', 'utf8');
const CAMPAIGN = readProject(TEXT, 'campaign');
const edited = (level: string, edit: Edit, project = CAMPAIGN) => produce(project, inLevel(level, edit));
const levelIn = (project: typeof CAMPAIGN, id: string) => levelsOf(project).find((level) => level.id === id)!;
const counter =
  (count = 0) =>
  () =>
    `new${count++}`;

describe('a file of many levels', () => {
  const fileOf = (levels: object[]) =>
    JSON.stringify({ format: 'craton', version: 1, bubbles: [{ id: 'door', level: 'cave' }], levels });

  test('is written as it was read', () => expect(writeProject(CAMPAIGN)).toBe(TEXT));

  test.each([
    [[{ id: 'cove' }], 'bubbles[0].level: no level is called "cave". Did you mean "cove"?'],
    [[{ id: 'cave' }, { id: 'cave' }], 'levels[1].id: levels[0] is also called "cave".'],
    [
      [{ id: 'cave', bubbles: [{ id: 'pit', level: 'cave' }] }],
      'levels[0].bubbles[0].level: level "cave" would contain itself.',
    ],
    [
      [
        { id: 'cave', bubbles: [{ id: 'pit', level: 'deep' }] },
        { id: 'deep', bubbles: [{ id: 'up', level: 'cave' }] },
      ],
      'levels[0].bubbles[0].level: level "cave" would contain itself, by way of "deep".',
    ],
    [
      [{ id: 'cave', routes: [{ id: 'way', from: 'door', to: 'pit' }] }],
      'levels[0].routes[0].from: no bubble is called "door".',
    ],
  ])('is refused with the place of its fault: %j', (levels, message) => {
    expect(() => readProject(fileOf(levels), 'game')).toThrow(`game, ${message}`);
  });

  test('merges in git, where two branches have edited neighbouring levels', () => {
    const lastOf =
      (level: string): Edit =>
      (draft) => {
        draft.bubbles.push({ ...draft.bubbles[0], id: `more-${level}`, kind: 'place' });
        draft.routes.push({ ...draft.routes[0], id: 'more', to: `more-${level}` });
        draft.stickyNotes.push({ id: 'note', text: level, x: 0, y: 0 });
        draft.seed = 77;
      };
    const [one, other] = ['vale', 'barrow'].map((level) => edited(level, lastOf(level)));
    const paths = [one, CAMPAIGN, other].map((project) => {
      const path = join(scratchFolder(), 'game.craton');
      writeFileSync(path, writeSave(project, 'game'));
      return path;
    });
    const merged = execFileSync('git', ['merge-file', '--stdout', ...paths], { encoding: 'utf8' });
    expect(merged).toBe(writeSave(edited('barrow', lastOf('barrow'), one), 'game'));
  });

  test('lays out a level with its start toward the road by which the player comes', async () => {
    const chain = {
      bubbles: [{ id: 'in', kind: 'start' }, { id: 'on' }, { id: 'end' }],
      routes: [
        { id: 'a', from: 'in', to: 'on' },
        { id: 'b', from: 'on', to: 'end' },
      ],
    };
    for (const [x, y] of [
      [-90, 0],
      [90, 0],
      [0, 90],
      [0, -90],
    ]) {
      const { levels } = await placeBubbles(
        createProject({
          bubbles: [
            { id: 'home', x, y },
            { id: 'door', x: 0, y: 0, level: 'cave' },
          ],
          routes: [{ id: 'road', from: 'home', to: 'door' }],
          levels: [{ id: 'cave', ...chain }],
        }),
      );
      const [start, , end] = levels[0].bubbles;
      const [east, south] = [start.x! - end.x!, start.y! - end.y!];
      expect((east * x + south * y) / Math.hypot(east, south) / 90).toBeGreaterThan(0.7);
    }
  });
});

describe('an edit of one level', () => {
  test('changes nothing of the others, and writes no setting that it has not chosen', () => {
    const after = edited('vale', changeFields('bubbles', ['ford'], { label: 'Weir' }));
    expect(writeProject(after)).toBe(TEXT.replace('"label": "Ford"', '"label": "Weir"'));
    const themed = edited('vale', changeSettings({ theme: 'temperate' }));
    expect([levelIn(themed, 'vale').theme, levelIn(themed, 'barrow').theme]).toEqual(['temperate', undefined]);
    expect(edited('vale', changeSettings({ theme: undefined }), themed)).toEqual(CAMPAIGN);
  });

  test('reaches every level that names a shared thing', () => {
    expect(writeProject(edited('hollow', renameItem('clapper', 'tongue')))).toBe(
      TEXT.replaceAll('"clapper"', '"tongue"'),
    );
    expect(writeProject(edited('barrow', removeElements(new Set(['item:lantern']))))).not.toContain('"lantern"');
  });

  test('renames a level with its bubble, until it has a name of its own', () => {
    const followed = edited('', rename('bubbles', 'hollow', 'Salt Pit'));
    expect(levelIn(followed, 'hollow').label).toBe('Salt Pit');
    const apart = edited('hollow', renameLevel('Deeps'), followed);
    expect(levelIn(edited('', rename('bubbles', 'hollow', 'Pit'), apart), 'hollow').label).toBe('Deeps');
  });

  test('cannot make a level contain itself', () => {
    expect(levelsThatFitIn(CAMPAIGN, 'barrow').map(({ id }) => id)).toEqual(['reedgate', 'hollow', 'keep']);
    const { sketch } = fragmentOf(CAMPAIGN, ['bubble:vale']);
    const arrival = { shift: { x: 0, y: 0 }, newId: counter(), same: (element: string) => element.split(':')[1] };
    for (const level of ['vale', 'barrow'])
      expect(() => addSketch(projectOfLevel(CAMPAIGN, level), sketch, arrival)).toThrow('cannot contain itself');
  });

  test('pastes a bubble from another project with its levels, under ids that are free', () => {
    const { sketch } = fragmentOf(CAMPAIGN, ['bubble:vale']);
    const arrival = { shift: { x: 0, y: 0 }, newId: counter(), same: () => undefined };
    const after = edited(
      'keep',
      addSketch(projectOfLevel(CAMPAIGN, 'keep'), readProject(writeProject(sketch), ''), arrival).edit,
    );
    expect(
      readProject(writeProject(after), '')
        .levels.slice(-2)
        .map(({ id }) => id),
    ).toEqual(['vale_2', 'barrow_2']);
    expect(levelIn(after, 'barrow_2').routes.map(({ requires }) => requires)).toContain('bone_key_2');
    expect(checkFlow(after).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('moves a selection into a level that plays as it did', () => {
    const selection = ['hall', 'belfry'].map((id) => `bubble:${id}`);
    const after = edited('keep', moveIntoLevel(projectOfLevel(CAMPAIGN, 'keep'), selection, counter()).edit);
    expect(levelIn(after, 'keep').bubbles.at(-1)).toMatchObject({ kind: 'goal', level: 'warden-s-hall' });
    expect(levelIn(after, 'warden-s-hall').bubbles.map(({ kind }) => kind)).toEqual(['start', 'goal']);
    expect(checkFlow(readProject(writeProject(after), ''))).toEqual([]);
    const poorer = edited('', changeFields('bubbles', ['hollow'], { grants: [] }), after);
    expect(checkFlow(poorer)[0].kind).toBe('unwinnable');
  });

  test.each([
    ['a start that wins', { kind: 'start', wins: true, requires: 'gem' }, { grants: ['gem'] }, ['first', 'second']],
    ['a goal that is come to first', { kind: 'goal' }, {}, ['first', 'second']],
    ['a goal alone', { kind: 'goal' }, {}, ['first']],
  ])('keeps the win when it moves %s', (_, first, second, moved) => {
    const isStart = first.kind === 'start';
    const project = createProject({
      items: isStart ? [{ id: 'gem' }] : [],
      bubbles: [
        { id: 'first', ...first },
        { id: 'second', ...second },
        { id: 'home', kind: isStart ? 'place' : 'start' },
      ],
      routes: [
        { id: 'a', from: 'home', to: 'first' },
        { id: 'b', from: 'first', to: 'second' },
      ],
    });
    const after = produce(
      project,
      moveIntoLevel(
        project,
        moved.map((id) => `bubble:${id}`),
        counter(),
      ).edit,
    );
    const kindsIn = (each: typeof project) => checkFlow(each).map(({ kind }) => kind);
    expect(kindsIn(project)).toEqual(expect.arrayContaining(kindsIn(readProject(writeProject(after), ''))));
  });

  describe('bakes a flow stage', () => {
    const ends = {
      bubbles: [
        { id: 'in', kind: 'start', x: 0, y: 0 },
        { id: 'out', kind: 'goal', x: 200, y: 0 },
      ],
    };
    const stage: Stage = { id: 'grow', name: 'Grow', level: 'flow', program: { kind: 'call', program: 'dungeon' } };
    const project = createProject({ ...ends, levels: [{ id: 'cave', ...ends }], flatRecipe: [stage] });
    const baked = edited('cave', bake(projectOfLevel(project, 'cave')), project);
    const countsIn = (each: typeof project) =>
      ['', 'cave'].map((id) => grownFlowOf(projectOfLevel(each, id)).countNodes('bubble'));

    test('which goes on growing the other levels', () => {
      expect(countsIn(readProject(writeProject(baked), ''))).toEqual(countsIn(project));
      expect(levelIn(baked, 'cave').bubbles).toHaveLength(countsIn(project)[1]);
    });

    test('which stays baked in what is moved into a level', () => {
      const cave = projectOfLevel(baked, 'cave');
      const all = cave.bubbles.map(({ id }) => `bubble:${id}`);
      const after = edited('cave', moveIntoLevel(cave, all, counter()).edit, baked);
      expect(runningFlowStagesOf(projectOfLevel(after, after.levels[1].id))).toEqual([]);
    });

    test.each([
      ['deleted', removeStage('grow')],
      ['reset', resetRecipe],
    ])('but not a new one that takes its id once it is %s', (_, removal) => {
      const after = edited('', addStage(stage), edited('', removal, baked));
      expect(runningFlowStagesOf(projectOfLevel(after, 'cave'))).toHaveLength(1);
    });
  });

  test('regrows it, and keeps an item that only an entity of another level names', () => {
    const project = createProject({
      items: [{ id: 'coin' }],
      levels: [{ id: 'cave', entities: [{ id: 'loot', type: 'pickup', x: 0, y: 0, fields: { item: 'coin' } }] }],
    });
    expect(withSeed(project, 1, { program: 'dungeon', isBare: true }).items).toContainEqual(project.items[0]);
  });

  test('regrows it from nothing, and takes away only the levels and items that were its alone', () => {
    const after = withSeed(projectOfLevel(CAMPAIGN, 'vale'), 1, { program: 'dungeon', isBare: true });
    expect(after.levels.map(({ id }) => id)).toEqual(['', 'reedgate', 'hollow', 'keep']);
    expect(CAMPAIGN.items.flatMap((item) => (after.items.includes(item) ? [] : item.id))).toEqual(['bone_key']);
  });

  test('is measured with the items that other levels give it', () => {
    for (const { id } of CAMPAIGN.levels) expect(figuresOf(projectOfLevel(CAMPAIGN, id), 1).failure).toBeUndefined();
  });

  test('deletes a level, and reports the one inside it that is left with no way in', () => {
    const after = readProject(writeProject(produce(CAMPAIGN, removeLevel('vale'))), '');
    expect(checkFlow(after).find(({ kind }) => kind === 'unused-level')?.levels).toEqual(['barrow']);
  });
});

test('a player who begins in a level brings what it lacks, and nothing that it forbids', () => {
  const project = createProject({
    items: [{ id: 'shard' }, { id: 'curse' }],
    bubbles: [{ id: 'door', kind: 'start', level: 'cave', grants: ['shard', 'shard', 'shard', 'curse'] }],
    levels: [
      {
        id: 'cave',
        bubbles: [
          { id: 'in', kind: 'start', grants: ['shard'] },
          { id: 'end', kind: 'goal' },
        ],
        routes: [{ id: 'way', from: 'in', to: 'end', requires: '3 shard and not curse' }],
      },
    ],
  });
  expect(itineraryOf(project, 'cave', 'cave').brought).toEqual(['shard', 'shard']);
});

test('a traveller can go in at each start of a level, as the logic has it', () => {
  const project = createProject({
    bubbles: [{ id: 'door', kind: 'start', level: 'cave' }],
    levels: [{ id: 'cave', bubbles: ['north', 'south'].map((id) => ({ id, kind: 'start' })) }],
  });
  const voyage = new Playthrough(itineraryOf(project, '', '')).sail();
  expect(voyage.choicesAt(voyage.start).map(({ label, outcome }) => [label, outcome?.crossing?.to])).toEqual([
    ['Go into cave › north', 'bubble:north'],
    ['Go into cave › south', 'bubble:south'],
  ]);
});
