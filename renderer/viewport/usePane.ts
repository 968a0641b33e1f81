import { useCallback, useRef, useState, type RefObject } from 'react';
import type { PaneListener } from './Pane';

const TROUBLES = {
  noWebGl:
    'The 3D view needs WebGL 2, which is switched off or missing here. Turn on graphics acceleration, or update the graphics driver. Sketching, saving and exporting still work.',
  contextLost:
    'The graphics driver was reset. The view will return when the driver does; nothing in the project is lost.',
};

export type CanvasListener = Omit<PaneListener, 'onMarkers' | 'onBusy'>;

interface Mounting<Made> {
  /** For the pane's outer element, which is told what step is on the screen. */
  root: RefObject<HTMLElement | null>;
  /** For the element that holds the canvas. */
  mount: (host: HTMLDivElement) => (() => void) | undefined;
  pane: Made | undefined;
  /** Why there is nothing to see. */
  trouble: string | undefined;
}

/** Keeps a WebGL pane for as long as its host is mounted. `make` must not change between renders. */
export function usePane<Made extends { dispose(): void }>(
  make: (host: HTMLElement, listener: CanvasListener) => Made,
): Mounting<Made> {
  const root = useRef<HTMLElement>(null);
  const [pane, setPane] = useState<Made>();
  const [trouble, setTrouble] = useState<string>();
  const mount = useCallback(
    (host: HTMLDivElement) => {
      let isMounted = true;
      try {
        const made = make(host, {
          onContextLost: (isLost) => isMounted && setTrouble(isLost ? TROUBLES.contextLost : undefined),
          // Not through React, which would leave the old step showing for a moment after a change.
          onDrawn: (step) =>
            step === undefined
              ? root.current?.removeAttribute('data-drawn-step')
              : root.current?.setAttribute('data-drawn-step', String(step)),
        });
        setPane(made);
        return () => {
          isMounted = false;
          made.dispose();
        };
      } catch (error) {
        if (!(error instanceof Error && error.message.includes('WebGL'))) throw error;
        setTrouble(TROUBLES.noWebGl);
        return undefined;
      }
    },
    [make],
  );
  return { root, mount, pane, trouble };
}
