import type { Move, Room } from './board';
import type { Game, Progress } from './game';
import { punishesSkipping } from './hazards';
import { withinBudget, type Outlook } from './outlook';
import { playTo, walkPlays, type Play, type Trail } from './plays';

/** Once a level is known to have a softlock, this share of the budget goes to finding plays and further ones. */
const SHARE_ONCE_FAULTY = 0.1;
/** How many ways of having done a given number of things a narrow walk keeps. */
const NARROW = 8;

export interface Softlock {
  /** The move after which the level cannot be won. */
  move: Move;
  play?: Play;
  /** False if the budget ran out first. There may then be no play at all. */
  isShortest: boolean;
}

/** A level that can be won, with its outlook already worked out from the start. */
interface Search {
  game: Game;
  start: Room;
  outlook: Outlook;
  hazards: ReadonlySet<Room>;
  commitments: ReadonlySet<Move>;
}

/** Both directions of a route are one softlock. */
const culpritOf = (move: Move): string => move.route ?? move.to.id;

const isStuck = ({ move, before, progress, room }: Trail, { outlook, commitments }: Search): boolean =>
  move !== undefined && (progress !== before?.progress || commitments.has(move)) && !outlook.canWin(progress, room);

/** Some play that ends in a fatal move. It tries only a few orders, and only of what `end` shows was done. */
function narrowWalk(search: Search, fatal: Move, end: Progress): Play | undefined {
  const { game, start } = search;
  const kept = new Map<number, Set<Progress>>();
  let play: Play | undefined;
  walkPlays(game, start, (trail) => {
    const { move, before, progress } = trail;
    const isNew = progress !== before?.progress;
    const flags = isNew ? game.flagsOf(progress) : [];
    if (progress === game.won || !flags.every((flag) => game.isSet(end, flag))) return 'turn back';
    const isCulprit = move !== undefined && culpritOf(move) === culpritOf(fatal);
    if (isStuck(trail, search)) {
      if (isCulprit) play = playTo(trail, game);
      return play ? 'stop' : 'turn back';
    }
    if (!isNew) return 'go on';
    // What the fatal move does can be done only once, so it must come last.
    if (isCulprit) return 'turn back';
    const peers = kept.get(flags.length) ?? new Set();
    if (peers.size < NARROW) kept.set(flags.length, peers.add(progress));
    return peers.has(progress) ? 'go on' : 'turn back';
  });
  return play;
}

/**
 * The outlook plays as one who skips nothing. Only a commitment can punish skipping, so plays are walked one by one
 * only if the level has one that does, or to find the shortest way to a softlock that is already known.
 * `isComplete` is false if there may be a softlock though none was found.
 */
export function findSoftlocks(search: Search, budget: number): { softlocks: Softlock[]; isComplete: boolean } {
  const { game, start, outlook, hazards, commitments } = search;
  const unexplained = new Map([...outlook.fatalMoves()].map(([move, end]) => [culpritOf(move), { move, end }]));
  const found = new Map<string, Softlock>();
  const skippingMatters = [...commitments].some((move) => punishesSkipping(move, hazards));
  const hasWork = (): boolean => skippingMatters || unexplained.size > 0;
  const isFaulty = (): boolean => found.size + unexplained.size > 0;

  const walk = (): boolean =>
    walkPlays(game, start, (trail, statesSeen) => {
      if (!hasWork() || statesSeen > budget * (isFaulty() ? SHARE_ONCE_FAULTY : 1)) return 'stop';
      const { move } = trail;
      if (!move || !isStuck(trail, search)) return 'go on';
      if (!found.has(culpritOf(move)))
        found.set(culpritOf(move), { move, play: playTo(trail, game), isShortest: true });
      unexplained.delete(culpritOf(move));
      return 'turn back';
    });
  const isThorough = !hasWork() || withinBudget(walk) === true;

  const deep = [...unexplained.values()].map(({ move, end }) => ({
    move,
    play: withinBudget(() => narrowWalk(search, move, end)),
    isShortest: false,
  }));
  return { softlocks: [...found.values(), ...deep], isComplete: isThorough || isFaulty() };
}
