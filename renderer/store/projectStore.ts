import { freeze } from 'immer';
import { create } from 'zustand';
import {
  createProject,
  findLevel,
  FIRST_LEVEL,
  inLevel,
  keepingSymmetry,
  projectOfLevel,
  redone,
  startHistory,
  undone,
  wayInTo,
  withEdit,
  type Edit,
  type EditHistory,
  type Project,
} from '../../shared/project';

export interface ProjectState extends Omit<EditHistory, 'project'> {
  /** The project as it is saved, with all its levels. */
  campaign: Project;
  /** The id of the level in view, and that level as a project. Nearly all of the editor knows only this one. */
  level: string;
  project: Project;
  /** Counts the levels that have come into view, of any project, so that a view can tell another from an edit. */
  levelsShown: number;
  /** Counts the projects that have been opened. */
  projectsOpened: number;
}

const EMPTY = createProject();

export const useProjectStore = create<ProjectState>(() => ({
  ...startHistory(EMPTY),
  campaign: EMPTY,
  level: FIRST_LEVEL,
  levelsShown: 0,
  projectsOpened: 0,
}));

export const currentProject = (): Project => useProjectStore.getState().project;
export const currentCampaign = (): Project => useProjectStore.getState().campaign;
export const currentLevel = (): string => useProjectStore.getState().level;

function currentHistory(): EditHistory {
  const { campaign, past, future } = useProjectStore.getState();
  return { project: campaign, past, future };
}

/** Where the wanted level is gone, the nearest that lay around it comes into view. */
function show({ project: campaign, past, future }: EditHistory, wanted: string): void {
  useProjectStore.setState((before) => {
    const around = findLevel(campaign, wanted) ? [] : wayInTo(before.campaign, wanted).map(({ host }) => host.id);
    const level = [...around, wanted].findLast((id) => findLevel(campaign, id)) ?? FIRST_LEVEL;
    const isSame = level === before.level;
    const project = isSame && campaign === before.campaign ? before.project : projectOfLevel(campaign, level);
    return { campaign, past, future, level, project, levelsShown: before.levelsShown + Number(!isSame) };
  });
}

/** A drag, or any other run of changes that is one entry in the history. Once it has ended, it ignores every call. */
export interface Gesture {
  /** Whatever waits for a pause waits for its end. */
  readonly defersWork: boolean;
  isActive(): boolean;
  /** Replaces the gesture's last edit: each one applies to the project as it was when the gesture began. */
  update(edit: Edit): void;
  finish(): void;
  cancel(): void;
}

let activeGesture: Gesture | undefined;

/** Its edits are of the level in view, unless they are `ofCampaign`. */
export function beginGesture(label: string, { defersWork = false, ofCampaign = false } = {}): Gesture {
  activeGesture?.finish();
  const [before, level] = [currentHistory(), currentLevel()];
  const gesture: Gesture = {
    defersWork,
    isActive: () => activeGesture === gesture,
    update(edit) {
      const whole = ofCampaign ? edit : inLevel(level, keepingSymmetry(edit));
      if (gesture.isActive()) show(withEdit(before, label, whole, level), level);
    },
    finish() {
      if (gesture.isActive()) activeGesture = undefined;
    },
    cancel() {
      if (gesture.isActive()) show(before, level);
      gesture.finish();
    },
  };
  activeGesture = gesture;
  return gesture;
}

export const isWorkDeferred = (): boolean => activeGesture?.defersWork ?? false;

/** Makes a timer for work that follows edits. Starting it again drops the work that was waiting. */
export function createPause(pauseMs: number): (work?: () => void) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function start(work) {
    clearTimeout(timer);
    if (work) timer = setTimeout(() => (isWorkDeferred() ? start(work) : work()), pauseMs);
  };
}

/** Takes back the gesture in progress, and says whether there was one. */
export function cancelGesture(): boolean {
  const wasActive = activeGesture !== undefined;
  activeGesture?.cancel();
  return wasActive;
}

export function commit(label: string, edit: Edit, { ofCampaign = false } = {}): void {
  const gesture = beginGesture(label, { ofCampaign });
  try {
    gesture.update(edit);
  } finally {
    gesture.finish();
  }
}

/** A gesture in progress is ended first, so that what it made can be redone. The level that it was made in comes into view. */
export function undo(): void {
  activeGesture?.finish();
  const history = currentHistory();
  show(undone(history), history.past.at(-1)?.level ?? currentLevel());
}

export function redo(): void {
  activeGesture?.finish();
  const history = currentHistory();
  show(redone(history), history.future.at(-1)?.level ?? currentLevel());
}

export function showLevel(id: string): void {
  activeGesture?.finish();
  show(currentHistory(), id);
}

export function loadProject(project: Project): void {
  activeGesture?.finish();
  // Or the first edit would do it, which may be in the middle of a drag.
  freeze(project, true);
  useProjectStore.setState(({ levelsShown, projectsOpened }) => ({
    ...startHistory(project),
    campaign: project,
    level: FIRST_LEVEL,
    levelsShown: levelsShown + 1,
    projectsOpened: projectsOpened + 1,
  }));
}
