import { grown, type Point } from '../geometry/plane';
import { dataInput, type Input } from '../pipeline/inputs';
import type { FloorPlan, Room } from './plan/floorPlan';
import { overlap } from './plan/grid';

/** A local change to how rooms are built, made because an earlier attempt had a fault there. */
export type RoomRepair =
  /** Keep the room from growing toward its neighbours or, if that has been tried, make it smaller. */
  | { kind: 'confine'; room: string }
  /** Put the way's door to the land where its forecourt lies so far from a place on the map. */
  | { kind: 'move-door'; way: string; from: Point; clearM: number }
  /** Leave the furniture out of a compartment. */
  | { kind: 'unfurnish'; compartment: string };

export type DoorMove = Extract<RoomRepair, { kind: 'move-door' }>;

export const roomRepairs = <Kind extends RoomRepair['kind']>(
  kind: Kind,
): Input<Extract<RoomRepair, { kind: Kind }>[]> =>
  dataInput(({ requests }) =>
    requests.filter((each): each is Extract<RoomRepair, { kind: Kind }> => each.kind === kind),
  );

const CROWD_M = 12;

/**
 * The repairs to ask for when something finds no room between two rooms. Those yield first, so that the rooms around them
 * keep their shared walls if they can. None is confined more than `most` times.
 */
export function confinesAround(
  { grid, rooms }: FloorPlan,
  pairs: readonly (readonly Room[])[],
  tried: readonly { room: string }[],
  most: number,
): RoomRepair[] {
  const timesConfined = ({ bubble }: Room): number => tried.filter(({ room }) => room === bubble).length;
  const crowd = pairs.flatMap((ends) =>
    ends.some((end) => timesConfined(end) === 0)
      ? ends
      : rooms.filter(({ box }) => ends.some((end) => overlap(grown(end.box, CROWD_M / grid.gridM), box))),
  );
  return [...new Set(crowd)]
    .filter((room) => timesConfined(room) < most)
    .map(({ bubble }) => ({ kind: 'confine', room: bubble }));
}
