import { everyLevelOf } from '../../levels';
import { swapSchema, type RoomKit, type SavedModel, type Swap } from '../../records/artSchema';
import type { Edit } from '../../schema';
import { removeWhere } from '../remove';

export const changeModel =
  (id: string, changes: Partial<SavedModel>): Edit =>
  (draft) => {
    for (const model of draft.models) if (model.id === id) Object.assign(model, changes);
  };

/** What was placed of it goes too. Its file stays on the disk. */
export const removeModel =
  (id: string): Edit =>
  (draft) => {
    draft.models = draft.models.filter((model) => model.id !== id);
    draft.swaps = draft.swaps.filter((swap) => swap.with !== id);
    for (const { objects } of everyLevelOf(draft)) removeWhere(objects, ({ model }) => model === id);
    for (const kit of draft.roomKits) kit.pieces = kit.pieces.filter(({ model }) => model !== id);
  };

type SwapName = Pick<Swap, 'replace' | 'with'>;
const isSameSwap = (one: SwapName, other: SwapName): boolean =>
  one.replace === other.replace && one.with === other.with;

/** Adds it, or changes the one that is there. */
export const keepSwap =
  (swap: SwapName & Partial<Swap>): Edit =>
  (draft) => {
    const known = draft.swaps.find((each) => isSameSwap(each, swap));
    if (known) Object.assign(known, swap);
    else draft.swaps.push(swapSchema.parse(swap));
  };

export const removeSwap =
  (swap: SwapName): Edit =>
  (draft) => {
    draft.swaps = draft.swaps.filter((each) => !isSameSwap(each, swap));
  };

export const changeRoomKit =
  (id: string, changes: Partial<RoomKit>): Edit =>
  (draft) => {
    for (const kit of draft.roomKits) if (kit.id === id) Object.assign(kit, changes);
  };

export const changeRoomPiece =
  (id: string, model: string, changes: Partial<RoomKit['pieces'][number]>): Edit =>
  (draft) => {
    for (const piece of draft.roomKits.find((kit) => kit.id === id)?.pieces ?? [])
      if (piece.model === model) Object.assign(piece, changes);
  };

/** Its models go with it, but for those that something else uses. */
export const removeRoomKit =
  (id: string): Edit =>
  (draft) => {
    const own = new Set(draft.roomKits.find((kit) => kit.id === id)?.pieces.map(({ model }) => model));
    draft.roomKits = draft.roomKits.filter((kit) => kit.id !== id);
    for (const { model } of [
      ...everyLevelOf(draft).flatMap(({ objects }) => objects),
      ...draft.roomKits.flatMap(({ pieces }) => pieces),
    ])
      own.delete(model);
    for (const swap of draft.swaps) own.delete(swap.with);
    draft.models = draft.models.filter((model) => !own.has(model.id));
  };
