import type { Point } from '../../shared/geometry';
import { putBubbles } from '../../shared/project';
import { placeInHistory } from '../store/documentStore';
import { isGrown, isPlaceholder, setUnfolded, useGrowthStore } from '../store/growthStore';
import { commit, currentProject, undo, useProjectStore } from '../store/projectStore';

/** Where the land has put the bubbles of the sketch that a placeholder pushed aside. */
export function pushedAside(): Map<string, Point> {
  const built = useGrowthStore.getState().grown?.records.bubbles ?? [];
  const drawn = new Map(built.length > 0 ? currentProject().bubbles.map((bubble) => [bubble.id, bubble]) : []);
  const pushed = built.filter(({ id, x, y }) => drawn.has(id) && (drawn.get(id)?.x !== x || drawn.get(id)?.y !== y));
  return new Map(pushed.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}

export function makeRoom(): void {
  if (pushedAside().size > 0) commit('Make room', putBubbles(pushedAside()));
}

const centres = (): Map<string, Point> =>
  new Map(currentProject().bubbles.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));

const differing = (one: Map<string, Point>, other: Map<string, Point>): Map<string, Point> =>
  new Map([...one].filter(([id, { x, y }]) => other.get(id)?.x !== x || other.get(id)?.y !== y));

/** The room that unfolding has made in the sketch, until folding gives it back. */
interface Loan {
  readonly drawn: Map<string, Point>;
  readonly pushed: Map<string, Point>;
  /** The entry in the history that made all of it, if one did. */
  readonly entry: ReturnType<typeof placeInHistory> | undefined;
  readonly levelsShown: number;
}

let loan: Loan | undefined;

/** Once a bubble is added or moved, the designer has built on the wider sketch, and it is theirs. */
const openLoan = (): Loan | undefined =>
  loan?.levelsShown === useProjectStore.getState().levelsShown && differing(centres(), loan.pushed).size === 0
    ? loan
    : undefined;

function borrowRoom(): void {
  if (pushedAside().size === 0) return;
  const earlier = openLoan();
  const drawn = earlier?.drawn ?? centres();
  makeRoom();
  const { levelsShown } = useProjectStore.getState();
  loan = { drawn, pushed: centres(), entry: earlier ? undefined : placeInHistory(), levelsShown };
}

function giveRoomBack(): void {
  const open = openLoan();
  loan = undefined;
  if (!open) return;
  if (open.entry === placeInHistory()) undo();
  else commit('Give room back', putBubbles(differing(open.drawn, open.pushed)));
}

export function unfold(placeholders: readonly string[], isToOpen: boolean): void {
  if (isToOpen) borrowRoom();
  setUnfolded(placeholders, isToOpen);
  // A placeholder inside a folded one may still count as unfolded, and so may one that has gone.
  const { unfolded } = useGrowthStore.getState();
  if (!isToOpen && ![...unfolded].some((id) => isPlaceholder(id) && !isGrown(id))) giveRoomBack();
}
