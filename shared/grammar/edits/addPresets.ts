import { requirePresetRoom } from '../../project/edits/library/presets';
import { byPresetList, presetsOf, type PresetList, type PresetLists } from '../../project/presets/presetKinds';
import type { Presets } from '../../project/presets/presets';
import { canonicalJson } from '../../project/records/schemaWalk';
import { firstFree } from '../../text/labels';

export interface RenamedPreset {
  list: PresetList;
  from: string;
  to: string;
}

/**
 * A project's presets, with those of a pack or a sketch, each of which keeps its look. One whose id stands for something
 * else here is numbered.
 */
export function addPresets(
  project: PresetLists,
  offered: PresetLists,
  mayChangeBuiltIns: boolean,
): { lists: PresetLists; renamed: RenamedPreset[] } {
  const renamed: RenamedPreset[] = [];
  const lists = byPresetList((list) => {
    const theirs: Presets = presetsOf(offered, list);
    const idHere = (id: string | undefined): string | undefined =>
      renamed.find((each) => each.list === list && each.from === id)?.to ?? id;
    let saved = project[list];
    const basesFirst = offered[list].toSorted(
      (one, other) => theirs.lineOf(one.id).length - theirs.lineOf(other.id).length,
    );
    for (const { id: from, base } of basesFirst) {
      const ours: Presets = presetsOf({ ...project, [list]: saved }, list);
      const isTwin = (id: string): boolean =>
        canonicalJson(ours.find(id)) === canonicalJson({ ...theirs.get(from), id });
      const isFree = (id: string): boolean =>
        id === from && mayChangeBuiltIns
          ? !saved.some((each) => each.id === id)
          : !ours.find(id) && (id === from || !theirs.find(id));
      const to = firstFree(from, '-', (id) => !isTwin(id) && !isFree(id));
      const head = { id: to, base: idHere(base) ?? (to !== from && ours.isBuiltIn(from) ? from : undefined) };
      if (!isTwin(to)) saved = [...saved, ours.recordOf(head, theirs.get(from))];
      if (to !== from) renamed.push({ list, from, to });
    }
    requirePresetRoom(list, saved.length);
    return saved;
  });
  return { lists, renamed };
}
