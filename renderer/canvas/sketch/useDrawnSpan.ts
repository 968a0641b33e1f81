import { useViewportStore } from '@xyflow/react';
import type { LineSpan } from '../../../shared/drawing';
import { spanAsBracket, type Bracket } from '../layout/storeyLists';

/** Rows keep their size on the screen, so only a line between two of them follows the zoom. */
export function useDrawnSpan<Span extends LineSpan & { bracket?: Bracket }>(span?: Span): Span | undefined {
  const zoom = useViewportStore(({ transform }) => (span?.bracket ? transform[2] : 1));
  return span?.bracket ? spanAsBracket(span, span.bracket, zoom) : span;
}
