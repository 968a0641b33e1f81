import { memo, type ReactElement } from 'react';
import { nameOfStorey } from '../../../shared/drawing';
import { cornersOf, type Point } from '../../../shared/geometry';
import type { Door, PlayLevel, PlayState, Playtest } from '../../../shared/play';
import {
  markersOf,
  storeyOfHeight,
  storeyOfSpot,
  takesUp,
  UNDER_FLOOR_M,
  vectorFrom,
  type PassageMarker,
} from '../../../shared/scene';

const REACH_M = { outdoors: 80, indoors: 26 };

const pointsOf = (line: readonly Point[]): string => line.map(({ x, y }) => `${x},${y}`).join(' ');
const lineOf = ({ a, b }: PassageMarker): string => `M${a[0]} ${a[2]}L${b[0]} ${b[2]}`;

interface FloorsProps {
  level: PlayLevel;
  bubble: string;
}

const Grounds = memo(function Grounds({ level, bubble }: FloorsProps): ReactElement {
  const rooms = new Set(level.storeys?.blocks.map((block) => block.bubble));
  const roads = level.walks.filter(({ from, to }) => !rooms.has(from) || !rooms.has(to));
  return (
    <>
      {roads.map(({ way, legs }) => (
        <polyline key={way} points={pointsOf(legs.flat())} />
      ))}
      {level.floors.map(
        ({ own }) =>
          own &&
          !rooms.has(own.bubble) && (
            <polygon key={own.bubble} points={pointsOf(own.outline)} data-current={own.bubble === bubble} />
          ),
      )}
    </>
  );
});

const Rooms = memo(function Rooms({ level, bubble, storey }: FloorsProps & { storey: number }): ReactElement {
  const blocks = level.storeys?.blocks.filter((block) => block.kind !== 'mass' && takesUp(block, storey)) ?? [];
  const walls = (level.walls.get(storey) ?? []).map((wall) => `M${pointsOf(wall)}`);
  return (
    <>
      {blocks.map(({ box, kind, bubble: own }, at) => (
        <polygon key={at} className={kind} points={pointsOf(cornersOf(box))} data-current={own === bubble} />
      ))}
      <path className="walls" d={walls.join('')} />
    </>
  );
});

/** The floors around the player, with north up as on the canvas. Indoors, they are those of the player's storey. */
export function WalkMap({ playtest, state }: { playtest: Playtest; state: PlayState }): ReactElement {
  const [{ level, doors }, { body, facing, bubble, openness }] = [playtest, state];
  // Half way up a stair, the map turns to the next storey.
  const waist = { ...body, y: body.y + (level.storeys?.storeyM ?? 0) / 2 - UNDER_FLOOR_M };
  const storey = storeyOfSpot(level.storeys, waist) ?? storeyOfSpot(level.storeys, body);
  const reachM = REACH_M[storey === undefined ? 'outdoors' : 'indoors'];
  const isShown = ({ isIndoors, passage }: Door): boolean =>
    !level.storeys ||
    (storey === undefined ? !isIndoors : isIndoors && storeyOfHeight(level.storeys, passage.a[1]) === storey);
  const leavesFromHere = ({ a, b }: PassageMarker): boolean =>
    [a, b].some((end) => storeyOfSpot(level.storeys, vectorFrom(end)) === storey);
  const viewBox = [body.x - reachM, body.z - reachM, 2 * reachM, 2 * reachM].join(' ');
  return (
    <>
      <svg className="walk-map" viewBox={viewBox} role="img" aria-label="Minimap" data-storey={storey}>
        {storey === undefined && <Grounds level={level} bubble={bubble} />}
        {level.storeys && <Rooms level={level} bubble={bubble} storey={storey ?? 0} />}
        {markersOf(level, 'link').map(
          (link) => leavesFromHere(link) && <path key={link.way} className="link" d={lineOf(link)} />,
        )}
        {doors.map(
          (door, at) =>
            door.hasGate &&
            openness[at] < 1 &&
            isShown(door) && <path key={door.passage.way} className="gate" d={lineOf(door.passage)} />,
        )}
        {markersOf(level, 'entity').map(
          ({ id, position: [x, , z], color, playsAs, storey: own }) =>
            own === storey &&
            !(playsAs === 'pickup' && state.used.has(id)) &&
            Math.hypot(x - body.x, z - body.z) < 1.5 * reachM && (
              <circle key={id} cx={x} cy={z} r={reachM / 28} fill={color} stroke="none" />
            ),
        )}
        <path
          className="player"
          d="M9 0L-6 6L-3 0L-6 -6Z"
          transform={`translate(${body.x} ${body.z}) rotate(${(facing * 180) / Math.PI}) scale(${reachM / REACH_M.outdoors})`}
        />
      </svg>
      {storey !== undefined && <span className="walk-storey">{nameOfStorey(storey)}</span>}
    </>
  );
}
