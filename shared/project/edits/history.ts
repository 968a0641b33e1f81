import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer';
import { FIRST_LEVEL } from '../levels';
import type { Edit, Project } from '../schema';

enablePatches();

export interface HistoryEntry {
  readonly label: string;
  /** The id of the level that was in view. */
  readonly level: string;
  readonly redo: readonly Patch[];
  readonly undo: readonly Patch[];
}

/** A project, with the edits that led to it and those that were taken back. The nearest of each comes last. */
export interface EditHistory {
  readonly project: Project;
  readonly past: readonly HistoryEntry[];
  readonly future: readonly HistoryEntry[];
}

export const startHistory = (project: Project): EditHistory => ({ project, past: [], future: [] });

/** An edit that changes nothing leaves no entry, and keeps what can be redone. */
export function withEdit(history: EditHistory, label: string, edit: Edit, level = FIRST_LEVEL): EditHistory {
  const [project, redo, undo] = produceWithPatches(history.project, (draft) => void edit(draft));
  if (redo.length === 0) return history;
  return { project, past: [...history.past, { label, level, redo, undo }], future: [] };
}

export function undone(history: EditHistory): EditHistory {
  const entry = history.past.at(-1);
  if (!entry) return history;
  const project = applyPatches(history.project, entry.undo);
  return { project, past: history.past.slice(0, -1), future: [...history.future, entry] };
}

export function redone(history: EditHistory): EditHistory {
  const entry = history.future.at(-1);
  if (!entry) return history;
  const project = applyPatches(history.project, entry.redo);
  return { project, past: [...history.past, entry], future: history.future.slice(0, -1) };
}
