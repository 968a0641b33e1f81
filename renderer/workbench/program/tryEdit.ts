import type { Edit } from '../../../shared/project';
import { attempt } from '../../store/noticeStore';
import { commit } from '../../store/projectStore';

/** Commits an edit that may find no room in the project, and says why if it does not. */
export const tryEdit = (label: string, edit: Edit): void =>
  void attempt('Nothing was changed.', () => commit(label, edit));
