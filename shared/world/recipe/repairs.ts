/** A local change to how the land is built, made because an earlier attempt had a fault there. */
export type Repair =
  /** Lay the way along another course. */
  | { kind: 'reroute'; way: string }
  /** Make the way straighter, gentler and of an even width. */
  | { kind: 'ease'; way: string }
  /** Raise the wilderness around a place from which the player got out. */
  | { kind: 'raise'; x: number; y: number; heightM: number };

export const timesRepaired = (repairs: readonly Repair[], kind: 'reroute' | 'ease', way: string): number =>
  repairs.filter((repair) => repair.kind === kind && repair.way === way).length;
