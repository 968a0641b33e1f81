import type { grammarFields } from '../project/grammarSchema';
import type { Project } from '../project/schema';

/** A project's grammar, without its sketch. */
export type Pack = Pick<Project, keyof typeof grammarFields | 'rulesOff'> &
  Partial<Pick<Project, 'keptRules' | 'keptPrograms'>>;
