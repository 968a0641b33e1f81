import { freeId, PRESET_KINDS, presetsOf, savePreset, type PresetList } from '../../shared/project';
import { commit, currentProject } from '../store/projectStore';
import { openInWorkbench } from '../store/workbenchStore';

/** Opens a new preset that is based on this one. */
export function duplicatePreset(list: PresetList, base: string): void {
  const id = freeId(base, presetsOf(currentProject(), list).all);
  commit(`New ${PRESET_KINDS[list].noun}`, savePreset(list, { id, base }));
  openInWorkbench({ kind: list, id });
}
