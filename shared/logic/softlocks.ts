import type { BoardMove, BoardRoom } from './board';
import { withinBudget } from './budget';
import type { Game, PlayProgress } from './game';
import { harmfulRoomsOf, missedAfter } from './hazards';
import { Outlook } from './outlook';
import { playTo, walkPlays, type Play, type Trail } from './plays';

/** Once a level is known to have a softlock, this share of the budget goes to finding plays and further ones. */
const SHARE_ONCE_FAULTY = 0.1;
/** How many ways of having done a given number of things a narrow walk keeps. */
const NARROW = 8;

export interface Softlock {
  /** The move after which the level cannot be won. */
  move: BoardMove;
  play?: Play;
  /** False if the budget ran out first. There may then be no play at all. */
  isShortest: boolean;
}

/** A level that can be won, with its outlook already worked out from the start. */
interface Search {
  game: Game;
  start: BoardRoom;
  outlook: Outlook;
  hazards: ReadonlySet<BoardRoom>;
  commitments: ReadonlySet<BoardMove>;
}

/** Both directions of a route are one softlock. */
const culpritOf = (move: BoardMove): string => move.route ?? move.to.id;

const isStuck = ({ move, before, progress, room }: Trail, { outlook, commitments }: Search): boolean =>
  move !== undefined && (progress !== before?.progress || commitments.has(move)) && !outlook.canWin(progress, room);

/** Some play that ends in a fatal move, or in its reverse. It tries only a few orders, and only of what `end` shows was done. */
function narrowWalk(search: Search, fatal: BoardMove, end: PlayProgress): Softlock | undefined {
  const { game, start } = search;
  const kept = new Map<number, Set<PlayProgress>>();
  let found: Softlock | undefined;
  walkPlays(game, start, (trail) => {
    const { move, before, progress } = trail;
    if (progress === game.won) return 'turn back';
    const isNew = progress !== before?.progress;
    const flags = isNew ? game.flagsOf(progress) : [];
    if (!flags.every((flag) => game.isSet(end, flag))) return 'turn back';
    const isCulprit = move !== undefined && culpritOf(move) === culpritOf(fatal);
    if (isStuck(trail, search)) {
      if (isCulprit) found = { move, play: playTo(trail, game), isShortest: false };
      return found ? 'stop' : 'turn back';
    }
    if (!isNew) return 'go on';
    // What the fatal move does can be done only once, so it must come last.
    if (isCulprit) return 'turn back';
    const peers = kept.get(flags.length) ?? new Set();
    if (peers.size < NARROW) kept.set(flags.length, peers.add(progress));
    return peers.has(progress) ? 'go on' : 'turn back';
  });
  return found;
}

/** Each with a progress that it may end in. */
type FatalMoves = Map<BoardMove, PlayProgress>;

const fatalMovesOf = (outlook: Outlook, start: BoardRoom): FatalMoves | undefined =>
  outlook.canWinFromStart(start) === undefined ? undefined : outlook.fatalMoves();

/**
 * Includes every move that skipping can make fatal, and perhaps more. It need not tell one small key from another: its
 * player collects them all, and puts any number back on leaving their rooms behind.
 */
function suspectMoves(search: Search, skippable: readonly BoardRoom[], budget: number): FatalMoves | undefined {
  const { game, start } = search;
  const lasting = new Set(skippable.filter(({ grants }) => grants.some(({ isConsumable }) => !isConsumable)));
  const hazards = harmfulRoomsOf(game.board, lasting);
  const losable = new Set(skippable.filter((room) => !hazards.has(room)));
  return fatalMovesOf(new Outlook(game, hazards, budget, { skippable: lasting, losable }), start);
}

interface Suspicion {
  /** Shown to be fatal. */
  fatal: FatalMoves;
  /** Any other fatal move is among these. There is no list if the budget ran out. */
  doubtful: readonly BoardMove[] | undefined;
}

/**
 * The search's own outlook plays as one who skips nothing. This adds the moves that are fatal to one who leaves out
 * what is missed after a commitment.
 */
function suspicionOf(search: Search, skippable: ReadonlySet<BoardRoom>, budget: number): Suspicion {
  const fatal = search.outlook.fatalMoves();
  if (skippable.size === 0) return { fatal, doubtful: [] };
  const suspects = suspectMoves(search, [...skippable], budget * (fatal.size > 0 ? SHARE_ONCE_FAULTY : 1));
  for (const [move, end] of suspects ?? []) {
    if (!fatal.has(move) && withinBudget(() => narrowWalk(search, move, end))) fatal.set(move, end);
  }
  return { fatal, doubtful: suspects && [...suspects.keys()].filter((move) => !fatal.has(move)) };
}

/**
 * Walks plays one by one, shortest first, until each of the moves has proved fatal. Without a list it walks them all.
 * `isThorough` is false if the budget ran out first.
 */
function shortestSoftlocks(
  search: Search,
  wanted: readonly BoardMove[] | undefined,
  budget: number,
): { found: Map<string, Softlock>; isThorough: boolean } {
  const { game, start } = search;
  const unexplained = wanted && new Set(wanted.map(culpritOf));
  const isSuspect = game.board.moves.map((move) => unexplained?.has(culpritOf(move)) ?? true);
  const found = new Map<string, Softlock>();
  const walk = (): boolean =>
    walkPlays(game, start, (trail, statesSeen) => {
      if (unexplained?.size === 0 || statesSeen > budget) return 'stop';
      const { move } = trail;
      if (!move || !isSuspect[move.index] || !isStuck(trail, search)) return 'go on';
      const culprit = culpritOf(move);
      if (!found.has(culprit)) found.set(culprit, { move, play: playTo(trail, game), isShortest: true });
      unexplained?.delete(culprit);
      return 'turn back';
    });
  return { found, isThorough: withinBudget(walk) === true || unexplained?.size === 0 };
}

/** `isComplete` is false if there may be a softlock though none was found. */
export function findSoftlocks(search: Search, budget: number): { softlocks: Softlock[]; isComplete: boolean } {
  const { game, start, hazards, commitments } = search;
  const skippable = new Set([...commitments].flatMap((move) => missedAfter(move, hazards)));
  const { fatal, doubtful } = suspicionOf(search, skippable, budget);
  const wanted = doubtful && [...fatal.keys(), ...doubtful];
  const { found, isThorough } = shortestSoftlocks(search, wanted, Math.floor(budget * SHARE_ONCE_FAULTY));
  // Telling every small key from every other is the dearest search, so it is kept for a level that may yet be sound.
  const exact =
    isThorough || fatal.size > 0 || found.size > 0
      ? fatal
      : fatalMovesOf(new Outlook(game, harmfulRoomsOf(game.board, skippable), budget, { skippable }), start);

  const culprits = new Map([...(exact ?? [])].map(([move, end]) => [culpritOf(move), { move, end }]));
  const deep = [...culprits.values()]
    .filter(({ move }) => !found.has(culpritOf(move)))
    .map(({ move, end }) => withinBudget(() => narrowWalk(search, move, end)) ?? { move, isShortest: false });
  const softlocks = [...found.values(), ...deep];
  return { softlocks, isComplete: exact !== undefined || softlocks.length > 0 };
}
