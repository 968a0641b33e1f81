import { useViewportStore } from '@xyflow/react';
import { useState } from 'react';

/**
 * Zooming out of a large sketch brings many elements into sight at once. Each is left undrawn until its batch has caught
 * up, which changes the zoom that it is sized for.
 */
export function useIsAwaited(sizedFor: number | undefined): boolean {
  const [staleZoom, setStaleZoom] = useState(sizedFor);
  const isAwaited = useViewportStore(({ transform }) => staleZoom === sizedFor && transform[2] < (sizedFor ?? 0));
  if (!isAwaited && staleZoom !== undefined) setStaleZoom(undefined);
  return isAwaited;
}
