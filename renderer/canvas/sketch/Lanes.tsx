import type { ReactElement } from 'react';
import { isRouteSpan, lanesOf, pathThrough, SECRET_OPACITY, type LineSpan } from '../../../shared/drawing';
import { Arrowhead } from '../marks';

const onScreen = (px: number): string => `calc(${px} * var(--px))`;

export function Lanes({ span }: { span: LineSpan }): ReactElement[] {
  return lanesOf(span).map(({ line, style, widthPx, dashesPx, arrowDeg }) => (
    <g
      key={style}
      className="lane"
      data-style={style}
      opacity={isRouteSpan(span) && span.element.secret ? SECRET_OPACITY : undefined}
    >
      <path
        className="line"
        d={pathThrough(line)}
        style={{ strokeWidth: onScreen(widthPx), strokeDasharray: dashesPx?.map(onScreen).join(' ') }}
        strokeLinecap={dashesPx?.[0] === 0 ? 'round' : undefined}
      />
      {arrowDeg !== undefined && <Arrowhead at={line[line.length - 1]} headingDeg={arrowDeg} />}
    </g>
  ));
}
