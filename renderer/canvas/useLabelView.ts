import { useViewportStore } from '@xyflow/react';
import { useMemo } from 'react';
import { create } from 'zustand';
import type { DrawingView } from '../../shared/drawing';
import type { LabelView } from './framing';

/** Labels are placed again only this often as the zoom doubles. */
const ZOOM_STEPS = 6;
/** How much closer the view may be than the zoom that labels were placed for. */
const ZOOM_STEP = 2 ** (1 / ZOOM_STEPS);

/** The last fit of the view that is showing. It outlasts a pan, so that names stay where they are. */
export const useFitStore = create<{ fitted?: LabelView }>(() => ({}));

export function useLabelView(): LabelView {
  const fitted = useFitStore((fit) => fit.fitted);
  const zoom = useViewportStore(({ transform: [, , exact] }) =>
    exact === fitted?.zoom ? exact : 2 ** (Math.floor(Math.log2(exact) * ZOOM_STEPS) / ZOOM_STEPS),
  );
  return useMemo(() => (zoom === fitted?.zoom ? fitted : { zoom }), [zoom, fitted]);
}

export const canvasViewAt = (zoom: number): DrawingView => ({ zoom, closestZoom: zoom * ZOOM_STEP, words: 'fitting' });
