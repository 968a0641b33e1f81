import { useCallback, useRef, useState, type RefObject } from 'react';
import { Pane } from './Pane';
import type { PlacedLabel } from './paneLabels';
import type { SurfacePane, SurfaceView } from './surfaceView';

const TROUBLES = {
  noWebGl:
    'The 3D view needs WebGL 2, which is switched off or missing here. Turn on graphics acceleration, or update the graphics driver. Sketching, saving and exporting still work.',
  contextLost:
    'The graphics driver was reset. The view will return when the driver does; nothing in the project is lost.',
};

interface Mounting<View> {
  /** For the pane's outer element, which is told what step is on the screen. */
  root: RefObject<HTMLElement | null>;
  /** For the element that holds the canvas. */
  mount: (host: HTMLDivElement) => (() => void) | undefined;
  view: View | undefined;
  /** There are none until the first frame has been drawn. */
  labels: PlacedLabel[] | undefined;
  isBusy: boolean;
  /** Why there is nothing to see. */
  trouble: string | undefined;
}

/** Keeps a pane for as long as its host is mounted. */
export function usePane<View extends SurfaceView>(record: SurfacePane<View>): Mounting<View> {
  const root = useRef<HTMLElement>(null);
  const [view, setView] = useState<View>();
  const [labels, onLabels] = useState<PlacedLabel[]>();
  const [isBusy, onBusy] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  const mount = useCallback(
    (host: HTMLDivElement) => {
      let isMounted = true;
      try {
        const pane = new Pane(host, record, {
          onLabels,
          onBusy,
          onContextLost: (isLost) => isMounted && setTrouble(isLost ? TROUBLES.contextLost : undefined),
          // Not through React, which would leave the old step showing for a moment after a change.
          onDrawn: (step) =>
            step === undefined
              ? root.current?.removeAttribute('data-drawn-step')
              : root.current?.setAttribute('data-drawn-step', String(step)),
        });
        setView(pane.view);
        return () => {
          isMounted = false;
          pane.dispose();
        };
      } catch (error) {
        if (!(error instanceof Error && error.message.includes('WebGL'))) throw error;
        setTrouble(TROUBLES.noWebGl);
        return undefined;
      }
    },
    [record],
  );
  return { root, mount, view, labels, isBusy, trouble };
}
