import { grown, type Point } from '../geometry/plane';
import { grouped } from '../graph/grouped';
import { dataInput, type Input } from '../pipeline/inputs';
import type { FloorPlan, Room } from './plan/floorPlan';
import { overlap } from './plan/grid';

/** A local change to how rooms are built, made because an earlier attempt had a fault there. */
export type RoomRepair =
  /** For the sake of some ways or views, keep the room from growing toward its neighbours or, if that has been tried, make it smaller. */
  | { kind: 'confine'; room: string; sakes: string[] }
  /** Take back what was confined for this way alone, since it has found no room all the same. */
  | { kind: 'give-up'; way: string }
  /** Put the way's door to the land where its forecourt lies so far from a place on the map. */
  | { kind: 'move-door'; way: string; from: Point; clearM: number }
  /** Leave the furniture out of a compartment. */
  | { kind: 'unfurnish'; compartment: string };

type Confine = Extract<RoomRepair, { kind: 'confine' }>;
export type DoorMove = Extract<RoomRepair, { kind: 'move-door' }>;

export const roomRepairs = <Kind extends RoomRepair['kind']>(
  kind: Kind,
): Input<Extract<RoomRepair, { kind: Kind }>[]> =>
  dataInput(({ requests }) =>
    requests.filter((each): each is Extract<RoomRepair, { kind: Kind }> => each.kind === kind),
  );

/** Those that are in force. */
export const CONFINES = dataInput((state): Confine[] => {
  const givenUp = new Set(
    roomRepairs('give-up')
      .read(state)
      .map(({ way }) => way),
  );
  return roomRepairs('confine')
    .read(state)
    .filter(({ sakes }) => sakes.some((sake) => !givenUp.has(sake)));
});

/** A way or a view that finds no room between its ends. */
export interface Cramped {
  id: string;
  ends: readonly Room[];
}

const CROWD_M = 12;

/**
 * The repairs to ask for. The ends yield first, so that the rooms around them keep their shared walls if they can. None is
 * confined more than `most` times.
 */
export function confinesAround(
  { grid, rooms }: FloorPlan,
  cramped: readonly Cramped[],
  tried: readonly Confine[],
  most: number,
): RoomRepair[] {
  const timesConfined = ({ bubble }: Room): number => tried.filter(({ room }) => room === bubble).length;
  const crowdOf = (ends: readonly Room[]): readonly Room[] =>
    ends.some((end) => timesConfined(end) === 0)
      ? ends
      : rooms.filter(({ box }) => ends.some((end) => overlap(grown(end.box, CROWD_M / grid.gridM), box)));
  return [...grouped(cramped.flatMap(({ id, ends }) => crowdOf(ends).map((room) => [room, id] as const)))]
    .filter(([room]) => timesConfined(room) < most)
    .map(([{ bubble }, sakes]) => ({ kind: 'confine', room: bubble, sakes }));
}
