import { memo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/plane';
import type { PlayLevel } from '../../../shared/play/level';
import type { PlayState, Playtest } from '../../../shared/play/playtest';
import { markersOf } from '../../../shared/scene/markers';

const REACH_M = 80;

const pointsOf = (line: readonly Point[]): string => line.map(({ x, y }) => `${x},${y}`).join(' ');

const Floors = memo(function Floors({ level, bubble }: { level: PlayLevel; bubble: string }): ReactElement {
  return (
    <>
      {level.corridors.map(({ way, stations }) => (
        <polyline key={way} points={pointsOf(stations)} />
      ))}
      {level.grounds.map((ground) => (
        <polygon key={ground.bubble} points={pointsOf(ground.outline)} data-current={ground.bubble === bubble} />
      ))}
      {markersOf(level, 'link').map(({ way, a, b }) => (
        <path key={way} className="link" d={`M${a[0]} ${a[2]}L${b[0]} ${b[2]}`} />
      ))}
    </>
  );
});

/** The floors around the player, with north up as on the canvas. */
export function WalkMap({ playtest, state }: { playtest: Playtest; state: PlayState }): ReactElement {
  const { body, facing, bubble, openness } = state;
  const viewBox = [body.x - REACH_M, body.z - REACH_M, 2 * REACH_M, 2 * REACH_M].join(' ');
  return (
    <svg className="walk-map" viewBox={viewBox} role="img" aria-label="Minimap">
      <Floors level={playtest.level} bubble={bubble} />
      {playtest.doors.map(
        ({ hasGate, passage: { way, a, b } }, at) =>
          hasGate && openness[at] < 1 && <path key={way} className="gate" d={`M${a[0]} ${a[2]}L${b[0]} ${b[2]}`} />,
      )}
      <path
        className="player"
        d="M9 0L-6 6L-3 0L-6 -6Z"
        transform={`translate(${body.x} ${body.z}) rotate(${(facing * 180) / Math.PI})`}
      />
    </svg>
  );
}
