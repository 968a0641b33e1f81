import type { Edit } from '../../shared/project';
import { notify } from '../store/noticeStore';
import { commit } from '../store/projectStore';

/** Deletes something. Where what that costs lies out of sight, the designer is told. */
export function commitDeletion(name: string, edit: Edit, losses: readonly string[]): void {
  commit(`Delete “${name}”`, edit);
  if (losses.length === 0) return;
  notify({
    severity: 'warning',
    title: `“${name}” was deleted while in use.`,
    details: [...losses, 'Undo puts all of it back.'],
  });
}
