import { dataInput, type Input } from '../pipeline/inputs';

/** A local change to how rooms are built, made because an earlier attempt had a fault there. */
export type RoomRepair =
  /** Keep the room from growing toward its neighbours or, if that has been tried, make it smaller. */
  | { kind: 'confine'; room: string }
  /** Leave the furniture out of a compartment. */
  | { kind: 'unfurnish'; compartment: string };

export const roomRepairs = <Kind extends RoomRepair['kind']>(
  kind: Kind,
): Input<Extract<RoomRepair, { kind: Kind }>[]> =>
  dataInput(({ requests }) =>
    requests.filter((each): each is Extract<RoomRepair, { kind: Kind }> => each.kind === kind),
  );
