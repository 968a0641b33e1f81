import { toBase64 } from '@exodus/bytes/base64.js';
import { useMemo, type ReactElement } from 'react';
import type { TravelMap } from '../../shared/play';
import type { Stopover } from '../viewport/walk/Trip';

/** Of the map's width. */
const TEXT_SHARE = 1 / 70;

/** A planet's map, with its roads and places, and the player on it. */
export function TravelChart({
  map,
  stopover,
  pointed,
}: {
  map: TravelMap;
  stopover: Stopover;
  pointed: string | undefined;
}): ReactElement {
  const { width, height, places, roads } = map;
  const href = useMemo(() => `data:image/png;base64,${toBase64(map.png)}`, [map]);
  const { voyage, state } = stopover;
  const em = Math.max(width, 1.6 * height) * TEXT_SHARE;
  return (
    <svg className="chart" viewBox={`0 0 ${width} ${height}`} fontSize={em} role="img" aria-label="Map">
      <image href={href} width={width} height={height} />
      {roads.map((road, at) => (
        <polyline key={at} points={road.map(({ x, y }) => `${x},${y}`).join(' ')} />
      ))}
      {places.map(({ id, x, y, isSecret }) =>
        isSecret && id !== state.bubble ? null : (
          <g key={id} transform={`translate(${x} ${y})`} data-here={id === state.bubble} data-pointed={id === pointed}>
            <circle r={(id === state.bubble ? 0.55 : 0.35) * em} />
            <text y={-0.9 * em}>{voyage.rules.nameOf(id)}</text>
          </g>
        ),
      )}
    </svg>
  );
}
