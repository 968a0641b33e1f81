import { kindOf } from '../../shared/graph/elementId';
import { useCanvasStore, type CanvasView } from '../store/canvasStore';
import { unfoldAround } from '../store/growthStore';
import { select } from '../store/selectionStore';

function viewOf(element: string): CanvasView {
  const kind = kindOf(element);
  if (kind === 'plate' || kind === 'boundary') return 'plates';
  return kind === 'region' || kind === 'border' ? 'regions' : 'flow';
}

/** Selects elements, and brings them into sight in the view that draws the first. */
export function reveal(elements: readonly string[]): void {
  unfoldAround(elements);
  select(elements);
  if (elements.length > 0) useCanvasStore.setState({ view: viewOf(elements[0]), revealing: elements });
}

/** Reveals an element, from close enough to read it. */
export function revealCloseUp(element: string): void {
  useCanvasStore.setState({ isFinding: true });
  reveal([element]);
}
