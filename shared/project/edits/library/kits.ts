import { everyLevelOf } from '../../levels';
import { KIT_SETTINGS, type Bounds, type KitDemands, type SavedKit } from '../../records/kitSchema';
import type { Edit } from '../../schema';

/** In place of any kit of the same name, so that zones and weights stay as they were when an artist exports again. */
export const saveKit =
  (kit: SavedKit): Edit =>
  (draft) => {
    const at = draft.kits.findIndex(({ id }) => id === kit.id);
    draft.kits[at < 0 ? draft.kits.length : at] = kit;
  };

export const removeKit =
  (id: string): Edit =>
  (draft) => {
    draft.kits = draft.kits.filter((kit) => kit.id !== id);
    for (const field of KIT_SETTINGS) Reflect.deleteProperty(draft[field] ?? {}, id);
    for (const chooser of everyLevelOf(draft).flatMap(({ planet, zones }) => [planet, ...zones]))
      if (chooser.kits?.includes(id)) chooser.kits = chooser.kits.filter((each) => each !== id);
  };

export const changeFitRule =
  (id: string, fitBy: SavedKit['fitBy']): Edit =>
  (draft) => {
    for (const kit of draft.kits) if (kit.id === id) kit.fitBy = fitBy;
  };

export const changeWeight =
  (kit: string, piece: string, weight: number): Edit =>
  (draft) => {
    draft.kitWeights = { ...draft.kitWeights, [kit]: { ...draft.kitWeights?.[kit], [piece]: weight } };
  };

/** Without its empty entries, so that a demand that is taken back leaves nothing in the file. */
function pruned<Entries extends object>(entries: Entries): Entries | undefined {
  const kept = Object.entries(entries).filter(([, entry]) => entry !== undefined);
  return kept.length > 0 ? (Object.fromEntries(kept) as Entries) : undefined;
}

export const changeDemands =
  (kit: string, changes: KitDemands): Edit =>
  (draft) =>
    void Object.assign(draft, {
      kitDemands: pruned({ ...draft.kitDemands, [kit]: pruned({ ...draft.kitDemands?.[kit], ...changes }) }),
    });

export const changeCount =
  (kit: string, piece: string, bounds: Bounds): Edit =>
  (draft) => {
    const counts = { ...draft.kitDemands?.[kit]?.counts, [piece]: pruned(bounds) };
    changeDemands(kit, { counts: pruned(counts) as KitDemands['counts'] })(draft);
  };
