/**
 * Long random sequences of the registry's commands, on the editor's own stores. `CRATON_SEQUENCES=500` runs more, and
 * `CRATON_FIRST_SEQUENCE` others.
 */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openCopy } from '../../../renderer/document/files';
import { forgetVanishedElements } from '../../../renderer/elements/forgetVanished';
import { closeDialog, useDialogStore } from '../../../renderer/store/dialogStore';
import { useDocumentStore } from '../../../renderer/store/documentStore';
import { useGrowthStore } from '../../../renderer/store/growthStore';
import { dismissNotice, useNoticeStore } from '../../../renderer/store/noticeStore';
import { currentProject, useProjectStore, type ProjectState } from '../../../renderer/store/projectStore';
import { selectedElements } from '../../../renderer/store/selectionStore';
import { Memo } from '../../../shared/cache/memo';
import { grownFlowAt } from '../../../shared/flow/growth/grownFlow';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { readProject, writeProject, writeSave } from '../../../shared/formats/craton';
import { redone, undone } from '../../../shared/project/edits/history';
import { projectOfLevel } from '../../../shared/project/levels';
import { createProject, type Project } from '../../../shared/project/schema';
import { twinsOf } from '../../../shared/project/symmetry';
import { ACTIONS } from './actions';
import { chance, clipboard, disk } from './page';

vi.mock('../../../renderer/host/host', async () => {
  const { host } = await import('./page');
  return { currentHost: () => host };
});

const FIRST = Number(process.env.CRATON_FIRST_SEQUENCE ?? 1);
const SEQUENCES = Number(process.env.CRATON_SEQUENCES ?? 10);
const STEPS = 150;
/** Past this, a sequence that duplicates everything again and again is started afresh. */
const MOST_BUBBLES = 60;

const START = createProject({
  zones: [{ id: 'coast', theme: 'desert' }],
  items: [{ id: 'key' }],
  bubbles: [
    { id: 'camp', kind: 'start', x: -260, y: 0, zone: 'coast' },
    { id: 'well', x: -160, y: 90, zone: 'coast', grants: ['key'] },
    { id: 'yard', x: -140, y: -40 },
    { id: 'vault', kind: 'goal', x: 0, y: 0 },
  ],
  routes: [
    { id: 'path', from: 'camp', to: 'well' },
    { id: 'lane', from: 'camp', to: 'yard' },
    { id: 'gate', from: 'yard', to: 'vault', requires: 'key' },
  ],
  stickyNotes: [{ id: 'note', x: -200, y: -80 }],
});

const WORD = /authored\d+/g;
const wordsIn = (value: unknown) => new Set(JSON.stringify(value).match(WORD));

/** The words that a step may take away: those on what it is asked to delete, and on whatever cannot stand without that. */
function deletedBy(id: string, project: Project, selected: readonly string[]): Set<string> {
  if (/^(grammar\.(delete|reset)|program\.delete)$/.test(id)) return wordsIn([project.rules, project.programs]);
  if (id === 'level.delete') return wordsIn({ ...project, levels: [] });
  if (!/^edit\.(delete|cut)$/.test(id)) return new Set();
  const gone = new Set(selected);
  for (const element of id === 'edit.cut' ? gone : []) {
    for (const zone of project.zones) if (element === `zone:${zone.parent}`) gone.add(`zone:${zone.id}`);
    for (const bubble of project.bubbles) if (element === `zone:${bubble.zone}`) gone.add(`bubble:${bubble.id}`);
  }
  const twins = twinsOf(project);
  for (const element of [...gone]) gone.add(twins.get(element) ?? element);
  for (const { id, from, to } of project.routes)
    if (gone.has(`bubble:${from}`) || gone.has(`bubble:${to}`)) gone.add(`route:${id}`);
  const kinds = ['zone', 'bubble', 'route', 'stickyNote'];
  return wordsIn(kinds.map((kind) => project[`${kind}s`].filter(({ id }) => gone.has(`${kind}:${id}`))));
}

const SKETCH = ['zones', 'items', 'bubbles', 'routes', 'sightlines'];
const flowOf = (project: Project) => SKETCH.map((list) => project[list]);

/** It saves, opens as it was, and grows the same flow then. The editor is told what grew, as its worker would. */
function expectSound({ campaign, level, project }: ProjectState, memo: Memo) {
  const reopened = projectOfLevel(readProject(writeSave(campaign, 'level.craton'), 'level.craton'), level);
  expect(flowOf(reopened)).toEqual(flowOf(project));
  expect(wordsIn(reopened)).toEqual(wordsIn(project));
  const [grown, again] = [project, reopened].map((each) => grownOrRefused(each, memo));
  expect(again && flowOf(again.project)).toEqual(grown && flowOf(grown.project));
  useGrowthStore.setState({ grown: grown && grownFlowAt(project, grown) });
}

/** A sketch without a start and a goal may rightly miss a program's goals. */
function grownOrRefused(project: Project, memo: Memo) {
  try {
    return growSketch(project, memo);
  } catch (error) {
    const hasEnds = ['start', 'goal'].every((end) => project.bubbles.some(({ kind }) => kind === end));
    if (hasEnds || !/tries met all the goals/.test(String(error))) throw error;
    return undefined;
  }
}

/** Refusals that are the right answer. */
const REFUSALS =
  /The clipboard holds no part|this picture holds no diagram|Select at most 12 nodes|a level cannot contain itself|grew no level/;

let answerAt = 0;
useDialogStore.subscribe(({ question }) => {
  const answers = Object.keys(question?.answers ?? {});
  if (question) queueMicrotask(() => question.answer(answers[answerAt % answers.length]));
});
forgetVanishedElements();

async function startAfresh() {
  useDocumentStore.setState({ savedAt: useProjectStore.getState().past.at(-1) ?? 'start' });
  await openCopy(START, 'level');
  useGrowthStore.setState({ grown: undefined });
}

const anyStep = fc.tuple(
  fc.oneof(...ACTIONS.map(([weight, action]) => ({ weight, arbitrary: fc.constant(action) }))),
  fc.nat(9999),
  fc.nat(9999),
);

test.each(Array.from({ length: SEQUENCES }, (_, at) => FIRST + at))('sequence %d loses nothing', async (seed) => {
  Object.assign(chance, { state: seed });
  Object.assign(clipboard, { text: '' });
  disk.clear();
  useDocumentStore.setState({ recentFiles: [] });
  closeDialog();
  await startAfresh();
  const [memo, done] = [new Memo(), [] as string[]];
  for (const [turn, [action, one, other]] of fc.sample(fc.noBias(anyStep), { seed, numRuns: STEPS }).entries()) {
    if (currentProject().bubbles.length > MOST_BUBBLES) await startAfresh();
    const step = action(one, other, `authored${turn}`);
    if (!step) continue;
    const [before, selected] = [useProjectStore.getState(), selectedElements()];
    done.push(step.id);
    answerAt = other;
    dismissNotice();
    try {
      await step.run();
      const { notice } = useNoticeStore.getState();
      if (notice?.severity === 'error') expect(`${notice.title} ${notice.details}`).toMatch(REFUSALS);
      const now = useProjectStore.getState();
      if (now.project === before.project && now.levelsShown === before.levelsShown) continue;
      expectSound(now, memo);
      if (now.projectsOpened !== before.projectsOpened || now.campaign === before.campaign) continue;

      const [hasGoneBack, history] = [now.past.length < before.past.length, { ...now, project: now.campaign }];
      expect(writeProject((hasGoneBack ? redone : undone)(history).project)).toBe(writeProject(before.campaign));
      if (hasGoneBack || step.id === 'edit.redo') continue;
      expect(writeProject(redone(undone(history)).project)).toBe(writeProject(now.campaign));
      const [kept, deleted] = [wordsIn(now.campaign), deletedBy(step.id, before.project, selected)];
      expect([...wordsIn(before.campaign)].filter((word) => !kept.has(word) && !deleted.has(word))).toEqual([]);
    } catch (fault) {
      const where = `At step ${turn}, after … ${done.slice(-6).join(', ')}, with ${selected.join(', ')} selected in`;
      throw new Error(`${where}\n${writeProject(before.campaign)}`, { cause: fault });
    }
  }
});
