import { useMemo } from 'react';
import { backtrackingIn } from '../../../shared/analysis';
import { discOf, LABEL_SIDES, type Size } from '../../../shared/drawing';
import { moved, type Point } from '../../../shared/geometry';
import type { Bubble } from '../../../shared/project';
import { progressionOf, useAnalysisStore, type Overlay } from '../../store/analysisStore';

/** A pill takes the place of a small bubble's icon. From this radius on, the icon or the name would show around it. */
const ROOMY_PX = 30;
/** The other quarters of a rim hold the pin, the badges and the resizing knob. */
export const PILL_SIDE = 'below-left';
/** In radii, so that the pill touches its bubble. */
const PILL_OUT = 0.95;

export const PILL_PX = {
  number: { widthPx: 19, heightPx: 18 },
  time: { widthPx: 33, heightPx: 18 },
  repeats: { widthPx: 25, heightPx: 18 },
};
const ON_BUBBLES: Partial<Record<Overlay, Size>> = {
  critical: PILL_PX.number,
  order: PILL_PX.number,
  times: PILL_PX.time,
};

/** The room to keep for what an overlay writes. */
export interface Pills {
  onBubbles?: Size;
  /** Element ids. */
  onRoutes?: ReadonlySet<string>;
}

export function usePills(): Pills {
  // A replay writes on only one bubble at a time, so it takes the least room.
  const onBubbles = useAnalysisStore(({ overlay, replay }) => (replay ? PILL_PX.number : ON_BUBBLES[overlay]));
  const play = useAnalysisStore((analysis) =>
    analysis.overlay === 'backtracking' ? progressionOf(analysis)?.criticalPath : undefined,
  );
  return useMemo(
    () => ({ onBubbles, onRoutes: typeof play === 'object' ? new Set(backtrackingIn(play).keys()) : undefined }),
    [onBubbles, play],
  );
}

export const arePillsOnRims = (bubbles: readonly Bubble[], zoom: number): boolean =>
  bubbles.some(({ radius }) => radius * zoom >= ROOMY_PX);

export const pillPointOf = (bubble: Bubble, isOnRim: boolean): Point =>
  moved(discOf(bubble), LABEL_SIDES[PILL_SIDE], isOnRim ? bubble.radius * PILL_OUT : 0);
