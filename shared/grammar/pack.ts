import type { grammarFields } from '../project/records/grammarSchema';
import type { PresetList } from '../project/presets/presetKinds';
import type { Project } from '../project/schema';

/** A project's grammar and presets, without its sketch. */
export type Pack = Pick<Project, keyof typeof grammarFields | PresetList | 'rulesOff'> &
  Partial<Pick<Project, 'keptRules' | 'keptPrograms'>>;
