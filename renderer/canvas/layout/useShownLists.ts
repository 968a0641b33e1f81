import { useEffect, useMemo, useState } from 'react';
import { useSelectionStore } from '../../store/selectionStore';
import { listsShown, type StoreyLists } from './storeyLists';

/** Time for the pointer to pass over another stack, and to cross from a disc to its list. */
const WAIT_MS = { toOpen: 120, toClose: 500 };

/** The lists that have room, and that of the stack which is pointed at or, failing that, selected. */
export function useShownLists(lists: StoreyLists): StoreyLists {
  const crowdedStackOf = (element = ''): string | undefined => {
    const row = lists.rows.get(element) ?? lists.brackets.get(element)?.from;
    return row?.isCrowded ? row.stack : undefined;
  };
  const hovered = useSelectionStore(({ hovered }) => crowdedStackOf(hovered));
  const selected = useSelectionStore(({ selected }) => (selected.size === 1 ? crowdedStackOf(...selected) : undefined));
  const [pointedAt, setPointedAt] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setPointedAt(hovered), hovered ? WAIT_MS.toOpen : WAIT_MS.toClose);
    return () => clearTimeout(timer);
  }, [hovered]);
  const open = pointedAt ?? selected;
  return useMemo(() => listsShown(lists, open), [lists, open]);
}
