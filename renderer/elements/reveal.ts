import { tierOf } from '../../shared/surfaces';
import { useCanvasStore, type CanvasView } from '../store/canvasStore';
import { unfoldAround } from '../store/growthStore';
import { select } from '../store/selectionStore';
import { showStoreyOf } from './storeys';

function viewOf(element: string): CanvasView {
  const tier = tierOf(element);
  return tier === 'plates' || tier === 'regions' ? tier : 'flow';
}

/** Selects elements, and brings them into sight in the view that draws the first. */
export function reveal(elements: readonly string[]): void {
  unfoldAround(elements);
  showStoreyOf(elements);
  select(elements);
  if (elements.length > 0) useCanvasStore.setState({ view: viewOf(elements[0]), revealing: elements });
}

/** Reveals an element, from close enough to read it. */
export function revealCloseUp(element: string): void {
  useCanvasStore.setState({ isFinding: true });
  reveal([element]);
}
