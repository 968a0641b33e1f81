import { kindOf } from '../../shared/graph';
import { tierOf } from '../../shared/surfaces';
import { BORDER, BOUNDARY, OUTLOOK, PARTY_WALL, STACK } from '../../shared/vocabulary';
import { openDialog } from '../store/dialogStore';
import { select, useSelectionStore } from '../store/selectionStore';

type Click = Pick<MouseEvent, 'clientX' | 'clientY' | 'preventDefault' | 'stopPropagation'>;

/** No command applies to these. */
const UNCOMMANDED = [BOUNDARY, BORDER, STACK, PARTY_WALL, OUTLOOK].map(({ about }) => about.type);

/** For an element, which it selects unless it is selected already, or for the empty canvas. */
export function openContextMenu(click: Click, element?: string): void {
  click.preventDefault();
  click.stopPropagation();
  if (element === undefined) select([]);
  else if (!useSelectionStore.getState().selected.has(element)) select([element]);
  const kind = element === undefined ? 'canvas' : kindOf(element);
  if (UNCOMMANDED.includes(kind)) return;
  const tier = tierOf(element ?? '');
  const on = tier === 'regions' ? 'region' : tier === 'plates' ? 'plate' : kind;
  openDialog({ kind: 'context', on, atPx: { x: click.clientX, y: click.clientY } });
}
