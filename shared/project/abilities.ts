import type { ObstacleKind } from '../vocabulary/words';
import { jumpOf, type Jump } from './jump';
import { readRequirement } from './requirement';
import type { Ability, Player } from './schema';

/** The player, with the abilities of whatever they hold. */
export type Mover = Player & Pick<Ability, 'grapples'>;

/** Where two abilities differ, the better counts. */
export const moverOf = (player: Player, abilities: readonly Ability[]): Mover =>
  abilities.reduce<Mover>(
    (mover, { jumpUpM = 0, jumpAcrossM = 0, swims, grapples }) => ({
      ...mover,
      jumpUpM: Math.max(mover.jumpUpM, jumpUpM),
      jumpAcrossM: Math.max(mover.jumpAcrossM, jumpAcrossM),
      ...(swims && { swims }),
      ...(grapples && { grapples }),
    }),
    player,
  );

/** No player who holds any of the abilities gets higher or further than this. */
export function boldestJumpOf(player: Player, abilities: readonly Ability[]): Jump {
  const [own, best] = [jumpOf(player), jumpOf(moverOf(player, abilities))];
  return best.upM > own.upM ? { ...best, leastUpM: own.upM } : best;
}

/** What an ability is for, in the order that a route takes them. */
export const obstaclesFor = ({ jumpUpM, jumpAcrossM, swims, grapples }: Ability = {}): ObstacleKind[] =>
  (
    [
      ['ledge', jumpUpM !== undefined],
      ['gap', jumpAcrossM !== undefined],
      ['water', swims],
      ['anchor', grapples],
    ] as const
  ).flatMap(([kind, isPassed]) => (isPassed ? kind : []));

/** The item that a requirement asks for one of, and nothing else. */
export function onlyItemIn(text: string): string | undefined {
  const { requirement } = readRequirement(text);
  return requirement?.kind === 'item' && requirement.count === 1 ? requirement.item : undefined;
}

/** What stands on a way in place of a gate. */
export interface Obstacle {
  kind: ObstacleKind;
  /** The id, as requirements have it, of the item whose ability passes it. */
  item: string;
  /** The directions in which it takes the ability. Only a ledge can be free in one. */
  bars: 'both' | 'out' | 'back';
  /** The height of a ledge, the width of a chasm, or the length of the water that cannot be waded. */
  sizeM: number;
  wadeM: number;
  /** Of the player who has every ability. */
  jump: Jump;
}
