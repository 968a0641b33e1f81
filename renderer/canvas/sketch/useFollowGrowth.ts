import { useEffect } from 'react';
import { elementId } from '../../../shared/graph';
import { useCanvasStore } from '../../store/canvasStore';
import { isGrown, useFlowStore } from '../../store/growthStore';
import { currentProject } from '../../store/projectStore';
import { litStepOf, useWorldStore } from '../../store/worldStore';

const shownBubbles = (): string[] => useFlowStore.getState().shown.bubbles.map(({ id }) => elementId('bubble', id));

/** Brings the flow into sight when growth first shows, and each step's bubbles while the timeline stands among them. */
export function useFollowGrowth(): void {
  // Asked at every move of a drag, so a sketch without growth is not searched.
  const showsGrowth = useFlowStore(({ shown }) => shown !== currentProject() && shownBubbles().some(isGrown));
  const step = useWorldStore(litStepOf);
  useEffect(() => {
    if (step?.tier === 'flow') useCanvasStore.setState({ revealing: [...step.matched, ...step.added] });
    else if (showsGrowth && !step) useCanvasStore.setState({ revealing: shownBubbles() });
  }, [showsGrowth, step]);
}
