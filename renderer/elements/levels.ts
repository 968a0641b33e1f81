import { produce } from 'immer';
import { openIntoGrownLevel, programsFor } from '../../shared/flow';
import { moveIntoLevel } from '../../shared/grammar';
import { elementId } from '../../shared/graph';
import {
  changeLevel,
  findLevel,
  inLevel,
  keepingSymmetry,
  loadPlaceBubbles,
  nameOfLevel,
  nameOfRecord,
  removeLevel,
  together,
  wayInTo,
  type Bubble,
  type Entrance,
  type FlowProgram,
  type Level,
  type Project,
} from '../../shared/project';
import { counted } from '../../shared/text';
import { ask } from '../store/dialogStore';
import { useDocumentStore } from '../store/documentStore';
import { FLIGHT_MS, fly } from '../store/flightStore';
import { useLayoutStore } from '../store/layoutStore';
import { attempt, notify } from '../store/noticeStore';
import {
  commit,
  currentCampaign,
  currentLevel,
  currentProject,
  showLevel,
  useProjectStore,
} from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';
import { askForSpace } from './askForSpace';
import { otherSeed, randomId } from './randomId';
import { reveal } from './reveal';

export const levelName = (level: Pick<Level, 'id' | 'label'>): string =>
  nameOfLevel(level, useDocumentStore.getState().name);

/** The id of the level that a bubble of the one in view opens into. */
export const levelBehind = (element: string | undefined): string | undefined =>
  currentProject().bubbles.find(({ id }) => elementId('bubble', id) === element)?.level;

/** By level: the bubble that the designer last went in by, since several may open into one. */
const cameBy = new Map<string, { host: string; bubble: string }>();
useProjectStore.subscribe((now, before) => now.projectsOpened !== before.projectsOpened && cameBy.clear());

/** The way in to a level, from the outermost level on: as the designer came, or else the first. */
export const wayTakenTo = (campaign: Project, id: string): Entrance[] =>
  wayInTo(campaign, id, ({ host, bubble }) => {
    const taken = cameBy.get(bubble.level ?? '');
    return host.id === taken?.host && bubble.id === taken.bubble;
  });

function noteWayInto(id: string): void {
  const opening = currentProject().bubbles.filter(({ level }) => level === id);
  const bubble = opening.find((each) => selectedElements().includes(elementId('bubble', each.id))) ?? opening.at(0);
  if (bubble) cameBy.set(id, { host: currentLevel(), bubble: bubble.id });
}

const showsPlanet = (): boolean =>
  currentProject().surface === 'planet' &&
  useLayoutStore.getState().open.land &&
  !matchMedia('(prefers-reduced-motion)').matches;

/** Brings a level into view. From a planet, the camera first flies down to its place, and on the way back it rises from there. */
export async function goToLevel(id: string): Promise<void> {
  const [{ level: from, levelsShown }, campaign] = [useProjectStore.getState(), currentCampaign()];
  if (id === from) return;
  noteWayInto(id);
  const [down, up] = [wayTakenTo(campaign, id), wayTakenTo(campaign, from)].map((way, at) =>
    way.find(({ host }) => host.id === (at === 0 ? from : id)),
  );
  if (down && showsPlanet()) {
    fly({ bubble: elementId('bubble', down.bubble.id), way: 'into' });
    await new Promise((resolve) => setTimeout(resolve, FLIGHT_MS));
    if (useProjectStore.getState().levelsShown !== levelsShown) return;
  }
  showLevel(id);
  const left = up && elementId('bubble', up.bubble.id);
  fly(left && showsPlanet() ? { bubble: left, way: 'outOf' } : undefined);
  if (left) select([left]);
}

/** Selects elements of any level, and brings them into sight. */
export function revealInLevel(level: string, elements: readonly string[]): void {
  showLevel(level);
  reveal(elements);
}

/** The programs that can grow a level for one bubble. */
export const levelProgramsOf = (project: Project): FlowProgram[] =>
  programsFor(project).filter(({ surface }) => !surface);

const EMPTY_LEVEL = { id: '', description: 'It begins as a start and a goal, with a route between them.' };

/** Asks for its space, and makes a level for a bubble to open into: an empty one, or what a program grows. */
export async function openIntoNewLevel(bubble: Bubble, program?: FlowProgram): Promise<void> {
  const before = currentProject();
  const space = await askForSpace(
    `Build the level in “${nameOfRecord(bubble)}” as which space?`,
    program ?? EMPTY_LEVEL,
  );
  if (space === 'cancel') return;
  await attempt('The level could not be made.', async () => {
    const edit = keepingSymmetry(
      openIntoGrownLevel(before, bubble.id, { space, seed: otherSeed(), program: program?.id }),
    );
    const { placeBubbles } = await loadPlaceBubbles();
    const { levels } = await placeBubbles(produce(currentCampaign(), inLevel(currentLevel(), edit)));
    const made = levels.find(({ id }) => !findLevel(currentCampaign(), id));
    if (!made || currentProject() !== before) return;
    const whole = together(inLevel(currentLevel(), edit), changeLevel(made.id, { bubbles: made.bubbles }));
    commit('Open into a new level', whole, { ofCampaign: true });
  });
}

export function moveSelectionIntoLevel(): void {
  const { edit, bubble, notes } = moveIntoLevel(currentProject(), selectedElements(), randomId);
  commit('Move into a level', edit);
  reveal([elementId('bubble', bubble)]);
  if (notes.length > 0) notify({ severity: 'warning', title: 'A level is left by its start.', details: notes });
}

export async function deleteLevelInView(): Promise<void> {
  const { nesting, bubbles } = currentProject();
  if (!nesting) return;
  const answer = await ask({
    title: `Delete the level “${nesting.label}”?`,
    text: `It has ${counted(bubbles.length, 'bubble')}. The bubbles that open into it stay, and so do any levels inside it. Undo brings it back.`,
    answers: { delete: 'Delete it', cancel: 'Keep it' },
  });
  if (answer === 'delete') commit(`Delete “${nesting.label}”`, removeLevel(nesting.id), { ofCampaign: true });
}
