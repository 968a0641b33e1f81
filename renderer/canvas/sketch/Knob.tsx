import { useViewportStore } from '@xyflow/react';
import type { ComponentProps, ReactElement } from 'react';
import { discOf } from '../../../shared/drawing';
import { distance, type Point } from '../../../shared/geometry';
import { usePlanStore } from '../../store/planStore';
import { Anchor } from '../marks';

/** A knob takes presses up to 8 px away, and this leaves the middle of a bubble to drag it by. */
export const KNOB_CLEARANCE_PX = 12;

interface KnobProps extends ComponentProps<'div'> {
  at: Point;
  kind: 'resize' | 'end' | 'bend' | 'waypoint';
}

/** A handle that keeps its size on the screen. Where it would cover a small bubble, it waits for a closer zoom. */
export function Knob({ at, kind, ...props }: KnobProps): ReactElement | null {
  const bubbles = usePlanStore(({ plan }) => plan.bubbles);
  const roomM = bubbles.reduce(
    (least, bubble) => Math.min(least, Math.max(bubble.radius, distance(discOf(bubble), at))),
    Infinity,
  );
  const hasRoom = useViewportStore(({ transform }) => roomM * transform[2] >= KNOB_CLEARANCE_PX);
  if (!hasRoom) return null;
  return (
    <Anchor at={at} className="handle">
      <div className={`knob ${kind} nodrag nopan`} {...props} />
    </Anchor>
  );
}
