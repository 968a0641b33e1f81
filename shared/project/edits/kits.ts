import type { Edit } from '../edit';
import type { SavedKit } from '../kitSchema';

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
    if (draft.kitWeights) Reflect.deleteProperty(draft.kitWeights, id);
    for (const chooser of [draft.planet, ...draft.zones])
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
