import type { Project } from '../../../project/schema';

/** What a grown project no longer shows: which of it the designer drew, and where. */
export interface Origins {
  readonly sketch: Project;
  /** As in `Growth`. */
  readonly within: ReadonlyMap<string, string>;
  /** The placeholders for which the sketch was pushed apart. */
  readonly cramped: readonly string[];
}

const ORIGINS = new WeakMap<Project, Origins>();

export function noteOrigins(grown: Project, origins: Origins): void {
  ORIGINS.set(grown, origins);
}

/** Operators are given only the grown project, and must speak of the sketch. If nothing grew, it is its own. */
export const originsOf = (project: Project): Origins =>
  ORIGINS.get(project) ?? { sketch: project, within: new Map(), cramped: [] };
