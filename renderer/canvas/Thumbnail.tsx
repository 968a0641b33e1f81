import { memo, type ReactElement } from 'react';
import { pointsOf } from '../../shared/formats/markup';
import { boxOf, type Point } from '../../shared/geometry/plane';
import type { Project, Route } from '../../shared/project/schema';
import { lookOfBubble } from '../elements/appearance';
import { discOf } from './layout/sketchElements';
import './thumbnail.css';

const MARGIN_M = 50;
/** The height of a name, as a share of the picture's. */
const NAME_SHARE = 0.026;
const MOST_LETTERS = 16;

export const Thumbnail = memo(function Thumbnail({
  project,
  isNamed,
}: {
  project: Project;
  isNamed?: boolean;
}): ReactElement {
  const discs = new Map(project.bubbles.map((bubble) => [bubble.id, discOf(bubble)]));
  const lineOf = ({ from, to, waypoints }: Route): Point[] =>
    [discs.get(from), ...waypoints.map(([x, y]) => ({ x, y })), discs.get(to)].flatMap((point) => point ?? []);
  const points = [...discs.values(), ...project.routes.flatMap(lineOf)];
  const { minX, minY, maxX, maxY } = boxOf(points.length > 0 ? points : [{ x: 0, y: 0 }], MARGIN_M);
  const spanM = Math.max(maxY - minY, 0.65 * (maxX - minX));
  return (
    <svg className="thumbnail" viewBox={`${minX} ${minY} ${maxX - minX} ${maxY - minY}`} aria-hidden>
      {project.routes.map((route) => (
        <polyline
          key={route.id}
          points={pointsOf(lineOf(route))}
          data-style={route.requires ? 'locked' : route.style}
          markerEnd={isNamed && route.oneWay ? 'url(#thumbnail-arrow)' : undefined}
        />
      ))}
      {project.bubbles.map(({ id, x, y, radius, kind, color }) => (
        <circle key={id} cx={x} cy={y} r={radius} fill={lookOfBubble(kind, color).color} />
      ))}
      {isNamed && (
        <>
          <marker
            id="thumbnail-arrow"
            markerUnits="userSpaceOnUse"
            markerWidth={14}
            markerHeight={12}
            refX={34}
            refY={6}
            orient="auto"
          >
            <path d="M0 0L14 6L0 12z" />
          </marker>
          {project.bubbles.map(({ id, label, x, y = 0, radius }) => (
            <text key={id} x={x} y={y + radius + NAME_SHARE * spanM} fontSize={NAME_SHARE * spanM}>
              {label.length > MOST_LETTERS ? `${label.slice(0, MOST_LETTERS - 1)}…` : label}
            </text>
          ))}
        </>
      )}
    </svg>
  );
});
