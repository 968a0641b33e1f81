import { create } from 'zustand';

/** All of these hold element ids, such as `bubble:camp` or `region:x1f`. */
export interface SelectionState {
  selected: ReadonlySet<string>;
  /** What the pointer is over, in any pane. */
  hovered: string | undefined;
  /** What a panel is pointing at: a rule's match, or a problem's elements. */
  highlighted: ReadonlySet<string>;
}

export const useSelectionStore = create<SelectionState>(() => ({
  selected: new Set(),
  hovered: undefined,
  highlighted: new Set(),
}));

export const selectedElements = (): string[] => [...useSelectionStore.getState().selected];

export const useIsOnlySelected = (element: string): boolean =>
  useSelectionStore(({ selected }) => selected.size === 1 && selected.has(element));

const holdsExactly = (set: ReadonlySet<string>, other: ReadonlySet<string>): boolean =>
  set.size === other.size && [...other].every((element) => set.has(element));

export function select(elements: Iterable<string>): void {
  const selected = new Set(elements);
  if (!holdsExactly(useSelectionStore.getState().selected, selected)) useSelectionStore.setState({ selected });
}

export function toggleSelected(element: string): void {
  const selected = new Set(useSelectionStore.getState().selected);
  if (!selected.delete(element)) selected.add(element);
  select(selected);
}

export function hover(hovered: string | undefined): void {
  if (useSelectionStore.getState().hovered !== hovered) useSelectionStore.setState({ hovered });
}

export function highlight(elements: Iterable<string>): void {
  const highlighted = new Set(elements);
  if (!holdsExactly(useSelectionStore.getState().highlighted, highlighted)) useSelectionStore.setState({ highlighted });
}
