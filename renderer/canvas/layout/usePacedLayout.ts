import { useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { afterFrame } from '../../ui/afterFrame';
import type { LabelView } from '../framing';
import { useLabelView } from '../useLabelView';
import { MANY_BUBBLES, type PacedLayout, type ZoomedLayout } from './sketchElements';
import type { SketchLayout } from './sketchLayout';

const BUBBLES_PER_FRAME = 72;

interface Pass {
  view: LabelView;
  zoom: number | undefined;
  /** How many bubbles it has reached. The others are as they were `before`. */
  count: number;
  before?: ZoomedLayout;
}

/**
 * Placing every name of a large sketch for a new zoom, and styling every line, would hold the page up. So the sketch is
 * merely scaled at first. Its names are placed in a later task, and its elements then catch up a batch in each frame.
 */
export function usePacedLayout(bubbleCount: number, layOut: (view: LabelView) => SketchLayout): PacedLayout {
  const isLarge = bubbleCount > MANY_BUBBLES;
  const view = useLabelView();
  const zoom = useViewportStore(({ transform }) => (isLarge ? transform[2] : undefined));
  const [pass, setPass] = useState<Pass>({ view, zoom, count: Infinity });
  if (isLarge !== (pass.zoom !== undefined)) setPass({ view, zoom, count: Infinity });

  const placedFor = isLarge ? pass.view : view;
  const layout = useMemo(() => layOut(placedFor), [layOut, placedFor]);
  const now = useMemo(() => ({ ...layout, zoom: pass.zoom }), [layout, pass.zoom]);

  const isUnderWay = pass.count !== Infinity;
  const hasWork = isLarge && (isUnderWay || pass.view !== view || pass.zoom !== zoom);
  const goOn = useEffectEvent(() => {
    const count = pass.count + BUBBLES_PER_FRAME;
    setPass(
      isUnderWay ? { ...pass, count: count < bubbleCount ? count : Infinity } : { view, zoom, count: 0, before: now },
    );
  });
  useEffect(() => (hasWork ? afterFrame(() => goOn()) : undefined), [hasWork, pass]);
  return useMemo(
    () => ({ now, before: pass.before ?? now, share: pass.count / Math.max(1, bubbleCount) }),
    [now, pass, bubbleCount],
  );
}
