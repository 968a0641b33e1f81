import type { Move, Room } from './board';
import type { Game, Progress } from './game';
import { hazardsOf, missedAfter } from './hazards';
import { Outlook, withinBudget } from './outlook';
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

/** Each with a progress that it may end in. */
type FatalMoves = Map<Move, Progress>;

const fatalMovesOf = (outlook: Outlook, start: Room): FatalMoves | undefined =>
  outlook.canWinFromStart(start) === undefined ? undefined : outlook.fatalMoves();

/**
 * Includes every move that skipping can make fatal, and perhaps more. It need not tell one small key from another: its
 * player collects them all, and loses any number at a commitment, which is no better than having left them behind.
 */
function suspectMoves(search: Search, skippable: readonly Room[], budget: number): FatalMoves | undefined {
  const { game, start, commitments } = search;
  const losable = [...new Set(skippable.flatMap(({ grants }) => grants.filter(({ isConsumable }) => isConsumable)))];
  const lasting = new Set(skippable.filter(({ grants }) => grants.some(({ isConsumable }) => !isConsumable)));
  const take = (progress: Progress, move: Move): readonly Progress[] =>
    commitments.has(move)
      ? game.withFewer(progress, losable).flatMap((each) => game.take(each, move))
      : game.take(progress, move);
  return fatalMovesOf(new Outlook(game, hazardsOf(game.board, lasting), budget, { skippable: lasting, take }), start);
}

/**
 * The search's own outlook plays as one who skips nothing. This adds the moves that are fatal to one who leaves out
 * what is missed after a commitment. `isAll` is false if there may be others.
 */
function fatalMovesIn(search: Search, budget: number): { fatal: FatalMoves; isAll: boolean } {
  const { game, start, outlook, hazards, commitments } = search;
  const fatal = outlook.fatalMoves();
  const skippable = new Set([...commitments].flatMap((move) => missedAfter(move, hazards)));
  if (skippable.size === 0) return { fatal, isAll: true };

  const suspects = suspectMoves(search, [...skippable], budget * (fatal.size > 0 ? SHARE_ONCE_FAULTY : 1));
  for (const [move, end] of suspects ?? []) {
    if (!fatal.has(move) && withinBudget(() => narrowWalk(search, move, end))) fatal.set(move, end);
  }
  const isAll = suspects !== undefined && [...suspects.keys()].every((move) => fatal.has(move));
  if (isAll || fatal.size > 0) return { fatal, isAll };

  const exact = fatalMovesOf(new Outlook(game, hazardsOf(game.board, skippable), budget, { skippable }), start);
  return { fatal: exact ?? fatal, isAll: exact !== undefined };
}

/**
 * Plays are walked one by one to find the shortest way to each fatal move, and to look for any that are not known.
 * `isComplete` is false if there may be a softlock though none was found.
 */
export function findSoftlocks(search: Search, budget: number): { softlocks: Softlock[]; isComplete: boolean } {
  const { game, start } = search;
  const { fatal, isAll } = fatalMovesIn(search, budget);
  const unexplained = new Map([...fatal].map(([move, end]) => [culpritOf(move), { move, end }]));
  const found = new Map<string, Softlock>();
  const hasWork = (): boolean => !isAll || unexplained.size > 0;

  const walk = (): boolean =>
    walkPlays(game, start, (trail, statesSeen) => {
      if (!hasWork() || statesSeen > budget * SHARE_ONCE_FAULTY) return 'stop';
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
  const softlocks = [...found.values(), ...deep];
  return { softlocks, isComplete: isThorough || softlocks.length > 0 };
}
