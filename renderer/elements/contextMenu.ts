import { kindOf } from '../../shared/graph/elementId';
import { tierOf } from '../../shared/surfaces/surfaces';
import { openDialog } from '../store/dialogStore';
import { select, useSelectionStore } from '../store/selectionStore';

type Click = Pick<MouseEvent, 'clientX' | 'clientY' | 'preventDefault' | 'stopPropagation'>;

/** For an element, which it selects unless it is selected already, or for the empty canvas. */
export function openContextMenu(click: Click, element?: string): void {
  click.preventDefault();
  click.stopPropagation();
  if (element === undefined) select([]);
  else if (!useSelectionStore.getState().selected.has(element)) select([element]);
  const kind = element === undefined ? 'canvas' : kindOf(element);
  // No command applies to these.
  if (kind === 'boundary' || kind === 'border') return;
  const on = tierOf(element ?? '') === 'regions' ? 'region' : kind;
  openDialog({ kind: 'context', on, atPx: { x: click.clientX, y: click.clientY } });
}
