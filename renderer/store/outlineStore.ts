import { create } from 'zustand';
import type { Point } from '../../shared/geometry';
import { useSelectionStore } from './selectionStore';
import { isInHand, takeTool, useToolStore } from './toolStore';

export interface OutlineState {
  /** While the tool in hand is `outline`: the corners that the selected bubble has been given so far. */
  corners: readonly Point[];
  /** Where the next would go. */
  aim: Point | undefined;
  /** What has been typed for the length of the next side. */
  typed: string;
}

const NOTHING_DRAWN: OutlineState = { corners: [], aim: undefined, typed: '' };

export const useOutlineStore = create(() => NOTHING_DRAWN);

useToolStore.subscribe(() => useOutlineStore.setState(NOTHING_DRAWN));
useSelectionStore.subscribe((now, before) => {
  if (now.selected !== before.selected && isInHand('outline')) takeTool(undefined);
});
