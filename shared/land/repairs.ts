import { dataInput, type Input } from '../pipeline/inputs';

/** A local change to how the land is built, made because an earlier attempt had a fault there. */
export type Repair =
  /** Lay the way along another course. */
  | { kind: 'reroute'; target: string }
  /** Make the way straighter, gentler and of an even width. */
  | { kind: 'ease'; target: string }
  /** Make each of these ways long enough for its rise, or minus its fall. */
  | { kind: 'climb'; climbsM: ReadonlyMap<string, number> }
  /** Move these bubbles further from each other and from their neighbours, for the sake of so many ways. */
  | { kind: 'spread'; bubbles: string[]; sake: 'route' | 'crossing' | 'height'; unlaid: number }
  /** Keep only the first spreads, since the rest made room for no more ways. */
  | { kind: 'retreat'; spreads: number }
  /** Set the bubble higher, so that it can see or be seen. */
  | { kind: 'lift'; target: string }
  /** Leave out the furniture and the kit's pieces around a place where they offered a step, made a trap or barred a way. */
  | { kind: 'clear'; x: number; y: number }
  /** Raise the wilderness around a place from which the player got out. */
  | { kind: 'raise'; x: number; y: number; heightM: number };

export const timesRepaired = (repairs: readonly Repair[], kind: 'reroute' | 'ease' | 'lift', target: string): number =>
  repairs.filter((repair) => repair.kind === kind && repair.target === target).length;

/** What earlier attempts at this build have asked for, of these kinds. No other kind makes the stage run again. */
export const repairsOfKind = (...kinds: Repair['kind'][]): Input<readonly Repair[]> =>
  dataInput(({ requests }) => requests.filter((each): each is Repair => kinds.some((kind) => kind === each.kind)));

export const LAYOUT_REPAIRS = repairsOfKind('reroute', 'ease', 'climb', 'spread', 'retreat', 'lift');
export const ALL_REPAIRS = repairsOfKind('reroute', 'ease', 'climb', 'spread', 'retreat', 'lift', 'clear', 'raise');
