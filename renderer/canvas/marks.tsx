import { Pin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ARROWHEAD } from '../../shared/drawing';
import type { Point } from '../../shared/geometry';
import { isPinned } from '../../shared/project';
import { useProjectStore } from '../store/projectStore';

interface AnchorProps {
  at: Point;
  /** From that point, on the screen. */
  nudgePx?: Point;
  className?: string;
  children: ReactNode;
}

/** Stands at a point of the map, and keeps its size on the screen at every zoom. */
export function Anchor({ at, nudgePx, className = '', children }: AnchorProps): ReactElement {
  const nudge = nudgePx ? ` translate(${nudgePx.x}px, ${nudgePx.y}px)` : '';
  return (
    <div
      className={`anchor ${className}`}
      style={{ transform: `translate(${at.x}px, ${at.y}px) scale(var(--unzoom))${nudge}` }}
    >
      <div>{children}</div>
    </div>
  );
}

/** Its tip is at the given point. */
export function Arrowhead({ at, headingDeg }: { at: Point; headingDeg: number }): ReactElement {
  const transform = `translate(${at.x}px, ${at.y}px) rotate(${headingDeg}deg) scale(var(--unzoom))`;
  return <path className="arrowhead" d={ARROWHEAD} style={{ transform }} />;
}

export function PinMark({
  element,
  ...place
}: { element: string } & Pick<AnchorProps, 'at' | 'nudgePx'>): ReactElement | null {
  const pinned = useProjectStore(({ project }) => isPinned(project, element));
  if (!pinned) return null;
  return (
    <Anchor {...place}>
      <span className="badge pin-mark" title="Pinned">
        <Pin />
      </span>
    </Anchor>
  );
}
