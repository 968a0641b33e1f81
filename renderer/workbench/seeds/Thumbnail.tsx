import { memo, type ReactElement } from 'react';
import { boxOf } from '../../../shared/geometry/plane';
import type { Project } from '../../../shared/project/schema';
import { discOf } from '../../canvas/sketch/sketchElements';
import { lookOfBubble } from '../../elements/appearance';

const MARGIN_M = 34;

export const Thumbnail = memo(function Thumbnail({ project }: { project: Project }): ReactElement {
  const discs = new Map(project.bubbles.map((bubble) => [bubble.id, discOf(bubble)]));
  const { minX, minY, maxX, maxY } = boxOf([...discs.values()], MARGIN_M);
  return (
    <svg viewBox={`${minX} ${minY} ${maxX - minX} ${maxY - minY}`} aria-hidden>
      {project.routes.map(({ id, from, to, style, requires }) => (
        <line
          key={id}
          x1={discs.get(from)?.x}
          y1={discs.get(from)?.y}
          x2={discs.get(to)?.x}
          y2={discs.get(to)?.y}
          data-style={requires ? 'locked' : style}
        />
      ))}
      {project.bubbles.map(({ id, x, y, radius, kind, color }) => (
        <circle key={id} cx={x} cy={y} r={radius} fill={lookOfBubble(kind, color).color} />
      ))}
    </svg>
  );
});
