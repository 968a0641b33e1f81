import { freeze } from 'immer';
import { create } from 'zustand';
import {
  createProject,
  keepingSymmetry,
  redone,
  startHistory,
  undone,
  withEdit,
  type Edit,
  type History,
  type Project,
} from '../../shared/project';

export interface ProjectState extends History {
  /** Counts the projects that have been loaded, so that a view can tell another project from an edit. */
  loadCount: number;
}

export const useProjectStore = create<ProjectState>(() => ({ ...startHistory(createProject()), loadCount: 0 }));

export const currentProject = (): Project => useProjectStore.getState().project;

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

export function beginGesture(label: string, { defersWork = false } = {}): Gesture {
  activeGesture?.finish();
  const { project, past, future } = useProjectStore.getState();
  const before: History = { project, past, future };
  const gesture: Gesture = {
    defersWork,
    isActive: () => activeGesture === gesture,
    update(edit) {
      if (gesture.isActive()) useProjectStore.setState(withEdit(before, label, keepingSymmetry(edit)));
    },
    finish() {
      if (gesture.isActive()) activeGesture = undefined;
    },
    cancel() {
      if (gesture.isActive()) useProjectStore.setState(before);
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

export function commit(label: string, edit: Edit): void {
  const gesture = beginGesture(label);
  try {
    gesture.update(edit);
  } finally {
    gesture.finish();
  }
}

/** A gesture in progress is ended first, so that what it made can be redone. */
export function undo(): void {
  activeGesture?.finish();
  useProjectStore.setState(undone);
}

export function redo(): void {
  activeGesture?.finish();
  useProjectStore.setState(redone);
}

export function loadProject(project: Project): void {
  activeGesture?.finish();
  // Or the first edit would do it, which may be in the middle of a drag.
  freeze(project, true);
  useProjectStore.setState(({ loadCount }) => ({ ...startHistory(project), loadCount: loadCount + 1 }));
}
