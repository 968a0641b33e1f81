import type { Draft } from 'immer';
import type { Project } from './schema';

/** A change to a project. It writes only to the draft, and the history records its patches. */
export type Edit = (draft: Draft<Project>) => void;
